//! Linux.

use super::job::UsedSoFar;
use super::libc::{kill, wait4, Rusage, SIGKILL};
use std::ffi::{c_int, c_long, c_ulong};
use std::fs;
use std::ops::RangeInclusive;

pub const RUSAGE_UNITS_PER_KB: u64 = 1;
/// A terminal keeps this much of a longer line.
pub const CUT_LINE_BYTES: usize = 4095;
pub const SIGBUS: c_int = 7;
/// `stress` starts its helpers thousands of times, and a static program needs no loader.
pub const QUICK_START_FLAGS: &[&str] =
    &["-Ctarget-feature=+crt-static", "-Crelocation-model=static"];

const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const SC_PAGESIZE: c_int = 30;
const WNOHANG: c_int = 1;
const ANY_CHILD: c_int = -1;
/// The clock ticks of /proc are hundredths of a second.
const MS_PER_TICK: u64 = 10;

// The fields of /proc/PID/stat, numbered as in proc(5).
const PARENT_FIELD: usize = 4;
const CPU_TICKS_FIELDS: RangeInclusive<usize> = 14..=17;
const RESIDENT_PAGES_FIELD: usize = 24;

extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    fn sysconf(name: c_int) -> c_long;
}

/// RLIMIT_STACK is enough here.
pub fn stack_link_flag(_host: &str) -> Option<&'static str> {
    None
}

pub fn cpp_link_flags(_version: &str) -> &'static [&'static str] {
    &[]
}

/// Field `number` of a /proc/PID/stat line. The second, the name, may hold spaces and brackets.
fn field(stat: &str, number: usize) -> Option<u64> {
    let (_, from_third) = stat.rsplit_once(')')?;
    from_third.split_whitespace().nth(number - 3)?.parse().ok()
}

fn stat(pid: c_int) -> Option<String> {
    fs::read_to_string(format!("/proc/{pid}/stat")).ok()
}

/// The processes or threads that a folder of /proc lists.
fn ids_in(folder: &str) -> Vec<c_int> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

pub(super) fn measure(pid: c_int) -> Option<UsedSoFar> {
    let stat = stat(pid)?;
    let ticks = CPU_TICKS_FIELDS.map(|number| field(&stat, number)).sum::<Option<u64>>()?;
    let pages = field(&stat, RESIDENT_PAGES_FIELD)?;

    // SAFETY: takes no pointer.
    let page_kb = unsafe { sysconf(SC_PAGESIZE) } as u64 / 1024;
    Some(UsedSoFar { cpu_ms: ticks * MS_PER_TICK, memory_kb: pages * page_kb })
}

/// The longest wait among its threads.
pub fn starved_ms(pid: c_int) -> u64 {
    let threads = ids_in(&format!("/proc/{pid}/task"));
    let waits = threads.into_iter().filter_map(|thread| waited_nanoseconds(pid, thread));
    waits.max().unwrap_or(0) / 1_000_000
}

fn waited_nanoseconds(pid: c_int, thread: c_int) -> Option<u64> {
    let figures = fs::read_to_string(format!("/proc/{pid}/task/{thread}/schedstat")).ok()?;
    figures.split(' ').nth(1)?.parse().ok()
}

pub fn die_with_parent() {
    // SAFETY: takes no pointer.
    unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong) };
}

/// A descendant that left its process group becomes our child when its parent dies.
pub fn adopt_orphans() {
    // SAFETY: takes no pointer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// Kills and reaps every child. Call it only when none is still wanted.
pub fn kill_orphans() {
    // Reaping fails when there is no child left.
    while reap(ANY_CHILD, WNOHANG) >= 0 {
        let Some(child) = kill_one_child() else { return };
        reap(child, 0);
    }
}

fn kill_one_child() -> Option<c_int> {
    let own_pid = u64::from(std::process::id());

    for pid in ids_in("/proc") {
        let parent = stat(pid).and_then(|stat| field(&stat, PARENT_FIELD));
        // SAFETY: takes no pointer.
        if parent == Some(own_pid) && unsafe { kill(pid, SIGKILL) } == 0 {
            return Some(pid);
        }
    }
    None
}

fn reap(pid: c_int, options: c_int) -> c_int {
    // SAFETY: both references are valid for the call.
    unsafe { wait4(pid, &mut 0, options, &mut Rusage::default()) }
}
