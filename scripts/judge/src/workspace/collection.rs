//! Finds what a problem can borrow from the collection that `shared-helpers` names.

use super::files::{self, natural_order};
use super::settings::{Key, Settings};
use super::{HelperFile, Id, Language, Owner, Role, Workspace};
use crate::formats::text;
use crate::formats::toml::Value;
use crate::util::error::Result;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const METADATA: &str = "metadata.yaml";

/// One problem's folder of the collection. Each list is in the order in which it is tried.
#[derive(Default)]
pub struct Lent {
    /// The folder's path from the workspace's root.
    pub label: String,
    pub programs: Vec<HelperFile>,
    pub inputs: Vec<FixedInput>,
    /// The limits and the kind that metadata.yaml states, as Cargo.toml would.
    pub settings: Vec<(Key, Value)>,
}

#[derive(Clone)]
pub struct FixedInput {
    pub label: String,
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Lent {
    /// Empty when there is no collection, or when it lacks this problem.
    pub fn find(workspace: &Workspace, id: &Id, settings: &Settings) -> Result<Self> {
        let Some(collection) = &workspace.settings.shared_helpers else {
            return Ok(Self::default());
        };
        let collection = collection.trim_end_matches(['/', '\\']);

        for name in folder_names(workspace, id, settings) {
            let label = format!("{collection}/{name}");
            if workspace.root.join(&label).is_dir() {
                return Self::read(&workspace.root.join(&label), label);
            }
        }
        Ok(Self::default())
    }

    fn read(folder: &Path, label: String) -> Result<Self> {
        let mut names = files::list(folder)?;
        names.sort_by(|left, right| natural_order(left, right));
        let mut lent = Self::among(folder, label, &names);

        let metadata = text::clean(&fs::read(folder.join(METADATA)).unwrap_or_default())?;
        lent.settings = settings_in(&String::from_utf8_lossy(&metadata));

        // A brute that is too slow for one input is not asked about the later ones.
        lent.inputs.sort_by_key(|input| input.path.metadata().map_or(0, |file| file.len()));
        Ok(lent)
    }

    fn among(folder: &Path, label: String, names: &[String]) -> Self {
        let mut lent = Self { label, ..Self::default() };

        for name in names {
            let label = format!("{}/{name}", lent.label);
            let path = folder.join(name);

            match Language::of(name) {
                Some(language) if !name.contains('/') => {
                    let file =
                        |role| HelperFile { role, language, path, label, owner: Owner::Collection };
                    lent.programs.extend(role_of(name, language).map(file));
                }
                None if is_input(name) => {
                    let answer = answer_to(name, names).map(|answer| folder.join(answer));
                    lent.inputs.push(FixedInput { label, path, answer });
                }
                _ => {}
            }
        }
        lent
    }
}

fn role_of(name: &str, language: Language) -> Option<Role> {
    match name {
        _ if name.starts_with("generator") => Some(Role::Generator),
        _ if name.starts_with("singlegen") => Some(Role::Singlegen),
        _ if name.starts_with("brute") || name.starts_with("correct") => Some(Role::Brute),
        _ if name == Role::Checker.file_name(language) => Some(Role::Checker),
        "validator.cpp" => Some(Role::Validator),
        _ => None,
    }
}

/// Only three lines are read, and no more of YAML. One that is indented further belongs to another key.
fn settings_in(metadata: &str) -> Vec<(Key, Value)> {
    let lines = metadata.lines().filter_map(|line| line.split('#').next()?.split_once(':'));
    let indent = |name: &str| name.len() - name.trim_start().len();
    let top = lines.clone().map(|(name, _)| indent(name)).min();

    lines
        .filter(|(name, _)| Some(indent(name)) == top)
        .filter_map(|(name, value)| as_setting(name, value))
        .collect()
}

fn as_setting(name: &str, value: &str) -> Option<(Key, Value)> {
    let name = name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let value = value.trim().trim_matches(['"', '\'']).trim().to_lowercase();

    match (name.as_str(), value.as_str()) {
        (_, "" | "null") => None,
        ("timelimitms", _) => Some((Key::TimeLimit, Value::Bare(value))),
        ("memorylimitmb", _) => Some((Key::MemoryLimit, Value::Bare(value))),
        ("isspecialjudge", "true" | "yes") => Some((Key::Kind, Value::String("special".into()))),
        ("isspecialjudge", "false" | "no") => Some((Key::Kind, Value::String("plain".into()))),
        ("isspecialjudge", _) => Some((Key::Kind, Value::Bare(value))),
        _ => None,
    }
}

/// Why nothing can be borrowed from the folder, if that is so.
pub fn fault_of(collection: &Path) -> Option<&'static str> {
    if !collection.is_dir() {
        return Some("is not a folder");
    }

    let mut subfolders = fs::read_dir(collection).ok()?.flatten();
    let has_a_problem = subfolders.any(|subfolder| holds_helpers(&subfolder.path()));
    (!has_a_problem).then_some("has no problem in it. In testcase.ac's files, name testcase/boj")
}

fn holds_helpers(folder: &Path) -> bool {
    let names = Vec::from_iter(
        files::entries(folder)
            .iter()
            .filter(|path| path.is_file())
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())),
    );
    let lent = Lent::among(folder, String::new(), &names);
    !lent.programs.is_empty() || !lent.inputs.is_empty() || folder.join(METADATA).exists()
}

/// The names that the problem's folder may have. A second solution uses that of the first.
fn folder_names(workspace: &Workspace, id: &Id, settings: &Settings) -> Vec<String> {
    let mut ids = vec![id.clone()];
    ids.extend(workspace.base_of(id).filter(|base| has_same_page(workspace, base, settings)));
    ids.extend(settings.url.as_deref().and_then(|url| Id::from_url(url).ok()));

    let mut names: Vec<String> = ids.iter().map(Id::to_string).collect();
    if let Some(number) = settings.baekjoon_number(id) {
        names.extend([format!("boj{number}"), number]);
    }
    names
}

/// `sum-2` may be another problem than `sum`, with a page of its own.
fn has_same_page(workspace: &Workspace, base: &Id, settings: &Settings) -> bool {
    settings.url.is_none() || workspace.stored_url(base) == settings.url
}

/// `1.in`, `1.in.txt` and `testcase_1.txt`, but not `testcase_1.out.txt`.
fn is_input(name: &str) -> bool {
    let lower = name.to_lowercase();
    let has_extension = |wanted| lower.split('.').skip(1).any(|extension| extension == wanted);

    let is_answer = has_extension("out") || has_extension("ans");
    !is_answer && (has_extension("in") || lower.starts_with("testcase"))
}

fn answer_to(input: &str, names: &[String]) -> Option<String> {
    let (before, after) = input.rsplit_once(".in")?;
    let choices = [format!("{before}.out{after}"), format!("{before}.ans{after}")];
    choices.into_iter().find(|answer| names.contains(answer))
}
