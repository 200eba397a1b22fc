//! Plays one round: gets its input and its answer, judges the solution, and confirms a failure.

use super::brutes::{Answer, Brutes, Inquiry, Mishap, MishapKind};
use super::counterexample::{Counterexample, KeptCase};
use super::round::{Glimpse, Round, Source};
use super::search::Lineup;
use super::{Gap, Helpers};
use crate::builder::Builder;
use crate::error::Result;
use crate::explain::{Detail, Explainer, Outcome};
use crate::formats::text::is_blank;
use crate::judging::helper::{self, Ending};
use crate::judging::{Decider, Judge, Judgement, Verdict};
use crate::process::{Launcher, Limits};
use crate::submission::{self, OnNode};
use crate::workspace::{Case, Form, HelperFile, Problem, Role};

/// At first a brute gets no more than this for a validator's input, since most rounds pass anyway.
const FIRST_TRY_CPU_MS: u64 = 1500;
const ODD_INPUT: &str = "a validator can allow inputs that the judge's data never has";
const UNTRIED_CHECKER: &str =
    "the borrowed checker rejects it, but it had accepted no output yet. \
    Import the samples, so that it can be tried";

/// A solution, and all that is needed to try it on an input.
pub struct Stress<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub helpers: &'a Helpers<'a>,
    pub decider: &'a Decider<'a>,
    pub brutes: Brutes<'a>,
    pub explainer: Explainer<'a>,
    /// For a function problem. The error is why only the native build can be tried.
    pub on_node: Option<Result<OnNode<'a>>>,
    for_borrowed_answers: Judge<'a>,
}

/// What a round does besides judging the native build.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    /// No brute is expected to manage the input.
    pub is_large: bool,
    pub tries_node: bool,
    /// An output that nothing can check is tried in the debug build.
    pub seeks_overflow: bool,
}

/// What one round gave.
pub(super) struct Trial<'a> {
    pub round: Round<'a>,
    pub input: Glimpse,
    /// The label of the brute that gave the answer.
    pub answered_by: Option<&'a str>,
    pub has_blank_answer: bool,
    pub mishaps: Vec<Mishap<'a>>,
    pub result: Played<'a>,
}

pub(super) enum Played<'a> {
    /// The source failed, for this cause.
    NoInput(String),
    /// It is no shorter than the failure that is known.
    TooLong,
    /// The input seems not to be one of this problem's, so it is passed over.
    Unfair(Gap),
    /// There is no witness to the right answer, so it is passed over.
    Unconfirmed(Gap),
    /// `AC` or `RAN`.
    Passed(Outcome),
    /// A failure, or `UNSURE`.
    Caught(Box<Counterexample<'a>>),
}

/// One round, while it is played.
struct Playing<'a, 'r> {
    stress: &'a Stress<'a>,
    launcher: &'r mut Launcher,
    lineup: &'r Lineup,
    goal: Goal,
    inquiry: Inquiry<'a>,
    trial: Trial<'a>,
    borrowed_from: Option<String>,
    needs_checker: bool,
}

impl<'a> Stress<'a> {
    pub fn new(builder: &'a Builder, judge: &'a Judge<'a>, helpers: &'a Helpers<'a>) -> Self {
        let problem = judge.problem;
        let decider = judge.decider.as_ref().expect("stress checks outputs");
        let on_node = (problem.form == Form::Function)
            .then(|| submission::on_node(builder, judge).map_err(|error| error.message().into()));

        Self {
            builder,
            problem,
            helpers,
            decider,
            brutes: Brutes::new(problem, &helpers.brutes, decider.clone()),
            explainer: Explainer::new(builder, judge, Detail::Usual),
            on_node,
            for_borrowed_answers: judge.clone().ignoring_white_space(),
        }
    }

    pub fn new_launcher(&self) -> Result<Launcher> {
        Launcher::start(self.builder.scratch.new_folder()?)
    }

    fn problems_limits(&self) -> Limits {
        Limits { output_bytes: helper::LIMITS.output_bytes, ..self.explainer.judge.limits }
    }

    /// An error is a fault of the machine, or of a helper of the user's own.
    pub(super) fn play(
        &'a self,
        launcher: &mut Launcher,
        round: Round<'a>,
        goal: Goal,
        lineup: &Lineup,
    ) -> Result<Trial<'a>> {
        let trial = Trial {
            round,
            input: Glimpse::default(),
            answered_by: None,
            has_blank_answer: true,
            mishaps: Vec::new(),
            result: Played::TooLong,
        };
        let is_wanted = |brute: &HelperFile| lineup.has(&brute.label);
        let inquiry = if round.source.is_validator() {
            let limits = self.problems_limits();
            let cpu_ms = limits.cpu_ms.min(FIRST_TRY_CPU_MS);
            self.brutes.inquiry_within(Limits { cpu_ms, ..limits }, is_wanted)
        } else {
            self.brutes.inquiry(is_wanted)
        };
        let mut playing = Playing {
            stress: self,
            launcher,
            lineup,
            goal,
            inquiry,
            trial,
            borrowed_from: None,
            needs_checker: false,
        };

        match playing.play() {
            Ok(result) => Ok(Trial { result, mishaps: playing.inquiry.mishaps, ..playing.trial }),
            Err(error) if playing.trial.input.bytes == 0 => {
                bail!("{error}\nThis was the round of: {round}")
            }
            Err(error) => bail!(
                "{error}\nThe input was:{}\nThis was the round of: {round}",
                playing.trial.input.quoted()
            ),
        }
    }
}

impl<'a> Playing<'a, '_> {
    fn play(&mut self) -> Result<Played<'a>> {
        let source = self.trial.round.source;
        let input = match self.trial.round.input(self.launcher)? {
            Ending::Printed(file) => file,
            Ending::Crashed(cause) | Ending::BrokeALimit(cause) => {
                return Ok(Played::NoInput(cause))
            }
        };

        self.trial.input = Glimpse::of(&input)?;
        if self.trial.input.bytes >= self.lineup.shorter_than {
            return Ok(Played::TooLong);
        }
        if is_blank(&input) && !self.stress.problem.cases.iter().any(|case| is_blank(&case.input)) {
            return Ok(Played::Unfair(Gap::new(Role::Generator, "the input is empty")));
        }
        if let Err(cause) = self.stress.explainer.judge.check_input(&input) {
            return Ok(Played::NoInput(format!("{} gave a bad input: {cause}", source.label())));
        }

        let mut case = Case { input, ..Case::default() };
        match self.find_answer(&mut case)? {
            Some(passed_over) => Ok(passed_over),
            None => self.judge(&case),
        }
    }

    /// Gives the case its answer, if there is one. Returns why the input is passed over, if it is.
    fn find_answer(&mut self, case: &mut Case) -> Result<Option<Played<'a>>> {
        let (source, has_own) = (self.trial.round.source, self.stress.brutes.has_own());

        match source {
            Source::Fixed(fixed) if fixed.answer.is_some() && !has_own => {
                case.answer.clone_from(&fixed.answer);
                self.borrowed_from = Some(format!("the answer beside {}", fixed.label));
            }
            _ => match self.inquiry.answer(self.launcher, &case.input)? {
                Answer::Given { file, brute } => {
                    case.answer = Some(file);
                    self.trial.answered_by = Some(&brute.label);
                    self.borrowed_from = brute.is_borrowed().then(|| brute.label.clone());
                }
                Answer::Missing | Answer::TooSlow => {}
                Answer::Crashed(_) if has_own && self.goal.is_large => {}
                Answer::Crashed(cause) if has_own && matches!(source, Source::Generator(_)) => {
                    return Err(cause)
                }
                Answer::Crashed(cause) => {
                    return Ok(Some(Played::Unfair(Gap::new(Role::Brute, cause))))
                }
            },
        }

        self.trial.has_blank_answer = case.answer.as_deref().is_none_or(is_blank);
        Ok(None)
    }

    fn judge(&mut self, case: &Case) -> Result<Played<'a>> {
        let stress = self.stress;
        let judge = match self.borrowed_from {
            Some(_) => &stress.for_borrowed_answers,
            None => stress.explainer.judge,
        };

        let judgement = match judge.judge(self.launcher, case) {
            Err(cause) if stress.decider.borrowed_checker().is_some() => {
                return Ok(Played::Unconfirmed(Gap::new(Role::Checker, cause)));
            }
            judgement => judgement?,
        };
        if judgement.verdict.needs_attention() {
            return self.confirm(case, &judgement, false);
        }
        let mut outcome = Outcome::of(&judgement);

        if let (Some(Ok(on_node)), true) = (&stress.on_node, self.goal.tries_node) {
            let on_node = on_node.after(self.launcher, case, &judgement)?;
            if on_node.verdict.needs_attention() {
                return self.confirm(case, &on_node, true);
            }
        }

        if outcome.verdict == Verdict::Ran && self.goal.seeks_overflow {
            if let Some(hint) = stress.explainer.overflow_hint(self.launcher, case) {
                outcome.doubt(
                    "the debug build panics, and there is no answer to check the output with",
                );
                outcome.hints = vec![hint];
                return self.keep(case, outcome, false);
            }
        }
        Ok(Played::Passed(outcome))
    }

    /// A failure needs a witness: something other than the solution which shows that the input is fair,
    /// and what the answer is.
    fn confirm(
        &mut self,
        case: &Case,
        judgement: &Judgement,
        is_on_node: bool,
    ) -> Result<Played<'a>> {
        let mut outcome = self.stress.explainer.describe(judgement, case)?;
        self.needs_checker = outcome.verdict == Verdict::Unsure;
        let case = &mut case.clone();

        if self.trial.round.source.is_validator() && !self.needs_checker {
            if let Some(passed_over) = self.weigh_validators_input(case, &mut outcome)? {
                return Ok(passed_over);
            }
        }
        if outcome.verdict.is_rejection() && case.answer.is_none() && !self.lineup.trusts_checker {
            outcome.doubt(UNTRIED_CHECKER);
        }
        if self.needs_checker || case.answer.is_none() {
            return self.keep(case, outcome, is_on_node);
        }

        if self.trial.has_blank_answer && !self.lineup.brute_has_printed {
            let brute = self.trial.answered_by.unwrap_or_default();
            return Ok(Played::Unconfirmed(Gap::new(
                Role::Brute,
                format!("{brute} printed nothing"),
            )));
        }
        let Some(witness) = &self.borrowed_from else {
            return self.keep(case, outcome, is_on_node);
        };

        if let Some(other) = self.inquiry.dissenter(self.launcher, case)? {
            let cause = format!("{witness} and {} disagree", other.label);
            return Ok(Played::Unconfirmed(Gap::new(Role::Brute, cause)));
        }

        // A program in C++ reads on where the input is broken, while one in Rust or Python stops.
        let doubt = match self.inquiry.cause_of(MishapKind::Crashed) {
            None if self.trial.has_blank_answer => Some(format!("{witness} printed nothing")),
            crash => crash,
        };
        match doubt {
            Some(cause) if judgement.verdict == Verdict::RuntimeError => {
                Ok(Played::Unfair(Gap::new(Role::Brute, cause)))
            }
            _ => self.keep(case, outcome, is_on_node),
        }
    }

    /// Only a crash or a broken limit is a failure, and only where a brute answers within the limits.
    /// Returns why the input is passed over, if it is.
    fn weigh_validators_input(
        &mut self,
        case: &mut Case,
        outcome: &mut Outcome,
    ) -> Result<Option<Played<'a>>> {
        let verdict = outcome.verdict;

        if case.answer.is_none() && !verdict.is_rejection() {
            let is_usable = |brute: &HelperFile| !self.lineup.has_dropped(&brute.label);
            self.inquiry =
                self.stress.brutes.inquiry_within(self.stress.problems_limits(), is_usable);
            if let Some(passed_over) = self.find_answer(case)? {
                return Ok(Some(passed_over));
            }
        }

        if verdict.is_rejection() {
            outcome.doubt(&format!(
                "this would be {}, but {ODD_INPUT}. Check the input against the statement",
                verdict.code()
            ));
        } else if self.trial.has_blank_answer {
            let failure = format!("{} ({})", verdict.code(), outcome.reason);
            outcome.doubt(&format!(
                "this would be {failure}, but no brute answers it within the limits, and {ODD_INPUT}"
            ));
        }
        Ok(None)
    }

    fn keep(&mut self, case: &Case, outcome: Outcome, is_on_node: bool) -> Result<Played<'a>> {
        let folder = self.stress.builder.scratch.new_folder()?;

        Ok(Played::Caught(Box::new(Counterexample {
            round: self.trial.round,
            input: self.trial.input.clone(),
            outcome,
            files: KeptCase::of(case, self.borrowed_from.is_some(), folder)?,
            borrowed_from: self.borrowed_from.take(),
            is_on_node,
            needs_checker: self.needs_checker,
        })))
    }
}
