//! Runs a checker: on the output, and on the other files that `trust` asks about.

use super::trust::{trust, Claim, Probe, Trust};
use super::{clean_input, helper, DecidedBy, FinishedRun, JudgedRun, Verdict};
use crate::build::Helper;
use crate::formats::{Text, TextKind};
use crate::process::{Job, Launcher, Stdin};
use crate::util::error::Result;
use crate::workspace::{Case, Problem};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// No problem asks for this output.
const NONSENSE: &[u8] = b"?nonsense! @#$ ~\n";
/// A sound checker may loop forever on such an output, and nobody should wait for that.
const NONSENSE_CPU_MS: u64 = 300;
/// A helper that takes this for the answer finds hardly any output equal to it, or as good.
pub(super) const DECOY_ANSWER: &[u8] = b"999999937\n";
/// How many of the stored cases a probe tries.
const TRIED_CASES: usize = 10;

const ORDER: &str = "Make it read INPUT OUTPUT ANSWER (not Baekjoon's INPUT ANSWER OUTPUT), \
    and exit with 1 on a wrong output";
const NO_ANSWER_ACCEPTED: &str = "rejects this output, but it accepts no expected output either. \
    Import the samples, or write a checker of your own";
const ONE_ORDER: &str = "accepts this output in only one order of its files";
const NEEDS_ANSWER: &str = "there is no expected output, and the checker needs one";

pub struct Checker<'a> {
    problem: &'a Problem,
    pub helper: Helper,
    accepts_nonsense: OnceLock<bool>,
    accepts_a_stored_answer: OnceLock<bool>,
    needs_a_stored_answer: OnceLock<bool>,
}

/// What a checker is given as its OUTPUT or its ANSWER.
#[derive(Clone, Copy)]
enum CheckerFile<'a> {
    Output(&'a Path),
    AnswerOf(&'a Case),
    Bytes(&'static [u8]),
}

impl<'a> Checker<'a> {
    pub fn new(problem: &'a Problem, helper: Helper) -> Self {
        Self {
            problem,
            helper,
            accepts_nonsense: OnceLock::new(),
            accepts_a_stored_answer: OnceLock::new(),
            needs_a_stored_answer: OnceLock::new(),
        }
    }

    /// It is asked once: about the problem's smallest case, or about `other` if there is none.
    pub(super) fn accepts_nonsense(&self, launcher: &mut Launcher, other: &Case) -> bool {
        *self.accepts_nonsense.get_or_init(|| {
            let cases = self.problem.cases.iter().chain([other]);
            let smallest = cases.min_by_key(|case| (case.answer.is_none(), case.input_bytes()));
            let case = smallest.unwrap_or(other);

            let job =
                self.job(launcher, case, CheckerFile::Bytes(NONSENSE), CheckerFile::AnswerOf(case));
            let Ok(mut job) = job else { return false };
            job.limits.cpu_ms = NONSENSE_CPU_MS;
            self.ask(launcher, job) == Some(Verdict::Accepted)
        })
    }

    pub fn has_accepted_nonsense(&self) -> bool {
        self.accepts_nonsense.get() == Some(&true)
    }

    /// It judges the interactor's `result` if there is one, or else what the solution printed.
    pub(super) fn decide<'j>(
        &'j self,
        launcher: &mut Launcher,
        case: &Case,
        result: Option<PathBuf>,
        judged: &mut JudgedRun<'j>,
    ) -> Result {
        let file = result.clone().unwrap_or(judged.solution.files.stdout.clone());
        let output = CheckerFile::Output(&file);
        let run = self.run(launcher, case, output)?;
        let verdict = helper::verdict(&self.helper, &run);

        let claim = Claim {
            verdict: verdict.as_ref().ok().copied(),
            is_borrowed: self.helper.file.is_borrowed(),
            has_answer: case.answer.is_some(),
        };
        let unsure = |cause: &str| (Verdict::Unsure, format!("{}, {cause}", self.helper.file));

        let (verdict, reason) =
            match trust(claim, |probe| self.probe(probe, launcher, case, output, claim)) {
                Trust::Counts => (verdict?, "the checker rejects it".into()),
                Trust::AcceptsNonsense => unsure(&format!("accepts a nonsense output. {ORDER}")),
                Trust::MayTakeAnotherOrder => unsure(&format!("{ONE_ORDER}. {ORDER}")),
                Trust::AcceptsNoAnswer => unsure(NO_ANSWER_ACCEPTED),
                Trust::NeedsTheMissingAnswer => {
                    judged.decide(Verdict::Ran, NEEDS_ANSWER);
                    return Ok(());
                }
            };

        judged.decide(verdict, &reason);
        judged.decided_by = DecidedBy::Checker { run, result };
        Ok(())
    }

    fn probe(
        &self,
        probe: Probe,
        launcher: &mut Launcher,
        case: &Case,
        output: CheckerFile,
        claim: Claim,
    ) -> bool {
        let answer = CheckerFile::AnswerOf(case);

        match probe {
            Probe::AcceptsNonsense => self.accepts_nonsense(launcher, case),
            Probe::AcceptsTheAnswer => self.accepts(launcher, case, answer, answer),
            Probe::AcceptsAStoredAnswer => self.accepts_a_stored_answer(launcher),
            Probe::AcceptsSwappedFiles => self.accepts(launcher, case, answer, output),
            Probe::AcceptsWithoutTheAnswer => {
                self.accepts(launcher, case, output, CheckerFile::Bytes(NONSENSE))
            }
            Probe::DependsOnAnswer => {
                // The ANSWER that is the likeliest to change what it said with an empty one.
                let other = match claim.verdict {
                    Some(Verdict::Accepted) => CheckerFile::Bytes(DECOY_ANSWER),
                    _ => output,
                };
                self.needs_a_stored_answer(launcher)
                    || self.verdict_on(launcher, case, output, other) != claim.verdict
            }
        }
    }

    fn accepts_a_stored_answer(&self, launcher: &mut Launcher) -> bool {
        *self.accepts_a_stored_answer.get_or_init(|| {
            self.answered_cases().any(|case| {
                self.accepts(
                    launcher,
                    case,
                    CheckerFile::AnswerOf(case),
                    CheckerFile::AnswerOf(case),
                )
            })
        })
    }

    fn needs_a_stored_answer(&self, launcher: &mut Launcher) -> bool {
        *self.needs_a_stored_answer.get_or_init(|| {
            self.answered_cases().any(|case| {
                let answer = CheckerFile::AnswerOf(case);
                self.verdict_on(launcher, case, answer, answer)
                    != self.verdict_on(launcher, case, answer, CheckerFile::Bytes(b""))
            })
        })
    }

    fn answered_cases(&self) -> impl Iterator<Item = &Case> {
        self.problem.cases.iter().filter(|case| case.answer.is_some()).take(TRIED_CASES)
    }

    fn accepts(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
    ) -> bool {
        self.verdict_on(launcher, case, output, answer) == Some(Verdict::Accepted)
    }

    fn run(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: CheckerFile,
    ) -> Result<FinishedRun<'_>> {
        let job = self.job(launcher, case, output, CheckerFile::AnswerOf(case))?;
        helper::run(launcher, &self.helper, job)
    }

    fn verdict_on(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
    ) -> Option<Verdict> {
        let job = self.job(launcher, case, output, answer).ok()?;
        self.ask(launcher, job)
    }

    /// `None` when it fails. What it has said about the real output stays in its files.
    fn ask(&self, launcher: &mut Launcher, job: Job) -> Option<Verdict> {
        let run = helper::run(launcher, &self.helper, Job { name: "probe".into(), ..job }).ok()?;
        helper::verdict(&self.helper, &run).ok()
    }

    fn job(
        &self,
        launcher: &Launcher,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
    ) -> Result<Job> {
        // A collection's own site trims both texts, and its checkers were only ever tried so.
        let save =
            if self.helper.file.is_borrowed() { Text::save_trimmed_as } else { Text::save_as };

        let files = [
            clean_input(launcher, &case.input)?,
            save(output.text()?, launcher.file("out"))?,
            save(answer.text()?, launcher.file("answer"))?,
        ];
        Ok(helper::job(&self.helper, &helper::file_arguments(&self.helper, &files), Stdin::Empty))
    }
}

impl CheckerFile<'_> {
    fn text(self) -> Result<Text<'static>> {
        match self {
            Self::Output(file) => Text::open(file, TextKind::Printed),
            Self::AnswerOf(case) => case.answer_text(),
            Self::Bytes(bytes) => Ok(Text::of(bytes, TextKind::Printed)),
        }
    }
}
