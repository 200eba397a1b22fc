//! One problem, as its folders describe it.

use super::cases::FoundCases;
use super::collection::{Lent, METADATA};
use super::pairing::Leftover;
use super::settings::{Key, Settings};
use super::{
    Case, CaseFolders, Doubt, Doubts, Form, Helpers, Id, JudgeKind, Language, Role, Workspace,
};
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use crate::workspace::signature::Signature;
use std::collections::HashMap;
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
    pub unjudged: Vec<Leftover>,
    /// Those of each folder of cases. An error stops only what needs them.
    doubts: HashMap<Id, Result<Doubts>>,
    pub helpers: Helpers,
    /// About files that have no effect.
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, id: &Id) -> Result<Self> {
        Self::load_among(workspace, id, &workspace.case_folders())
    }

    pub fn load_among(workspace: &Workspace, id: &Id, case_folders: &CaseFolders) -> Result<Self> {
        let folder = workspace.problem_folder(id);
        let main = folder.join("src").join("main.rs");

        let mut settings = Settings::load(id, &folder, &workspace.settings)?;
        let source = fs::read(&main).at(&main)?;

        let others = workspace.other_solutions(id, case_folders);
        let FoundCases { cases, unjudged, mut warnings } = workspace.cases_of(id, &others)?;
        let mut doubts = HashMap::new();
        for owner in others.into_iter().chain([id.clone()]) {
            let read = Doubts::read(&workspace.cases_folder(&owner));
            warnings.extend(read.clone().err());
            doubts.insert(owner, read);
        }

        let lent = Lent::find(workspace, id, &settings).unwrap_or_else(|cause| {
            warnings.push(format!("nothing is borrowed from {cause}"));
            Lent::default()
        });
        settings.complete(&lent.settings).at(format!("{}/{METADATA}", lent.label))?;

        // A collection has a checker only where several outputs can be right.
        if settings.kind == JudgeKind::Plain
            && lent.programs.iter().any(|file| file.role == Role::Checker)
        {
            settings.kind = JudgeKind::Special;
        }
        let mut helpers = Helpers::find(id, &folder, lent, settings.kind == JudgeKind::Interactive);
        warnings.append(&mut helpers.warnings);

        let (id, form, only_case) = (id.clone(), id.form(), None);
        Ok(Self {
            id,
            form,
            folder,
            settings,
            source,
            cases,
            only_case,
            unjudged,
            doubts,
            helpers,
            warnings,
        })
    }

    pub fn cases_to_judge(&self) -> impl Iterator<Item = &Case> {
        self.cases
            .iter()
            .filter(|case| self.only_case.as_ref().is_none_or(|name| case.is_named(name)))
    }

    pub fn doubt_about(&self, case: &Case) -> Result<Option<Doubt>> {
        match case.answer {
            Some(_) => {
                self.doubts[case.shared_from.as_ref().unwrap_or(&self.id)].as_ref()?.about(case)
            }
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
        self.settings.kind == JudgeKind::Interactive || self.helpers.has_file_for(Role::Interactor)
    }

    /// Whether several outputs can be right.
    pub fn is_special(&self) -> bool {
        self.settings.kind == JudgeKind::Special
    }

    /// Whether a setting, a collection or Baekjoon's page has said that it is no special judge.
    /// Only a page gives a title, and Baekjoon's labels stand beside that.
    pub fn is_known_plain(&self) -> bool {
        let is_from_page = self.baekjoon_number().is_some() && !self.settings.title.is_empty();
        !self.is_special()
            && (self.settings.has(Key::Kind) || (is_from_page && !self.is_from_companion()))
    }

    pub fn is_from_companion(&self) -> bool {
        self.doubts.values().flatten().any(|doubts| doubts.has(Doubt::StrippedLines))
    }

    pub fn require_interactor(&self) -> Result {
        if self.is_interactive() && !self.helpers.has(Role::Interactor) {
            let verb =
                if self.helpers.has_file_for(Role::Interactor) { "fill in" } else { "write" };
            let file = self.label(&Role::Interactor.file_name(Language::Rust));
            bail!("{} is interactive, so it needs an interactor: {verb} {file}", self.id);
        }
        Ok(())
    }

    pub fn baekjoon_number(&self) -> Option<String> {
        self.settings.baekjoon_number(&self.id)
    }
}
