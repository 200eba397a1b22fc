//! Finds the problem that the user means: by an id, a number, a URL, a path or the current folder.

use super::settings::Settings;
use super::{is_same_problem, Id, Workspace};
use crate::formats::is_digits;
use crate::util::error::Result;
use crate::util::suggest::did_you_mean;
use std::path::Path;

const SECOND_SOLUTION_ENDINGS: [&str; 3] = ["dp", "fast", "tiny"];

impl Workspace {
    /// The problems that the arguments name; with none, the one whose folder we are in, or all.
    pub fn select(&self, arguments: &[String]) -> Result<Vec<Id>> {
        if arguments.is_empty() {
            return match self.current_problem() {
                Some(id) => Ok(vec![id]),
                None => self.all(),
            };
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
    pub fn select_one(&self, argument: Option<&str>) -> Result<Option<Id>> {
        match argument {
            Some(argument) => self.resolve(argument).map(Some),
            None => Ok(self.current_problem()),
        }
    }

    /// For `[ID] [FILE]`. A lone argument that is a file is the FILE. Outside a problem's folder,
    /// it is so only if it names no problem.
    pub fn select_with_file<'a>(
        &self,
        arguments: &'a [String],
    ) -> Result<(Option<Id>, Option<&'a str>)> {
        match (arguments, self.current_problem()) {
            ([file], Some(id)) if is_input(file) => Ok((Some(id), Some(file))),
            ([file], None) if is_input(file) && self.resolve(file).is_err() => {
                Ok((None, Some(file)))
            }
            ([id, file], _) => Ok((Some(self.resolve(id)?), Some(file))),
            _ => Ok((self.select_one(arguments.first().map(String::as_str))?, None)),
        }
    }

    /// The id that the user wrote, whether or not that problem exists.
    pub fn parse_id(&self, written: &str) -> Result<Id> {
        if written.contains("://") {
            self.id_for_url(written)
        } else {
            Id::parse(written)
        }
    }

    /// The id of the problem that has this URL, or else a free id for it.
    pub fn id_for_url(&self, url: &str) -> Result<Id> {
        let plain = Id::from_url(url)?;
        if plain.names_a_site() {
            return Ok(plain);
        }

        match self.stored_url(&plain) {
            Some(own) if is_same_problem(&own, url) => Ok(plain),
            Some(_) => Ok(self.stored_with(url)?.unwrap_or(plain.made_unique(url))),
            None => Ok(self.stored_with(url)?.unwrap_or(plain)),
        }
    }

    /// Whatever its id is. One with this very URL comes first.
    fn stored_with(&self, url: &str) -> Result<Option<Id>> {
        let stored = self.all()?.into_iter().filter_map(|id| Some((self.stored_url(&id)?, id)));
        let same = stored.filter(|(own, _)| is_same_problem(own, url));
        Ok(same.min_by_key(|(own, _)| own != url).map(|(_, id)| id))
    }

    pub(super) fn stored_url(&self, id: &Id) -> Option<String> {
        Settings::load(id, &self.problem_folder(id), &self.settings).ok()?.url
    }

    /// The problem that `id` is another attempt at: boj1193 for boj1193-dp.
    pub fn base_of(&self, id: &Id) -> Option<Id> {
        let name = id.as_str();
        name.rmatch_indices('-').find_map(|(dash, _)| {
            let base = Id::from_name(&name[..dash]).ok()?;
            let is_base =
                marks_second_solution(&base, &name[dash + 1..]) && self.has_problem(&base);
            is_base.then_some(base)
        })
    }

    /// The existing problem that an id, a number, a URL or a path names.
    fn resolve(&self, argument: &str) -> Result<Id> {
        if let Some(id) = self.by_bare_number(argument)? {
            return Ok(id);
        }

        let id = match (self.parse_id(argument), self.owner_of(Path::new(argument))) {
            (Ok(id), _) if self.has_problem(&id) => return Ok(id),
            (_, Some(owner)) => return Ok(owner),
            (parsed, None) => parsed?,
        };

        let suggestion = did_you_mean(id.as_str(), self.all()?.iter().map(Id::as_str));
        bail!("no problem \"{id}\"{suggestion} Create it with: {} new {id}", self.command())
    }

    /// `10989` or `10989-fast`.
    fn by_bare_number(&self, argument: &str) -> Result<Option<Id>> {
        let number = argument.trim_start_matches('0').to_lowercase();
        if !number.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(None);
        }

        let mut found = self.all()?;
        found.retain(|id| id.without_site() == number);
        if let [first, second, ..] = &found[..] {
            bail!("{argument} could be {first} or {second}; give the whole id");
        }
        Ok(found.pop())
    }

    fn current_problem(&self) -> Option<Id> {
        self.owner_of(Path::new("."))
    }

    /// The problem to which a path under problems/ or testcases/ belongs.
    fn owner_of(&self, path: &Path) -> Option<Id> {
        let path = path.canonicalize().ok()?;

        let inner = ["problems", "testcases"]
            .iter()
            .filter_map(|name| self.root.join(name).canonicalize().ok())
            .find_map(|parent| path.strip_prefix(parent).ok())?;

        let id = Id::from_name(inner.iter().next()?.to_str()?).ok()?;
        self.has_problem(&id).then_some(id)
    }
}

/// A file, a pipe, or `-` for stdin.
fn is_input(argument: &str) -> bool {
    let path = Path::new(argument);
    argument == "-" || (path.exists() && !path.is_dir())
}

/// After a name of the user's own, a word may well make another problem: `sum` and `sum-digits`.
fn marks_second_solution(base: &Id, ending: &str) -> bool {
    base.names_a_site() || is_digits(ending) || SECOND_SOLUTION_ENDINGS.contains(&ending)
}
