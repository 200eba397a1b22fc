//! Creates a problem, and adds a page to one.

use super::{inherited, manifest, template, NewFile, Template, Transaction, GITIGNORE};
use crate::formats::{Text, TextKind};
use crate::import::page::Page;
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use crate::workspace::{files, is_same_problem, Form, Id, Problem, DOUBTS_FILE};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

impl Transaction<'_> {
    /// With a `base`, the new problem starts with its settings, helpers and cases.
    pub fn create_problem(
        &mut self,
        id: &Id,
        page: &Page,
        template: Template,
        base: Option<&Problem>,
    ) -> Result {
        self.workspace.require_absent(id)?;
        require_own_page(id, base.map_or(id.url(), |base| base.settings.url.clone()), page)?;

        let kind = base.map_or(page.kind, |base| base.settings.kind);
        let main = template::main(self.workspace, id, page, kind, template)?;
        self.done.extend(main.remark.map(String::from));

        let mut files = vec![NewFile { name: "src/main.rs".into(), bytes: main.bytes }];
        if let Some(base) = base {
            require_samples_fit(base, page)?;
            files.extend(inherited::files(base, id)?);
            self.done.push(format!("copied the settings and helpers of {}", base.id));
            self.share_or_copy_cases(&base.id, id)?;
        } else {
            files
                .push(NewFile { name: "Cargo.toml".into(), bytes: manifest::new(id, page).into() });
        }
        self.add_samples(id, page)?;

        // Last comes the folder that cargo sees, so a kill in between leaves only whole cases.
        let folder = self.workspace.problem_folder(id);
        if folder.is_dir() {
            self.fill_leftover(&folder, files)?;
        } else {
            self.publish(&folder, |staged| write_all(staged, &files))?;
        }
        self.done.insert(0, format!("created {}", shown(&folder.join("src").join("main.rs"))));
        Ok(())
    }

    /// For a folder that has only other files, which stay. Cargo sees it once it has src/.
    fn fill_leftover(&mut self, folder: &Path, mut files: Vec<NewFile>) -> Result {
        files.sort_by_key(|file| file.name.starts_with("src"));

        for NewFile { name, bytes } in files {
            self.add_file(folder.join(name), &bytes)?;
        }
        Ok(())
    }

    /// Only a site's id proves that two solutions are for one problem, now and later.
    fn share_or_copy_cases(&mut self, from: &Id, to: &Id) -> Result {
        if to.first_solution().is_some() {
            self.done.push(format!("it shares the cases of {from}"));
            return Ok(());
        }

        self.done.push(format!("copied the cases of {from}"));
        let from = self.workspace.cases_folder(from);
        let to = self.workspace.cases_folder(to);

        let mut names = files::list(&from)?;
        for dotfile in [DOUBTS_FILE, GITIGNORE] {
            if from.join(dotfile).is_file() {
                names.insert(0, dotfile.into());
            }
        }

        for file in names {
            if !to.join(&file).exists() {
                let mut original = File::open(from.join(&file)).at(from.join(&file))?;
                self.add_file_by(to.join(&file), |staged| {
                    original.rewind()?;
                    io::copy(&mut original, &mut File::create(staged)?).map(drop)
                })?;
            }
        }
        Ok(())
    }

    /// Adds the page's samples, and those of its settings that the problem does not have.
    pub fn update_problem(&mut self, id: &Id, page: &Page) -> Result {
        let problem = Problem::load(self.workspace, id)?;
        require_own_page(id, id.url().or(problem.settings.url.clone()), page)?;

        let with_signature = template::with_signature(&problem, page);
        if with_signature.is_none() {
            require_samples_fit(&problem, page)?;
        }
        self.add_samples(id, page)?;

        let path = problem.folder.join("Cargo.toml");
        let before = fs::read_to_string(&path).at(&path)?;
        let after = manifest::completed(&before, page, problem.is_from_companion(), &mut self.done)
            .at(&path)?;
        if after != before {
            self.replace(&path, after.as_bytes())?;
        }

        if let Some(main) = with_signature {
            self.replace(&problem.folder.join("src").join("main.rs"), main.as_bytes())?;
            self.done.push("wrote the signature of solution into main.rs".into());
        }
        Ok(())
    }
}

fn write_all(folder: &Path, files: &[NewFile]) -> io::Result<()> {
    for NewFile { name, bytes } in files {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// A table does not show which lesson it is from, and the clipboard may still hold the last one.
fn require_samples_fit(problem: &Problem, page: &Page) -> Result {
    let Some(signature) = problem.signature() else { return Ok(()) };

    for (number, sample) in (1..).zip(&page.samples) {
        if let Err(cause) =
            signature.check_arguments(&mut Text::of(sample.input.as_bytes(), TextKind::Saved))
        {
            bail!("example {number} does not fit {}: {cause}.\nIs it another lesson's table? Nothing was changed", problem.id);
        }
    }
    Ok(())
}

fn require_own_page(id: &Id, own_url: Option<String>, page: &Page) -> Result {
    match mismatch(id, own_url, page) {
        Some(cause) => bail!("{cause}; nothing was changed"),
        None => Ok(()),
    }
}

/// A problem with a name of the user's own and no URL yet may take any page of its kind.
fn mismatch(id: &Id, own_url: Option<String>, page: &Page) -> Option<String> {
    let id_by_url = own_url.as_deref().and_then(|url| Id::from_url(url).ok());
    let first_solution = id.first_solution();
    let own_id = id_by_url.as_ref().or(first_solution.as_ref()).or(id.names_a_site().then_some(id));

    if let (Some(own), Some(other)) = (own_id, &page.id) {
        if own != other {
            return Some(format!("that is the page of {other}, not of {id}"));
        }
    }

    if let (Some(_), Some(own), Some(other)) = (&id_by_url, &own_url, &page.url) {
        if !is_same_problem(own, other) {
            return Some(format!("that is the page of {other}, and {id} is {own}"));
        }
    }

    let format = page.description();
    match (id.form(), &page.signature) {
        _ if page.samples.is_empty() => None,
        (Form::Function, None) => {
            Some(format!("that is {format}, but {id} is a Programmers problem"))
        }
        (Form::Stdin, Some(_)) => Some(format!(
            "that is {format}, but {id} reads stdin (a Programmers id is like pgs42842)"
        )),
        _ => None,
    }
}
