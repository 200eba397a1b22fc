//! Picks the texts that are shown below a verdict.

use super::{panic_report, Detail};
use crate::builder::Profile;
use crate::compare::Difference;
use crate::error::{At, Result};
use crate::formats::{Excerpt, Origin, Preview, Text};
use crate::judging::{Basis, Execution, Judgement, Verdict};
use crate::workspace::Case;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Evidence {
    Text { label: &'static str, preview: Preview, room: Room },
    Difference { expected: Box<Compared>, actual: Box<Compared> },
}

/// One of two outputs that differ.
pub struct Compared {
    pub preview: Preview,
    /// Around the first difference.
    pub excerpt: Excerpt,
}

/// How much of the screen a text deserves.
#[derive(Clone, Copy)]
pub enum Room {
    /// For a case that neither passes nor fails, and so is shown on every run.
    Small,
    Usual,
    /// For the text that matters most.
    Large,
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
            self.add("input", Preview::of(&case.input)?, Room::Usual);
        }

        let is_shown = is_full || judgement.verdict != Verdict::Accepted;
        if is_shown {
            self.add_basis(judgement)?;
        }

        match self.profile {
            Profile::Debug => self.add_stderr(judgement, Room::Large)?,
            _ if judgement.verdict == Verdict::Ran => self.add_stderr(judgement, Room::Small)?,
            _ if is_shown => self.add_stderr(judgement, Room::Usual)?,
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
                    self.add("output so far", output, Room::Usual);
                }
            }
            Basis::RunAlone => self.add("output", self.lasting_preview(stdout)?, Room::Small),
            Basis::Comparison { difference: None, .. } => {
                self.add("output", self.lasting_preview(stdout)?, Room::Usual);
            }
            Basis::Comparison { answer, difference: Some(difference), .. } => {
                self.add_difference(difference, answer, stdout)?;
            }
            Basis::Checker { run: checker, result } => {
                match result {
                    None => self.add("output", self.lasting_preview(stdout)?, Room::Usual),
                    Some(result) => {
                        self.add("end of the dialogue", Preview::of(stdout)?, Room::Large);
                        self.add(
                            "the interactor's RESULT",
                            self.lasting_preview(result)?,
                            Room::Usual,
                        );
                    }
                }
                self.add_unless_empty("the checker says", &checker.files.stdout)?;
                self.add_unless_empty("the checker says", &checker.files.stderr)?;
            }
            Basis::Interactor(interactor) => {
                self.add("end of the dialogue", Preview::of(stdout)?, Room::Large);
                // When the solution failed first, the interactor only saw its input end.
                if judgement.verdict.is_rejection() {
                    self.add_unless_empty("the interactor says", &interactor.files.stderr)?;
                }
            }
        }
        Ok(())
    }

    fn add_difference(&mut self, difference: &Difference, answer: &Path, stdout: &Path) -> Result {
        let expected = Compared {
            preview: Preview::of(answer)?,
            excerpt: Excerpt::around(
                &mut Text::open(answer, Origin::Saved)?,
                difference.expected_offset,
            )?,
        };
        let actual = Compared {
            preview: self.lasting_preview(stdout)?,
            excerpt: Excerpt::around(
                &mut Text::open(stdout, Origin::Printed)?,
                difference.actual_offset,
            )?,
        };

        self.evidence
            .push(Evidence::Difference { expected: expected.into(), actual: actual.into() });
        Ok(())
    }

    fn add_stderr(&mut self, judgement: &Judgement, room: Room) -> Result {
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
            self.add("stderr", stderr, room);
        }
        Ok(())
    }

    fn add_unless_empty(&mut self, label: &'static str, file: &Path) -> Result {
        let preview = Preview::of(file)?;
        if preview.size > 0 {
            self.add(label, preview, Room::Usual);
        }
        Ok(())
    }

    fn add(&mut self, label: &'static str, preview: Preview, room: Room) {
        self.evidence.push(Evidence::Text { label, preview, room });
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
