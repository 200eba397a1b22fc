//! A problem's solution, in each of its builds.

use super::node::{self, OnNode};
use super::Call;
use crate::build::{Builder, Built, Profile, Program};
use crate::formats::{Text, TextKind};
use crate::process::Limits;
use crate::util::error::{unless_machine_failed, Result};
use crate::workspace::signature::Signature;
use crate::workspace::{Case, Form, Problem};
use std::path::Path;
use std::sync::OnceLock;
use std::thread;

const OUTPUT_LIMIT_BYTES: u64 = 64 << 20;

pub struct Solution<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub profile: Profile,
    pub native: Program,
    /// How long it may run on after it has broken the time limit.
    pub overtime_ms: u64,
    signature: Option<Signature>,
    debug: OnceLock<Built<Program>>,
    /// Where the submission is a JavaScript file. The error is why it cannot run here.
    pub on_node: Option<Result<OnNode>>,
}

impl<'a> Solution<'a> {
    pub fn build(builder: &'a Builder, problem: &'a Problem, profile: Profile) -> Built<Self> {
        let has_javascript = problem.form == Form::Function && profile != Profile::Debug;

        let (native, javascript) = thread::scope(|scope| {
            let javascript =
                has_javascript.then(|| scope.spawn(|| builder.javascript(problem, profile)));
            let native = builder.solution(problem, profile);
            (native, javascript.map(|thread| thread.join().expect("building does not panic")))
        });

        let native = native?;
        let on_node = match javascript.transpose()? {
            Some(text) => Some(unless_machine_failed(OnNode::find(builder, &native, text))?),
            None => None,
        };
        let (signature, debug) = (problem.signature(), OnceLock::new());
        Ok(Self { builder, problem, profile, native, overtime_ms: 0, signature, debug, on_node })
    }

    /// It is made when it is first needed. `None` if the native build is that already, or if it does not compile.
    pub fn debug_build(&self) -> Result<Option<Program>> {
        if self.profile == Profile::Debug {
            return Ok(None);
        }

        let built = self.debug.get_or_init(|| self.builder.solution(self.problem, Profile::Debug));
        Ok(unless_machine_failed(built.clone())?.ok())
    }

    /// An error unless the input is a list of arguments for `solution`, where the problem has one.
    pub fn check_input(&self, input: &Path) -> Result {
        match &self.signature {
            Some(signature) => signature.check_arguments(&mut Text::open(input, TextKind::Saved)?),
            None => Ok(()),
        }
    }

    /// One of its native builds, within the problem's limits.
    pub fn call(&self, build: &Program, case: &Case) -> Call<'a> {
        self.call_within(build, self.limits(case))
    }

    pub(super) fn call_node(&self, node: &OnNode, case: &Case) -> Call<'a> {
        let limits = self.limits(case).plus(node::EXTRA_CPU_MS, node::EXTRA_MEMORY_KB);
        self.call_within(&node.program, limits)
    }

    fn call_within(&self, program: &Program, limits: Limits) -> Call<'a> {
        let mut call = Call::new(&self.builder.launcher, program, limits);
        call.job.overtime_ms = self.overtime_ms;
        call
    }

    fn limits(&self, case: &Case) -> Limits {
        Limits {
            cpu_ms: self.problem.settings.time_limit_ms,
            memory_kb: self.problem.settings.memory_limit_mb * 1024,
            output_bytes: OUTPUT_LIMIT_BYTES.max(2 * case.answer_bytes()),
        }
    }
}
