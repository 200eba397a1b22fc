//! Adds the helpers that `stress` needs, for the user to fill in.

use super::{template, Change};
use crate::error::Result;
use crate::workspace::{starter, Language, Problem, Role};

impl Change<'_> {
    /// A generator, and a brute unless something else can judge its inputs.
    pub fn add_generator_and_brute(&mut self, problem: &Problem) -> Result {
        let task = if problem.is_interactive() {
            "print one random input for the interactor"
        } else {
            "print one random input in the problem's format"
        };
        self.add_starter(problem, Role::Generator, &template::generator(problem.form), task)?;

        let has_brute = problem.has_helper(Role::Brute) || !problem.shared.references.is_empty();
        let has_judge = has_brute || problem.written_helper(Role::Checker)?.is_some();
        if !has_judge && !problem.is_interactive() {
            let task = "solve the problem in the simplest way, however slowly";
            self.add_starter(problem, Role::Brute, &template::brute(problem), task)?;
        }
        Ok(())
    }

    pub fn add_checker(&mut self, problem: &Problem) -> Result {
        let task = "decide whether an output is right. Until then, it is compared with the answer";
        self.add_starter(problem, Role::Checker, starter::CHECKER, task)
    }

    pub fn add_interactor(&mut self, problem: &Problem) -> Result {
        let task = "play the judge's side of the dialogue";
        self.add_starter(problem, Role::Interactor, starter::INTERACTOR, task)
    }

    fn add_starter(&mut self, problem: &Problem, role: Role, source: &str, task: &str) -> Result {
        let file = role.file_name(Language::Rust);
        self.add_file(problem.folder.join(&file), source.as_bytes())?;
        self.done.push(format!("{}: {task}", problem.label(&file)));
        Ok(())
    }
}
