//! `test --watch`: runs `test` again, as a process of its own, whenever a problem's files change.
//! A process can be ended at once, so a save never waits for an earlier run's time limits.

use crate::build::files_used_by;
use crate::cli::report::{console, Stream};
use crate::process::keyboard::AwaitedLine;
use crate::process::{self, interrupt, Rerun};
use crate::util::error::Result;
use crate::workspace::{files, helper, CaseFolders, Id, Problem, Role, Workspace};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Polling needs no per-OS code, and sees a save by rename like any other.
const POLL: Duration = Duration::from_millis(60);
/// Among very many files, the pause is this many times as long as a scan, to spare the CPU.
const PAUSE_PER_SCAN: u32 = 30;

/// What was last seen of one problem.
struct Snapshot {
    fingerprint: u64,
    /// Where its modules' files are, or were looked for.
    modules: Vec<PathBuf>,
}

/// Knows which problems have changed, and which of those have not been judged to the end.
struct Watcher<'a> {
    workspace: &'a Workspace,
    ids: Vec<Id>,
    case_folders: CaseFolders,
    seen: HashMap<Id, Snapshot>,
    unjudged: Vec<Id>,
    /// The one that a typed letter is for.
    last_judged: Option<Id>,
    run_count: usize,
}

/// What the user asks for with a letter.
enum Request {
    Command(&'static str),
    Quit,
}

impl Request {
    /// A Korean keyboard may be typing Hangul, so each key counts in both of its modes.
    fn read(line: &str) -> Option<Self> {
        match line.trim() {
            "c" | "ㅊ" => Some(Self::Command("copy")),
            "s" | "ㄴ" => Some(Self::Command("stress")),
            "a" | "ㅁ" => Some(Self::Command("add")),
            "q" | "ㅂ" => Some(Self::Quit),
            _ => None,
        }
    }
}

/// `flags` are passed on to each run. It ends when the user quits.
pub fn run(workspace: &Workspace, operands: &[String], flags: &[String]) -> Result {
    let ids = workspace.select(operands)?;
    if ids.is_empty() {
        Stream::Err.say("waiting for a problem to be created; Ctrl-C stops");
    }

    let mut watcher = Watcher {
        workspace,
        ids,
        case_folders: workspace.case_folders(),
        seen: HashMap::new(),
        unjudged: Vec::new(),
        last_judged: None,
        run_count: 0,
    };
    let mut running = None;
    let mut awaited_line = AwaitedLine::begin();
    let mut has_just_run_a_command = false;

    while !interrupt::was_pressed() {
        let began = Instant::now();
        if operands.is_empty() {
            watcher.ids = workspace.select(operands).unwrap_or(watcher.ids);
        }
        watcher.case_folders = workspace.case_folders();
        let changed = watcher.changed();
        let pause = POLL.max(began.elapsed() * PAUSE_PER_SCAN);

        if !changed.is_empty() {
            drop(running.take());
            // A command that saves a case causes a run, which must not wipe what the command said.
            if !has_just_run_a_command {
                console::clear_screen();
            }
            running = Some(watcher.start_run(changed, flags)?);
        }
        has_just_run_a_command = false;

        thread::sleep(pause);
        if running.take_if(Rerun::has_ended).is_some() {
            watcher.unjudged.clear();
            watcher.prompt(awaited_line.is_some());
        }

        // A letter waits for the run to end.
        if let Some(line) = awaited_line.take_if(|line| running.is_none() && line.has_arrived()) {
            match (line.text().as_deref().and_then(Request::read), &watcher.last_judged) {
                (Some(Request::Quit), _) => break,
                (Some(Request::Command(name)), Some(id)) => {
                    process::run_in_foreground(&[name, &id.to_string()])?;
                    has_just_run_a_command = true;
                }
                _ => {}
            }
            awaited_line = AwaitedLine::begin();
            watcher.prompt(awaited_line.is_some());
        }
    }
    Ok(())
}

impl Watcher<'_> {
    fn prompt(&self, has_keyboard: bool) {
        Stream::Err.say(&match &self.last_judged {
            Some(id) if has_keyboard => {
                format!("watching; for {id}: c copy, s stress, a add, q quit (then Enter)")
            }
            _ => "watching for changes; Ctrl-C stops".into(),
        });
    }

    fn changed(&self) -> Vec<Id> {
        self.ids.iter().filter(|id| self.has_changed(id)).cloned().collect()
    }

    fn has_changed(&self, id: &Id) -> bool {
        match self.seen.get(id) {
            Some(seen) => seen.fingerprint != self.fingerprint(id, &seen.modules),
            None => true,
        }
    }

    fn start_run(&mut self, changed: Vec<Id>, flags: &[String]) -> Result<Rerun> {
        // An editor may be between removing the old file and renaming the new one.
        thread::sleep(POLL / 3);

        // A shared case or module changes several problems, and the user is still on the same one.
        if self.last_judged.as_ref().is_none_or(|last| !changed.contains(last)) {
            self.last_judged = changed.last().cloned();
        }

        for id in changed {
            let modules = self.module_files(&id);
            let fingerprint = self.fingerprint(&id, &modules);
            self.seen.insert(id.clone(), Snapshot { fingerprint, modules });
            self.unjudged.push(id);
        }
        self.unjudged.retain(|id| self.ids.contains(id));

        let mut arguments = vec!["test".to_owned()];
        arguments.extend(self.unjudged.iter().map(Id::to_string));
        arguments.extend_from_slice(flags);

        self.run_count += 1;
        Stream::Err.say(&format!("run {}", self.run_count));
        Rerun::start(&arguments)
    }

    /// Those of the solution and of the helpers that `test` uses.
    fn module_files(&self, id: &Id) -> Vec<PathBuf> {
        let root = &self.workspace.root;
        let mut programs = vec![format!("problems/{id}/src/main.rs")];

        // A fault in the problem's files is reported by the run.
        if let Ok(problem) = Problem::load_among(self.workspace, id, &self.case_folders) {
            let mut files = problem.helpers.files;
            files.retain(|file| matches!(file.role, Role::Checker | Role::Interactor));
            programs.extend(files.into_iter().map(|file| file.label));
        }

        let mut files = Vec::new();
        for label in programs {
            files.extend(files_used_by(root, &label).iter().map(|file| root.join(file)));
            files.push(root.join(label));
        }
        files
    }

    /// Changes with any file that judging reads, and not with an editor's swap or backup files.
    fn fingerprint(&self, id: &Id, modules: &[PathBuf]) -> u64 {
        let mut paths = files_in(&self.workspace.problem_folder(id));
        paths.retain(|path| helper::is_source(path) || path.ends_with("Cargo.toml"));
        for owner in self.workspace.other_solutions(id, &self.case_folders).iter().chain([id]) {
            paths.extend(files_in(&self.workspace.cases_folder(owner)));
        }
        paths.extend_from_slice(modules);

        let mut hasher = DefaultHasher::new();
        for path in paths {
            let state = fs::metadata(&path)
                .map(|file| (file.len(), file.modified().ok(), file.created().ok()));
            (path, state.ok()).hash(&mut hasher);
        }
        hasher.finish()
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    files::list(folder).unwrap_or_default().iter().map(|file| folder.join(file)).collect()
}
