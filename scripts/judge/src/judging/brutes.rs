//! The programs that can give an input's right output: the user's brute, or borrowed references.

use super::{helper, Candidate, Decider, Judge, Verdict};
use crate::builder::Helper;
use crate::error::Result;
use crate::formats::{Origin, Text};
use crate::process::Launcher;
use crate::workspace::{Case, Owner, Problem};
use std::path::Path;
use std::sync::OnceLock;

/// A brute is tried on this many of the problem's cases, and only on small ones.
const TRIED_CASES: usize = 20;
const SMALL_INPUT_BYTES: u64 = 64 << 10;

/// In the order in which they are tried.
pub struct Brutes<'a> {
    problem: &'a Problem,
    pub candidates: Vec<Candidate<'a>>,
    /// For each candidate, whether it passes the problem's own cases.
    checks: Vec<OnceLock<Result>>,
}

impl<'a> Brutes<'a> {
    pub fn new(problem: &'a Problem, candidates: Vec<Candidate<'a>>) -> Self {
        let checks = candidates.iter().map(|_| OnceLock::new()).collect();
        Self { problem, candidates, checks }
    }

    /// The first that is not dropped. A reference must also pass the problem's own cases.
    pub fn first(
        &self,
        launcher: &mut Launcher,
        decider: &Decider<'a>,
    ) -> Result<Option<(&Candidate<'a>, &Helper)>> {
        for (candidate, check) in self.candidates.iter().zip(&self.checks) {
            let Some(brute) = candidate.usable()? else { continue };

            match check.get_or_init(|| self.check(launcher, brute, decider)) {
                Ok(()) => return Ok(Some((candidate, brute))),
                Err(fault) => candidate.drop_for(fault),
            }
        }
        Ok(None)
    }

    fn check(&self, launcher: &mut Launcher, brute: &Helper, decider: &Decider<'a>) -> Result {
        if brute.file.owner == Owner::User {
            return Ok(());
        }
        let judge = Judge::of_reference(self.problem, brute, decider);

        for case in self.small_cases() {
            // A checker that fails says nothing about the reference.
            let verdict = judge.judge(launcher, case).map_or(Verdict::Ran, |judged| judged.verdict);
            if verdict.is_failure() {
                bail!("{}, gets {} on your case {}", brute.file, verdict.code(), case.name);
            }
        }
        Ok(())
    }

    /// One that does is written to the end, so its empty output for another input can be right.
    pub fn prints_on_some_case(&self, launcher: &mut Launcher, brute: &Helper) -> bool {
        self.small_cases().any(|case| {
            helper::answer(launcher, brute, &case.input).is_ok_and(|output| !is_blank(&output))
        })
    }

    fn small_cases(&self) -> impl Iterator<Item = &Case> {
        let small = self
            .problem
            .cases
            .iter()
            .filter(|case| case.answer.is_some() && case.input_bytes() <= SMALL_INPUT_BYTES);
        small.take(TRIED_CASES)
    }
}

/// Whether the file holds only white space.
pub fn is_blank(file: &Path) -> bool {
    let Ok(mut text) = Text::open(file, Origin::Printed) else { return false };
    text.skip_while(|byte| byte.is_ascii_whitespace()).is_ok() && text.peek() == Ok(None)
}
