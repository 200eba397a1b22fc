//! Which files are cases. Two are one when their paths differ only in words that name a side.

use super::helper::is_source;
use crate::formats::is_digits;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

const INPUT_WORDS: [&str; 3] = ["inputs", "input", "in"];
const ANSWER_WORDS: [&str; 7] =
    ["outputs", "output", "out", "answers", "answer", "ans", "expected"];
const WHAT_A_CASE_IS: &str = "a case is NAME.in with NAME.out";

/// Each is a path from the folder of cases, written with `/`.
#[derive(Debug, PartialEq)]
pub struct Pair {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

/// A file that belongs to no case.
#[derive(Debug)]
pub struct Leftover {
    pub file: String,
    pub cause: String,
    /// Then it is `UNSURE`, since the user may believe that it is judged.
    pub looks_like_a_case: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Answer,
}

/// How plainly a file's name says that it is a side of a case.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mark {
    /// `in/notes.txt`, `1.in.old` or `written in Korean.txt`. Only a partner makes it a case.
    Loose,
    /// `in1.txt`, `main_input0.txt` or `in/1.txt`.
    Name,
    /// `1.in`, `a.in.3` or `2.input.txt`.
    Extension,
}

/// A file whose path has a word that names a side. The last such word decides.
struct Half<'a> {
    file: &'a str,
    /// In lower case, and without a last `.txt`.
    plain: String,
    words: Vec<(Range<usize>, Side)>,
    side: Side,
}

/// `files` are in order. `is_text` is asked only where a name leaves room for a picture or an archive.
pub fn pair_up(files: &[String], is_text: impl Fn(&str) -> bool) -> (Vec<Pair>, Vec<Leftover>) {
    let mut alike = BTreeMap::<String, Vec<Half>>::new();
    let mut leftovers = Vec::new();

    for file in files {
        match Half::of(file).filter(|_| !is_source(file)) {
            Some(half) if half.mark() == Mark::Extension || is_text(file) => {
                alike.entry(without_sides(file)).or_default().push(half)
            }
            _ => leftovers.push(Leftover::new(file, WHAT_A_CASE_IS, false)),
        }
    }

    let mut pairs = Vec::new();
    for halves in alike.values() {
        pair_alike(halves, &is_text, &mut pairs, &mut leftovers);
    }
    (pairs, leftovers)
}

/// For files that differ only in their side words. The most alike are paired first.
fn pair_alike(
    halves: &[Half],
    is_text: impl Fn(&str) -> bool,
    pairs: &mut Vec<Pair>,
    leftovers: &mut Vec<Leftover>,
) {
    let mut choices = Vec::new();
    for input in halves {
        choices.extend(
            halves.iter().filter_map(|answer| Some((input.distance_to(answer)?, input, answer))),
        );
    }
    choices.sort_by_key(|&(distance, ..)| distance);

    let (mut paired, mut names) = (HashSet::new(), HashMap::new());
    for &(_, input, answer) in &choices {
        if !paired.contains(input.file) && !paired.contains(answer.file) {
            paired.extend([input.file, answer.file]);
            names.insert(input.case_name(), input.file);
            pairs.push(Pair {
                name: input.case_name(),
                input: input.file.into(),
                answer: Some(answer.file.into()),
            });
        }
    }

    for half in halves.iter().filter(|half| !paired.contains(half.file)) {
        let rival = match half.side {
            Side::Input => names.get(&half.case_name()).copied(),
            Side::Answer => rival_answer(half, &choices, pairs),
        };

        let (cause, looks_like_a_case) = match (rival, half.side) {
            (Some(rival), _) => (format!("{rival} is there too; keep one of them"), true),
            _ if half.mark() == Mark::Loose => (WHAT_A_CASE_IS.into(), false),
            (None, Side::Answer) => (
                format!("it has no input; add {} or remove it", other_side_of(half.file)),
                !half.is_scratch(),
            ),
            (None, Side::Input) => {
                names.insert(half.case_name(), half.file);
                pairs.push(Pair { name: half.case_name(), input: half.file.into(), answer: None });
                continue;
            }
        };
        leftovers.push(Leftover::new(half.file, &cause, looks_like_a_case && is_text(half.file)));
    }
}

/// The answer that took an input which this one could have had.
fn rival_answer<'a>(
    answer: &Half,
    choices: &[(usize, &Half, &Half)],
    pairs: &'a [Pair],
) -> Option<&'a str> {
    let (_, input, _) = choices.iter().find(|(.., other)| other.file == answer.file)?;
    pairs.iter().rev().find(|pair| pair.input == input.file)?.answer.as_deref()
}

impl Leftover {
    fn new(file: &str, cause: &str, looks_like_a_case: bool) -> Self {
        Self { file: file.into(), cause: cause.into(), looks_like_a_case }
    }

    /// For what cannot be read as a file.
    pub fn unreadable(file: &str, cause: &str) -> Self {
        Self::new(file, cause, Half::of(file).is_some_and(|half| half.mark() > Mark::Loose))
    }
}

impl<'a> Half<'a> {
    fn of(file: &'a str) -> Option<Self> {
        let plain = plain(file);
        let words = side_words(&plain);
        Some(Self { file, side: words.last()?.1, plain, words })
    }

    /// What stands before and after the word that decides.
    fn around_word(&self) -> (&str, &str) {
        let (word, _) = &self.words[self.words.len() - 1];
        (&self.plain[..word.start], &self.plain[word.end..])
    }

    fn mark(&self) -> Mark {
        let (before, after) = self.around_word();
        let (before, file_name) = (last_part(before), last_part(&self.plain));
        let is_numbered = after.strip_prefix('.').is_some_and(|rest| {
            rest.starts_with(|first: char| first.is_ascii_digit()) && !rest.contains('.')
        });
        let is_first_or_last_word = before.is_empty() || !after.contains(char::is_alphabetic);

        match after.contains('/') {
            true if is_digits(file_name) => Mark::Name,
            false if before.ends_with('.') && (after.is_empty() || is_numbered) => Mark::Extension,
            false
                if is_first_or_last_word
                    && (!after.contains('.') || self.plain.len() < self.file.len()) =>
            {
                Mark::Name
            }
            _ => Mark::Loose,
        }
    }

    /// Beside the cases, a lone output.txt is rather what the user has printed there.
    fn is_scratch(&self) -> bool {
        self.around_word() == ("", "")
    }

    /// In how many words they differ. `None` unless this is an input, and the other may be its answer.
    fn distance_to(&self, answer: &Self) -> Option<usize> {
        let mut distance = 0;

        for ((own, own_side), (other, other_side)) in self.words.iter().zip(&answer.words) {
            match (own_side, other_side) {
                _ if self.plain[own.clone()] == answer.plain[other.clone()] => {}
                (Side::Input, Side::Answer) => distance += 1,
                _ => return None,
            }
        }
        (self.side == Side::Input && answer.side == Side::Answer).then_some(distance)
    }

    /// `a.3` for `a.in.3`, `input4` for `INPUT4.TXT`, and else the file's own.
    fn case_name(&self) -> String {
        let (before, after) = self.around_word();

        match self.mark() {
            Mark::Extension => {
                let end = self.plain.len();
                format!("{}{}", &self.file[..before.len() - 1], &self.file[end - after.len()..end])
            }
            _ if last_part(&self.plain).starts_with("input") => self.plain.clone(),
            _ => self.file.into(),
        }
    }
}

/// The name of the case that this file would be a part of.
pub fn case_name(file: &str) -> Option<String> {
    match Half::of(file)? {
        input @ Half { side: Side::Input, .. } => Some(input.case_name()),
        _ => Some(Half::of(&other_side_of(file))?.case_name()),
    }
}

/// `2.out` for `2.in`, and the reverse.
pub fn other_side_of(file: &str) -> String {
    let Some(half) = Half::of(file) else { return file.into() };
    let (before, after) = half.around_word();
    let word = before.len()..half.plain.len() - after.len();

    let other = match (half.side, half.plain[word.clone()].contains("put")) {
        (Side::Input, false) => "out",
        (Side::Input, true) => "output",
        (Side::Answer, false) => "in",
        (Side::Answer, true) => "input",
    };
    format!("{}{other}{}", &file[..word.start], &file[word.end..])
}

/// `*/1.*` for both `in/1.in` and `out/1.out.txt`.
pub fn without_sides(file: &str) -> String {
    let plain = plain(file);
    let mut masked = file[..plain.len()].to_owned();

    for (word, _) in side_words(&plain).into_iter().rev() {
        masked.replace_range(word, "*");
    }
    masked
}

fn plain(file: &str) -> String {
    let lower = file.to_ascii_lowercase();
    lower.strip_suffix(".txt").unwrap_or(&lower).into()
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// `main` has no "in" in it, but "input" and "output" count even inside a longer word.
fn side_words(path: &str) -> Vec<(Range<usize>, Side)> {
    let mut words: Vec<(Range<usize>, Side)> = Vec::new();

    for (start, _) in path.char_indices() {
        let stands_here = |word: &&str| {
            let Some(after) = path[start..].strip_prefix(word) else { return false };
            let is_letter = |letter: char| letter.is_ascii_alphabetic();
            word.ends_with("put")
                || !(path[..start].ends_with(is_letter) || after.starts_with(is_letter))
        };

        for (choices, side) in [(&INPUT_WORDS[..], Side::Input), (&ANSWER_WORDS, Side::Answer)] {
            words.extend(
                choices
                    .iter()
                    .copied()
                    .find(stands_here)
                    .map(|word| (start..start + word.len(), side)),
            );
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A case is `name=input+answer`. A leftover has `!` if it looks like a part of one, and else `?`.
    fn listed(files: &str) -> String {
        let mut files = Vec::from_iter(files.split(' ').map(String::from));
        files.sort();
        let (pairs, leftovers) = pair_up(&files, |file| !file.ends_with(".zip") && file != "a.out");

        let mut found = Vec::from_iter(pairs.into_iter().map(|Pair { name, input, answer }| {
            format!("{name}={input}+{}", answer.unwrap_or_default())
        }));
        found.extend(leftovers.iter().map(|left| {
            format!("{}{}", if left.looks_like_a_case { '!' } else { '?' }, left.file)
        }));
        found.sort();
        found.join(" ")
    }

    #[test]
    fn two_files_that_differ_only_in_their_sides_are_a_case() {
        for (name, input, answer) in [
            ("1", "1.in", "1.out"),
            ("반례", "반례.IN", "반례.ans"),
            ("a.3b", "a.in.3b", "a.out.3b"),
            ("2", "2.in.txt", "2.out.txt"),
            ("2", "2.in", "2.expected.txt"),
            ("1", "1.input", "1.output"),
            ("input4", "INPUT4.TXT", "output4.txt"),
            ("inputa", "inputA.txt", "outputA.txt"),
            ("inputs/input4", "inputs/input4.txt", "answers/output4.txt"),
            ("in/1", "in/1.in", "out/1.out"),
            ("in/x.txt", "in/x.txt", "out/x.txt"),
            ("main_input0.txt", "main_input0.txt", "main_output0.txt"),
            ("sampleInput1.txt", "sampleInput1.txt", "sampleOutput1.txt"),
            ("in1.txt", "in1.txt", "out1.txt"),
            ("in1", "in1", "answer1"),
            ("in.dat", "in.dat", "out.dat"),
            ("no-answer", "no-answer.in", "no-answer.out"),
        ] {
            assert_eq!(listed(&format!("{input} {answer}")), format!("{name}={input}+{answer}"));
        }
    }

    #[test]
    fn what_is_left_is_an_input_alone_or_a_leftover() {
        for (files, expected) in [
            (
                "empty-input.in empty-output.in",
                "empty-input=empty-input.in+ empty-output=empty-output.in+",
            ),
            ("e-in.in e-out.in e-out.out", "e-in=e-in.in+ e-out=e-out.in+e-out.out"),
            ("A.in a.in a.out", "A=A.in+ a=a.in+a.out"),
            ("in1.txt in/2.txt", "in/2.txt=in/2.txt+ in1.txt=in1.txt+"),
            ("main.rs maout.rs in.py out.py", "?in.py ?main.rs ?maout.rs ?out.py"),
            ("input.zip output.zip a.out", "?a.out ?input.zip ?output.zip"),
            (
                "in/notes.txt 1.in.old all-in-one.txt output.txt",
                "?1.in.old ?all-in-one.txt ?in/notes.txt ?output.txt",
            ),
            ("1.out d/output2.txt t.out.7", "!1.out !d/output2.txt !t.out.7"),
            ("1.in 1.ans 1.out", "!1.out 1=1.in+1.ans"),
            ("1.in 1.in.txt 1.out", "!1.in.txt 1=1.in+1.out"),
            ("in/5.in in/5.out out/5.out", "!out/5.out in/5=in/5.in+in/5.out"),
        ] {
            assert_eq!(listed(files), expected);
        }
    }
}
