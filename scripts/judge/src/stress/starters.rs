//! Finds the helpers that the user has yet to write, and creates a starter for each.

use super::summary::Untested;
use crate::store::Transaction;
use crate::util::error::Result;
use crate::workspace::{Problem, Role, Workspace};

pub struct Starters<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    /// That of `--size`, which needs no answers.
    pub size: Option<usize>,
}

impl Starters<'_> {
    /// An error if there is no way to get inputs. Without a brute or a checker, a run can still find a crash.
    pub fn require_helpers(&self, say: fn(&str), warn: fn(&str)) -> Result {
        let Problem { id, helpers, .. } = self.problem;
        let mut roles = self.missing_roles();
        roles.retain(|&role| role != Role::Brute || self.size.is_none());

        for role in Role::WRITTEN_BY_USERS {
            let is_spare = role == Role::Brute && !roles.contains(&role) && !helpers.has(role);
            if let (Some(warning), false) = (helpers.about_starter(role), is_spare) {
                warn(&warning);
            }
        }

        if let Some(&needed @ (Role::Generator | Role::Interactor)) = roles.first() {
            let borrowing = self.about_borrowing(needed)?;
            bail!("{id} has no {needed}{}{borrowing}", self.create(&roles)?);
        }
        if roles.contains(&Role::Checker) && !helpers.has_file_for(Role::Checker) {
            say(&format!(
                "{id} has a special judge, and no checker{}",
                self.create(&[Role::Checker])?
            ));
        }
        if roles.contains(&Role::Brute) {
            warn(&format!(
                "with no brute or checker, only crashes and broken limits can be found.\n{}",
                self.about_brute()
            ));
        }
        Ok(())
    }

    fn about_brute(&self) -> String {
        let file = self.problem.label("brute");
        format!("Anyone's accepted solution in C++ or Python will do, as {file}.cpp or brute.py")
    }

    fn about_borrowing(&self, needed: Role) -> Result<String> {
        Ok(match &self.workspace.settings.shared_helpers {
            _ if needed == Role::Interactor => String::new(),
            _ if self.workspace.misses_its_collection() => {
                bail!(
                    "{} has no generator. Correct that setting, or remove it to get starter files",
                    self.problem.id
                )
            }
            Some(folder) => format!("\nThere is none to borrow from {folder} (shared-helpers)"),
            None => "\nOr borrow other people's: set shared-helpers in the workspace's Cargo.toml"
                .into(),
        })
    }

    /// The helpers that the user has to write before outputs can be checked.
    fn missing_roles(&self) -> Vec<Role> {
        let (problem, helpers) = (self.problem, &self.problem.helpers);
        let compares = !helpers.has(Role::Checker) && !problem.is_interactive();
        let has_several_answers = problem.is_special() && problem.settings.rule.tolerance.is_none();

        let roles = [
            (Role::Generator, !helpers.has_inputs()),
            (Role::Interactor, problem.is_interactive() && !helpers.has(Role::Interactor)),
            (Role::Brute, compares && !helpers.has(Role::Brute)),
            (Role::Checker, compares && has_several_answers),
        ];
        roles.into_iter().filter(|&(_, is_missing)| is_missing).map(|(role, _)| role).collect()
    }

    /// Returns the error to end with.
    pub fn ask_for_helpers(&self, Untested { role, mut cause }: Untested) -> Result<String> {
        let mut roles = self.missing_roles();
        if role == Role::Brute && roles.contains(&Role::Brute) {
            cause = format!("there is no brute.\n{}", self.about_brute());
        }
        roles.retain(|&other| other != role && self.size.is_none());
        roles.insert(0, role);

        let what = if self.size.is_some() { "on large inputs" } else { "for wrong answers" };
        Ok(format!("{} was not tested {what}: {cause}{}", self.problem.id, self.create(&roles)?))
    }

    /// Returns what to do next, as the end of a sentence.
    pub fn create(&self, roles: &[Role]) -> Result<String> {
        let mut transaction = Transaction::begin(self.workspace)?;
        for &role in roles {
            transaction.add_starter(self.problem, role)?;
        }

        let lines = transaction.commit();
        if lines.is_empty() {
            return Ok(String::new());
        }
        Ok(format!(".\nFill in:\n  {}\nThen run: {}", lines.join("\n  "), self.command()))
    }

    /// What to type to run `stress` again.
    pub fn command(&self) -> String {
        let size = self.size.map(|size| format!(" --size {size}")).unwrap_or_default();
        format!("{} stress {}{size}", self.workspace.command(), self.problem.id)
    }
}
