//! The generators and brutes of a run. They are built side by side, while the search begins.

use crate::error::Result;
use crate::judging::{Brutes, Candidate};
use crate::util::parallel;
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(5);

pub struct Helpers<'a> {
    pub generators: Vec<Candidate<'a>>,
    pub singlegens: Vec<Candidate<'a>>,
    pub brutes: Brutes<'a>,
}

impl Helpers<'_> {
    /// A later brute is built only if the first is dropped.
    pub fn build_all(&self, progress: fn(&str)) {
        let first_brute = self.brutes.candidates.iter().take(1);
        let all: Vec<&Candidate> =
            first_brute.chain(&self.generators).chain(&self.singlegens).collect();
        let started = Instant::now();

        parallel::for_each(
            &all,
            |(), candidate| candidate.build().is_ok(),
            drop,
            |done| {
                let Some(next) = all.iter().find(|candidate| !candidate.is_built()) else { return };
                let (name, seconds) = (next.file.name(), started.elapsed().as_secs());
                progress(&format!("compiling {name} ({done} of {} done, {seconds} s)", all.len()));
            },
        );
    }

    pub(super) fn are_generators_built(&self) -> bool {
        self.generators.iter().all(Candidate::is_built)
    }

    /// Whether one is built and not dropped.
    pub(super) fn has_ready_generator(&self) -> Result<bool> {
        for generator in &self.generators {
            if generator.is_built() && generator.usable()?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn wait_for_a_generator(&self) -> Result {
        while !self.are_generators_built() && !self.has_ready_generator()? {
            thread::sleep(POLL);
        }
        Ok(())
    }

    /// A brute that is too slow for one kind of input may manage the next kind.
    pub(super) fn take_back_brutes(&self) {
        self.brutes.candidates.iter().for_each(Candidate::take_back);
    }
}
