//! Gathers the helpers, the user's own or else borrowed ones, and builds each when it is first needed.

use crate::build::{Builder, Built, Helper};
use crate::util::error::{Fault, Result};
use crate::util::parallel;
use crate::workspace::{FixedInput, HelperFile, Problem, Role};
use std::collections::HashMap;
use std::sync::OnceLock;

#[derive(Clone)]
pub enum InputSource {
    Fixed(FixedInput),
    Generator(HelperFile),
    /// It prints one fixed input.
    Singlegen(HelperFile),
    Validator(HelperFile),
}

pub struct Helpers<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub sources: Vec<InputSource>,
    /// In the order in which they are asked.
    pub brutes: Vec<HelperFile>,
    /// By their labels.
    built: HashMap<String, OnceLock<Built<Helper>>>,
}

impl InputSource {
    pub fn program(&self) -> Option<&HelperFile> {
        match self {
            Self::Fixed(_) => None,
            Self::Generator(file) | Self::Singlegen(file) | Self::Validator(file) => Some(file),
        }
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Fixed(input) => &input.label,
            Self::Generator(file) | Self::Singlegen(file) | Self::Validator(file) => &file.label,
        }
    }

    pub fn is_generator(&self) -> bool {
        matches!(self, Self::Generator(_))
    }

    pub fn is_own_generator(&self) -> bool {
        matches!(self, Self::Generator(file) if !file.is_borrowed())
    }

    pub fn is_validator(&self) -> bool {
        matches!(self, Self::Validator(_))
    }

    pub fn has_one_input(&self) -> bool {
        matches!(self, Self::Fixed(_) | Self::Singlegen(_))
    }
}

impl<'a> Helpers<'a> {
    pub fn gather(builder: &'a Builder, problem: &'a Problem) -> Result<Self> {
        let shared = &problem.shared;
        let own_or_else = |role, borrowed: &[HelperFile]| {
            problem.helper(role).map(|own| own.map_or(borrowed.to_vec(), |own| vec![own]))
        };

        let generators = own_or_else(Role::Generator, &shared.generators)?;
        let mut sources = Vec::from_iter(shared.inputs.iter().cloned().map(InputSource::Fixed));
        sources.extend(generators.into_iter().map(InputSource::Generator));
        sources.extend(shared.singlegens.iter().cloned().map(InputSource::Singlegen));
        sources.extend(shared.validator.clone().map(InputSource::Validator));

        // An interactive problem has no answers.
        let mut brutes = own_or_else(Role::Brute, &shared.brutes)?;
        brutes.retain(|_| !problem.is_interactive());

        let programs = sources.iter().filter_map(InputSource::program).chain(&brutes);
        let built = programs.map(|file| (file.label.clone(), OnceLock::new())).collect();
        Ok(Self { builder, problem, sources, brutes, built })
    }

    pub fn build(&self, file: &HelperFile) -> Built<&Helper> {
        let built = self.built[&file.label].get_or_init(|| self.builder.helper(self.problem, file));
        built.as_ref().map_err(Fault::clone)
    }

    /// Side by side. An error waits until its helper is used.
    pub fn build_all(&self, files: &[&HelperFile], progress: fn(&str)) {
        let show = |done| progress(&format!("compiling helpers ({done} of {} done)", files.len()));
        parallel::for_each(files, |file| self.build(file).is_ok(), drop, show);
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::workspace::{Language, Owner};

    pub fn file(label: &str) -> HelperFile {
        let owner = if label == "own" { Owner::User } else { Owner::Collection };
        let (role, language) = (Role::Generator, Language::Rust);
        HelperFile { role, language, path: label.into(), label: label.into(), owner }
    }

    pub fn source(label: &str) -> InputSource {
        let fixed = FixedInput { label: label.into(), path: label.into(), answer: None };
        match label {
            "fixed" => InputSource::Fixed(fixed),
            "single" => InputSource::Singlegen(file(label)),
            "validator" => InputSource::Validator(file(label)),
            _ => InputSource::Generator(file(label)),
        }
    }
}
