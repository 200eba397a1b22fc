//! One problem, as its folders describe it.

use super::settings::Settings;
use super::{cases, helper, scratch, Case, Form, HelperFile, Id, JudgeKind, Language, Owner, Role};
use super::{Doubts, SharedHelpers, Signature, Workspace};
use crate::error::{At, Result};
use crate::util::paths::shown;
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
    pub doubts: Doubts,
    pub shared: SharedHelpers,
    /// About files that have no effect.
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, id: &Id) -> Result<Self> {
        let folder = workspace.problem_folder(id);
        let main = folder.join("src").join("main.rs");
        let mut warnings = Vec::new();

        let settings = Settings::load(id, &folder, &workspace.settings)?;
        let source = fs::read(&main).at(&main)?;
        let cases = cases::list(&workspace.cases_folder(id), &mut warnings)?;
        let shared = SharedHelpers::find(workspace, id, &settings).unwrap_or_else(|cause| {
            warnings.push(format!("nothing is borrowed from {cause}"));
            SharedHelpers::default()
        });

        let mut problem = Self {
            id: id.clone(),
            form: id.form(),
            folder,
            settings,
            source,
            cases,
            doubts: Doubts::read(&workspace.cases_folder(id))?,
            shared,
            warnings,
        };
        problem.warn_of_misnamed_helpers();
        Ok(problem)
    }

    fn warn_of_misnamed_helpers(&mut self) {
        for path in scratch::entries(&self.folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((role, right_name)) = helper::meant_by(&name) else { continue };

            if !self.has_helper(role) {
                let file = self.label(&name);
                self.warnings.push(format!(
                    "{file} is not used as the {role}; for that, name it {right_name}"
                ));
            }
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
        if !self.cases.is_empty() {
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
        self.settings.kind == JudgeKind::Interactive || self.has_helper(Role::Interactor)
    }

    pub fn require_interactor(&self) -> Result {
        if self.is_interactive() && self.written_helper(Role::Interactor)?.is_none() {
            let verb = if self.has_helper(Role::Interactor) { "fill in" } else { "write" };
            let file = self.label(&Role::Interactor.file_name(Language::Rust));
            bail!("{} is interactive, so it needs an interactor: {verb} {file}", self.id);
        }
        Ok(())
    }

    pub fn baekjoon_number(&self) -> Option<String> {
        self.settings.baekjoon_number(&self.id)
    }

    /// The user's own helper in this role, if there is one.
    pub fn helper(&self, role: Role) -> Result<Option<HelperFile>> {
        let mut present = Language::ALL.to_vec();
        present.retain(|&language| self.folder.join(role.file_name(language)).exists());

        if let [first, second, ..] = present[..] {
            let (first, second) = (role.file_name(first), role.file_name(second));
            bail!("{} has both {first} and {second}; keep one", self.id);
        }

        let Some(language) = present.pop() else { return Ok(None) };
        let name = role.file_name(language);
        let (path, label) = (self.folder.join(&name), self.label(&name));
        Ok(Some(HelperFile { role, language, path, label, owner: Owner::User }))
    }

    /// The same, unless it is a starter that was never filled in.
    pub fn written_helper(&self, role: Role) -> Result<Option<HelperFile>> {
        Ok(self.helper(role)?.filter(|file| !file.is_unwritten()))
    }

    /// The user's own, or else the collection's. An interactor is never borrowed, and so nor is its checker.
    pub fn checker(&self) -> Result<Option<HelperFile>> {
        let borrowed = self.shared.checker.clone().filter(|_| !self.is_interactive());
        Ok(self.written_helper(Role::Checker)?.or(borrowed))
    }

    /// Whether several outputs can be right. A collection has a checker only where that is so.
    pub fn is_special(&self) -> bool {
        self.settings.kind == JudgeKind::Special || self.shared.checker.is_some()
    }

    /// Whether nothing but a comparison of texts judges a special judge's problem.
    pub fn lacks_checker(&self) -> bool {
        let has_checker = self.has_helper(Role::Checker) || self.shared.checker.is_some();
        let has_judge =
            has_checker || self.settings.rule.tolerance.is_some() || self.is_interactive();
        self.settings.kind == JudgeKind::Special && !has_judge
    }

    pub fn has_helper(&self, role: Role) -> bool {
        !matches!(self.helper(role), Ok(None))
    }
}
