//! Writes into the user's workspace. Nothing that the user wrote is lost, and nothing appears
//! half-written: files are made in a staging folder and renamed into place.

mod manifest;
pub mod template;

use crate::error::{shown, At, Result};
use crate::formats::text::{Origin, Text};
use crate::page::{Page, Sample};
use crate::workspace::cases::Cases;
use crate::workspace::id::Id;
use crate::workspace::problem::Problem;
use crate::workspace::scratch::{unique_folder, Scratch};
use crate::workspace::Workspace;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// One change to the workspace. Dropped without `commit`, it takes back the files that it added.
pub struct Change<'a> {
    workspace: &'a Workspace,
    added: Vec<PathBuf>,
    /// What was done, for the user.
    done: Vec<String>,
    _turn: File,
    scratch: Scratch,
}

impl<'a> Change<'a> {
    /// Waits for any other change to end, so that a name found free stays free.
    pub fn begin(workspace: &'a Workspace) -> Result<Self> {
        let scratch = Scratch::open(workspace)?;
        Ok(Self {
            workspace,
            added: Vec::new(),
            done: Vec::new(),
            _turn: scratch.wait_for_turn()?,
            scratch,
        })
    }

    pub fn commit(mut self) -> Vec<String> {
        self.added.clear();
        std::mem::take(&mut self.done)
    }

    pub fn create_problem(&mut self, id: &Id, page: &Page, fast: bool) -> Result<()> {
        require_absent(self.workspace, id)?;
        require_own_page(id, id.url().as_deref(), page)?;
        let files = [
            ("Cargo.toml", manifest::new(id, page)),
            ("src/main.rs", template::main(id, page, fast)?),
        ];
        // Last comes the folder that cargo sees, so a kill in between leaves only whole cases.
        self.add_samples(id, &page.samples)?;
        let folder = self.workspace.problem_folder(id);
        self.publish(&folder, |staged| {
            fs::create_dir_all(staged.join("src"))?;
            files.iter().try_for_each(|(name, text)| fs::write(staged.join(name), text))
        })?;
        self.done.insert(0, format!("created {}", shown(&folder.join("src").join("main.rs"))));
        Ok(())
    }

    /// Adds the page's samples, and those of its settings that the problem does not have.
    pub fn update_problem(&mut self, id: &Id, page: &Page) -> Result<()> {
        let problem = Problem::load(self.workspace, id)?;
        // Only a template that the user has not touched may take the table's signature.
        let takes_signature = page.signature.is_some()
            && problem.source == template::main(id, &Page::default(), false)?.as_bytes();
        require_own_page(id, id.url().or(problem.settings.url).as_deref(), page)?;
        self.add_samples(id, &page.samples)?;
        let path = problem.folder.join("Cargo.toml");
        let before = fs::read_to_string(&path).at(&path)?;
        let after = manifest::completed(&before, page, &mut self.done).at(&path)?;
        if after != before {
            self.replace(&path, &after)?;
        }
        if takes_signature {
            self.replace(
                &problem.folder.join("src").join("main.rs"),
                &template::main(id, page, false)?,
            )?;
            self.done.push(
                "wrote that signature into main.rs, which was still the bare template".into(),
            );
        }
        Ok(())
    }

    /// Keeps the file's permissions, and a link to it stays a link.
    fn replace(&self, path: &Path, text: &str) -> Result<()> {
        let path = fs::canonicalize(path).at(path)?;
        self.publish(&path, |staged| {
            fs::write(staged, text)?;
            fs::set_permissions(staged, fs::metadata(&path)?.permissions())
        })
    }

    /// Saves a case under the first of `names` that no file uses, and returns that name.
    pub fn add_case(
        &mut self,
        id: &Id,
        mut names: impl Iterator<Item = String>,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<String> {
        let folder = self.cases_folder(id)?;
        let stem =
            |entry: fs::DirEntry| Some(entry.path().file_stem()?.to_string_lossy().to_lowercase());
        let taken: Vec<String> =
            fs::read_dir(&folder).at(&folder)?.flatten().filter_map(stem).collect();
        let name =
            names.find(|name| !taken.contains(name)).ok_or("no name is free for the case")?;
        // The input first: alone it is harmless, while an output alone is an error.
        for (extension, bytes) in [("in", Some(input)), ("out", answer)] {
            if let Some(bytes) = bytes {
                self.add_file(folder.join(format!("{name}.{extension}")), bytes)?;
            }
        }
        Ok(name)
    }

    pub fn add_file(&mut self, path: PathBuf, bytes: &[u8]) -> Result<()> {
        if path.symlink_metadata().is_ok() {
            return Err("it already exists").at(&path);
        }
        self.publish(&path, |staged| fs::write(staged, bytes))?;
        self.added.push(path);
        Ok(())
    }

    fn add_samples(&mut self, id: &Id, samples: &[Sample]) -> Result<()> {
        let folder = self.cases_folder(id)?;
        // UTF-16 and CRLF make a file at most four times its clean size; a larger one is no sample.
        let longest =
            samples.iter().map(|sample| sample.input.len().max(sample.output.len())).max();
        let read = |path: &Path| {
            fs::metadata(path).ok().filter(|file| Some(file.len() as usize / 4) <= longest)?;
            Text::open(path, Origin::Saved).and_then(Text::into_bytes).ok()
        };
        let existing = Cases::list(folder.clone())?;
        let existing: HashMap<_, _> = existing
            .iter()
            .filter_map(|case| Some(((read(&case.input)?, read(&case.answer?)?), case.name)))
            .collect();
        for (number, Sample { input, output }) in (1..).zip(samples) {
            let clean = |text: &str| Text::of(text.as_bytes(), Origin::Saved).into_bytes();
            if let Some(name) = existing.get(&(clean(input)?, clean(output)?)) {
                self.done.push(format!("sample {number} is already there, as {name}"));
                continue;
            }
            let names = (1..).map(|copy| {
                if copy == 1 {
                    format!("sample-{number}")
                } else {
                    format!("sample-{number}-{copy}")
                }
            });
            let name = self.add_case(id, names, input.as_bytes(), Some(output.as_bytes()))?;
            self.done.push(format!("added {}.in and .out", shown(&folder.join(name))));
        }
        Ok(())
    }

    fn cases_folder(&mut self, id: &Id) -> Result<PathBuf> {
        let folder = self.workspace.cases_folder(id);
        if !folder.is_dir() {
            fs::create_dir_all(&folder).at(&folder)?;
            self.added.push(folder.clone());
        }
        Ok(folder)
    }

    fn publish(
        &self,
        destination: &Path,
        write: impl Fn(&Path) -> std::io::Result<()>,
    ) -> Result<()> {
        let through = |staging: PathBuf| {
            let staged = staging.join("new");
            let published = write(&staged).and_then(|()| fs::rename(&staged, destination));
            let _ = fs::remove_dir_all(staging);
            published
        };
        match through(self.scratch.new_folder()?) {
            // target/ is often a mount of its own.
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                through(unique_folder(&self.workspace.root, ".judge-")?)
            }
            published => published,
        }
        .at(destination)
    }
}

impl Drop for Change<'_> {
    fn drop(&mut self) {
        for path in self.added.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

pub fn require_absent(workspace: &Workspace, id: &Id) -> Result<()> {
    let folder = workspace.problem_folder(id);
    match folder.symlink_metadata() {
        Ok(_) => Err(format!(
            "{} already exists. Add samples to it with: {} import {id}",
            shown(&folder),
            workspace.command()
        )),
        Err(_) => Ok(()),
    }
}

/// A problem with a name of the user's own and no URL yet may take any page of its kind.
fn require_own_page(id: &Id, url: Option<&str>, page: &Page) -> Result<()> {
    let own = url.and_then(|url| Id::from_url(url).ok()).or(id.names_a_site().then(|| id.clone()));
    match (own, &page.id) {
        (Some(own), Some(other)) if own != *other => {
            Err(format!("that is the page of {other}, not of {id}; nothing was changed"))
        }
        _ if !page.samples.is_empty() && page.signature.is_some() != id.is_function() => {
            Err(format!(
                "that is {}, but {id} {}; nothing was changed",
                page.form,
                if id.is_function() {
                    "is a Programmers problem"
                } else {
                    "reads stdin (a Programmers id is like pgs42842)"
                }
            ))
        }
        _ => Ok(()),
    }
}
