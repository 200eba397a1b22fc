//! Gets an input from a validator that is built to write one. templates/validator_testlib.h says how.

use crate::build::Helper;
use crate::judging::helper::LIMITS;
use crate::judging::{Call, FinishedRun};
use crate::process::{Launcher, Limits};
use crate::util::error::{Fault, Result};
use crate::util::temp_file::TempFile;
use std::fs;
use std::time::{Duration, Instant};

/// As SIZE, it leaves every size to the validator's own bounds.
pub const LARGEST: usize = i64::MAX as usize;
/// Those bounds can be too large together. Then these are tried in turn.
const LARGE_SIZES: [usize; 4] = [LARGEST, 100_000, 2000, 200];
/// Most attempts fail the validator's own checks. So each is first made at this SIZE, which costs little.
const TRIAL_SIZE: usize = 40;
const ATTEMPTS_PER_SIZE: usize = 150;
/// How much the failed attempts may write before SIZE is lowered.
const WASTED_BYTES_PER_SIZE: u64 = 40_000_000;

const SMALL_TIME: Duration = Duration::from_millis(400);
const LARGE_TIME: Duration = Duration::from_millis(2000);

pub struct Drawn {
    pub input: TempFile,
    /// Whether it reached the problem's own bound on a size.
    pub is_at_bound: bool,
}

pub fn draw(
    launcher: &Launcher,
    helper: &Helper,
    seed: usize,
    size: usize,
) -> Result<Drawn, Fault> {
    let is_large = size == LARGEST;
    let (sizes, time) =
        if is_large { (&LARGE_SIZES[..], LARGE_TIME) } else { (&[size][..], SMALL_TIME) };
    let (started, input, report) = (Instant::now(), launcher.new_file(), launcher.new_file());

    let attempt = |size: usize, number: usize, time: Duration| -> Result<FinishedRun> {
        let limits = Limits { cpu_ms: time.as_millis() as u64, ..LIMITS };
        let call =
            Call::new(launcher, &helper.program, limits).with_arguments([seed, size, number]);
        call.with_arguments([helper.path_to(&input), helper.path_to(&report)]).run()
    };

    for (step, &size) in sizes.iter().enumerate() {
        let numbers = step * ATTEMPTS_PER_SIZE..(step + 1) * ATTEMPTS_PER_SIZE;
        let mut wasted_bytes = 0;

        for number in numbers.take_while(|_| started.elapsed() < time) {
            if is_large && attempt(TRIAL_SIZE, number, SMALL_TIME)?.failure().is_some() {
                continue;
            }

            let run = attempt(size, number, time * 3 / 4)?;
            if run.failure().is_none() {
                let is_at_bound = fs::read(&*report).is_ok_and(|report| report == b"large");
                return Ok(Drawn { input, is_at_bound });
            }

            wasted_bytes += input.metadata().map_or(0, |file| file.len());
            if run.broken_limit().is_some() || wasted_bytes > WASTED_BYTES_PER_SIZE {
                break;
            }
        }
    }
    Err(Fault::Program(format!("{}, accepted no input that was drawn for it", helper.file)))
}
