//! The user's workspace: where it is, and which problems it holds.

pub mod cases;
pub mod id;
pub mod problem;
pub mod scratch;
pub mod settings;
pub mod signature;

use crate::error::{At, Result};
use crate::formats::text;
use crate::paths::shown;
use crate::suggest::did_you_mean;
pub use cases::Case;
pub use id::Id;
pub use problem::Problem;
pub use settings::Kind;
use settings::WorkspaceSettings;
pub use signature::{Signature, Type};
use std::path::{Path, PathBuf};
use std::{env, fs};

const NO_WORKSPACE: &str = "no workspace here: neither this folder nor one above it holds \
    Cargo.toml and problems/. Start one with: judge init";

#[derive(Default)]
pub struct Workspace {
    pub root: PathBuf,
    pub settings: WorkspaceSettings,
    pub warnings: Vec<String>,
}

impl Workspace {
    /// The folder that `$JUDGE_WORKSPACE` names, or else the nearest workspace above this folder.
    pub fn find() -> Result<Self> {
        let start = match env::var_os("JUDGE_WORKSPACE") {
            Some(named) => std::path::absolute(&named).at(&named)?,
            None => env::current_dir().at("the current folder")?,
        };
        let is_root = |it: &&Path| it.join("Cargo.toml").is_file() && it.join("problems").is_dir();
        let root = start.ancestors().find(is_root).ok_or(NO_WORKSPACE).at(&start)?;
        root.to_str().ok_or("its path is not valid Unicode; rename the folder").at(root)?;
        let (settings, warnings) = read_settings(root, WorkspaceSettings::parse)?;
        Ok(Self { root: root.into(), settings, warnings })
    }

    /// The runner's command, as the user types it in this workspace.
    pub fn command(&self) -> &'static str {
        if self.root.join("scripts/judge/Cargo.toml").is_file() {
            "cargo judge"
        } else {
            "judge"
        }
    }

    pub fn problem_folder(&self, id: &Id) -> PathBuf {
        self.root.join("problems").join(id)
    }

    pub fn cases_folder(&self, id: &Id) -> PathBuf {
        self.root.join("testcases").join(id)
    }

    /// The problems that the arguments name; with none, the one whose folder we are in, or all.
    pub fn select(&self, arguments: &[String]) -> Result<Vec<Id>> {
        if arguments.is_empty() {
            return self.owner_of(Path::new(".")).map_or_else(|| self.all(), |id| Ok(vec![id]));
        }
        let mut ids = Vec::new();
        for argument in arguments {
            let id = self.resolve(argument)?;
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        Ok(ids)
    }

    /// The problem that the argument names; with none, the one whose folder we are in.
    pub fn select_one(&self, argument: Option<&String>) -> Result<Id> {
        let missing = "ID is missing. Give one, or run this in the problem's folder";
        argument.map_or(self.owner_of(Path::new(".")).ok_or(missing.into()), |it| self.resolve(it))
    }

    /// For `[ID] [FILE]`. In a problem's folder, a lone argument that is a file is the FILE.
    pub fn select_with_file<'a>(&self, arguments: &'a [String]) -> Result<(Id, Option<&'a str>)> {
        match (arguments, self.select_one(None)) {
            ([file], Ok(id)) if file == "-" || Path::new(file).is_file() => Ok((id, Some(file))),
            _ => Ok((self.select_one(arguments.first())?, arguments.get(1).map(String::as_str))),
        }
    }

    /// The id of the problem that has this URL, or else a free id for it.
    pub fn id_for_url(&self, url: &str) -> Result<Id> {
        let plain = Id::from_url(url)?;
        // `None` when the id is free.
        let has_this_url = |id: &Id| {
            let own_url = Problem::load(self, id).ok()?.settings.url;
            Some(own_url.is_none_or(|own| id::is_same_problem(&own, url)))
        };
        if plain.names_a_site() {
            return Ok(plain);
        }
        let earlier = Id::from_whole_url(url).ok().filter(|id| has_this_url(id) == Some(true));
        let is_taken = has_this_url(&plain) == Some(false);
        Ok(earlier.unwrap_or(if is_taken { plain.made_unique(url) } else { plain }))
    }

    /// The id that the user wrote, whether or not that problem exists.
    pub fn parse_id(&self, written: &str) -> Result<Id> {
        if written.contains("://") {
            self.id_for_url(written)
        } else {
            Id::parse(written)
        }
    }

    /// The existing problem that an id, a number, a URL or a path names.
    pub fn resolve(&self, argument: &str) -> Result<Id> {
        let parsed = self.parse_id(argument);
        let number = parsed.as_ref().ok().and_then(Id::number);
        if number.is_some() && id::is_number(argument) {
            let found = Vec::from_iter(self.all()?.into_iter().filter(|id| id.number() == number));
            match &found[..] {
                [] => {}
                [only] => return Ok(only.clone()),
                [a, b, ..] => bail!("{argument} could be {a} or {b}; give the whole id"),
            }
        }
        let existing = parsed.clone().ok().filter(|id| self.problem_folder(id).is_dir());
        if let Some(id) = existing.or_else(|| self.owner_of(Path::new(argument))) {
            return Ok(id);
        }
        let id = parsed?;
        let suggestion = did_you_mean(id.as_str(), self.all()?.iter().map(Id::as_str));
        Err(format!("no problem \"{id}\"{suggestion} Create it with: {} new {id}", self.command()))
    }

    pub fn require_absent(&self, id: &Id) -> Result {
        let folder = self.problem_folder(id);
        let judge = self.command();
        let fast = if id.is_function() { "" } else { " --fast" };
        let import = format!("Add samples to it with: {judge} import {id}");
        let again = format!("Or start another solution with its cases: {judge} new {id}-2{fast}");
        let exists = folder.symlink_metadata().is_ok();
        bail_if!(exists, "{} already exists. {import}\n{again}", shown(&folder));
        Ok(())
    }

    /// The problem that `id` is another attempt at: boj1193 for boj1193-dp.
    pub fn base_of(&self, id: &Id) -> Option<Id> {
        let name = id.as_str();
        let mut bases =
            name.rmatch_indices('-').filter_map(|(at, _)| Id::from_name(&name[..at]).ok());
        bases.find(|base| self.problem_folder(base).is_dir())
    }

    /// The problem to which a path under problems/ or testcases/ belongs.
    pub fn owner_of(&self, path: &Path) -> Option<Id> {
        let path = path.canonicalize().ok()?;
        ["problems", "testcases"].iter().find_map(|parent| {
            let inner = path.strip_prefix(self.root.join(parent).canonicalize().ok()?).ok()?;
            let id = Id::from_name(inner.iter().next()?.to_str()?).ok()?;
            self.problem_folder(&id).is_dir().then_some(id)
        })
    }

    pub fn all(&self) -> Result<Vec<Id>> {
        let folder = self.root.join("problems");
        let mut ids = Vec::new();
        for entry in fs::read_dir(&folder).at(&folder)? {
            let entry = entry.at(&folder)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_folder =
                entry.file_type().is_ok_and(|kind| kind.is_dir()) || entry.path().is_dir();
            if is_folder && !name.starts_with('.') {
                let renaming = |cause| format!("{cause}; rename {}", shown(&entry.path()));
                ids.push(Id::from_name(&name).map_err(renaming)?);
            }
        }
        ids.sort_by(|left, right| cases::natural_order(left.as_str(), right.as_str()));
        Ok(ids)
    }
}

/// Parses the folder's Cargo.toml. Also returns the warnings, each with its file and line.
fn read_settings<T>(
    folder: &Path,
    parse: impl FnOnce(&str, &mut Vec<String>) -> Result<T>,
) -> Result<(T, Vec<String>)> {
    let path = folder.join("Cargo.toml");
    let manifest = text::decode(&fs::read(&path).at(&path)?).at(&path)?;
    let with_file = |message: String| format!("{}:{message}", shown(&path));
    let mut warnings = Vec::new();
    let settings = parse(&manifest, &mut warnings).map_err(with_file)?;
    Ok((settings, warnings.into_iter().map(with_file).collect()))
}
