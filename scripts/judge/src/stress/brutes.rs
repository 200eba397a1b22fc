//! The programs that give an input's answer, for `stress` and for `add`.
//!
//! A brute is the user's own or a borrowed reference solution. It counts once it passes the problem's cases.

use super::decide::{decide, BruteEvidence, Decision, Evidence};
use super::inputs::Round;
use crate::build::{Builder, Helper};
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::judging::helper::LIMITS;
use crate::judging::{Author, Call, Decider, FinishedRun, JudgedRun, Verdict};
use crate::process::Limits;
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, Doubt, HelperFile, Role};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A brute is tried on the smallest cases first, for this long.
const TESTING_TIME: Duration = Duration::from_secs(2);
/// The user's own may be slow, so a case that takes it longer says nothing about it.
const OWN_TESTING_CPU_MS: u64 = 1000;

pub struct Brutes<'a> {
    builder: &'a Builder,
    decider: &'a Decider<'a>,
    /// In the order in which they are asked, each with its build once that has passed the cases.
    all: Vec<(&'a HelperFile, OnceLock<Result<Helper, Fault>>)>,
}

/// The brutes that are left to ask about one input, and what the others did.
pub struct BruteQueue<'a> {
    brutes: &'a Brutes<'a>,
    unasked: Vec<usize>,
    pub answered_by: Option<&'a HelperFile>,
    pub answer: Option<TempFile>,
    pub faults: Vec<BruteFault<'a>>,
}

pub struct BruteFault<'a> {
    pub brute: &'a HelperFile,
    pub kind: FaultKind,
    pub cause: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// It does not build, or it fails one of the problem's cases.
    Unusable,
    TooSlow,
    Crashes,
    Disagrees,
}

/// What the search does about a brute's fault.
#[derive(Debug, PartialEq)]
pub enum Response {
    GoOn,
    LowerSize,
    LeaveOut,
    Stop,
}

impl BruteFault<'_> {
    pub fn response(&self, round: Round) -> Response {
        let is_own = !self.brute.is_borrowed();
        let can_be_smaller = round.is_small && round.size > 1 && round.source.is(Role::Generator);

        match self.kind {
            FaultKind::Crashes if is_own && !round.is_small => Response::LeaveOut,
            FaultKind::Crashes if is_own && round.source.is_own() => Response::Stop,
            FaultKind::Crashes | FaultKind::Disagrees => Response::GoOn,
            FaultKind::TooSlow if can_be_smaller => Response::LowerSize,
            FaultKind::TooSlow | FaultKind::Unusable => Response::LeaveOut,
        }
    }
}

impl<'a> Brutes<'a> {
    pub fn new(builder: &'a Builder, decider: &'a Decider<'a>) -> Result<Self> {
        let files = decider.problem.helpers.all(Role::Brute)?;
        Ok(Self {
            builder,
            decider,
            all: files.into_iter().map(|file| (file, OnceLock::new())).collect(),
        })
    }

    pub fn queue(&'a self, is_wanted: impl Fn(&HelperFile) -> bool) -> BruteQueue<'a> {
        let unasked =
            (0..self.all.len()).rev().filter(|&index| is_wanted(self.all[index].0)).collect();
        BruteQueue { brutes: self, unasked, answered_by: None, answer: None, faults: Vec::new() }
    }

    fn run(&self, brute: &Helper, case: &Case, limits: Limits) -> Result<FinishedRun> {
        Call::new(&self.builder.launcher, &brute.program, limits).with_input(&case.input)?.run()
    }

    /// The inner error is the checker's.
    fn judge(&self, brute: &Helper, case: &Case, limits: Limits) -> Result<Result<JudgedRun>> {
        let author =
            if brute.file.is_borrowed() { Author::BorrowedBrute } else { Author::OwnBrute };
        unless_machine_failed(self.decider.decide(case, self.run(brute, case, limits)?, author))
    }

    fn build_and_test(&self, file: &HelperFile) -> Result<Helper, Fault> {
        let brute = self.builder.helper(self.decider.problem, file)?;
        let (problem, is_own) = (self.decider.problem, !brute.file.is_borrowed());
        let cpu_ms = if is_own { OWN_TESTING_CPU_MS } else { LIMITS.cpu_ms };

        // An answer that came from a brute shows nothing about another brute.
        let mut cases = Vec::from_iter(&problem.cases);
        cases.retain(|case| case.answer.is_some() && !case.is_from_stress());
        cases.retain(|case| problem.doubt_about(case) != Ok(Some(Doubt::BorrowedSpacing)));
        cases.sort_by_key(|case| case.input_bytes());

        let started = Instant::now();
        for case in cases.into_iter().take_while(|_| started.elapsed() < TESTING_TIME) {
            // A checker that fails says nothing about the brute.
            let Ok(judged) = self.judge(&brute, case, Limits { cpu_ms, ..LIMITS })? else {
                continue;
            };
            let (verdict, reason) = (judged.verdict, judged.reason);
            let fault =
                format!("{}, gets {} on your case {}", brute.file, verdict.code(), case.name);

            match verdict {
                Verdict::Accepted | Verdict::Ran | Verdict::Unsure => {}
                Verdict::TimeLimit | Verdict::MemoryLimit if is_own => {}
                _ if is_own && !reason.is_empty() => {
                    return Err(Fault::Program(format!("{fault}: {reason}")))
                }
                _ => return Err(Fault::Program(fault)),
            }
        }
        Ok(brute)
    }
}

impl<'a> BruteQueue<'a> {
    /// The next brute that builds and passes the problem's cases. The user's own must.
    pub fn next_brute(&mut self) -> Result<Option<&'a Helper>> {
        let brutes = self.brutes;

        while let Some(index) = self.unasked.pop() {
            let (file, tested) = &brutes.all[index];
            let usable =
                tested.get_or_init(|| brutes.build_and_test(file)).as_ref().map_err(Fault::clone);

            match unless_machine_failed(usable)? {
                Err(cause) if file.is_borrowed() => self.note(file, FaultKind::Unusable, cause),
                usable => return usable.map(Some),
            }
        }
        Ok(None)
    }

    /// Gives the case the answer of the first brute that has one.
    pub fn find_answer(&mut self, case: &mut Case) -> Result {
        while case.answer.is_none() {
            let Some(brute) = self.next_brute()? else { break };
            let run = self.brutes.run(brute, case, LIMITS)?;

            match brute.require_success(&run) {
                Ok(()) => self.take_answer(&brute.file, run, case)?,
                Err(cause) if run.broken_limit().is_some() => {
                    self.note(&brute.file, FaultKind::TooSlow, cause.into())
                }
                Err(cause) => self.note(&brute.file, FaultKind::Crashes, cause.into()),
            }
        }
        Ok(())
    }

    /// A borrowed one is tidied.
    fn take_answer(&mut self, brute: &'a HelperFile, run: FinishedRun, case: &mut Case) -> Result {
        let mut answer = run.stdout;
        if brute.is_borrowed() {
            let launcher = &self.brutes.builder.launcher;
            answer = launcher.file_with_trimmed(Text::open(&answer, TextKind::Saved)?)?;
        }

        (case.answer, case.has_borrowed_answer) = (Some(answer.to_path_buf()), brute.is_borrowed());
        (self.answer, self.answered_by) = (Some(answer), Some(brute));
        Ok(())
    }

    /// Asks the brutes that are left about the case's answer, until one gives another.
    pub fn ask_the_others(&mut self, case: &Case) -> Result {
        while !self.has(FaultKind::Disagrees) {
            let Some(brute) = self.next_brute()? else { break };

            let (kind, cause) =
                match self.brutes.judge(brute, case, LIMITS)?.map(|judged| judged.verdict) {
                    Ok(Verdict::Accepted | Verdict::Ran | Verdict::Unsure) => continue,
                    Ok(Verdict::RuntimeError) => (FaultKind::Crashes, "crashed"),
                    Ok(verdict) if !verdict.is_rejection() => (FaultKind::TooSlow, "broke a limit"),
                    // A checker fails when one of the two answers is impossible, or too good.
                    Ok(_) | Err(_) => (FaultKind::Disagrees, "disagrees with the first answer"),
                };
            self.note(&brute.file, kind, format!("{}, {cause}", brute.file));
        }
        Ok(())
    }

    /// `evidence`, with what the brutes have shown so far.
    pub fn added_to(&self, evidence: Evidence, case: &Case) -> Evidence {
        let brutes = match &case.answer {
            _ if self.has(FaultKind::Disagrees) => BruteEvidence::Disagree,
            _ if !self.has(FaultKind::Crashes) => BruteEvidence::NoFault,
            None if !self.has(FaultKind::TooSlow) => BruteEvidence::AllCrash,
            _ => BruteEvidence::SomeCrash,
        };

        let has_empty_answer = |case: &Case| case.answer.as_deref().is_some_and(is_blank);
        let stored = &self.brutes.decider.problem.cases;
        let answer_is_empty = has_empty_answer(case) && !stored.iter().any(has_empty_answer);
        Evidence { brutes, answer_is_empty, ..evidence }
    }

    /// Why the brutes' evidence makes an input be skipped.
    pub fn cause_of_skip(&self) -> String {
        let mut faults = self.faults.iter().rev();
        let fault =
            faults.find(|fault| matches!(fault.kind, FaultKind::Crashes | FaultKind::Disagrees));

        match (fault, self.answered_by) {
            (Some(fault), _) => fault.cause.clone(),
            (None, Some(brute)) => format!("{} printed nothing", brute.label),
            (None, None) => "the answer is empty".into(),
        }
    }

    /// For `add`. An answer may be stored only if `stress` would blame a solution that has another.
    pub fn find_sure_answer(&mut self, case: &mut Case) -> Result {
        self.find_answer(case)?;
        self.ask_the_others(case)?;

        let wrong_solution = Evidence { verdict: Verdict::WrongAnswer, ..Evidence::default() };
        match decide(self.added_to(wrong_solution, case)) {
            Decision::Failure => Ok(()),
            _ => Err(self.cause_of_skip()),
        }
    }

    fn has(&self, kind: FaultKind) -> bool {
        self.faults.iter().any(|fault| fault.kind == kind)
    }

    fn note(&mut self, brute: &'a HelperFile, kind: FaultKind, cause: String) {
        self.faults.push(BruteFault { brute, kind, cause });
    }
}

#[cfg(test)]
mod tests {
    use super::super::inputs::tests::{file, source};
    use super::{FaultKind::*, Response::*, *};

    #[test]
    fn what_the_search_does_about_each_fault() {
        let (small, large) = (true, false);

        for (brute, kind, from, is_small, size, expected) in [
            ("own", Crashes, "own", small, 5, Stop),
            ("own", Crashes, "own", large, 5, LeaveOut),
            ("own", Crashes, "lent", small, 5, GoOn),
            ("lent", Crashes, "own", small, 5, GoOn),
            ("lent", Crashes, "own", large, 5, GoOn),
            ("lent", Disagrees, "own", small, 5, GoOn),
            ("own", TooSlow, "own", small, 2, LowerSize),
            ("own", TooSlow, "own", small, 1, LeaveOut),
            ("own", TooSlow, "own", large, 5, LeaveOut),
            ("own", TooSlow, "validator", small, 5, LeaveOut),
            ("lent", Unusable, "own", small, 5, LeaveOut),
        ] {
            let fault = BruteFault { brute: file(brute), kind, cause: String::new() };
            let round = Round { source: source(from), seed: 0, size, is_small, tries_node: false };
            assert_eq!(fault.response(round), expected, "{brute} on {from}, SIZE {size}");
        }
    }
}
