//! Decides whether an output is right: by comparing, by a checker, or by an interactor.
//! An outcome comes in as `RAN`, or as the solution's crash or broken limit.

use super::*;
use crate::compare;
use crate::formats::Excerpt;
use crate::process::Stop;

const PRINTED_MORE: &str = "it printed more after the interactor had accepted";

#[derive(Clone)]
pub enum Decider {
    Comparison(Rule),
    Checker(Program),
    Interactor(Program),
}

impl Decider {
    pub(super) fn of(builder: &Builder, problem: &Problem) -> Result<Self> {
        problem.require_interactor()?;
        match (
            builder.helper(problem, crate::workspace::Role::Checker)?.map(|helper| helper.program),
            builder
                .helper(problem, crate::workspace::Role::Interactor)?
                .map(|helper| helper.program),
        ) {
            (None, None) => Ok(Self::Comparison(problem.settings.rule)),
            (Some(checker), None) => Ok(Self::Checker(checker)),
            (None, Some(interactor)) => Ok(Self::Interactor(interactor)),
            _ => Err("it has both a checker and an interactor; keep one").at(&problem.folder),
        }
    }
}

impl Judge<'_> {
    pub(super) fn decide(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        stdout: &Path,
        outcome: &mut Outcome,
    ) -> Result {
        let has_failed = outcome.verdict.is_failure();
        match (&self.decider, &case.answer) {
            _ if has_failed => outcome.show("output so far", self.preview(stdout)?),
            (Some(Decider::Checker(checker)), answer) => {
                let answer = match answer {
                    Some(path) => Text::open(path, Origin::Saved)?,
                    None => Text::of(b"", Origin::Saved),
                };
                let output = Text::open(stdout, Origin::Printed)?.save_as(launcher.file("out"))?;
                let answer = answer.save_as(launcher.file("answer"))?;
                let files = [clean_input(launcher, case)?, output, answer];
                let job = helper_job("checker", checker, &files, Stdin::Empty);
                let checker = Run::start(launcher, checker, job)?;
                outcome.show("output", self.preview(stdout)?);
                outcome.set(checker.verdict()?, "the checker rejects it");
                outcome.quote("the checker says", &checker.stdout)?;
                outcome.quote("the checker says", &checker.stderr)?;
            }
            (Some(Decider::Comparison(rule)), Some(answer)) => {
                if self.options.only.is_some() {
                    outcome.show("expected output", Preview::of(answer)?);
                    outcome.show("output", self.preview(stdout)?);
                }
                self.diff(*rule, answer, stdout, outcome)?;
            }
            _ => outcome.evidence.push(Evidence::LongText("output", self.preview(stdout)?)),
        }
        Ok(())
    }

    fn diff(&self, rule: Rule, answer: &Path, stdout: &Path, outcome: &mut Outcome) -> Result {
        let expected = &mut Text::open(answer, Origin::Saved)?;
        let actual = &mut Text::open(stdout, Origin::Printed)?;
        let Some(difference) = compare::first_difference(rule, expected, actual).at(answer)? else {
            outcome.set(Verdict::Accepted, "");
            return Ok(());
        };
        let wanted = Excerpt::around(expected, difference.expected_offset)?;
        let found = Excerpt::around(actual, difference.actual_offset)?;
        outcome.evidence.push(Evidence::Difference(wanted, found));
        let hint = if difference.only_white_space {
            outcome.set(Verdict::PresentationError, "only the white space differs");
            hint::for_white_space(expected, actual)?
        } else {
            outcome.set(Verdict::WrongAnswer, &difference.remark.unwrap_or_default());
            hint::for_tokens(self.problem.settings.kind, rule, expected, actual)?
        };
        outcome.evidence.extend(hint.map(|hint| Evidence::Hint(hint.into())));
        Ok(())
    }
}

/// The launcher has marked as dismissed the side that did not fail first.
pub fn by_interactor(solution: &Run, interactor: &Run, outcome: &mut Outcome) -> Result {
    let left_unread = solution.usage.left_unread;
    let dialogue = Preview::of(&solution.stdout)?;
    outcome.evidence.push(Evidence::LongText("end of the dialogue", dialogue));
    if solution.usage.stop == Some(Stop::Wall) {
        let hint = if left_unread { hint::FLOOD } else { hint::FLUSH };
        outcome.evidence.push(Evidence::Hint(hint.into()));
    }
    if outcome.verdict.is_failure() {
        return Ok(());
    }
    match interactor.verdict()? {
        Verdict::Accepted if left_unread => outcome.set(Verdict::WrongAnswer, PRINTED_MORE),
        verdict => outcome.set(verdict, "the interactor rejects it"),
    }
    outcome.quote("the interactor says", &interactor.stderr)
}
