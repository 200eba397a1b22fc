//! The signature of a function problem's `solution`, and whether a case fits it.

use crate::formats::json::{self, Value};
use crate::formats::rust::{self, Token};
use crate::formats::{Text, MAX_DEPTH};
use crate::util::error::Result;
use std::fmt;

/// What `solution` takes and returns.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Integer {
        name: &'static str,
        min: i128,
        max: i128,
    },
    F64,
    Bool,
    Char,
    String,
    Vec(Box<Type>),
    /// Any other type, as it is written. Only the compiler can tell what fits it.
    Other(String),
}

pub const I64: Type = integer("i64", i64::MIN as i128, i64::MAX as i128);
/// A table may leave out the quotes of a string, so a case can be as wrong as a signature.
pub const EDITOR_DECIDES: &str =
    "The site's editor decides: change the signature or the case to match it";
const SCALARS: [Type; 10] = [
    I64,
    integer("i32", i32::MIN as i128, i32::MAX as i128),
    integer("u8", 0, u8::MAX as i128),
    integer("u32", 0, u32::MAX as i128),
    integer("u64", 0, u64::MAX as i128),
    integer("usize", 0, usize::MAX as i128),
    Type::F64,
    Type::Bool,
    Type::Char,
    Type::String,
];

const fn integer(name: &'static str, min: i128, max: i128) -> Type {
    Type::Integer { name, min, max }
}

impl Signature {
    /// `None` unless the source has one `solution`, plainly written.
    pub fn find(source: &[u8]) -> Option<Self> {
        let source = String::from_utf8_lossy(source);
        let tokens = rust::tokens(&source);

        let starts: Vec<usize> = (0..tokens.len())
            .filter(|&at| rust::starts_with(&tokens[at..], &["fn", "solution", "("]))
            .collect();
        let [start] = starts[..] else { return None };
        let open = start + 2;
        let close = rust::closing_bracket(&tokens, open)?;

        let parameters = tokens[open + 1..close]
            .split(|token| token.text == ",")
            .filter(|tokens| !tokens.is_empty())
            .map(Parameter::parse)
            .collect::<Option<_>>()?;

        let before_body =
            rust::joined(tokens[close + 1..].split(|token| token.text == "{").next()?);
        let result = Type::parse(before_body.strip_prefix("->").unwrap_or("()"), 0);
        Some(Self { parameters, result })
    }

    /// Each parameter as Rust declares it.
    pub fn declarations(&self) -> Vec<String> {
        self.parameters.iter().map(|Parameter { name, kind }| format!("{name}: {kind}")).collect()
    }

    /// A table shows neither the order of the arguments nor their types for certain.
    pub fn reminder(&self) -> String {
        format!("{self}\nCompare that with the site's editor: the order and the types must match.")
    }

    /// Checks that the input holds one value of the right type for each parameter.
    pub fn check_arguments(&self, input: &mut Text) -> Result {
        for (number, Parameter { name, kind }) in (1..).zip(&self.parameters) {
            let argument = format!("argument {number} ({name}: {kind})");
            if !has_another_argument(input)? {
                bail!("{argument} is missing");
            }

            let mut place = Vec::new();
            if let Err(cause) = kind.check(input, &mut place) {
                bail!("{argument}: {name}{} is {cause}", json::place(&place));
            }
        }

        if has_another_argument(input)? {
            bail!("argument {} is one too many for {self}", self.parameters.len() + 1);
        }
        Ok(())
    }
}

fn has_another_argument(input: &mut Text) -> Result<bool> {
    input.skip_while(|byte| byte.is_ascii_whitespace() || byte == b',')?;
    Ok(input.peek()?.is_some())
}

impl Parameter {
    fn parse(tokens: &[Token]) -> Option<Self> {
        let colon = tokens.iter().position(|token| token.text == ":")?;
        let name = tokens[..colon].last()?.text.into();
        Some(Self { name, kind: Type::parse(&rust::joined(&tokens[colon + 1..]), 0) })
    }
}

impl Type {
    fn parse(text: &str, depth: usize) -> Self {
        match text.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            Some(item) if depth < MAX_DEPTH => Self::Vec(Box::new(Self::parse(item, depth + 1))),
            _ => {
                let scalar = SCALARS.into_iter().find(|scalar| scalar.to_string() == text);
                scalar.unwrap_or(Self::Other(text.into()))
            }
        }
    }

    /// Passes one value. After an error, `place` holds the indices of the item that does not fit.
    fn check(&self, input: &mut Text, place: &mut Vec<usize>) -> Result {
        match (self, json::upcoming(input)?) {
            (Self::Vec(item), Some(b'[')) => json::each_item(input, |index, input| {
                place.push(index);
                item.check(input, place)?;
                place.pop();
                Ok(())
            }),
            (Self::String, Some(b'"')) | (Self::Other(_), _) => json::skip_value(input),
            (_, Some(b'[')) => bail!("an array, and the signature takes {self}. {EDITOR_DECIDES}"),
            _ => {
                let found = match json::scalar(input)? {
                    scalar if self.holds(&scalar) => return Ok(()),
                    Value::String(text) => format!("the string {:?}", format!("{text:.20}")),
                    Value::Number(digits) => format!("the number {digits:.20}"),
                    Value::Bool(value) => value.to_string(),
                    _ => "null".into(),
                };
                bail!("{found}, and the signature takes {self}. {EDITOR_DECIDES}")
            }
        }
    }

    /// `Vec<String>` for `&[&str]`. `None` unless it is written with a `&`.
    pub fn owned(&self) -> Option<String> {
        let written = Some(self.to_string()).filter(|written| written.contains('&'))?;
        let words = written.replace("&mut", "").replace("&'static", "").replace(['&', ' '], "");
        Some(words.replace('[', "Vec<").replace(']', ">").replace("str", "String"))
    }

    /// `i64` for `Vec<Vec<i64>>`.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Vec(item) => item.innermost(),
            _ => self,
        }
    }

    pub fn holds(&self, scalar: &Value) -> bool {
        match (self, scalar) {
            (Self::Integer { min, max, .. }, _) => {
                scalar.number().is_some_and(|number| (*min..=*max).contains(&number))
            }
            (Self::F64, _) => scalar.number().is_some_and(f64::is_finite),
            (Self::Char, Value::String(text)) => text.chars().count() == 1,
            (Self::String, Value::String(_)) | (Self::Bool, Value::Bool(_)) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "solution({}) -> {}", self.declarations().join(", "), self.result)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Integer { name, .. } => name,
            Self::F64 => "f64",
            Self::Bool => "bool",
            Self::Char => "char",
            Self::String => "String",
            Self::Vec(item) => return write!(formatter, "Vec<{item}>"),
            Self::Other(written) => written,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::text::TextKind;

    const SOURCE: &str = "//! fn solution(x: u8)\n/* /* */ fn solution(y: u8) */\n\
        const NOTE: &str = \"// fn solution(z: u8)\";\n\
        pub fn solution (\n    mut n: i32, // count, (small)\n    grid: Vec< Vec<String> >,\n) -> u8 {}";

    #[test]
    fn a_case_that_does_not_fit_names_the_argument() {
        let signature = Signature::find(SOURCE.as_bytes()).unwrap();
        let check = |input: &str| {
            signature.check_arguments(&mut Text::of(input.as_bytes(), TextKind::Saved))
        };
        assert_eq!(check("-1, [[], [\"a\"]]"), Ok(()));
        for (input, message) in [
            ("1", "argument 2 (grid: Vec<Vec<String>>) is missing"),
            ("2147483648 []", "n is the number 2147483648, and the signature takes i32"),
            ("1 [[], [2]]", "grid[1][0] is the number 2, and the signature takes String"),
            ("\"1\" []", "n is the string \"1\", and the signature takes i32"),
            ("[1] []", "n is an array"),
            ("1 [] 3", "3 is one too many for solution(n: i32, grid: Vec<Vec<String>>) -> u8"),
        ] {
            assert!(check(input).unwrap_err().contains(message), "{input}");
        }
    }

    #[test]
    fn an_unusual_signature_is_left_to_the_compiler() {
        assert_eq!(Signature::find(b"fn main() {}"), None);
        assert_eq!(Signature::find(b"fn solution(pair: (i32, i32)) {}"), None);
    }
}
