//! Drives the real binary on real programs, in temporary workspaces.

mod building;
mod copy;
mod creating;
mod fast_template;
mod functions;
mod limits;
mod reports;
mod shipped;
mod special;
mod stress;
mod support;
mod usage;
mod verdicts;
mod waiting;
