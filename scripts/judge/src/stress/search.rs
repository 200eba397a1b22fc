//! The one loop. It takes what each round gave, and owns what has been dropped.

use super::brutes::{Mishap, MishapKind};
use super::play::{Played, Trial};
use super::round::Source;
use super::stages::Stage;
use super::{Counterexample, Gap, Plan, Stress, Summary};
use crate::error::Result;
use crate::judging::helper::LIMITS;
use crate::judging::Verdict;
use crate::process::{interrupt, LazyLauncher};
use crate::util::parallel;
use crate::workspace::{HelperFile, Role};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

/// A helper that slips this many times in a row is dropped.
const MOST_SLIPS: usize = 10;
/// A validator that gives no input has tried very many draws.
const MOST_MISSES: usize = 3;

/// All that a round knows of the rounds before it. When it changes, the workers start anew.
#[derive(Clone, PartialEq)]
pub(super) struct Lineup {
    /// By their labels.
    dropped: HashSet<String>,
    /// Brutes that are too slow for this stage's inputs, and may manage the next kind.
    set_aside: HashSet<String>,
    /// What the brute can finish.
    pub size_limit: usize,
    /// The length of the shortest failure.
    pub shorter_than: usize,
    /// Nothing can be the right output for some inputs, but not for all.
    pub brute_has_printed: bool,
    /// False for a borrowed one that no case could try, until it accepts an output.
    pub trusts_checker: bool,
}

pub struct Search<'a> {
    pub stress: &'a Stress<'a>,
    pub plan: Plan,
    pub summary: Summary,
    /// The shortest one.
    pub failure: Option<Counterexample<'a>>,
    /// The shortest input that was `UNSURE`.
    pub lead: Option<Counterexample<'a>>,
    /// A line for each helper that was dropped or set aside.
    pub warnings: Vec<String>,
    pub(super) lineup: Lineup,
    pub(super) progress: fn(&str),
    slips: HashMap<&'a str, usize>,
    warned_about: HashSet<&'a str>,
}

/// How far a stage has come.
#[derive(Default)]
pub(super) struct Count {
    /// The number of the next round.
    pub next: usize,
    /// The rounds that had an input.
    pub inputs: usize,
    pub too_long: usize,
}

impl Lineup {
    pub fn has(&self, label: &str) -> bool {
        !self.has_dropped(label) && !self.set_aside.contains(label)
    }

    pub fn has_dropped(&self, label: &str) -> bool {
        self.dropped.contains(label)
    }
}

impl<'a> Search<'a> {
    pub fn new(stress: &'a Stress<'a>, plan: Plan, progress: fn(&str)) -> Self {
        let lineup = Lineup {
            dropped: HashSet::new(),
            set_aside: HashSet::new(),
            size_limit: usize::MAX,
            shorter_than: usize::MAX,
            brute_has_printed: stress.brutes.are_vetted_on_some_output(),
            trusts_checker: stress.decider.borrowed_checker().is_none()
                || stress.problem.cases.iter().any(|case| case.answer.is_some()),
        };

        Self {
            stress,
            plan,
            summary: Summary::default(),
            failure: None,
            lead: None,
            warnings: Vec::new(),
            lineup,
            progress,
            slips: HashMap::new(),
            warned_about: HashSet::new(),
        }
    }

    /// Tries the checker, and returns the first brute that counts.
    pub fn vet(&mut self) -> Result<Option<&'a HelperFile>> {
        let launcher = &mut self.stress.new_launcher()?;
        if let Some(case) = self.stress.problem.cases.first() {
            self.stress.decider.try_checker(launcher, case);
        }

        let mut inquiry = self.stress.brutes.inquiry(|_| true);
        let first = inquiry.next_brute(launcher)?;
        for Mishap { brute, cause, .. } in inquiry.mishaps {
            self.drop_helper(&brute.label, &cause);
        }
        Ok(first.map(|brute| &brute.file))
    }

    /// Plays until the stage is over, or until there is a new failure.
    pub(super) fn play_stage(&mut self, stage: &Stage<'a>) -> Result<Count> {
        self.lineup.set_aside.clear();
        let (stress, plan, progress) = (self.stress, self.plan, self.progress);
        let shortest_before = self.lineup.shorter_than;
        let mut deadline = stage.time.map(|time| Instant::now() + time);
        let mut count = Count::default();

        while self.lineup.shorter_than == shortest_before
            && !stage.is_over(&self.lineup, &count, deadline)
        {
            let lineup = self.lineup.clone();
            let (first, rounds) = (count.next, stage.rounds_left(&count));

            let stopped = parallel::in_order(
                rounds,
                |launcher: &mut LazyLauncher, index| {
                    if index > 0 && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                        return Ok(None);
                    }
                    let (round, goal) = stage.round(plan, first + index, &lineup);
                    let launcher = launcher.get(|| stress.builder.scratch.new_folder())?;
                    stress.play(launcher, round, goal, &lineup).map(Some)
                },
                |trial| match trial.and_then(|trial| self.record(stage, trial, &mut count)) {
                    Ok(())
                        if self.lineup == lineup && !stage.is_over(&lineup, &count, deadline) =>
                    {
                        Continue(())
                    }
                    stopped => Break(stopped),
                },
                |done| progress(&format!("{}: {} rounds", stage.title(), first + done)),
            );
            stopped.transpose()?;

            // The first wait for a slow brute is not the search's time.
            if lineup.size_limit == usize::MAX && self.lineup.size_limit < usize::MAX {
                deadline = deadline.map(|deadline| deadline + Duration::from_millis(LIMITS.cpu_ms));
            }
        }
        Ok(count)
    }

    fn record(&mut self, stage: &Stage, trial: Option<Trial<'a>>, count: &mut Count) -> Result {
        count.next += 1;
        let Some(mut trial) = trial else { return Ok(()) };

        for mishap in std::mem::take(&mut trial.mishaps) {
            self.record_mishap(stage, &trial, mishap);
        }
        if let Some(brute) = trial.answered_by {
            self.slips.remove(brute);
        }
        self.lineup.brute_has_printed |= !trial.has_blank_answer;

        let source = trial.round.source;
        if !matches!(trial.result, Played::NoInput(_)) {
            count.inputs += 1;
            self.summary.add(&trial, stage.purpose);
        }
        if !matches!(trial.result, Played::NoInput(_) | Played::Unfair(_)) {
            self.slips.remove(source.label());
        }

        match trial.result {
            // Its small inputs and its large ones are drawn in other ways, so each kind gets its turn.
            Played::NoInput(cause) | Played::Unfair(Gap { cause, .. }) if source.is_validator() => {
                if self.slip(source.label()) >= MOST_MISSES {
                    self.lineup.set_aside.insert(source.label().into());
                }
                self.summary.validators_fault = Some(cause);
            }
            Played::NoInput(cause) if source.is_users_own() => {
                bail!("{cause}\nThis was the round of: {}", trial.round)
            }
            Played::NoInput(cause) => self.drop_source(source, Gap::new(Role::Generator, cause)),
            Played::Unfair(Gap { role, cause }) => {
                if self.slip(source.label()) >= MOST_SLIPS || source.has_one_input() {
                    let cause = format!("{} gives no fair input: {cause}", source.label());
                    self.drop_source(source, Gap { role, cause });
                }
            }
            Played::TooLong => count.too_long += 1,
            Played::Passed(outcome) => {
                self.lineup.trusts_checker |= outcome.verdict == Verdict::Accepted
            }
            Played::Unconfirmed(_) => {}
            Played::Caught(caught) => self.keep(*caught),
        }
        Ok(())
    }

    fn record_mishap(&mut self, stage: &Stage, trial: &Trial, mishap: Mishap<'a>) {
        let Mishap { brute, kind, cause } = mishap;
        let another_has_answered = trial.answered_by.is_some();
        let can_be_smaller = stage.picks_sizes()
            && !trial.round.source.is_validator()
            && trial.round.size > 1
            && !another_has_answered;

        match kind {
            MishapKind::Unusable => self.drop_helper(&brute.label, &cause),
            MishapKind::TooSlow if can_be_smaller => {
                self.lineup.size_limit = trial.round.size * 2 / 3
            }
            // The brutes are held to the problem's limits there, and it is no fault to need more.
            MishapKind::TooSlow if trial.round.source.is_validator() => {
                self.lineup.set_aside.insert(brute.label.clone());
            }
            MishapKind::TooSlow => self.set_aside(&brute.label, &cause),
            MishapKind::Crashed if stage.is_large() && !brute.is_borrowed() => {
                self.set_aside(&brute.label, &cause)
            }
            // When every brute crashes, the fault is rather the input's.
            MishapKind::Crashed => {
                if another_has_answered && self.slip(&brute.label) >= MOST_SLIPS {
                    self.drop_helper(&brute.label, &cause);
                }
            }
        }
    }

    fn keep(&mut self, caught: Counterexample<'a>) {
        // From now on there is something to lose.
        interrupt::catch_ctrl_c();

        if caught.outcome.verdict.is_failure() {
            self.lineup.shorter_than = caught.input.bytes;
            self.failure = Some(caught);
        } else if self.lead.as_ref().is_none_or(|lead| caught.input.bytes < lead.input.bytes) {
            self.lead = Some(caught);
        }
    }

    /// Returns how many times in a row it has slipped.
    fn slip(&mut self, label: &'a str) -> usize {
        let slips = self.slips.entry(label).or_default();
        *slips += 1;
        *slips
    }

    fn drop_source(&mut self, source: Source<'a>, gap: Gap) {
        self.drop_helper(source.label(), &gap.cause);
        if !source.has_one_input() {
            self.summary.drop_generator(source.label(), gap);
        }
    }

    fn drop_helper(&mut self, label: &'a str, cause: &str) {
        self.lineup.dropped.insert(label.into());
        self.warn_once(label, format!("dropped: {cause}"));
    }

    fn set_aside(&mut self, label: &'a str, cause: &str) {
        self.lineup.set_aside.insert(label.into());
        self.warn_once(label, format!("dropped for inputs of this kind: {cause}"));
    }

    fn warn_once(&mut self, label: &'a str, warning: String) {
        if self.warned_about.insert(label) {
            self.warnings.push(warning);
        }
    }
}
