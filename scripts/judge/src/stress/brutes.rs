//! The programs that give an input's answer, for `stress` and for `add`.
//!
//! A brute is the user's own or a borrowed one. It counts once it passes the problem's cases.

use crate::build::{Builder, Helper};
use crate::judging::helper::LIMITS;
use crate::judging::{Author, Call, Decider, FinishedRun, Verdict};
use crate::process::Limits;
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::workspace::{Case, Doubt, HelperFile, Owner, Role};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A brute is tried on the smallest cases first, for this long.
const TESTING_TIME: Duration = Duration::from_secs(2);
/// The user's own may be slow, so a case that takes it longer says nothing about it.
const OWN_TESTING_CPU_MS: u64 = 1000;

pub struct Brutes<'a> {
    pub(super) builder: &'a Builder,
    pub(super) decider: &'a Decider<'a>,
    /// In the order in which they are asked.
    pub(super) all: Vec<Brute<'a>>,
}

pub struct Brute<'a> {
    pub file: &'a HelperFile,
    tested: OnceLock<Result<Helper, Fault>>,
}

impl<'a> Brutes<'a> {
    pub fn new(builder: &'a Builder, decider: &'a Decider<'a>) -> Result<Self> {
        let files = decider.problem.helpers.all(Role::Brute)?;
        let all = files.into_iter().map(|file| Brute { file, tested: OnceLock::new() }).collect();
        Ok(Self { builder, decider, all })
    }

    /// Its build, if that passes the problem's cases.
    pub(super) fn tested(&self, brute: &'a Brute) -> Result<&'a Helper, Fault> {
        brute.tested.get_or_init(|| self.build_and_test(brute.file)).as_ref().map_err(Fault::clone)
    }

    pub(super) fn run(&self, brute: &Helper, case: &Case, limits: Limits) -> Result<FinishedRun> {
        Call::new(&self.builder.launcher, &brute.program, limits).with_input(&case.input)?.run()
    }

    /// `None` when the checker fails on its output.
    pub(super) fn verdict(
        &self,
        brute: &Helper,
        case: &Case,
        run: FinishedRun,
    ) -> Result<Option<Verdict>> {
        let judged = self.decider.decide(case, run, Author::Brute(brute.file.owner));
        Ok(unless_machine_failed(judged)?.ok().map(|judged| judged.verdict))
    }

    fn build_and_test(&self, file: &HelperFile) -> Result<Helper, Fault> {
        let problem = self.decider.problem;
        let brute = self.builder.helper(problem, file)?;
        let is_own = file.owner == Owner::User;
        let limits = if is_own { Limits { cpu_ms: OWN_TESTING_CPU_MS, ..LIMITS } } else { LIMITS };

        // An answer that came from a brute shows nothing about another brute.
        let mut cases = Vec::from_iter(&problem.cases);
        cases.retain(|case| case.answer.is_some() && !case.is_from_stress());
        cases.retain(|case| problem.doubt_about(case) != Ok(Some(Doubt::BorrowedSpacing)));
        cases.sort_by_key(|case| case.input_bytes());

        let started = Instant::now();
        for case in cases.into_iter().take_while(|_| started.elapsed() < TESTING_TIME) {
            let run = self.run(&brute, case, limits)?;
            let (crash, has_overflowed) =
                (brute.cause_of_failure(&run), brute.has_overflowed(&run));

            match self.verdict(&brute, case, run)? {
                None | Some(Verdict::Accepted | Verdict::Ran | Verdict::Unsure) => {}
                Some(Verdict::TimeLimit | Verdict::MemoryLimit) if is_own => {}
                // It has no answer for this case, and that is no wrong one.
                Some(_) if has_overflowed && !is_own => {}
                Some(verdict) => {
                    let cause = crash.map(|cause| format!(": {cause}")).unwrap_or_default();
                    let (code, name) = (verdict.code(), case.label());
                    return Err(Fault::Program(format!(
                        "{file}, gets {code} on your case {name}{cause}"
                    )));
                }
            }
        }
        Ok(brute)
    }
}
