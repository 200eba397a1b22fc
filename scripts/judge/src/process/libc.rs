//! The declarations from the C library that Linux and macOS share.

use std::ffi::{c_int, c_long, c_ulong};

pub const SIGINT: c_int = 2;
pub const SIGKILL: c_int = 9;
pub const SIGXFSZ: c_int = 25;
pub const RLIMIT_CPU: c_int = 0;
pub const RLIMIT_FSIZE: c_int = 1;
pub const RLIMIT_STACK: c_int = 3;
pub const RLIMIT_CORE: c_int = 4;

#[repr(C)]
#[derive(Default)]
pub struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: i32,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

impl Timeval {
    pub fn in_microseconds(&self) -> u64 {
        self.seconds as u64 * 1_000_000 + self.microseconds as u64
    }
}

#[repr(C)]
#[derive(Default)]
pub struct Rlimit {
    pub soft: c_ulong,
    pub hard: c_ulong,
}

#[repr(C)]
#[derive(Default)]
pub struct Rusage {
    pub user: Timeval,
    pub system: Timeval,
    pub peak_resident: c_long,
    unused: [c_long; 13],
}

extern "C" {
    pub fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    pub fn kill(pid: c_int, signal: c_int) -> c_int;
    pub fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    pub fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    pub fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
}
