//! The one way to judge a case: the native build; then the debug build, if nothing has checked the
//! output; then Node, for Programmers.

use super::{Author, DecidedBy, Decider, FinishedRun, JudgedRun, Panic, Solution, Verdict};
use crate::build::Program;
use crate::formats::json;
use crate::util::error::{unless_machine_failed, At, Fault, Result};
use crate::workspace::Case;
use std::sync::OnceLock;

/// How many cases are tried to learn which overflows are harmless.
const MAX_TRIED_CASES: usize = 50;
const NOT_JSON: &str = "stdout is not one JSON value. Print debugging text with eprintln!";
const DEBUG_PANIC: &str = "the debug build panics, and there is no expected output. \
    Correct the panic, or add the .out";

/// A solution, and its problem's way to tell a right output.
pub struct Judge<'a> {
    pub solution: Solution<'a>,
    pub decider: Decider<'a>,
    /// The places where the debug build panics on a case that passes.
    harmless_places: OnceLock<Result<Vec<String>>>,
}

/// Node is slow to start, so a search leaves it out of most rounds.
#[derive(Clone, Copy, PartialEq)]
pub enum Builds {
    All,
    Native,
}

impl<'a> Judge<'a> {
    pub fn new(solution: Solution<'a>, decider: Decider<'a>) -> Self {
        Self { solution, decider, harmless_places: OnceLock::new() }
    }

    /// An error that is a program's fault is the checker's or the interactor's.
    pub fn judge(&self, case: &Case, builds: Builds) -> Result<JudgedRun, Fault> {
        self.solution.check_input(&case.input).at(&case.input)?;
        self.try_other_builds(case, self.judge_build(&self.solution.native, case)?, builds)
    }

    /// The same, for a native build that has run already, while the user watched.
    pub fn judge_after(&self, case: &Case, native: FinishedRun) -> Result<JudgedRun, Fault> {
        self.try_other_builds(
            case,
            self.decider.decide(case, native, Author::Solution)?,
            Builds::All,
        )
    }

    fn try_other_builds(
        &self,
        case: &Case,
        native: JudgedRun,
        builds: Builds,
    ) -> Result<JudgedRun, Fault> {
        if native.verdict.needs_attention() {
            return Ok(native);
        }
        let debug_panic = match native.verdict {
            Verdict::Ran => self.harmful_panic(case)?,
            _ => None,
        };
        let judged = match builds {
            Builds::All => self.judge_on_node(case, native)?,
            Builds::Native => native,
        };

        // A failure on Node is certain, and so says more than a panic of the debug build.
        if debug_panic.is_none() || judged.verdict.needs_attention() {
            return Ok(judged);
        }
        Ok(JudgedRun {
            verdict: Verdict::Unsure,
            reason: DEBUG_PANIC.into(),
            debug_panic,
            ..judged
        })
    }

    fn judge_build(&self, build: &Program, case: &Case) -> Result<JudgedRun, Fault> {
        let call = self.solution.call(build, case);

        match &self.decider.interactor {
            Some(interactor) => interactor.play(call, case, self.decider.checker()),
            None => {
                self.decider.decide(case, call.with_input(&case.input)?.run()?, Author::Solution)
            }
        }
    }

    /// A case that passes natively must pass in the JavaScript file too, where there is one.
    fn judge_on_node(&self, case: &Case, native: JudgedRun) -> Result<JudgedRun, Fault> {
        let Some(Ok(node)) = &self.solution.on_node else { return Ok(native) };

        // Where nothing has checked the native build's output, that stands in for the answer.
        let mut case = case.clone();
        if native.verdict == Verdict::Ran {
            if json::require_one_value(&mut native.run.output()?).is_err() {
                return Ok(JudgedRun {
                    verdict: Verdict::Unsure,
                    reason: NOT_JSON.into(),
                    ..native
                });
            }
            case.answer = Some(native.run.stdout.to_path_buf());
        }

        let run = self.solution.call_node(node, &case).with_input(&case.input)?.run()?;
        let mut judged = self.decider.decide(&case, run, Author::JavaScript)?;

        // WebAssembly prints nothing, so Node's stderr holds only the cause of a crash.
        if judged.verdict != Verdict::RuntimeError {
            judged.run.stderr = native.run.stderr;
        }
        if !judged.verdict.needs_attention() {
            let (verdict, reason, decided_by) = (native.verdict, native.reason, native.decided_by);
            return Ok(JudgedRun { verdict, reason, decided_by, ..judged });
        }

        if let DecidedBy::Comparison(compared) = &mut judged.decided_by {
            compared.stand_in = Some(native.run.stdout);
        }
        let reason =
            format!("only in the JavaScript file, on Node {}: {}", node.version, judged.reason);
        Ok(JudgedRun { reason, is_on_node: true, ..judged })
    }

    /// For a hint: a silent overflow is the commonest cause of a wrong output.
    pub fn look_for_overflow(&self, case: &Case, judged: &mut JudgedRun) -> Result {
        let may_be_wrong = matches!(judged.verdict, Verdict::WrongAnswer | Verdict::Unsure);

        if may_be_wrong && !judged.is_on_node && judged.debug_panic.is_none() {
            judged.debug_panic = self.harmful_panic(case)?;
        }
        Ok(())
    }

    /// A place that also overflows in a case that passes is meant to, as in a hash.
    fn harmful_panic(&self, case: &Case) -> Result<Option<Panic>> {
        let Some(panic) = self.debug_panic(case)? else { return Ok(None) };

        let harmless = self.harmless_places.get_or_init(|| self.find_harmless_places()).as_ref()?;
        Ok((!harmless.contains(&panic.place)).then_some(panic))
    }

    fn find_harmless_places(&self) -> Result<Vec<String>> {
        let mut places = Vec::new();

        for case in self.solution.problem.cases.iter().take(MAX_TRIED_CASES) {
            let Some(panic) = self.debug_panic(case)? else { continue };
            let judged = unless_machine_failed(self.judge_build(&self.solution.native, case))?;
            if judged.is_ok_and(|judged| judged.verdict == Verdict::Accepted) {
                places.push(panic.place);
            }
        }
        Ok(places)
    }

    fn debug_panic(&self, case: &Case) -> Result<Option<Panic>> {
        let Some(debug) = self.solution.debug_build()? else { return Ok(None) };

        // If the interactor failed first, the solution only panicked because its input ended.
        Ok(match unless_machine_failed(self.judge_build(&debug, case))? {
            Ok(judged) if judged.run.usage.stop.is_none() => judged.run.panic(),
            _ => None,
        })
    }
}
