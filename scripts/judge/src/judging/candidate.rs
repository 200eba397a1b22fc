//! A generator or a brute that is built when it is first needed, and can be dropped for a fault.

use crate::builder::{Builder, Helper};
use crate::error::Result;
use crate::workspace::{HelperFile, Owner, Problem};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Once, OnceLock};

/// Tells the user which helper was dropped, and why.
pub type OnDrop = fn(&HelperFile, &str);

pub struct Candidate<'a> {
    pub file: HelperFile,
    builder: &'a Builder,
    problem: &'a Problem,
    built: OnceLock<Result<Helper>>,
    is_dropped: AtomicBool,
    on_drop: OnDrop,
    told: Once,
}

impl<'a> Candidate<'a> {
    pub fn each_of(
        files: Vec<HelperFile>,
        builder: &'a Builder,
        problem: &'a Problem,
        on_drop: OnDrop,
    ) -> Vec<Self> {
        let candidates = files.into_iter().map(|file| Self {
            file,
            builder,
            problem,
            built: OnceLock::new(),
            is_dropped: AtomicBool::new(false),
            on_drop,
            told: Once::new(),
        });
        candidates.collect()
    }

    /// Waits, if another thread is building it.
    pub fn build(&self) -> &Result<Helper> {
        self.built.get_or_init(|| self.builder.helper(self.problem, &self.file))
    }

    pub fn is_built(&self) -> bool {
        self.built.get().is_some()
    }

    /// `None` once it is dropped. The user's own helper must compile.
    pub fn usable(&self) -> Result<Option<&Helper>> {
        match self.build() {
            Ok(helper) => Ok((!self.is_dropped.load(Relaxed)).then_some(helper)),
            Err(cause) => self.blame(cause).map(|()| None),
        }
    }

    /// A fault drops a borrowed helper, and is an error in the user's own.
    pub fn blame(&self, fault: &str) -> Result {
        if self.file.owner == Owner::User {
            return Err(fault.into());
        }
        self.drop_for(fault);
        Ok(())
    }

    pub fn drop_for(&self, fault: &str) {
        self.is_dropped.store(true, Relaxed);
        self.told.call_once(|| (self.on_drop)(&self.file, fault));
    }

    pub fn take_back(&self) {
        self.is_dropped.store(false, Relaxed);
    }
}
