//! The one loop. It takes each round's result in order, and is the only owner of state.

use super::answers::{BruteFault, FaultKind, Inquiry, Response};
use super::decide::{decide, Decision};
use super::inputs::{self, InputSource, Round};
use super::round::{Programs, RoundResult, Trial};
use super::stages::{self, Options, Restrictions, Stage};
use super::summary::Summary;
use crate::build::{Builder, Built, Profile};
use crate::judging::{Decider, Judge, Solution};
use crate::process::interrupt;
use crate::util::error::Result;
use crate::util::parallel;
use crate::workspace::{HelperFile, Problem, Role};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};
use std::{mem, thread};

pub struct Search<'a> {
    pub programs: &'a Programs<'a>,
    pub options: Options,
    pub tell: fn(Event),
    pub state: SearchState<'a>,
}

#[derive(Default)]
pub struct SearchState<'a> {
    pub summary: Summary<'a>,
    /// The shortest one.
    pub failure: Option<Box<Trial<'a>>>,
    /// A crash or a broken limit comes before another answer, and then the shortest.
    pub unsure: Option<Box<Trial<'a>>>,
    /// When they change, the workers start anew.
    pub restrictions: Restrictions<'a>,
    warned_about: HashSet<&'a str>,
    pub(super) progress: Progress<'a>,
}

/// How far a series of rounds has come.
#[derive(Default)]
pub(super) struct Progress<'a> {
    pub rounds: usize,
    time_used: Duration,
    slow_brutes: HashSet<&'a str>,
}

/// What the user is told while the search goes on.
pub enum Event<'e> {
    Progress(&'e str),
    Warning(&'e str),
    /// It is `UNSURE`, and the search goes on for a small failure.
    LargeInputFails(&'e Trial<'e>),
    /// It is saved, and a shorter one is looked for.
    Shrinking(&'e Trial<'e>),
    StoppedShrinking(&'e str),
}

impl<'a> Search<'a> {
    /// The first brute that counts.
    pub fn first_brute(&mut self) -> Result<Option<&'a HelperFile>> {
        let mut inquiry =
            Inquiry::new(&self.programs.brutes, self.programs.builder.launcher.new_file());
        let first = inquiry.next_brute()?;
        for BruteFault { brute, cause, .. } in inquiry.faults {
            self.leave_out(&brute.label, &cause);
        }
        Ok(first.map(|brute| &brute.file))
    }

    pub fn find_failure(&mut self) -> Result {
        let Programs { builder, problem, .. } = self.programs;
        let mut sources = InputSource::all_of(problem)?;

        let own_generator = sources.iter().position(|source| source.is_own());
        if let (Some(index), Some(size)) = (own_generator, self.options.size) {
            if !inputs::uses_size(builder, problem, sources[index], size)? {
                let label = sources.remove(index).label();
                self.leave_out(label, &format!("{label} ignores SIZE, its second argument"));
            }
        }

        let mut paused = HashMap::new();
        for stage in stages::stages(self.options, &sources) {
            (self.state.progress, self.state.restrictions.left_out) =
                paused.remove(&stage.series()).unwrap_or_default();
            if !self.is_over(&stage) {
                build_all(builder, problem, &stage.programs(), self.tell);
                self.run_stage(&stage)?;
            }

            match &self.state.unsure {
                _ if self.state.failure.is_some() => break,
                Some(unsure) if stage.is_preview && !unsure.round.is_small => {
                    (self.tell)(Event::LargeInputFails(unsure))
                }
                _ => {}
            }
            let left_out = mem::take(&mut self.state.restrictions.left_out);
            paused.insert(stage.series(), (mem::take(&mut self.state.progress), left_out));
        }
        Ok(())
    }

    /// Until the stage is over, or until there is a new failure.
    pub(super) fn run_stage(&mut self, stage: &Stage<'a>) -> Result {
        let Self { programs, options, tell, .. } = *self;
        let shortest = self.state.restrictions.shorter_than;

        while self.state.restrictions.shorter_than == shortest && !self.is_over(stage) {
            let (first, restrictions) =
                (self.state.progress.rounds, self.state.restrictions.clone());
            let mut last_result = Instant::now();

            // A timeout beside another run is tried again alone, which would double the wait for it.
            let rounds = if stage.is_preview { 1 } else { stage.rounds - first };

            let stopped = parallel::in_order(
                rounds,
                |index| {
                    let round = stage.round(options.seed, first + index, &restrictions);
                    (round, programs.run(round, &restrictions))
                },
                |(_, result)| result.as_ref().is_ok_and(RoundResult::changes_later_rounds),
                |(round, result)| {
                    self.state.progress.time_used += last_result.elapsed();
                    last_result = Instant::now();

                    match result.and_then(|result| self.take(round, result)) {
                        Err(error) => Break(Err(format!("{error}\nThe round was: {round}"))),
                        Ok(()) if self.state.restrictions != restrictions => Break(Ok(())),
                        Ok(()) if self.is_over(stage) => Break(Ok(())),
                        Ok(()) => Continue(()),
                    }
                },
                |done| {
                    tell(Event::Progress(&format!("{}: {} rounds", stage.title(), first + done)))
                },
            );
            stopped.transpose()?;
        }
        Ok(())
    }

    fn is_over(&self, stage: &Stage) -> bool {
        let is_late = stage.time.is_some_and(|time| self.state.progress.time_used >= time);
        let has_source = !stage.sources_in_use(&self.state.restrictions).is_empty();

        // A validator can show nothing worse than a crash or a broken limit, only the same on a smaller input.
        let has_the_worst = self.state.unsure.as_ref().is_some_and(|unsure| {
            stage.is_validators()
                && unsure.is_crash_or_limit()
                && (unsure.round.is_small || !stage.is_small())
        });
        self.state.progress.rounds >= stage.rounds
            || is_late
            || !has_source
            || has_the_worst
            || interrupt::was_pressed()
    }

    fn take(&mut self, round: Round<'a>, result: RoundResult<'a>) -> Result {
        self.state.progress.rounds += 1;
        let label = round.source.label();

        let trial = match result {
            RoundResult::Tried(trial) => trial,
            RoundResult::TooLong => return Ok(()),
            RoundResult::NoInput(cause) => {
                if self.state.summary.add_missing(round, &cause) {
                    self.leave_out(label, &format!("going on without {label}: {cause}"));
                }
                return Ok(());
            }
        };
        self.respond_to_brutes(&trial)?;

        let decision = decide(trial.evidence());
        if self.state.summary.add(&trial, decision) {
            self.leave_out(label, &format!("going on without {label}: {}", trial.trouble()));
        }
        if matches!(decision, Decision::Failure | Decision::Unsure) {
            self.keep(trial, decision);
        }
        Ok(())
    }

    fn respond_to_brutes(&mut self, trial: &Trial<'a>) -> Result {
        for fault @ BruteFault { brute, kind, cause } in &trial.inquiry.faults {
            // The first wait for a brute that is too slow is not the search's time.
            if *kind == FaultKind::TooSlow && self.state.progress.slow_brutes.insert(&brute.label) {
                self.state.progress.time_used =
                    self.state.progress.time_used.saturating_sub(trial.brute_time);
            }

            match fault.response(trial.round) {
                Response::GoOn => {}
                Response::LowerSize => {
                    self.state.restrictions.size_limit = Some(trial.round.size * 2 / 3)
                }
                Response::LeaveOut => self.leave_out(&brute.label, cause),
                Response::Stop => return Err(trial.input.shown_with(cause)),
            }
        }
        Ok(())
    }

    fn keep(&mut self, mut new: Box<Trial<'a>>, decision: Decision) {
        // From now on there is something to lose.
        interrupt::catch_ctrl_c();
        let rank = |unsure: &Trial| (!unsure.is_crash_or_limit(), unsure.input.bytes);

        if decision == Decision::Failure {
            new.round.tries_node = new.judged.as_ref().is_ok_and(|judged| judged.is_on_node);
            self.state.restrictions.shorter_than = Some(new.input.bytes);
            self.state.failure = Some(new);
        } else if self.state.unsure.as_ref().is_none_or(|old| rank(&new) < rank(old)) {
            self.state.unsure = Some(new);
        }
    }

    /// For the rest of this stage.
    fn leave_out(&mut self, label: &'a str, warning: &str) {
        self.state.restrictions.left_out.insert(label);
        if self.state.warned_about.insert(label) {
            (self.tell)(Event::Warning(warning));
        }
    }
}

/// What the first rounds need is built beside the solution, and the rest when its stage comes.
pub fn build_judge<'a>(
    builder: &'a Builder,
    problem: &'a Problem,
    options: Options,
    tell: fn(Event),
) -> Built<Judge<'a>> {
    let stages = stages::stages(options, &InputSource::all_of(problem)?);
    let mut needed =
        stages.iter().map(Stage::programs).find(|all| !all.is_empty()).unwrap_or_default();
    needed.splice(..0, problem.helpers.first(Role::Brute)?);

    thread::scope(|scope| {
        scope.spawn(|| build_all(builder, problem, &needed, tell));
        let solution = Solution::build(builder, problem, Profile::Release)?;
        Ok(Judge::new(solution, Decider::build(builder, problem)?))
    })
}

/// Side by side. An error waits until its helper is used.
fn build_all(builder: &Builder, problem: &Problem, files: &[&HelperFile], tell: fn(Event)) {
    let show = |done| {
        tell(Event::Progress(&format!("compiling helpers ({done} of {} done)", files.len())))
    };
    parallel::for_each(files, |file| builder.helper(problem, file).is_ok(), drop, show);
}
