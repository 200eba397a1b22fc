//! What Linux and macOS do alike.

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
pub use system::{
    adopt_orphans, cpp_link_flags, kill_orphans, stack_link_flag, CUT_LINE_BYTES, QUICK_START_FLAGS,
};

use super::job::UsedSoFar;
use super::libc::{
    getrlimit, kill, setrlimit, signal, wait4, Rlimit, Rusage, RLIMIT_CORE, RLIMIT_CPU,
    RLIMIT_FSIZE, RLIMIT_STACK, SIGINT, SIGKILL, SIGXFSZ,
};
use super::{interrupt, Exit, Job, JobKind, Usage};
use std::ffi::{c_int, c_ulong};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

/// The keys that end what a user types.
pub const END_OF_INPUT: &str = "Ctrl-D, on a new line,";

/// The leader of a process group of its own.
pub struct Process(c_int);

impl Process {
    pub fn spawn(mut command: Command, job: &Job) -> io::Result<Self> {
        // Set on the server, for the child to inherit.
        set_limit(RLIMIT_STACK, job.limits.memory_kb * 1024);
        set_limit(RLIMIT_CORE, 0);
        command.process_group(0);

        // With `pre_exec`, std starts the child by fork. Its usual way is faster, but it counts
        // the parent's memory in the child's peak, which only a helper can afford.
        if job.kind != JobKind::Helper {
            let seconds = (job.limits.wall_ms() + job.overtime_ms) / 1000 + 1;
            // SAFETY: the closure makes only system calls, which are safe between fork and exec.
            unsafe {
                command.pre_exec(move || {
                    set_limit(RLIMIT_CPU, seconds);
                    system::die_with_parent();
                    Ok(())
                })
            };
        }

        Ok(Self(command.spawn()?.id() as c_int))
    }

    pub(super) fn wait(&self) -> io::Result<(Exit, UsedSoFar)> {
        let mut status = 0;
        let mut usage = Rusage::default();

        // SAFETY: both references are valid, and `Rusage` has the layout of `struct rusage`.
        while unsafe { wait4(self.0, &mut status, 0, &mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let status = ExitStatus::from_raw(status);
        let exit = match status.code() {
            Some(code) => Exit::Code(code),
            None => Exit::Signal(status.signal().unwrap_or(0)),
        };

        let cpu_ms = (usage.user.in_microseconds() + usage.system.in_microseconds()).div_ceil(1000);
        let memory_kb = usage.peak_resident as u64 / system::RUSAGE_UNITS_PER_KB;
        Ok((exit, UsedSoFar { cpu_ms, memory_kb }))
    }

    pub(super) fn measure(&self) -> Option<UsedSoFar> {
        system::measure(self.0)
    }

    /// How long it has been ready to run with no core to run on.
    pub fn starved_ms(&self) -> u64 {
        system::starved_ms(self.0)
    }

    pub fn kill(&self) {
        // SAFETY: takes no pointer. A negative id names the whole group.
        unsafe { kill(-self.0, SIGKILL) };
    }
}

/// Nothing needs to be held: `exit_with_children` ends the whole process group.
pub struct Descendants;

impl Descendants {
    pub fn of(_process: &Child) -> Self {
        Self
    }
}

fn set_limit(resource: c_int, wanted: u64) {
    let mut limit = Rlimit::default();

    // SAFETY: the references are valid, and `Rlimit` has the layout of `struct rlimit`.
    unsafe {
        if getrlimit(resource, &mut limit) == 0 {
            limit.soft = limit.hard.min(wanted as c_ulong);
            setrlimit(resource, &limit);
        }
    }
}

/// Under `ulimit -f`, a long write is then an error that can be reported, and not a fatal signal.
pub fn survive_file_size_limit() {
    extern "C" fn handler(_signal: c_int) {}

    // SAFETY: the handler does nothing.
    unsafe { signal(SIGXFSZ, handler) };
}

/// Python and Node ignore the signal, so for them only the output's size shows it.
pub fn has_met_file_size_limit(usage: &Usage) -> bool {
    let mut limit = Rlimit::default();
    // SAFETY: the reference is valid, and `Rlimit` has the layout of `struct rlimit`.
    let is_known = unsafe { getrlimit(RLIMIT_FSIZE, &mut limit) } == 0;

    usage.exit == Exit::Signal(SIGXFSZ) || (is_known && usage.output_bytes as c_ulong == limit.soft)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

pub fn handle_ctrl_c() {
    extern "C" fn handler(_signal: c_int) {
        interrupt::note_press();
    }

    // SAFETY: the handler only stores to an atomic.
    unsafe { signal(SIGINT, handler) };
}

/// Ends this process and the tools that it has started. It must lead its process group.
pub fn exit_with_children() {
    // SAFETY: takes no pointer. Zero names our own group.
    unsafe { kill(0, SIGKILL) };
}

pub fn enable_escape_codes() -> bool {
    true
}

/// How a compiler's trap ends a program: by SIGILL on x86-64, and by SIGTRAP on Arm.
pub const TRAPS: [Exit; 2] = [Exit::Signal(4), Exit::Signal(5)];

pub fn signal_name(signal: i32) -> Option<&'static str> {
    Some(match signal {
        SIGINT => "SIGINT",
        4 => "SIGILL, an illegal instruction",
        5 => "SIGTRAP",
        6 => "SIGABRT",
        8 => "SIGFPE, an arithmetic fault",
        SIGKILL => "SIGKILL",
        11 => "SIGSEGV, an invalid memory access",
        13 => "SIGPIPE",
        15 => "SIGTERM",
        system::SIGBUS => "SIGBUS, an invalid memory access",
        _ => return None,
    })
}
