//! Reads the `solution` that the site's editor declares, in any of its languages.

use crate::formats::MAX_DEPTH;
use crate::workspace::signature::{Type, I64};

/// The parentheses after `solution` are read up to this many bytes.
const LONGEST_LIST: usize = 1000;
/// Each of these makes an array of the type inside, as `[]` and `*` do.
const CONTAINERS: [&str; 3] = ["array", "list", "vector"];

/// What the editor says about the table's columns.
pub struct EditorSignature {
    /// One for each column of arguments, in the table's order.
    pub arguments: Vec<Argument>,
    pub result: Option<Type>,
}

pub struct Argument {
    /// Its place among the parameters.
    pub place: usize,
    /// JavaScript and Python have none.
    pub kind: Option<Type>,
}

/// `BEFORE solution(PARAMETERS) AFTER`
struct SignatureText<'a> {
    before: &'a str,
    parameters: Vec<&'a str>,
    after: &'a str,
}

impl EditorSignature {
    /// It is the one with the headings' names, or else with as many parameters. The statement may
    /// mention `solution` too, so one with types comes first.
    pub fn find(headings: &[&str], text: &str) -> Self {
        let pieces: Vec<&str> = text.split("solution(").collect();
        let written: Vec<SignatureText> =
            pieces.windows(2).filter_map(|pair| SignatureText::read(pair[0], pair[1])).collect();

        let by_names = written.iter().filter_map(|one| one.by_names(headings));
        let by_count = written.iter().filter_map(|one| one.by_count(headings));
        let found = by_names.chain(by_count).min_by_key(Self::lacks_types);

        let in_tables_order = (0..headings.len()).map(|place| Argument { place, kind: None });
        found.unwrap_or(Self { arguments: in_tables_order.collect(), result: None })
    }

    fn lacks_types(&self) -> bool {
        self.arguments.iter().all(|argument| argument.kind.is_none())
    }
}

impl<'a> SignatureText<'a> {
    fn read(before: &'a str, rest: &'a str) -> Option<Self> {
        let (list, after) = rest.split_once(')').filter(|(list, _)| list.len() <= LONGEST_LIST)?;

        // C# has `int[,]`.
        let mut depth = 0;
        let parameters = list.split(|ch| {
            depth += i32::from(ch == '[') - i32::from(ch == ']');
            ch == ',' && depth == 0
        });

        Some(Self {
            before: before.rsplit(['\n', '{', ';']).next()?,
            parameters: parameters.collect(),
            after: after.split(['\n', '{', '=']).next()?.split("return").next()?,
        })
    }

    fn by_names(&self, headings: &[&str]) -> Option<EditorSignature> {
        let arguments = headings.iter().map(|heading| self.argument_under(heading));
        Some(EditorSignature {
            arguments: arguments.collect::<Option<_>>()?,
            result: self.result(),
        })
    }

    /// Only when no name speaks against the table's order.
    fn by_count(&self, headings: &[&str]) -> Option<EditorSignature> {
        let is_moved = |(place, heading): (usize, &&str)| {
            self.argument_under(heading).is_some_and(|argument| argument.place != place)
        };
        if self.parameters.len() != headings.len() || headings.iter().enumerate().any(is_moved) {
            return None;
        }

        let arguments = self.parameters.iter().enumerate();
        let arguments = arguments.map(|(place, text)| Argument { place, kind: type_in(text, "") });
        Some(EditorSignature { arguments: arguments.collect(), result: self.result() })
    }

    /// A type may differ from a name by its case alone, as `Array` does from `array`.
    fn argument_under(&self, heading: &str) -> Option<Argument> {
        let name = words_in(heading).last()?;
        let mut words = Vec::new();
        for (place, text) in self.parameters.iter().enumerate() {
            words.extend(words_in(text).map(|word| (place, word)));
        }

        let exact = words.iter().find(|(_, word)| *word == name);
        let &(place, name) =
            exact.or(words.iter().find(|(_, word)| word.eq_ignore_ascii_case(name)))?;
        Some(Argument { place, kind: type_in(self.parameters[place], name) })
    }

    fn result(&self) -> Option<Type> {
        type_in(self.before, "").or(type_in(self.after, ""))
    }
}

/// From `vector<string> words`, `const char* words[]`, `words: [String]` and the like.
fn type_in(text: &str, name: &str) -> Option<Type> {
    let mut words: Vec<&str> = words_in(text).collect();
    if let Some(at) = words.iter().position(|word| *word == name) {
        words.remove(at);
    }
    let words: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();

    // In Scala's `Array[Int]`, the word and the bracket are one level.
    let twice: usize =
        ["Array[", "List[", "Vector["].iter().map(|both| text.matches(both).count()).sum();
    let containers =
        words.iter().filter(|word| CONTAINERS.contains(&word.as_str()) || word.ends_with("array"));
    let mut depth =
        (containers.count() + text.matches(['[', ',', '*']).count()).saturating_sub(twice);

    let mut kind = words.iter().find_map(|word| scalar(word.trim_end_matches("array")))?;
    if kind == Type::Char {
        // C's string is a `char*`.
        depth -= usize::from(text.contains('*') && depth > 0);
        kind = Type::String;
    }
    for _ in 0..depth.min(MAX_DEPTH) {
        kind = Type::Vec(Box::new(kind));
    }
    Some(kind)
}

/// An `int` becomes an i64 too, so that a sum of them does not overflow.
fn scalar(word: &str) -> Option<Type> {
    match word {
        "int" | "int64" | "integer" | "long" => Some(I64),
        "double" | "float" | "float64" => Some(Type::F64),
        "bool" | "boolean" => Some(Type::Bool),
        "string" | "str" => Some(Type::String),
        "char" | "character" => Some(Type::Char),
        _ => None,
    }
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_ascii_alphanumeric() && ch != '_').filter(|word| !word.is_empty())
}
