//! Drives the real binary on real programs, in temporary workspaces.

mod adding;
mod borrowing;
mod building;
mod cases;
#[cfg(unix)]
mod clipboard;
mod copy;
mod cpp;
mod creating;
mod diagnostics;
mod doubtful_samples;
mod editions;
mod functions;
mod hints;
mod layers;
mod limits;
mod living;
mod modules;
mod own_code;
mod readme;
mod released;
mod reports;
mod running;
mod selecting;
mod sharing;
mod shipped;
mod special;
mod stress;
mod stress_untested;
mod support;
mod templates;
#[cfg(target_os = "linux")]
mod terminal;
mod trimming;
mod unsure;
mod usage;
mod validators;
mod verdicts;
mod waiting;
