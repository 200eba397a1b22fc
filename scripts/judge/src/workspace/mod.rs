//! The user's workspace: where it is, and which problems it holds.

pub mod cases;
pub mod id;
pub mod problem;
pub mod scratch;
pub mod settings;
pub mod signature;

use crate::error::{shown, At, Result};
use crate::suggest::did_you_mean;
use id::Id;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The folder that `$JUDGE_WORKSPACE` names, or else the nearest workspace above this folder.
    pub fn find() -> Result<Self> {
        let start = match env::var_os("JUDGE_WORKSPACE") {
            Some(named) => std::path::absolute(&named).at(Path::new(&named))?,
            None => env::current_dir().at(Path::new("the current folder"))?,
        };
        let is_root = |folder: &&Path| {
            folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir()
        };
        match start.ancestors().find(is_root) {
            Some(root) if root.to_str().is_some() => Ok(Self { root: root.into() }),
            Some(root) => Err("the workspace's path is not valid Unicode; rename the folder").at(root),
            None => Err(format!(
                "no workspace here: neither {} nor a folder above it holds Cargo.toml and problems/. \
                 Start one with: judge init",
                start.display()
            )),
        }
    }

    /// The runner's command, as the user types it in this workspace.
    pub fn command(&self) -> &'static str {
        match self.root.join("scripts/judge/Cargo.toml").is_file() {
            true => "cargo judge",
            false => "judge",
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

    /// The existing problem that an id, a number, a URL or a path names.
    pub fn resolve(&self, argument: &str) -> Result<Id> {
        let parsed = Id::parse(argument);
        if id::is_number(argument) {
            let number = parsed.as_ref().ok().and_then(Id::number);
            let found: Vec<Id> =
                self.all()?.into_iter().filter(|id| id.number() == number).collect();
            match &found[..] {
                [] => {}
                [only] => return Ok(only.clone()),
                [first, second, ..] => {
                    return Err(format!(
                        "{argument} could be {first} or {second}; give the whole id"
                    ))
                }
            }
        }
        let existing = parsed.clone().ok().filter(|id| self.problem_folder(id).is_dir());
        if let Some(id) = existing.or_else(|| self.owner_of(Path::new(argument))) {
            return Ok(id);
        }
        let id = parsed?;
        let suggestion = did_you_mean(id.as_ref(), self.all()?);
        Err(format!("no problem \"{id}\"{suggestion} Create it with: {} new {id}", self.command()))
    }

    /// The problem to which a path under problems/ or testcases/ belongs.
    fn owner_of(&self, path: &Path) -> Option<Id> {
        let path = path.canonicalize().ok()?;
        ["problems", "testcases"].iter().find_map(|parent| {
            let inner = path.strip_prefix(self.root.join(parent).canonicalize().ok()?).ok()?;
            let id = Id::from_name(inner.iter().next()?.to_str()?).ok()?;
            self.problem_folder(&id).is_dir().then_some(id)
        })
    }

    fn all(&self) -> Result<Vec<Id>> {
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
        ids.sort_by(|left, right| cases::natural_order(left.as_ref(), right.as_ref()));
        Ok(ids)
    }
}
