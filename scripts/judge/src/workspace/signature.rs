//! The parameters of a function problem's `solution`, and whether a case fits them.

use crate::error::Result;
use crate::formats::json::{self, Value};
use crate::formats::text::Text;
use crate::formats::MAX_DEPTH;

#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    /// The type as written, without white space.
    pub kind: String,
}

/// What stands between the name `solution` and its body, if the source has just one.
pub fn declaration(source: &str) -> Option<String> {
    let code = without_comments(source);
    let [_, after_name] = code.split("fn solution(").collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(format!("({}", after_name.split_once('{')?.0.trim_end()))
}

/// `None` when they are not plainly written; the compiler knows better then.
pub fn parameters(source: &str) -> Option<Vec<Parameter>> {
    let declaration = declaration(source)?;
    let list = declaration[1..].split_once(')')?.0;
    let written = list.split(',').filter(|parameter| !parameter.trim().is_empty());
    written
        .map(|parameter| {
            let (pattern, kind) = parameter.split_once(':').filter(|_| !parameter.contains('('))?;
            let name = pattern.split_whitespace().last()?.into();
            Some(Parameter { name, kind: kind.split_whitespace().collect() })
        })
        .collect()
}

fn without_comments(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        rest = match after.as_bytes().first() {
            Some(b'/') => after.split_once('\n').map_or("", |(_, rest)| rest),
            Some(b'*') => after.split_once("*/").map_or("", |(_, rest)| rest),
            _ => after,
        };
        code.push(' ');
    }
    code + rest
}

/// Checks that the input holds one value of the right type for each parameter.
pub fn check_arguments(parameters: &[Parameter], input: &mut Text) -> Result<()> {
    let skip_separators =
        |input: &mut Text| input.skip_while(|byte| byte.is_ascii_whitespace() || byte == b',');
    for (index, Parameter { name, kind }) in parameters.iter().enumerate() {
        let argument = format!("argument {} ({name}: {kind})", index + 1);
        skip_separators(input)?;
        if input.peek()?.is_none() {
            return Err(format!("{argument} is missing"));
        }
        let mut place = Vec::new();
        check(kind, input, &mut place)
            .map_err(|cause| format!("{argument}: {name}{} is {cause}", json::place(&place)))?;
    }
    skip_separators(input)?;
    let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    input.peek()?.map_or(Ok(()), |_| {
        Err(format!(
            "argument {} is one too many for solution({})",
            names.len() + 1,
            names.join(", ")
        ))
    })
}

fn check(kind: &str, input: &mut Text, place: &mut Vec<usize>) -> Result<()> {
    let item = kind.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>'));
    let fits = match (item, kind, json::upcoming(input)?) {
        (Some(item), _, Some(b'[')) if place.len() < MAX_DEPTH => {
            let mut index = 0;
            while json::has_item(input, index, b']')? {
                place.push(index);
                check(item, input, place)?;
                place.pop();
                index += 1;
            }
            true
        }
        (Some(_), ..) => false,
        (_, "i32", _) => json::value(input, 0)?.number::<i32>().is_some(),
        (_, "i64", _) => json::value(input, 0)?.number::<i64>().is_some(),
        (_, "usize", _) => json::value(input, 0)?.number::<usize>().is_some(),
        (_, "f64", _) => json::value(input, 0)?.number().is_some_and(f64::is_finite),
        (_, "bool", _) => matches!(json::value(input, 0)?, Value::Bool(_)),
        (_, "String", first) if first != Some(b'"') => false,
        _ => json::skip_value(input, 0).map(|()| true)?,
    };
    fits.then_some(()).ok_or_else(|| format!("not a valid {kind}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::text::Origin;

    const SOURCE: &str = "//! fn solution(x: u8)\n/* fn solution(y: u8) */\n\
        pub fn solution(\n    mut n: i32, // count, (small)\n    grid: Vec< Vec<String> >,\n) {}";

    #[test]
    fn a_case_that_does_not_fit_names_the_argument() {
        let parameters = parameters(SOURCE).unwrap();
        let check = |input: &str| {
            check_arguments(&parameters, &mut Text::of(input.as_bytes(), Origin::Saved))
        };
        assert_eq!(check("-1, [[], [\"a\"]]"), Ok(()));
        for (input, message) in [
            ("1", "argument 2 (grid: Vec<Vec<String>>) is missing"),
            ("2147483648 []", "argument 1 (n: i32): n is not a valid i32"),
            ("1 [[], [2]]", "grid[1][0] is not a valid String"),
            ("1 [] 3", "argument 3 is one too many for solution(n, grid)"),
        ] {
            assert!(check(input).unwrap_err().ends_with(message), "{input}");
        }
    }

    #[test]
    fn an_unusual_signature_is_left_to_the_compiler() {
        assert_eq!(parameters("fn main() {}"), None);
        assert_eq!(parameters("fn solution(pair: (i32, i32)) {}"), None);
    }
}
