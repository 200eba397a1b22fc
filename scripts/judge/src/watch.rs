//! `test --watch`: runs `test` again, as a process of its own, whenever a problem's files change.
//! A process can be ended at once, so a save never waits for an earlier run's time limits.

use crate::builder::read_module;
use crate::bundle::modules;
use crate::error::Result;
use crate::process::Rerun;
use crate::report::{console, Stream};
use crate::workspace::{Id, Workspace};
use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Polling needs no per-OS code, and sees a save by rename like any other.
const POLL: Duration = Duration::from_millis(60);
/// Among very many files, the pause is this many times as long as a scan, to spare the CPU.
const PAUSE_PER_SCAN: u32 = 30;

/// What was last seen of one problem.
struct Watched {
    fingerprint: u64,
    /// Where its modules' files are, or were looked for.
    modules: Vec<PathBuf>,
}

/// `flags` are passed on to each run. It ends only with an error, or by a signal.
pub fn run(workspace: &Workspace, operands: &[String], flags: &[String]) -> Result<Infallible> {
    let mut ids = workspace.select(operands)?;
    let mut watched: HashMap<String, Watched> = HashMap::new();
    let mut unjudged: Vec<String> = Vec::new();
    let mut running = None;
    if ids.is_empty() {
        Stream::Err.say("waiting for a problem to be created; Ctrl-C stops");
    }
    loop {
        let began = Instant::now();
        if operands.is_empty() {
            ids = workspace.select(operands).unwrap_or(ids);
        }
        let has_changed = |id: &&Id| {
            let seen = watched.get(id.as_str());
            seen.is_none_or(|seen| seen.fingerprint != fingerprint(workspace, id, &seen.modules))
        };
        let changed: Vec<&Id> = ids.iter().filter(has_changed).collect();
        let pause = POLL.max(began.elapsed() * PAUSE_PER_SCAN);
        if !changed.is_empty() {
            drop(running.take());
            // An editor may be between removing the old file and renaming the new one.
            thread::sleep(POLL / 3);
            for id in changed {
                let modules = module_files(workspace, id);
                let fingerprint = fingerprint(workspace, id, &modules);
                watched.insert(id.to_string(), Watched { fingerprint, modules });
                unjudged.push(id.to_string());
            }
            unjudged.retain(|name| ids.iter().any(|id| id.as_str() == name));
            console::clear_screen();
            running = Some(Rerun::start(&[&["test".into()], &unjudged[..], flags].concat())?);
        }
        thread::sleep(pause);
        if running.take_if(Rerun::has_ended).is_some() {
            unjudged.clear();
            Stream::Err.say("watching for changes; Ctrl-C stops");
        }
    }
}

/// Those of the solution and of the helpers.
fn module_files(workspace: &Workspace, id: &Id) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for root in ["src/main.rs", "checker.rs", "interactor.rs"] {
        let label = format!("problems/{id}/{root}");
        let source = fs::read_to_string(workspace.root.join(&label)).unwrap_or_default();
        // The run itself reports any error.
        let _ = modules::load(&label, &source, &mut |file: &Path| {
            files.push(workspace.root.join(file));
            read_module(&workspace.root, file)
        });
    }
    files
}

/// Changes with any file that judging reads, and not with an editor's swap or backup files.
fn fingerprint(workspace: &Workspace, id: &Id, modules: &[PathBuf]) -> u64 {
    let files_in = |folder: PathBuf| {
        crate::workspace::files::list(&folder)
            .unwrap_or_default()
            .into_iter()
            .map(move |file| folder.join(file))
    };
    let is_source = |file: &PathBuf| {
        file.extension().is_some_and(|it| it == "rs" || it == "py" || it == "toml")
    };
    let sources = files_in(workspace.problem_folder(id)).filter(is_source);
    let mut hasher = DefaultHasher::new();
    for path in sources.chain(files_in(workspace.cases_folder(id))).chain(modules.to_vec()) {
        let state = fs::metadata(&path).map(|it| (it.len(), it.modified().ok(), it.created().ok()));
        (path, state.ok()).hash(&mut hasher);
    }
    hasher.finish()
}
