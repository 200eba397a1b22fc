//! Lets a checker decide whether an output is right, as far as that checker can be trusted.

use super::{clean_input, helper, Basis, Execution, Judgement, Verdict};
use crate::builder::Helper;
use crate::error::Result;
use crate::formats::{Text, TextKind};
use crate::process::{Job, Launcher, Stdin};
use crate::workspace::{Case, Problem};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// No problem asks for this output.
const NONSENSE: &[u8] = b"?nonsense! @#$ ~\n";
/// A sound checker may loop forever on such an output, and nobody should wait for that.
const NONSENSE_CPU_MS: u64 = 300;
/// A checker that takes this for the answer finds hardly any output equal to it, or as good.
const DECOY_ANSWER: &[u8] = b"999999937\n";
/// How many cases are tried to learn whether it needs their answers.
const TRIED_CASES: usize = 10;

const ORDER: &str = "Make it read INPUT OUTPUT ANSWER (not Baekjoon's INPUT ANSWER OUTPUT), \
    and exit with 1 on a wrong output";
const NEEDS_ANSWER: &str = "there is no expected output, and the checker needs one";

pub struct Checker<'a> {
    problem: &'a Problem,
    pub helper: Helper,
    /// `None` when it crashes or hangs, which proves nothing.
    verdict_on_nonsense: OnceLock<Option<Verdict>>,
    needs_answers: OnceLock<bool>,
}

/// What a checker is given as its OUTPUT or its ANSWER.
#[derive(Clone, Copy)]
enum Given<'a> {
    Output(&'a Path),
    AnswerOf(&'a Case),
    Bytes(&'static [u8]),
}

impl<'a> Checker<'a> {
    pub fn new(problem: &'a Problem, helper: Helper) -> Self {
        Self {
            problem,
            helper,
            verdict_on_nonsense: OnceLock::new(),
            needs_answers: OnceLock::new(),
        }
    }

    /// It is asked once: about the problem's smallest case, or about `other` if there is none.
    pub(super) fn try_nonsense(&self, launcher: &mut Launcher, other: &Case) {
        self.verdict_on_nonsense.get_or_init(|| {
            let cases = self.problem.cases.iter().chain([other]);
            let case = cases.min_by_key(|case| (case.answer.is_none(), case.input_bytes()))?;

            let job = self.job(launcher, case, Given::Bytes(NONSENSE), Given::AnswerOf(case));
            let mut job = job.ok()?;
            job.limits.cpu_ms = NONSENSE_CPU_MS;
            self.ask(launcher, job)
        });
    }

    /// Why no verdict of it counts.
    pub fn fault(&self) -> Option<String> {
        let accepts_nonsense = self.verdict_on_nonsense.get() == Some(&Some(Verdict::Accepted));
        accepts_nonsense.then(|| format!("{}, accepts a nonsense output", self.helper.file))
    }

    /// It judges the interactor's `result` if there is one, or else what the solution printed.
    pub(super) fn decide<'j>(
        &'j self,
        launcher: &mut Launcher,
        case: &Case,
        result: Option<PathBuf>,
        judgement: &mut Judgement<'j>,
    ) -> Result {
        self.try_nonsense(launcher, case);
        if let Some(fault) = self.fault() {
            judgement.decide(Verdict::Unsure, &format!("{fault}. {ORDER}"));
            return Ok(());
        }

        let file = result.clone().unwrap_or(judgement.solution.files.stdout.clone());
        let output = Given::Output(&file);
        let run = self.run(launcher, case, output)?;
        let verdict = helper::verdict(&self.helper, &run);

        if case.answer.is_none() && self.depends_on_answer(launcher, case, output, &verdict) {
            judgement.decide(Verdict::Ran, NEEDS_ANSWER);
            return Ok(());
        }

        let verdict = verdict?;
        if verdict == Verdict::Accepted && self.may_have_judged_the_answer(launcher, case, output) {
            let doubt =
                "crashes on nonsense, and accepts this output in only one order of its files";
            judgement.decide(Verdict::Unsure, &format!("{}, {doubt}. {ORDER}", self.helper.file));
        } else {
            judgement.decide(verdict, "the checker rejects it");
        }
        judgement.basis = Basis::Checker { run, result };
        Ok(())
    }

    /// A checker in Baekjoon's order takes the nonsense for the answer, and so may crash on it.
    fn may_have_judged_the_answer(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: Given,
    ) -> bool {
        if case.answer.is_none() || self.verdict_on_nonsense.get() != Some(&None) {
            return false;
        }

        // One that accepts with nonsense for its ANSWER has surely judged OUTPUT.
        let swapped = (Given::AnswerOf(case), output);
        let without_answer = (output, Given::Bytes(NONSENSE));
        [swapped, without_answer].into_iter().all(|(output, answer)| {
            self.verdict_on(launcher, case, output, answer) != Some(Verdict::Accepted)
        })
    }

    /// `verdict` is what it said with an empty ANSWER. It is now given the likeliest one to change that.
    fn depends_on_answer(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: Given,
        verdict: &Result<Verdict>,
    ) -> bool {
        if *self.needs_answers.get_or_init(|| self.needs_a_stored_answer(launcher)) {
            return true;
        }

        let verdict = verdict.as_ref().ok().copied();
        let answer = match verdict {
            Some(Verdict::Accepted) => Given::Bytes(DECOY_ANSWER),
            _ => output,
        };
        self.verdict_on(launcher, case, output, answer) != verdict
    }

    fn needs_a_stored_answer(&self, launcher: &mut Launcher) -> bool {
        let answered = self.problem.cases.iter().filter(|case| case.answer.is_some());

        answered.take(TRIED_CASES).any(|case| {
            let answer = Given::AnswerOf(case);
            self.verdict_on(launcher, case, answer, answer)
                != self.verdict_on(launcher, case, answer, Given::Bytes(b""))
        })
    }

    fn run(&self, launcher: &mut Launcher, case: &Case, output: Given) -> Result<Execution<'_>> {
        let job = self.job(launcher, case, output, Given::AnswerOf(case))?;
        helper::run(launcher, &self.helper, job)
    }

    fn verdict_on(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        output: Given,
        answer: Given,
    ) -> Option<Verdict> {
        let job = self.job(launcher, case, output, answer).ok()?;
        self.ask(launcher, job)
    }

    /// `None` when it fails. What it has said about the real output stays in its files.
    fn ask(&self, launcher: &mut Launcher, job: Job) -> Option<Verdict> {
        let run = helper::run(launcher, &self.helper, Job { name: "probe".into(), ..job }).ok()?;
        helper::verdict(&self.helper, &run).ok()
    }

    fn job(&self, launcher: &Launcher, case: &Case, output: Given, answer: Given) -> Result<Job> {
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

impl Given<'_> {
    fn text(self) -> Result<Text<'static>> {
        match self {
            Self::Output(file) => Text::open(file, TextKind::Printed),
            Self::AnswerOf(case) => case.answer_text(),
            Self::Bytes(bytes) => Ok(Text::of(bytes, TextKind::Printed)),
        }
    }
}
