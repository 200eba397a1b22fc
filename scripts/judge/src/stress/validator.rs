//! Gets an input from a validator that is built to write one. templates/validator_testlib.h says how.
//!
//! Most draws are rejected by the validator's own checks. So each is first tried at a small SIZE,
//! where that costs little.

use crate::builder::Helper;
use crate::error::Result;
use crate::judging::helper::{self, Ending, LIMITS};
use crate::process::{Launcher, Limits, Stdin};
use crate::workspace::Role;
use std::time::{Duration, Instant};

/// As SIZE, it leaves every size to the validator's own bounds.
pub const LARGEST: usize = i64::MAX as usize;
/// Those bounds can be too large together. Then these are tried in turn.
const LARGE_SIZES: [usize; 4] = [LARGEST, 100_000, 2000, 200];
const TRIAL_SIZE: usize = 40;
const ATTEMPTS_PER_SIZE: usize = 150;
/// How much the rejected draws may print before SIZE is lowered.
const WASTED_BYTES_PER_SIZE: u64 = 40_000_000;

const SMALL_TIME: Duration = Duration::from_millis(400);
const LARGE_TIME: Duration = Duration::from_millis(2000);

pub fn draw_small(
    launcher: &mut Launcher,
    validator: &Helper,
    seed: usize,
    size: usize,
) -> Result<Ending> {
    let started = Instant::now();

    for number in (0..ATTEMPTS_PER_SIZE).take_while(|_| started.elapsed() < SMALL_TIME) {
        if let printed @ Ending::Printed(_) =
            attempt(launcher, validator, [seed, size, number], SMALL_TIME)?
        {
            return Ok(printed);
        }
    }
    Ok(gave_nothing(validator))
}

pub fn draw_large(launcher: &mut Launcher, validator: &Helper, seed: usize) -> Result<Ending> {
    let started = Instant::now();
    let output = launcher.output_files(Role::Validator.name()).stdout;

    for (step, size) in LARGE_SIZES.into_iter().enumerate() {
        let numbers = step * ATTEMPTS_PER_SIZE..(step + 1) * ATTEMPTS_PER_SIZE;
        let mut wasted_bytes = 0;

        for number in numbers.take_while(|_| started.elapsed() < LARGE_TIME) {
            let Ending::Printed(_) =
                attempt(launcher, validator, [seed, TRIAL_SIZE, number], SMALL_TIME)?
            else {
                continue;
            };

            match attempt(launcher, validator, [seed, size, number], LARGE_TIME * 3 / 4)? {
                printed @ Ending::Printed(_) => return Ok(printed),
                Ending::BrokeALimit(_) => break,
                Ending::Crashed(_) => {
                    wasted_bytes += output.metadata().map_or(0, |file| file.len())
                }
            }
            if wasted_bytes > WASTED_BYTES_PER_SIZE {
                break;
            }
        }
    }
    Ok(gave_nothing(validator))
}

/// The arguments are SEED, SIZE and ATTEMPT.
fn attempt(
    launcher: &mut Launcher,
    validator: &Helper,
    arguments: [usize; 3],
    time: Duration,
) -> Result<Ending> {
    let limits = Limits { cpu_ms: time.as_millis() as u64, ..LIMITS };
    helper::output(
        launcher,
        validator,
        &arguments.map(|number| number.to_string()),
        Stdin::Empty,
        limits,
    )
}

fn gave_nothing(validator: &Helper) -> Ending {
    Ending::Crashed(format!(
        "{}, accepted none of the inputs that were drawn for it",
        validator.file
    ))
}
