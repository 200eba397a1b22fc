//! Decides whether an output is right: by comparing, by a checker, or by an interactor.

use super::{clean_input, helper, Basis, Execution, Judgement, Verdict};
use crate::builder::{Builder, Helper};
use crate::compare::{self, Comparison};
use crate::error::{At, Result};
use crate::formats::{Origin, Text};
use crate::process::{Launcher, Stdin};
use crate::workspace::{Case, HelperFile, Owner, Problem, Role};
use std::fs;
use std::path::Path;

#[derive(Clone)]
pub enum Decider {
    Unchecked,
    Comparison(Comparison),
    Checker(Helper),
    Interactor(Helper),
}

impl Decider {
    /// A borrowed checker that does not build only adds a warning.
    pub fn of(builder: &Builder, problem: &Problem, warnings: &mut Vec<String>) -> Result<Self> {
        problem.require_interactor()?;

        let checker = match problem.checker()? {
            None => None,
            Some(file) => match builder.helper(problem, &file) {
                Err(cause) if file.owner == Owner::Collection => {
                    warnings.push(format!("{cause}; going on without that checker"));
                    None
                }
                built => Some(built?),
            },
        };

        match (checker, builder.own_helper(problem, Role::Interactor)?) {
            (None, None) => Ok(Self::Comparison(problem.settings.rule)),
            (Some(checker), None) => Ok(Self::Checker(checker)),
            (None, Some(interactor)) => Ok(Self::Interactor(interactor)),
            _ => Err("it has both a checker and an interactor; keep one").at(&problem.folder),
        }
    }

    pub fn borrowed_checker(&self) -> Option<&HelperFile> {
        match self {
            Self::Checker(Helper { file, .. }) if file.owner == Owner::Collection => Some(file),
            _ => None,
        }
    }

    /// For a solution that ran alone.
    pub(super) fn decide<'a>(
        &'a self,
        launcher: &mut Launcher,
        case: &Case,
        solution: Execution<'a>,
    ) -> Result<Judgement<'a>> {
        let judgement = Judgement::of(solution);
        if judgement.verdict.is_failure() {
            return Ok(judgement);
        }

        match (self, &case.answer) {
            (Self::Checker(checker), _) => by_checker(launcher, checker, case, judgement),
            (Self::Comparison(rule), Some(answer)) => by_comparison(*rule, answer, judgement),
            _ => Ok(judgement),
        }
    }
}

fn by_comparison<'a>(
    rule: Comparison,
    answer: &Path,
    mut judgement: Judgement<'a>,
) -> Result<Judgement<'a>> {
    let expected = &mut Text::open(answer, Origin::Saved)?;
    let actual = &mut Text::open(&judgement.solution.files.stdout, Origin::Printed)?;
    let difference = compare::first_difference(rule, expected, actual).at(answer)?;

    match &difference {
        None => judgement.decide(Verdict::Accepted, ""),
        Some(found) if found.only_white_space => {
            judgement.decide(Verdict::PresentationError, "only the white space differs")
        }
        Some(found) => {
            judgement.decide(Verdict::WrongAnswer, found.remark.as_deref().unwrap_or(""))
        }
    }

    judgement.basis = Basis::Comparison { rule, answer: answer.into(), difference };
    Ok(judgement)
}

fn by_checker<'a>(
    launcher: &mut Launcher,
    checker: &'a Helper,
    case: &Case,
    mut judgement: Judgement<'a>,
) -> Result<Judgement<'a>> {
    let output = Text::open(&judgement.solution.files.stdout, Origin::Printed)?;
    let answer = match &case.answer {
        Some(path) => Text::open(path, Origin::Saved)?,
        None => Text::of(b"", Origin::Saved),
    };
    let files = [
        clean_input(launcher, &case.input)?,
        output.save_as(launcher.file("out"))?,
        answer.save_as(launcher.file("answer"))?,
    ];

    if checker.file.owner == Owner::Collection {
        files[1..].iter().try_for_each(|file| tidy_line_ends(file))?;
    }

    let run =
        helper::run(launcher, checker, &helper::file_arguments(checker, &files), Stdin::Empty)?;
    match helper::verdict(checker, &run) {
        // Most borrowed checkers read the answer, and cannot judge a case that has none.
        Err(_) if checker.file.owner == Owner::Collection && case.answer.is_none() => {
            return Ok(judgement)
        }
        verdict => judgement.decide(verdict?, "the checker rejects it"),
    }
    judgement.basis = Basis::Checker(run);
    Ok(judgement)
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

/// The launcher has marked as dismissed the side that did not fail first.
pub(super) fn by_interactor<'a>(
    solution: Execution<'a>,
    helper: &Helper,
    interactor: Execution<'a>,
) -> Result<Judgement<'a>> {
    let mut judgement = Judgement::of(solution);

    if !judgement.verdict.is_failure() {
        match helper::verdict(helper, &interactor)? {
            Verdict::Accepted if judgement.solution.usage.left_unread => judgement
                .decide(Verdict::WrongAnswer, "it printed more after the interactor had accepted"),
            verdict => judgement.decide(verdict, "the interactor rejects it"),
        }
    }

    judgement.basis = Basis::Interactor(interactor);
    Ok(judgement)
}
