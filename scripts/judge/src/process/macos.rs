//! macOS.

use super::job::UsedSoFar;
use std::ffi::c_int;

pub const RUSAGE_UNITS_PER_KB: u64 = 1024;
/// A terminal holds 1,024 bytes, and some of them may belong to the line before.
pub const CUT_LINE_BYTES: usize = 1000;
pub const SIGBUS: c_int = 10;
pub const QUICK_START_FLAGS: &[&str] = &[];

/// `struct rusage_info_v0`.
#[repr(C)]
#[derive(Default)]
struct Info {
    uuid: [u8; 16],
    user_ticks: u64,
    system_ticks: u64,
    unused_before: [u64; 4],
    resident_bytes: u64,
    unused_after: [u64; 3],
}

extern "C" {
    fn proc_pid_rusage(pid: c_int, version: c_int, info: &mut Info) -> c_int;
    fn mach_timebase_info(nanoseconds_and_ticks: &mut [u32; 2]) -> c_int;
}

/// RLIMIT_STACK stops at 64 MiB here; the linker allows 512 MiB.
pub fn stack_link_flag(_host: &str) -> Option<&'static str> {
    Some("-Clink-arg=-Wl,-stack_size,0x20000000")
}

pub fn cpp_link_flags(_version: &str) -> &'static [&'static str] {
    &["-Wl,-stack_size,0x20000000"]
}

pub(super) fn measure(pid: c_int) -> Option<UsedSoFar> {
    let mut info = Info::default();
    let mut timebase = [1, 1];
    // SAFETY: both references are valid, with the layouts that the calls fill.
    let errors = unsafe { proc_pid_rusage(pid, 0, &mut info) | mach_timebase_info(&mut timebase) };
    let ticks = info.user_ticks + info.system_ticks;
    let cpu_ms = ticks * u64::from(timebase[0]) / u64::from(timebase[1]) / 1_000_000;
    (errors == 0).then_some(UsedSoFar { cpu_ms, memory_kb: info.resident_bytes / 1024 })
}

/// Not known here.
pub fn starved_ms(_pid: c_int) -> u64 {
    0
}

// macOS has no way to follow a descendant that leaves its process group.
pub fn die_with_parent() {}
pub fn adopt_orphans() {}
pub fn kill_orphans() {}
