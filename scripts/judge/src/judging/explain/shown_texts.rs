//! Picks the texts that are shown below a verdict.

use super::{panic_report, Detail, Excerpt};
use crate::build::Profile;
use crate::compare::Mode;
use crate::formats::{Text, TextKind};
use crate::judging::{Compared, DecidedBy, FinishedRun, JudgedRun, Solution, Verdict};
use crate::util::error::{At, Result};
use crate::util::preview::Preview;
use crate::workspace::Case;
use std::fs;
use std::path::{Path, PathBuf};

// How many lines are shown of a text that is too long for the screen.
pub const FIRST_LINES: usize = 2;
const FEW_LINES: usize = 7;
const MANY_LINES: usize = 40;

pub enum ShownText {
    Text { label: &'static str, preview: Preview, lines: usize },
    Difference { expected: Box<ShownOutput>, actual: Box<ShownOutput>, is_json: bool },
}

/// One of two outputs that differ.
pub struct ShownOutput {
    pub preview: Preview,
    /// Around the first difference.
    pub excerpt: Excerpt,
}

/// Gathers the texts for one case.
struct Collector {
    /// A run's files are soon removed, so a report that names them needs copies.
    copies: Option<PathBuf>,
    texts: Vec<ShownText>,
}

pub fn collect(
    solution: &Solution,
    detail: Detail,
    judged: &JudgedRun,
    case: &Case,
) -> Result<Vec<ShownText>> {
    let (is_full, verdict) = (detail == Detail::Full, judged.verdict);
    let copies =
        is_full.then(|| solution.builder.target.folder.join("shown").join(&solution.problem.id));
    let mut collector = Collector { copies, texts: Vec::new() };

    if is_full || verdict.needs_attention() {
        collector.add("input", Preview::of(&case.input)?, FEW_LINES);
    }
    let is_shown = is_full || verdict != Verdict::Accepted;
    if is_shown {
        collector.add_outputs(judged, is_full)?;
    }

    match solution.profile {
        Profile::Debug => collector.add_stderr(judged, MANY_LINES)?,
        _ if verdict == Verdict::Ran => collector.add_stderr(judged, FIRST_LINES)?,
        _ if is_shown => collector.add_stderr(judged, FEW_LINES)?,
        _ => {}
    }
    Ok(collector.texts)
}

impl Collector {
    fn add_outputs(&mut self, judged: &JudgedRun, is_full: bool) -> Result {
        let (verdict, stdout) = (judged.verdict, &judged.run.stdout);
        let output = self.lasting_preview(stdout, "solution.stdout")?;

        match &judged.decided_by {
            DecidedBy::Nothing if verdict == Verdict::TimeLimit && !is_full => {}
            DecidedBy::Nothing if verdict.is_failure() => {
                self.add_unless_empty("output so far", output)
            }
            DecidedBy::Nothing => self.add("output", output, FIRST_LINES),
            DecidedBy::Comparison(Compared { difference: None, .. }) => {
                self.add("output", output, FEW_LINES)
            }
            DecidedBy::Comparison(Compared { rule, answer, difference: Some(first), .. }) => {
                let wanted =
                    Excerpt::around(Text::open(answer, TextKind::Saved)?, first.expected_offset)?;
                let printed =
                    Excerpt::around(Text::open(stdout, TextKind::Printed)?, first.actual_offset)?;

                self.texts.push(ShownText::Difference {
                    expected: Box::new(ShownOutput {
                        preview: Preview::of(answer)?,
                        excerpt: wanted,
                    }),
                    actual: Box::new(ShownOutput { preview: output, excerpt: printed }),
                    is_json: rule.mode == Mode::Json,
                });
            }
            DecidedBy::Checker(checker) => {
                self.add("output", output, FEW_LINES);
                self.add_checkers_words(checker)?;
            }
            DecidedBy::Interactor(interactor) => {
                self.add_dialogue(interactor)?;
                // When the solution failed first, the interactor only saw its input end.
                if verdict.is_rejection() {
                    self.add_unless_empty("the interactor says", Preview::of(&interactor.stderr)?);
                }
            }
            DecidedBy::InteractorAndChecker { interactor, result, checker } => {
                self.add_dialogue(interactor)?;
                self.add(
                    "the interactor's RESULT",
                    self.lasting_preview(result, "result")?,
                    FEW_LINES,
                );
                self.add_checkers_words(checker)?;
            }
        }
        Ok(())
    }

    fn add_dialogue(&mut self, interactor: &FinishedRun) -> Result {
        let dialogue = self.lasting_preview(&interactor.stdout, "dialogue")?;
        self.add("end of the dialogue", dialogue, MANY_LINES);
        Ok(())
    }

    fn add_checkers_words(&mut self, checker: &FinishedRun) -> Result {
        self.add_unless_empty("the checker says", Preview::of(&checker.stdout)?);
        self.add_unless_empty("the checker says", Preview::of(&checker.stderr)?);
        Ok(())
    }

    fn add_stderr(&mut self, judged: &JudgedRun, lines: usize) -> Result {
        let run = &judged.run;
        let shorten = match judged.fatal_panic() {
            Some(_) => panic_report::without_first_panic,
            None => panic_report::shortened,
        };

        let mut stderr = self.lasting_preview(&run.stderr, "solution.stderr")?;
        for end in [&mut stderr.head, &mut stderr.tail] {
            *end = shorten(&run.source.map.bytes_with_real_places(end));
        }

        if !stderr.head.is_empty() {
            self.add("stderr", stderr, lines);
        }
        Ok(())
    }

    fn add_unless_empty(&mut self, label: &'static str, preview: Preview) {
        if preview.size > 0 {
            self.add(label, preview, FEW_LINES);
        }
    }

    fn add(&mut self, label: &'static str, preview: Preview, lines: usize) {
        self.texts.push(ShownText::Text { label, preview, lines });
    }

    fn lasting_preview(&self, file: &Path, name: &str) -> Result<Preview> {
        let Some(copies) = &self.copies else { return Preview::of(file) };

        let copy = copies.join(name);
        fs::create_dir_all(copies).and_then(|()| fs::copy(file, &copy)).at(&copy)?;
        Preview::of(&copy)
    }
}
