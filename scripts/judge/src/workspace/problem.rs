//! One problem, as its folders describe it.

use super::cases::{FoundCases, StrayFile};
use super::settings::{Key, Settings};
use super::{cases, files, helper, Case, Form, HelperFile, Id, JudgeKind, Language, Owner, Role};
use super::{Doubt, Doubts, SharedHelpers, Workspace};
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use crate::workspace::signature::Signature;
use std::fs;
use std::path::PathBuf;

/// A problem's settings, source and cases, as they were when it was loaded.
pub struct Problem {
    pub id: Id,
    pub form: Form,
    pub folder: PathBuf,
    pub settings: Settings,
    /// The bytes of main.rs.
    pub source: Vec<u8>,
    pub cases: Vec<Case>,
    /// The name of the one case to judge. The others still try the checker.
    pub only_case: Option<String>,
    pub unjudged: Vec<StrayFile>,
    /// An error stops only what needs them.
    pub doubts: Result<Doubts>,
    pub shared: SharedHelpers,
    /// About files that have no effect.
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, id: &Id) -> Result<Self> {
        let folder = workspace.problem_folder(id);
        let main = folder.join("src").join("main.rs");

        let mut settings = Settings::load(id, &folder, &workspace.settings)?;
        let source = fs::read(&main).at(&main)?;
        let FoundCases { cases, unjudged, mut warnings } =
            cases::list(&workspace.cases_folder(id))?;
        let shared = SharedHelpers::find(workspace, id, &settings).unwrap_or_else(|cause| {
            warnings.push(format!("nothing is borrowed from {cause}"));
            SharedHelpers::default()
        });
        settings.complete(&shared.settings);

        let doubts = Doubts::read(&workspace.cases_folder(id));
        warnings.extend(doubts.clone().err());

        let mut problem = Self {
            id: id.clone(),
            form: id.form(),
            folder,
            settings,
            source,
            cases,
            only_case: None,
            unjudged,
            doubts,
            shared,
            warnings,
        };
        problem.warn_of_misnamed_helpers();
        Ok(problem)
    }

    fn warn_of_misnamed_helpers(&mut self) {
        for path in files::entries(&self.folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((role, right_name)) = helper::meant_by(&name) else { continue };

            if name != right_name && matches!(self.helper(role), Ok(None)) {
                let file = self.label(&name);
                self.warnings.push(format!(
                    "{file} is not used as the {role}; for that, name it {right_name}"
                ));
            }
        }
    }

    pub fn cases_to_judge(&self) -> impl Iterator<Item = &Case> {
        self.cases
            .iter()
            .filter(|case| self.only_case.as_ref().is_none_or(|name| case.is_named(name)))
    }

    pub fn doubt_about(&self, case: &Case) -> Result<Option<Doubt>> {
        match case.answer {
            Some(_) => self.doubts.as_ref()?.about(case),
            None => Ok(None),
        }
    }

    /// A file of this problem as messages name it: from the workspace's root.
    pub fn label(&self, file: &str) -> String {
        format!("problems/{}/{file}", self.id)
    }

    pub fn main_label(&self) -> String {
        self.label("src/main.rs")
    }

    /// That of `solution`, if this is a function problem.
    pub fn signature(&self) -> Option<Signature> {
        match self.form {
            Form::Stdin => None,
            Form::Function => Signature::find(&self.source),
        }
    }

    pub fn require_cases(&self, workspace: &Workspace) -> Result {
        if !self.cases.is_empty() || !self.unjudged.is_empty() {
            return Ok(());
        }

        let id = &self.id;
        let folder = shown(&workspace.cases_folder(id));
        if self.is_interactive() {
            bail!("{id} has no cases. Put its interactor's input in {folder}, as NAME.in");
        }
        bail!(
            "{id} has no cases. Put NAME.in and NAME.out in {folder}, or copy its page and run: {} import {id}",
            workspace.command()
        )
    }

    /// Then a case is only the interactor's input, and has no answer.
    pub fn is_interactive(&self) -> bool {
        self.settings.kind == JudgeKind::Interactive || self.has_file_for(Role::Interactor)
    }

    /// Whether several outputs can be right. A collection has a checker only where that is so.
    pub fn is_special(&self) -> bool {
        self.settings.kind == JudgeKind::Special || self.shared.checker.is_some()
    }

    /// Whether a setting, a collection or Baekjoon's page has said that it is no special judge.
    /// Only a page gives a title, and Baekjoon's labels stand beside that.
    pub fn is_known_plain(&self) -> bool {
        let is_from_page = self.baekjoon_number().is_some() && !self.settings.title.is_empty();
        !self.is_special()
            && (self.settings.has(Key::Kind) || (is_from_page && !self.is_from_companion()))
    }

    pub fn is_from_companion(&self) -> bool {
        self.doubts.as_ref().is_ok_and(|doubts| doubts.has(Doubt::StrippedLines))
    }

    pub fn require_interactor(&self) -> Result {
        if self.is_interactive() && self.helper(Role::Interactor)?.is_none() {
            let verb = if self.has_file_for(Role::Interactor) { "fill in" } else { "write" };
            let file = self.label(&Role::Interactor.file_name(Language::Rust));
            bail!("{} is interactive, so it needs an interactor: {verb} {file}", self.id);
        }
        Ok(())
    }

    pub fn baekjoon_number(&self) -> Option<String> {
        self.settings.baekjoon_number(&self.id)
    }

    /// The user's own helper in this role. A starter does not count.
    pub fn helper(&self, role: Role) -> Result<Option<HelperFile>> {
        let mut written = self.files_for(role);
        written.retain(|file| !file.is_starter());

        if let [first, second, ..] = &written[..] {
            bail!("{} has both {} and {}; keep one", self.id, first.name(), second.name());
        }
        Ok(written.pop())
    }

    /// The user's own, or else the collection's. An interactor is never borrowed, and so nor is its checker.
    pub fn checker(&self) -> Result<Option<HelperFile>> {
        let borrowed = self.shared.checker.clone().filter(|_| !self.is_interactive());
        Ok(self.helper(Role::Checker)?.or(borrowed))
    }

    /// The helpers that the user has to write before `stress` can check outputs.
    pub fn missing_roles(&self) -> Result<Vec<Role>> {
        let lacks = |role| self.helper(role).map(|file| file.is_none());
        let compares = self.checker()?.is_none() && !self.is_interactive();
        let has_several_answers =
            self.settings.kind == JudgeKind::Special && self.settings.rule.tolerance.is_none();

        let roles = [
            (Role::Generator, lacks(Role::Generator)? && !self.shared.has_inputs()),
            (Role::Interactor, lacks(Role::Interactor)? && self.is_interactive()),
            (Role::Brute, compares && lacks(Role::Brute)? && self.shared.brutes.is_empty()),
            (Role::Checker, compares && has_several_answers),
        ];
        Ok(roles.into_iter().filter(|&(_, is_missing)| is_missing).map(|(role, _)| role).collect())
    }

    /// What to say if the file for this role is still a starter.
    pub fn about_starter(&self, role: Role) -> Option<String> {
        let starter = self.files_for(role).into_iter().find(HelperFile::is_starter)?;
        Some(format!(
            "{} does not count until you write the {role} in it, and delete any todo!",
            starter.label
        ))
    }

    /// Even a starter.
    pub fn has_file_for(&self, role: Role) -> bool {
        !self.files_for(role).is_empty()
    }

    fn files_for(&self, role: Role) -> Vec<HelperFile> {
        let files = Language::ALL.into_iter().map(|language| {
            let name = role.file_name(language);
            let (path, label) = (self.folder.join(&name), self.label(&name));
            HelperFile { role, language, path, label, owner: Owner::User }
        });
        files.filter(|file| file.path.exists()).collect()
    }
}
