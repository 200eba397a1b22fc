//! Finds out whether `process::exit` lost some output, by running the case with a panic in its place.
//! A panic drops the buffers on its way out, and so they are written.

use crate::builder::{Builder, Product, Profile, Recipe};
use crate::bundle::Bundle;
use crate::formats::rust::{self, Token};
use crate::judging::Judge;
use crate::process::Launcher;
use crate::workspace::Case;
use std::sync::OnceLock;

pub const HINT: &str = "process::exit lost the output that was still in a buffer.\n\
    Call out.flush() before it, or use return";
/// Like `exit`, it takes a number and never returns.
const PANIC: &str = "std::panic::panic_any";

/// It makes its build only when it is first asked, and only for a source that calls `exit`.
pub struct LostOutputFinder<'a> {
    builder: &'a Builder,
    judge: &'a Judge<'a>,
    judge_without_exit: OnceLock<Option<Judge<'a>>>,
}

impl<'a> LostOutputFinder<'a> {
    pub fn new(builder: &'a Builder, judge: &'a Judge<'a>) -> Self {
        Self { builder, judge, judge_without_exit: OnceLock::new() }
    }

    pub fn prints_more_than(&self, bytes: u64, launcher: &mut Launcher, case: &Case) -> bool {
        let Some(judge) = self.judge_without_exit.get_or_init(|| self.build()) else {
            return false;
        };

        judge.judge(launcher, case).is_ok_and(|judgement| {
            judgement.fatal_panic().is_some() && judgement.solution.usage.output_bytes > bytes
        })
    }

    fn build(&self) -> Option<Judge<'a>> {
        let source = &self.judge.solution.source;
        let text = without_exit(std::str::from_utf8(&source.text).ok()?)?;

        let recipe = Recipe::new(self.judge.problem, Product::Solution(Profile::Release));
        let changed = Bundle { text: text.into(), ..source.clone() };

        let mut judge = self.judge.clone();
        judge.solution =
            self.builder.compile(Recipe { slot: "no-exit", ..recipe }, vec![changed]).ok()?;
        Some(judge)
    }
}

/// `None` when there is nothing to replace.
fn without_exit(source: &str) -> Option<String> {
    let tokens = rust::tokens(source);
    let mut changed = String::new();
    let mut done = 0;

    for at in (0..tokens.len()).filter(|&at| may_exit_with_zero(&tokens[..at], &tokens[at..])) {
        let mut first = at;
        while let [.., Token { text: "std" | "process", .. }, Token { text: ":", .. }, Token { text: ":", .. }] =
            tokens[..first]
        {
            first -= 3;
        }

        changed += &source[done..tokens[first].start];
        changed += PANIC;
        done = tokens[at].end();
    }
    (done > 0).then(|| changed + &source[done..])
}

/// The templates' own `exit(1)` does not count, since that would have been RE.
fn may_exit_with_zero(before: &[Token], from_name: &[Token]) -> bool {
    match (before.last().map(|token| token.text), from_name) {
        (Some("." | "fn"), _) => false,
        (_, [Token { text: "exit", .. }, Token { text: "(", .. }, code, ..]) => {
            !matches!(code.text.parse::<u32>(), Ok(1..))
        }
        _ => false,
    }
}
