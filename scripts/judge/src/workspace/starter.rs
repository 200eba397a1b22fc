//! The helpers that `stress` creates for the user to fill in, and how to tell that nobody has.

use super::{HelperFile, Role};
use crate::formats::rust;
use crate::util::hash::stable_hash;
use std::fs;

pub const CHECKER: &str = include_str!("../../templates/checker.rs");
pub const INTERACTOR: &str = include_str!("../../templates/interactor.rs");
pub const GENERATOR: &str = include_str!("../../templates/generator.rs");
/// A brute that is left unwritten stops here, and so is named as the culprit.
pub const UNWRITTEN_BRUTE: &str = "todo!(\"write the brute\")";

/// The hashes of the generators of earlier releases, by their code alone.
const RELEASED_GENERATORS: [u32; 3] = [0xcbee_b017, 0xaf3b_47fc, 0xc399_044f];

impl HelperFile {
    /// Whether it is still the starter.
    pub fn is_unwritten(&self) -> bool {
        let code = code_alone(&fs::read_to_string(&self.path).unwrap_or_default());

        match self.role {
            Role::Checker => code == code_alone(CHECKER),
            Role::Interactor => code == code_alone(INTERACTOR),
            Role::Generator => {
                code == code_alone(GENERATOR)
                    || RELEASED_GENERATORS.contains(&stable_hash(code.as_bytes()))
            }
            Role::Brute => code.contains(UNWRITTEN_BRUTE),
        }
    }
}

fn code_alone(source: &str) -> String {
    rust::joined(&rust::tokens(source))
}
