//! Windows. Each program runs in a job object, which takes its descendants down with it.

use super::job::UsedSoFar;
use super::{interrupt, Exit, Job, Usage};
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

pub const QUICK_START_FLAGS: &[&str] = &[];
/// The keys that end what a user types.
pub const END_OF_INPUT: &str = "Ctrl-Z, on a new line,";
/// An older console cuts a line at what a buffered read asks for, and CR and LF are a part of that.
pub const CUT_LINE_BYTES: usize = 4096 - "\r\n".len();

const RENAME_TIME: Duration = Duration::from_secs(2);

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
/// SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX.
const NO_ERROR_REPORTS: u32 = 0x3;
const VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    unused: [usize; 7],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(attributes: usize, name: usize) -> HandleOrNull;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: &JobLimits, size: u32) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn TerminateProcess(process: RawHandle, code: u32) -> i32;
    fn GetProcessTimes(
        process: RawHandle,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, info: &mut MemoryCounters, size: u32) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

pub struct Process {
    child: Mutex<Child>,
    /// For measuring it, while another thread waits for `child`.
    process: OwnedHandle,
    /// A program cannot join one if it has already ended, and some sandboxes allow none.
    job: io::Result<OwnedHandle>,
}

// SAFETY, for every call below: the handles are owned and open, and each reference points to a
// live value with the layout and the size that the call expects.
impl Process {
    pub fn spawn(mut command: Command, _job: &Job) -> io::Result<Self> {
        // Windows Error Reporting can hold a crashed program until it is a TLE. Children inherit this.
        unsafe { SetErrorMode(NO_ERROR_REPORTS) };

        let child = command.spawn()?;
        let process = child.as_handle().try_clone_to_owned()?;
        Ok(Self { job: new_job_for(&child), process, child: child.into() })
    }

    pub(super) fn wait(&self) -> io::Result<(Exit, UsedSoFar)> {
        let code = self.child.lock().expect("no holder panics").wait()?.code().unwrap_or(1);
        let used = self.measure().ok_or_else(io::Error::last_os_error)?;

        // An exception's code, which has its top bits set, is this system's signal.
        let exit = if code as u32 >> 28 == 0xc { Exit::Signal(code) } else { Exit::Code(code) };
        Ok((exit, used))
    }

    pub(super) fn measure(&self) -> Option<UsedSoFar> {
        let process = self.process.as_raw_handle();
        let [mut kernel, mut user] = [0; 2];
        let mut memory = MemoryCounters::default();
        let size = size_of::<MemoryCounters>() as u32;

        let measured = unsafe {
            GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user) != 0
                && K32GetProcessMemoryInfo(process, &mut memory, size) != 0
        };

        // The times are in units of 100 ns.
        let cpu_ms = (kernel + user).div_ceil(10_000);
        measured.then_some(UsedSoFar { cpu_ms, memory_kb: memory.peak_working_set as u64 / 1024 })
    }

    /// Not known here.
    pub fn starved_ms(&self) -> u64 {
        0
    }

    pub fn kill(&self) {
        match &self.job {
            Ok(job) => unsafe { TerminateJobObject(job.as_raw_handle(), 1) },
            Err(_) => unsafe { TerminateProcess(self.process.as_raw_handle(), 1) },
        };
    }
}

/// When this is dropped, the process and its later descendants are killed.
pub struct Descendants {
    _job: io::Result<OwnedHandle>,
}

impl Descendants {
    pub fn of(process: &Child) -> Self {
        Self { _job: new_job_for(process) }
    }
}

/// When the returned handle is closed, the process and its later descendants are killed.
fn new_job_for(process: &Child) -> io::Result<OwnedHandle> {
    let flags = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
    let limits = JobLimits { flags, ..JobLimits::default() };
    let size = size_of::<JobLimits>() as u32;

    // SAFETY: as for the calls above.
    unsafe {
        let job = OwnedHandle::try_from(CreateJobObjectW(0, 0));
        let job = job.map_err(|_| io::Error::last_os_error())?;
        SetInformationJobObject(job.as_raw_handle(), EXTENDED_LIMIT_INFORMATION, &limits, size);
        if AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(job)
    }
}

/// Its children are in the job object of its `Descendants`, and end with that.
pub fn exit_with_children() {
    std::process::exit(1)
}

// The job object does both.
pub fn adopt_orphans() {}
pub fn kill_orphans() {}

/// The stack's size is fixed when a program is linked: 1 GiB, of address space only.
pub fn stack_link_flag(host: &str) -> Option<&'static str> {
    let is_msvc = host.ends_with("msvc");
    Some(if is_msvc { "-Clink-arg=/STACK:1073741824" } else { "-Clink-arg=-Wl,--stack,1073741824" })
}

/// `version` is what the compiler's `--version` prints, where clang names its target.
pub fn cpp_link_flags(version: &str) -> &'static [&'static str] {
    if version.contains("-windows-msvc") {
        return &["-Wl,/STACK:1073741824"];
    }
    // Without -static, a program from MinGW loads any libstdc++-6.dll on the PATH.
    &["-static", "-Wl,--stack,1073741824"]
}

// A process has no limit on a file's size here.
pub fn survive_file_size_limit() {}
pub fn has_met_file_size_limit(_usage: &Usage) -> bool {
    false
}

/// A virus scanner opens each new file for a moment, and its folder cannot be renamed meanwhile.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let is_held =
        |error: &io::Error| matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
    let started = Instant::now();

    loop {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) && started.elapsed() < RENAME_TIME => {
                thread::sleep(RENAME_TIME / 50)
            }
            renamed => return renamed,
        }
    }
}

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn handle_ctrl_c() {
    extern "system" fn handler(_event: u32) -> i32 {
        interrupt::note_press();
        i32::from(true)
    }

    // SAFETY: the handler only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(handler, i32::from(true)) };
}

pub fn enable_escape_codes() -> bool {
    [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()].into_iter().all(|console| {
        let mut mode = 0;
        // SAFETY: the reference is valid, and a handle that is no console only fails the call.
        unsafe {
            GetConsoleMode(console, &mut mode) == 0
                || SetConsoleMode(console, mode | VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    })
}

/// How a compiler's trap ends a program: as an illegal instruction on x86-64, and as a breakpoint on Arm.
pub const TRAPS: [Exit; 2] =
    [Exit::Signal(0xc000_001d_u32 as i32), Exit::Code(0x8000_0003_u32 as i32)];

pub fn signal_name(signal: i32) -> Option<&'static str> {
    Some(match signal as u32 {
        0xc000_0005 => "an access violation",
        0xc000_001d => "an illegal instruction",
        0xc000_00fd => "a stack overflow",
        0xc000_0135 | 0xc000_0139 => {
            "a DLL that is missing or of another version. Put the compiler's bin folder first on the PATH"
        }
        0xc000_0409 => "an abort",
        _ => return None,
    })
}
