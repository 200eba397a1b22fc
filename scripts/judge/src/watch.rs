//! `test --watch`: runs `test` anew, as a process of its own, whenever a problem's files change.
//! A process can be killed at once, so a save never waits for an earlier run's time limits.

use crate::error::Result;
use crate::process::tool::Rerun;
use crate::report::console::Stream;
use crate::workspace::cases::is_case;
use crate::workspace::id::Id;
use crate::workspace::Workspace;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::thread;
use std::time::{Duration, Instant};

/// Polling needs no per-OS code, and sees a save by rename like any other.
const POLL: Duration = Duration::from_millis(60);
/// Among very many files, polling slows down so as to take no more than this share of a core.
const IDLE_FOR_EACH_SCAN: u32 = 30;

/// `flags` are passed on to each run. It ends only with an error, or by Ctrl-C.
pub fn run(
    workspace: &Workspace,
    ids: &[Id],
    flags: &[String],
) -> Result<std::convert::Infallible> {
    let scan = || ids.iter().map(|id| fingerprint(workspace, id)).collect::<Vec<_>>();
    let mut seen = scan();
    let mut unjudged: Vec<&Id> = ids.iter().collect();
    let mut running = Some(start(&unjudged, flags)?);
    let mut pause = POLL;
    loop {
        thread::sleep(pause);
        if running.take_if(Rerun::has_ended).is_some() {
            unjudged.clear();
            Stream::Err.say("watching for changes; Ctrl-C stops");
        }
        let began = Instant::now();
        let now = scan();
        pause = POLL.max(began.elapsed() * IDLE_FOR_EACH_SCAN);
        if now == seen {
            continue;
        }
        drop(running.take());
        // An editor may be between removing the old file and renaming the new one.
        thread::sleep(POLL / 3);
        let settled = scan();
        let states = ids.iter().zip(seen.iter().zip(now.iter().zip(&settled)));
        let changed = states.filter(|(id, (before, (now, settled)))| {
            before != now || before != settled || unjudged.contains(id)
        });
        unjudged = changed.map(|(id, _)| id).collect();
        seen = settled;
        Stream::Err.say("");
        running = Some(start(&unjudged, flags)?);
    }
}

fn start(ids: &[&Id], flags: &[String]) -> Result<Rerun> {
    let ids = ids.iter().map(ToString::to_string);
    Rerun::start(["test".into()].into_iter().chain(ids).chain(flags.iter().cloned()))
}

/// Changes with any file that judging reads, and not with an editor's swap or backup files.
fn fingerprint(workspace: &Workspace, id: &Id) -> u64 {
    let folder = workspace.problem_folder(id);
    let folders = [folder.join("src"), folder, workspace.cases_folder(id)];
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten().filter(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_source = [".rs", ".py", ".toml"].iter().any(|end| name.ends_with(end));
        is_case(&name) || (is_source && !name.starts_with('.'))
    });
    files.fold(0, |all, entry| {
        let mut hasher = DefaultHasher::new();
        let state = fs::metadata(entry.path())
            .ok()
            .map(|file| (file.len(), file.modified().ok(), file.created().ok()));
        (entry.file_name(), state).hash(&mut hasher);
        all ^ hasher.finish()
    })
}
