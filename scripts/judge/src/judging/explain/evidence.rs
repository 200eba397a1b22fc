//! Picks the texts that are shown below a verdict.

use super::{panic_report, Detail, Excerpt};
use crate::build::Profile;
use crate::compare::Difference;
use crate::formats::{Text, TextKind};
use crate::judging::{Basis, Execution, Judgement, Verdict};
use crate::util::error::{At, Result};
use crate::util::preview::Preview;
use crate::workspace::Case;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Evidence {
    /// `detail` is how much this text deserves, if the report has the room.
    Text {
        label: &'static str,
        preview: Preview,
        detail: Detail,
    },
    Difference {
        expected: Box<ShownOutput>,
        actual: Box<ShownOutput>,
    },
}

/// One of two outputs that differ.
pub struct ShownOutput {
    pub preview: Preview,
    /// Around the first difference.
    pub excerpt: Excerpt,
}

/// Gathers the evidence for one case.
pub struct Collector {
    detail: Detail,
    profile: Profile,
    /// A launcher's files are soon removed, so one that the report may point to is copied here.
    copies: PathBuf,
    evidence: Vec<Evidence>,
}

impl Collector {
    pub fn new(detail: Detail, profile: Profile, copies: PathBuf) -> Self {
        Self { detail, profile, copies, evidence: Vec::new() }
    }

    pub fn collect(mut self, judgement: &Judgement, case: &Case) -> Result<Vec<Evidence>> {
        let is_full = self.detail == Detail::Full;
        if is_full || judgement.verdict.needs_attention() {
            self.add("input", Preview::of(&case.input)?, Detail::Brief);
        }

        let is_shown = is_full || judgement.verdict != Verdict::Accepted;
        if is_shown {
            self.add_basis(judgement)?;
        }

        match self.profile {
            Profile::Debug => self.add_stderr(judgement, Detail::Usual)?,
            _ if judgement.verdict == Verdict::Ran => self.add_stderr(judgement, Detail::Tight)?,
            _ if is_shown => self.add_stderr(judgement, Detail::Brief)?,
            _ => {}
        }
        Ok(self.evidence)
    }

    fn add_basis(&mut self, judgement: &Judgement) -> Result {
        let stdout = &judgement.solution.files.stdout;

        match &judgement.basis {
            Basis::RunAlone
                if judgement.verdict == Verdict::TimeLimit && self.detail != Detail::Full => {}
            Basis::RunAlone if judgement.verdict.is_failure() => {
                let output = self.lasting_preview(stdout)?;
                if output.size > 0 {
                    self.add("output so far", output, Detail::Brief);
                }
            }
            Basis::RunAlone => self.add("output", self.lasting_preview(stdout)?, Detail::Tight),
            Basis::Comparison { difference: None, .. } => {
                self.add("output", self.lasting_preview(stdout)?, Detail::Brief);
            }
            Basis::Comparison { answer, difference: Some(difference), .. } => {
                self.add_difference(difference, answer, stdout)?;
            }
            Basis::Checker { run: checker, result } => {
                match result {
                    None => self.add("output", self.lasting_preview(stdout)?, Detail::Brief),
                    Some(result) => {
                        self.add("end of the dialogue", Preview::of(stdout)?, Detail::Usual);
                        self.add(
                            "the interactor's RESULT",
                            self.lasting_preview(result)?,
                            Detail::Brief,
                        );
                    }
                }
                self.add_unless_empty("the checker says", &checker.files.stdout)?;
                self.add_unless_empty("the checker says", &checker.files.stderr)?;
            }
            Basis::Interactor(interactor) => {
                self.add("end of the dialogue", Preview::of(stdout)?, Detail::Usual);
                // When the solution failed first, the interactor only saw its input end.
                if judgement.verdict.is_rejection() {
                    self.add_unless_empty("the interactor says", &interactor.files.stderr)?;
                }
            }
        }
        Ok(())
    }

    fn add_difference(&mut self, difference: &Difference, answer: &Path, stdout: &Path) -> Result {
        let expected = ShownOutput {
            preview: Preview::of(answer)?,
            excerpt: Excerpt::around(
                &mut Text::open(answer, TextKind::Saved)?,
                difference.expected_offset,
            )?,
        };
        let actual = ShownOutput {
            preview: self.lasting_preview(stdout)?,
            excerpt: Excerpt::around(
                &mut Text::open(stdout, TextKind::Printed)?,
                difference.actual_offset,
            )?,
        };

        self.evidence
            .push(Evidence::Difference { expected: expected.into(), actual: actual.into() });
        Ok(())
    }

    fn add_stderr(&mut self, judgement: &Judgement, detail: Detail) -> Result {
        let Execution { files, program, .. } = &judgement.solution;
        let shorten = match judgement.fatal_panic() {
            Some(_) => panic_report::without_first_panic,
            None => panic_report::shortened,
        };

        let mut stderr = self.lasting_preview(&files.stderr)?;
        for end in [&mut stderr.head, &mut stderr.tail] {
            *end = shorten(&program.source.map.bytes_with_real_places(end));
        }

        if !stderr.head.is_empty() {
            self.add("stderr", stderr, detail);
        }
        Ok(())
    }

    fn add_unless_empty(&mut self, label: &'static str, file: &Path) -> Result {
        let preview = Preview::of(file)?;
        if preview.size > 0 {
            self.add(label, preview, Detail::Brief);
        }
        Ok(())
    }

    fn add(&mut self, label: &'static str, preview: Preview, detail: Detail) {
        self.evidence.push(Evidence::Text { label, preview, detail });
    }

    fn lasting_preview(&self, file: &Path) -> Result<Preview> {
        if self.detail != Detail::Full {
            return Preview::of(file);
        }

        let copy = self.copies.join(file.file_name().unwrap_or_default());
        fs::create_dir_all(&self.copies).at(&self.copies)?;
        fs::copy(file, &copy).at(&copy)?;
        Preview::of(&copy)
    }
}
