//! Gathers the programs that make inputs: the user's own, or else borrowed ones.

use crate::builder::{Builder, Helper};
use crate::error::Result;
use crate::util::parallel;
use crate::workspace::{HelperFile, JudgeKind, Problem, Role};
use std::sync::OnceLock;
use std::time::Instant;

/// It is built when it is first needed.
pub struct LazyHelper<'a> {
    pub file: HelperFile,
    builder: &'a Builder,
    problem: &'a Problem,
    built: OnceLock<Result<Helper>>,
}

pub struct Helpers<'a> {
    pub generators: Vec<LazyHelper<'a>>,
    pub singlegens: Vec<LazyHelper<'a>>,
    pub validator: Option<LazyHelper<'a>>,
    /// The user's own comes first. An interactive problem has no answers, and so no brute.
    pub brutes: Vec<LazyHelper<'a>>,
}

impl LazyHelper<'_> {
    /// Waits, if another thread is building it.
    pub fn build(&self) -> Result<&Helper> {
        let built = self.built.get_or_init(|| self.builder.helper(self.problem, &self.file));
        built.as_ref().map_err(String::clone)
    }

    pub fn is_built(&self) -> bool {
        self.built.get().is_some()
    }
}

impl<'a> Helpers<'a> {
    pub fn gather(builder: &'a Builder, problem: &'a Problem) -> Result<Self> {
        let lazy = |file| LazyHelper { file, builder, problem, built: OnceLock::new() };
        let shared = &problem.shared;

        let mut brutes = Vec::new();
        if !problem.is_interactive() {
            brutes.extend(problem.helper(Role::Brute)?);
            brutes.extend_from_slice(&shared.brutes);
        }
        let generators = match problem.helper(Role::Generator)? {
            Some(own) => vec![own],
            None => shared.generators.clone(),
        };

        Ok(Self {
            generators: generators.into_iter().map(lazy).collect(),
            singlegens: shared.singlegens.iter().cloned().map(lazy).collect(),
            validator: shared.validator.clone().map(lazy),
            brutes: brutes.into_iter().map(lazy).collect(),
        })
    }

    pub fn of_inputs(&self) -> impl Iterator<Item = &LazyHelper<'a>> {
        self.generators.iter().chain(&self.singlegens).chain(&self.validator)
    }

    /// Side by side. A later brute is built only when it has to be asked.
    pub fn build_all(&self, progress: fn(&str)) {
        let first_brute = self.brutes.iter().take(1);
        let all: Vec<&LazyHelper> = first_brute.chain(self.of_inputs()).collect();
        let started = Instant::now();

        parallel::for_each(
            &all,
            |(), helper| helper.build().is_ok(),
            drop,
            |done| {
                let Some(next) = all.iter().find(|helper| !helper.is_built()) else { return };
                let (name, seconds) = (next.file.name(), started.elapsed().as_secs());
                progress(&format!("compiling {name} ({done} of {} done, {seconds} s)", all.len()));
            },
        );
    }
}

/// The helpers that the user has to write for a run that checks outputs.
pub fn missing_roles(problem: &Problem) -> Result<Vec<Role>> {
    let lacks = |role| problem.helper(role).map(|file| file.is_none());
    let has_checker = problem.checker()?.is_some();
    let mut roles = Vec::new();

    if lacks(Role::Generator)? && !problem.shared.has_inputs() {
        roles.push(Role::Generator);
    }
    if problem.is_interactive() {
        if lacks(Role::Interactor)? {
            roles.push(Role::Interactor);
        }
        return Ok(roles);
    }

    if lacks(Role::Brute)? && problem.shared.brutes.is_empty() && !has_checker {
        roles.push(Role::Brute);
    }
    let settings = &problem.settings;
    if settings.kind == JudgeKind::Special && settings.rule.tolerance.is_none() && !has_checker {
        roles.push(Role::Checker);
    }
    Ok(roles)
}
