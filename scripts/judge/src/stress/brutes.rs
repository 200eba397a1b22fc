//! The programs that give an input's answer, for `stress` and for `add`.
//!
//! A brute is the user's own or a borrowed reference solution. It counts once it passes the problem's cases.

use super::helpers::LazyHelper;
use crate::builder::Helper;
use crate::error::Result;
use crate::formats::text::is_blank;
use crate::judging::helper::{self, Ending};
use crate::judging::{clean_input, Decider, Judge, Verdict};
use crate::process::{Launcher, Limits, Stdin};
use crate::workspace::{Case, Doubt, HelperFile, Problem};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A brute is tried on the smallest cases first, for this long.
const VETTING_TIME: Duration = Duration::from_secs(2);
/// The user's own may be slow, so a case that takes it longer says nothing about it.
const OWN_VETTING_CPU_MS: u64 = 1000;

pub struct Brutes<'a> {
    problem: &'a Problem,
    decider: Decider<'a>,
    /// In the order in which they are asked.
    all: Vec<Brute<'a>>,
}

pub struct Brute<'a> {
    helper: &'a LazyHelper<'a>,
    vetted: OnceLock<Result>,
}

pub enum Answer<'a> {
    Given {
        file: PathBuf,
        brute: &'a HelperFile,
    },
    /// There is no brute to ask.
    Missing,
    /// A brute broke a limit, and no other gave an answer.
    TooSlow,
    /// Every brute crashed.
    Crashed(String),
}

/// What went wrong with one brute.
pub struct Mishap<'a> {
    pub brute: &'a HelperFile,
    pub kind: MishapKind,
    pub cause: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MishapKind {
    /// It does not build, or it fails one of the problem's cases.
    Unusable,
    TooSlow,
    Crashed,
}

/// Which brutes to ask about one input, and what went wrong with them.
pub struct Inquiry<'a> {
    brutes: &'a Brutes<'a>,
    unasked: Vec<&'a Brute<'a>>,
    limits: Limits,
    pub mishaps: Vec<Mishap<'a>>,
}

impl<'a> Brutes<'a> {
    pub fn new(problem: &'a Problem, helpers: &'a [LazyHelper<'a>], decider: Decider<'a>) -> Self {
        let all = helpers.iter().map(|helper| Brute { helper, vetted: OnceLock::new() }).collect();
        Self { problem, decider, all }
    }

    pub fn has_own(&self) -> bool {
        self.all.first().is_some_and(|brute| !brute.helper.file.is_borrowed())
    }

    /// The user's own brute wins, so then no other is asked.
    pub fn inquiry(&'a self, is_wanted: impl Fn(&HelperFile) -> bool) -> Inquiry<'a> {
        let has_own = self.has_own();
        self.inquiry_within(helper::LIMITS, |brute| {
            is_wanted(brute) && brute.is_borrowed() != has_own
        })
    }

    /// For an answer that shows a limit to be fair. A borrowed brute may give it after the user's own.
    pub fn inquiry_within(
        &'a self,
        limits: Limits,
        is_wanted: impl Fn(&HelperFile) -> bool,
    ) -> Inquiry<'a> {
        let wanted = self.all.iter().filter(|brute| is_wanted(&brute.helper.file));
        Inquiry { brutes: self, unasked: wanted.rev().collect(), limits, mishaps: Vec::new() }
    }

    /// Then a brute that has passed them is written to its end, and its empty answer can be right.
    pub fn are_vetted_on_some_output(&self) -> bool {
        self.vetting_cases()
            .iter()
            .any(|case| case.answer.as_deref().is_some_and(|file| !is_blank(file)))
    }

    /// An answer that came from a brute shows nothing about another brute.
    fn vetting_cases(&self) -> Vec<&Case> {
        let mut cases: Vec<&Case> = self.problem.cases.iter().collect();
        cases.retain(|case| case.answer.is_some() && !case.is_from_stress());
        cases.retain(|case| self.problem.doubts.about(case) != Ok(Some(Doubt::BorrowedSpacing)));

        cases.sort_by_key(|case| case.input_bytes());
        cases
    }

    fn vet(&self, launcher: &mut Launcher, brute: &Helper) -> Result {
        let is_own = !brute.file.is_borrowed();
        let cpu_ms = if is_own { OWN_VETTING_CPU_MS } else { helper::LIMITS.cpu_ms };
        let judge = self.judge_of(brute, Limits { cpu_ms, ..helper::LIMITS });
        let started = Instant::now();

        for case in
            self.vetting_cases().into_iter().take_while(|_| started.elapsed() < VETTING_TIME)
        {
            // A checker that fails says nothing about the brute.
            let Ok(judgement) = judge.judge(launcher, case) else { continue };
            let verdict = judgement.verdict;

            let is_only_slow =
                is_own && matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
            if verdict.is_failure() && !is_only_slow {
                let reason = if is_own { judgement.reason.as_str() } else { "" };
                let fault =
                    format!("{}, gets {} on your case {}", brute.file, verdict.code(), case.name);
                bail!("{fault}{}{reason}", if reason.is_empty() { "" } else { ": " });
            }
        }
        Ok(())
    }

    fn judge_of(&self, brute: &Helper, limits: Limits) -> Judge<'a> {
        let judge = Judge::of_brute(self.problem, brute, &self.decider, limits);
        if brute.file.is_borrowed() {
            judge.ignoring_white_space()
        } else {
            judge
        }
    }
}

impl<'a> Inquiry<'a> {
    /// The next brute that builds and passes the problem's cases. The user's own must.
    pub fn next_brute(&mut self, launcher: &mut Launcher) -> Result<Option<&'a Helper>> {
        while let Some(Brute { helper, vetted }) = self.unasked.pop() {
            let usable = helper.build().and_then(|brute| {
                vetted.get_or_init(|| self.brutes.vet(launcher, brute)).clone().map(|()| brute)
            });

            match usable {
                Err(cause) if helper.file.is_borrowed() => {
                    self.note(&helper.file, MishapKind::Unusable, cause)
                }
                usable => return usable.map(Some),
            }
        }
        Ok(None)
    }

    /// That of the first brute that can give one.
    pub fn answer(&mut self, launcher: &mut Launcher, input: &Path) -> Result<Answer<'a>> {
        while let Some(brute) = self.next_brute(launcher)? {
            let stdin = Stdin::File(clean_input(launcher, input)?);

            match helper::output(launcher, brute, &[], stdin, self.limits)? {
                Ending::Printed(file) => return Ok(Answer::Given { file, brute: &brute.file }),
                Ending::Crashed(cause) => self.note(&brute.file, MishapKind::Crashed, cause),
                Ending::BrokeALimit(cause) => self.note(&brute.file, MishapKind::TooSlow, cause),
            }
        }

        Ok(match (self.cause_of(MishapKind::TooSlow), self.cause_of(MishapKind::Crashed)) {
            (Some(_), _) => Answer::TooSlow,
            (None, Some(cause)) => Answer::Crashed(cause),
            (None, None) => Answer::Missing,
        })
    }

    /// Asks the brutes that are left about the case's answer, until one gives another.
    pub fn dissenter(
        &mut self,
        launcher: &mut Launcher,
        case: &Case,
    ) -> Result<Option<&'a HelperFile>> {
        while let Some(brute) = self.next_brute(launcher)? {
            let judge = self.brutes.judge_of(brute, self.limits);

            match judge.judge(launcher, case).map(|judgement| judgement.verdict) {
                Ok(Verdict::RuntimeError) => {
                    self.note(&brute.file, MishapKind::Crashed, format!("{}, crashed", brute.file));
                }
                // A checker fails when one of the two answers is impossible, or too good.
                Ok(Verdict::WrongAnswer | Verdict::PresentationError) | Err(_) => {
                    return Ok(Some(&brute.file))
                }
                Ok(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit) => {
                    self.note(
                        &brute.file,
                        MishapKind::TooSlow,
                        format!("{}, broke a limit", brute.file),
                    );
                }
                Ok(_) => {}
            }
        }
        Ok(None)
    }

    pub fn cause_of(&self, kind: MishapKind) -> Option<String> {
        self.mishaps.iter().find(|mishap| mishap.kind == kind).map(|mishap| mishap.cause.clone())
    }

    fn note(&mut self, brute: &'a HelperFile, kind: MishapKind, cause: String) {
        self.mishaps.push(Mishap { brute, kind, cause });
    }
}
