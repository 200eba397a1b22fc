//! Saves a failure, and looks for a shorter one to put in its place.

use super::inputs::InputSource;
use super::round::Trial;
use super::search::{Event, Search};
use super::stages;
use crate::process::interrupt;
use crate::store::{SavedFailure, Transaction};
use crate::util::error::Result;
use crate::workspace::{Role, Workspace};
use std::time::{Duration, Instant};

/// The shortest failure, and the case that holds it.
pub struct Found<'a> {
    pub trial: Box<Trial<'a>>,
    pub saved: SavedFailure,
    /// What was stored, for the user.
    pub messages: Vec<String>,
    /// The `--runs` that finds it again.
    pub runs: usize,
}

impl<'a> Search<'a> {
    /// The first failure is saved at once, so that no way of stopping the run loses it.
    pub fn save_and_shrink(
        &mut self,
        workspace: &Workspace,
        time: Duration,
    ) -> Result<Option<Found<'a>>> {
        let Some(first) = self.state.failure.take() else { return Ok(None) };
        let mut found = self.save(workspace, first, None)?;

        // A singlegen comes after the generators, which have had their turn.
        let is_early = !found.trial.round.source.is(Role::Singlegen);
        if is_early
            && self.programs.problem.helpers.has(Role::Generator)
            && self.options.size.is_none()
        {
            (self.tell)(Event::Shrinking(&found.trial));
            if let Err(cause) = self.shrink(&found.trial, time) {
                (self.tell)(Event::StoppedShrinking(&cause));
            }
        }

        if let Some(shorter) = self.state.failure.take() {
            found = Found { runs: found.runs, ..self.save(workspace, shorter, Some(found.saved))? };
        }
        Ok(Some(found))
    }

    fn save(
        &self,
        workspace: &Workspace,
        trial: Box<Trial<'a>>,
        longer: Option<SavedFailure>,
    ) -> Result<Found<'a>> {
        let mut transaction = Transaction::begin(workspace)?;
        let saved =
            transaction.add_failure(&self.programs.problem.id, &trial.inquiry.case, longer)?;
        Ok(Found { trial, saved, messages: transaction.commit(), runs: self.state.progress.rounds })
    }

    /// No input is ever edited, so each is a generator's own. The error is why it stopped early.
    fn shrink(&mut self, first: &Trial<'a>, time: Duration) -> Result {
        let (deadline, sources) =
            (Instant::now() + time, InputSource::all_of(self.programs.problem)?);
        let mut longest_wait = 0;

        loop {
            let best = self.state.failure.as_deref().unwrap_or(first);
            let shortest = Some(best.input.bytes);
            longest_wait = longest_wait.max(self.state.progress.rounds);

            let mut stage = stages::shrinking(&sources, best.round, longest_wait);
            stage.time = Some(deadline.saturating_duration_since(Instant::now()));
            self.state.progress = Default::default();
            self.run_stage(&stage)?;

            if interrupt::was_pressed() {
                bail!("you pressed Ctrl-C");
            } else if Instant::now() >= deadline {
                bail!("the time ran out");
            } else if self.state.restrictions.shorter_than == shortest {
                return Ok(());
            }
        }
    }
}
