//! Adds the helpers that `stress` needs, for the user to fill in. Each has a `todo!` where to write.

use super::{template, Transaction};
use crate::util::error::Result;
use crate::workspace::signature::{Signature, Type};
use crate::workspace::{Form, Language, Problem, Role};

const CHECKER: &str = include_str!("../../templates/checker.rs");
const INTERACTOR: &str = include_str!("../../templates/interactor.rs");
const GENERATOR: &str = include_str!("../../templates/generator.rs");

/// The lines of that generator which a function problem gets others for.
const PRINTS_NUMBERS: &str = r#"    let numbers = random.numbers(n, MIN_VALUE, MAX_VALUE);
    writeln!(out, "{n}")?;
    writeln!(out, "{}", joined(&numbers))
"#;

impl Transaction<'_> {
    /// Unless the problem has a file for that role.
    pub fn add_starter(&mut self, problem: &Problem, role: Role) -> Result {
        if problem.helpers.has_file_for(role) {
            return Ok(());
        }

        let (source, task) = match role {
            Role::Generator if problem.is_interactive() => {
                (generator(problem), "print one random input for the interactor")
            }
            Role::Generator => {
                (generator(problem), "print one random input in the problem's format")
            }
            Role::Brute => {
                (template::brute(problem), "solve the problem in the simplest way, however slowly")
            }
            Role::Singlegen | Role::Validator => return Ok(()),
            Role::Checker => (CHECKER.into(), "decide whether an output is right"),
            Role::Interactor => (INTERACTOR.into(), "play the judge's side of the dialogue"),
        };

        let file = role.file_name(Language::Rust);
        self.add_file(problem.folder.join(&file), source.as_bytes())?;
        self.done.push(format!("{}: {task}", problem.label(&file)));
        Ok(())
    }
}

fn generator(problem: &Problem) -> String {
    let format = match problem.form {
        Form::Stdin => "in the problem's input format",
        Form::Function => "the arguments of `solution`, as JSON",
    };
    let code = match problem.signature() {
        Some(signature) => GENERATOR.replace(PRINTS_NUMBERS, &prints_arguments(&signature)),
        None => GENERATOR.into(),
    };

    format!(
        "//! `judge stress` calls this as `generator SEED SIZE`.\n\
         //! It prints one random input: {format}.\n\n{code}"
    )
}

/// For the types that a lesson has, `{:?}` prints JSON.
fn prints_arguments(signature: &Signature) -> String {
    let mut lines = String::new();

    for parameter in &signature.parameters {
        let value = random_value(&parameter.kind, "n");
        let fits = format!("    let value = {value};").len() <= template::RUSTFMT_COLUMNS;
        let gap = if fits { " " } else { "\n        " };

        lines += &format!("\n    // {}\n    let value ={gap}{value};\n", parameter.name);
        lines += "    writeln!(out, \"{value:?}\")?;\n";
    }
    lines + "    Ok(())\n"
}

/// An expression. Only the outermost length grows with SIZE.
fn random_value(kind: &Type, length: &str) -> String {
    match kind {
        Type::Integer { name: "u8", .. } => "random.range(0, 255)".into(),
        Type::Integer { .. } | Type::Other(_) => length.into(),
        Type::F64 => "random.range(0, 1000) as f64 / 10.0".into(),
        Type::Bool => "random.pick(&[false, true])".into(),
        Type::Char => r#"random.string(1, "abc")"#.into(),
        Type::String => format!(r#"random.string({length}, "abc")"#),
        Type::Vec(item) => match **item {
            Type::Integer { name: "u8", .. } => format!("random.numbers({length}, 0, 255)"),
            Type::Integer { .. } => format!("random.numbers({length}, MIN_VALUE, MAX_VALUE)"),
            _ => format!("Vec::from_iter((0..{length}).map(|_| {}))", random_value(item, "2")),
        },
    }
}
