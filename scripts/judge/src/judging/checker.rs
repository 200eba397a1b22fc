//! Lets a checker decide whether an output is right.

use super::{clean_answer, clean_input, helper, Basis, Doubt, Judgement, Verdict};
use crate::builder::Helper;
use crate::error::{At, Result};
use crate::formats::{Origin, Text};
use crate::process::{Job, Launcher, Stdin};
use crate::workspace::{Case, Owner};
use std::fs;
use std::path::{Path, PathBuf};

/// No problem asks for this output.
const NONSENSE: &[u8] = b"?nonsense! @#$ ~\n";
/// A sound checker may loop forever on such an output, and nobody should wait for that.
const NONSENSE_CPU_MS: u64 = 300;

/// It judges the interactor's `result` if there is one, or else what the solution printed.
pub(super) fn decide<'a>(
    launcher: &mut Launcher,
    checker: &'a Helper,
    case: &Case,
    result: Option<PathBuf>,
    judgement: &mut Judgement<'a>,
) -> Result {
    let output = result.as_ref().unwrap_or(&judgement.solution.files.stdout);
    let job = job(launcher, checker, case, Text::open(output, Origin::Printed)?)?;
    let run = helper::run(launcher, checker, job)?;

    let verdict = match (helper::verdict(checker, &run), &case.answer, checker.file.owner) {
        // Most borrowed checkers read the answer, and cannot judge a case that has none.
        (Err(_), None, Owner::Collection) => return Ok(()),
        (Err(cause), None, Owner::User) => {
            bail!("{cause}\nIts ANSWER was empty, since there is no expected output (.out)")
        }
        (verdict, ..) => verdict?,
    };

    judgement.decide(verdict, "the checker rejects it");
    judgement.basis = Basis::Checker { run, result };
    judgement.doubt = case.answer.is_none().then_some(Doubt::EmptyAnswer);
    Ok(())
}

/// A checker that fails in any way has not accepted it.
pub(super) fn accepts_nonsense(launcher: &mut Launcher, checker: &Helper, case: &Case) -> bool {
    let Ok(mut job) = job(launcher, checker, case, Text::of(NONSENSE, Origin::Printed)) else {
        return false;
    };
    job.limits.cpu_ms = NONSENSE_CPU_MS;

    helper::run(launcher, checker, job).and_then(|run| helper::verdict(checker, &run))
        == Ok(Verdict::Accepted)
}

fn job(launcher: &Launcher, checker: &Helper, case: &Case, output: Text) -> Result<Job> {
    let files = [
        clean_input(launcher, &case.input)?,
        output.save_as(launcher.file("out"))?,
        clean_answer(launcher, case)?,
    ];

    if checker.file.owner == Owner::Collection {
        files[1..].iter().try_for_each(|file| tidy_line_ends(file))?;
    }
    Ok(helper::job(checker, &helper::file_arguments(checker, &files), Stdin::Empty))
}

/// Baekjoon forgives one space at a line's end and a missing last newline. A borrowed checker may not.
fn tidy_line_ends(file: &Path) -> Result {
    let mut tidy = Vec::new();

    for line in fs::read(file).at(file)?.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        tidy.extend(line.strip_suffix(b" ").unwrap_or(line));
        tidy.push(b'\n');
    }
    fs::write(file, tidy).at(file)
}
