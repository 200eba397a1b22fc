//! Picks the comments that go from library code: all but a copyright or licence notice.

use super::cut::Cuts;
use crate::build::bundle::brackets::in_macro_arguments;
use crate::formats::rust::{Token, TokenKind};
use std::ops::Range;

const NOTICE_WORDS: [&str; 7] =
    ["copyright", "license", "licence", "spdx-", "©", "저작권", "라이선스"];

/// `tokens` include the comments, and `code` does not.
pub fn to_remove(text: &str, tokens: &[Token], code: &[Token], cuts: &Cuts) -> Vec<Range<usize>> {
    let in_macro = in_macro_arguments(tokens, |_| true);
    let mut removed = Vec::new();
    let mut at = 0;

    for block in tokens.chunk_by(|first, second| are_one_block(text, first, second)) {
        let before = &tokens[..at];
        // To a macro, a doc comment is an argument.
        let is_argument = block[0].kind == TokenKind::Doc && in_macro[at];
        at += block.len();

        if !block[0].is_comment() || is_argument || !cuts.is_in_library(block[0].start) {
            continue;
        }

        // A doc comment goes with its item, unless it opens a module.
        let next_code = code.get(code.partition_point(|token| token.start < block[0].start));
        let opens_module = before.last().is_some_and(|token| token.text == "{");
        let has_lost_its_item = block[0].kind == TokenKind::Doc
            && !opens_module
            && next_code.is_some_and(|code| cuts.removes(code.start));

        if has_lost_its_item || !block.iter().any(is_notice) {
            removed.extend(block.iter().map(|comment| comment.start..comment.end()));
        }
    }
    removed
}

/// Comments of one kind, with no blank line between them.
fn are_one_block(text: &str, first: &Token, second: &Token) -> bool {
    first.is_comment()
        && first.kind == second.kind
        && text[first.end()..second.start].matches('\n').count() < 2
}

fn is_notice(comment: &Token) -> bool {
    let lower = comment.text.to_lowercase();
    NOTICE_WORDS.iter().any(|word| lower.contains(word))
}
