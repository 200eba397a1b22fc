//! Gets an input from a validator that is built to write one. templates/validator_testlib.h says how.

use crate::build::Helper;
use crate::judging::helper::{self, HelperOutput, LIMITS};
use crate::process::{Launcher, Limits, Stdin};
use crate::util::error::Result;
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

// The files that it writes, in the launcher's folder.
const INPUT: &str = "drawn";
const REPORT: &str = "drawn-report";

pub fn draw(
    launcher: &mut Launcher,
    helper: &Helper,
    seed: usize,
    size: usize,
) -> Result<HelperOutput> {
    let is_large = size == LARGEST;
    let (sizes, time) =
        if is_large { (&LARGE_SIZES[..], LARGE_TIME) } else { (&[size][..], SMALL_TIME) };
    let (started, input) = (Instant::now(), launcher.file(INPUT));

    for (step, &size) in sizes.iter().enumerate() {
        let numbers = step * ATTEMPTS_PER_SIZE..(step + 1) * ATTEMPTS_PER_SIZE;
        let mut wasted_bytes = 0;

        for number in numbers.take_while(|_| started.elapsed() < time) {
            if is_large {
                let trial = attempt(launcher, helper, [seed, TRIAL_SIZE, number], SMALL_TIME)?;
                let HelperOutput::Printed(_) = trial else { continue };
            }

            match attempt(launcher, helper, [seed, size, number], time * 3 / 4)? {
                HelperOutput::Printed(_) => return Ok(HelperOutput::Printed(input)),
                HelperOutput::BrokeALimit(_) => break,
                HelperOutput::Crashed(_) => {
                    wasted_bytes += input.metadata().map_or(0, |file| file.len())
                }
            }
            if wasted_bytes > WASTED_BYTES_PER_SIZE {
                break;
            }
        }
    }
    Ok(HelperOutput::Crashed(format!("{}, accepted no input that was drawn for it", helper.file)))
}

/// Whether the first size of the last input is at its upper bound.
pub fn has_reached_its_bound(launcher: &Launcher) -> bool {
    fs::read(launcher.file(REPORT)).is_ok_and(|report| report == b"large")
}

/// The numbers are SEED, SIZE and ATTEMPT.
fn attempt(
    launcher: &mut Launcher,
    helper: &Helper,
    numbers: [usize; 3],
    time: Duration,
) -> Result<HelperOutput> {
    let files = [INPUT, REPORT].map(|name| Launcher::seen_by_job(name.as_ref()));
    let mut arguments = Vec::from(numbers.map(|number| number.to_string()));
    arguments.extend(files.map(|file| file.display().to_string()));

    let limits = Limits { cpu_ms: time.as_millis() as u64, ..LIMITS };
    helper::output(launcher, helper, &arguments, Stdin::Empty, limits)
}
