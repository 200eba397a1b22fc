//! Creates a problem, and adds a page or starter files to one.

use super::*;
use crate::workspace::url::is_same_problem;
use crate::workspace::{helper, Role};

impl Change<'_> {
    /// With a `base`, the new problem starts with a copy of its settings, helpers and cases.
    pub fn create_problem(
        &mut self,
        id: &Id,
        page: &Page,
        template: Template,
        base: Option<&Problem>,
    ) -> Result {
        self.workspace.require_absent(id)?;
        require_own_page(id, base.map_or(id.url(), |base| base.settings.url.clone()), page)?;
        let main = template::main(self.workspace, id, page, template)?;
        let mut files = match base {
            Some(base) => self.copy_problem(base, id)?,
            None => vec![("Cargo.toml".into(), manifest::new(id, page).into())],
        };
        files.push(("src/main.rs".into(), main));
        self.add_samples(id, &page.samples)?;
        // Last comes the folder that cargo sees, so a kill in between leaves only whole cases.
        let folder = self.workspace.problem_folder(id);
        self.publish(&folder, |staged| {
            fs::create_dir_all(staged.join("src"))?;
            files.iter().try_for_each(|(name, bytes)| fs::write(staged.join(name), bytes))
        })?;
        self.done.insert(0, format!("created {}", shown(&folder.join("src").join("main.rs"))));
        Ok(())
    }

    /// Copies the cases, and returns the files for the new problem's own folder.
    fn copy_problem(&mut self, base: &Problem, id: &Id) -> Result<Vec<(String, Vec<u8>)>> {
        let read = |path: PathBuf| fs::read(&path).at(&path);
        let from = self.workspace.cases_folder(&base.id);
        for file in crate::workspace::files::list(&from)? {
            let copy = self.workspace.cases_folder(id).join(&file);
            if !copy.exists() {
                self.add_file(copy, &read(from.join(file))?)?;
            }
        }
        let path = base.folder.join("Cargo.toml");
        let manifest = manifest::renamed(&fs::read_to_string(&path).at(&path)?, &base.id, id);
        let mut files = vec![("Cargo.toml".into(), manifest.at(&path)?.into())];
        let is_helper = |it: &String| !it.contains('/') && helper::is_source(it);
        for file in crate::workspace::files::list(&base.folder)?.into_iter().filter(is_helper) {
            files.push((file.clone(), read(base.folder.join(file))?));
        }
        self.done.push(format!("copied the settings, helpers and cases of {}", base.id));
        Ok(files)
    }

    /// Adds the page's samples, and those of its settings that the problem does not have.
    pub fn update_problem(&mut self, id: &Id, page: &Page) -> Result {
        let problem = Problem::load(self.workspace, id)?;
        require_own_page(id, id.url().or(problem.settings.url.clone()), page)?;
        self.add_samples(id, &page.samples)?;
        let path = problem.folder.join("Cargo.toml");
        let before = fs::read_to_string(&path).at(&path)?;
        let after = manifest::completed(&before, page, &mut self.done).at(&path)?;
        if after != before {
            self.replace(&path, after.as_bytes())?;
        }
        if page.signature.is_some() && template::is_untouched(&problem) {
            let main = template::main(self.workspace, id, page, Template::Usual)?;
            self.replace(&problem.folder.join("src").join("main.rs"), &main)?;
            self.done.push("wrote the signature into main.rs, which was still the template".into());
        }
        Ok(())
    }

    /// A generator for `stress`, and a brute unless something else can judge its inputs.
    pub fn add_starters(&mut self, problem: &Problem) -> Result {
        let task = "print one random input in the problem's format";
        let mut starters = vec![("generator.rs", template::generator(&problem.id), task)];
        if ![Role::Brute, Role::Checker, Role::Interactor]
            .iter()
            .any(|&role| problem.has_helper(role))
        {
            let task = "solve the problem in the simplest way, however slowly";
            starters.push(("brute.rs", template::brute(problem), task));
        }
        for (file, source, task) in starters {
            self.add_file(problem.folder.join(file), source.as_bytes())?;
            self.done.push(format!("{}: {task}", problem.label(file)));
        }
        Ok(())
    }
}

/// A problem with a name of the user's own and no URL yet may take any page of its kind.
fn require_own_page(id: &Id, url: Option<String>, page: &Page) -> Result {
    let by_url = url.as_deref().and_then(|url| Id::from_url(url).ok());
    let own = by_url.clone().or(id.names_a_site().then(|| id.clone()));
    const END: &str = "nothing was changed";
    const READS_STDIN: &str = "reads stdin (a Programmers id is like pgs42842)";
    if let Some((own, other)) = own.as_ref().zip(page.id.as_ref()) {
        bail_if!(own != other, "that is the page of {other}, not of {id}; {END}");
    }
    if let Some((own, other)) = url.as_ref().zip(page.url.as_ref()).filter(|_| by_url.is_some()) {
        bail_if!(!is_same_problem(own, other), "that is {other}, and {id} is {own}; {END}");
    }
    let fits = page.samples.is_empty() || page.signature.is_some() == id.is_function();
    let kind = if id.is_function() { "is a Programmers problem" } else { READS_STDIN };
    bail_if!(!fits, "that is {}, but {id} {kind}; {END}", page.description());
    Ok(())
}
