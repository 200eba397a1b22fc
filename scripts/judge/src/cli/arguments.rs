//! What follows a command's name.

use super::{help, Command, Flag, Invocation, Operands};
use crate::util::error::Result;
use crate::util::suggest::did_you_mean;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The operands and flags that were given, checked against one command's table.
#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    /// A switch has no value.
    flags: HashMap<&'static str, Option<String>>,
}

impl Arguments {
    pub fn first_operand(&self) -> Option<&str> {
        self.operands.first().map(String::as_str)
    }

    pub fn has(&self, switch: Flag) -> bool {
        self.flags.contains_key(switch.name())
    }

    pub fn value(&self, flag: Flag) -> Option<&str> {
        self.flags.get(flag.name())?.as_deref()
    }

    pub fn number(&self, flag: Flag, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let Some(text) = self.value(flag) else { return Ok(None) };

        match whole_number(text) {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => bail!(
                "{} takes a whole number from {} to {}, not {text:?}",
                flag.name(),
                range.start(),
                range.end()
            ),
        }
    }

    /// The other flags, as they could be typed again.
    pub fn flags_except(&self, switch: Flag) -> Vec<String> {
        self.flags
            .iter()
            .filter(|&(&name, _)| name != switch.name())
            .map(|(name, value)| match value {
                Some(value) => format!("{name}={value}"),
                None => name.to_string(),
            })
            .collect()
    }

    /// Takes the flag's value from `rest`, unless it is attached as in `--case=1`.
    fn add_flag<'a>(
        &mut self,
        command: &Command,
        word: &'a str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result {
        let (name, attached) = match word.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (word, None),
        };
        let flag = find_flag(command, name)?;

        let takes_value = flag.usage != name;
        let value = match attached {
            Some(_) if !takes_value => bail!("{name} takes no value"),
            None if takes_value => match rest.next() {
                Some(value) if !value.starts_with("--") => Some(value.into()),
                _ => bail!("{name} needs a value: {}", flag.usage),
            },
            attached => attached.map(String::from),
        };

        if self.flags.insert(flag.name(), value).is_some() {
            bail!("{name} is given twice");
        }
        Ok(())
    }
}

pub fn parse(command: &'static Command, words: &[&str]) -> Result<Invocation> {
    let mut arguments = Arguments::default();
    let mut words = words.iter().copied();

    while let Some(word) = words.next() {
        match word {
            "--help" | "-h" => return Ok(Invocation::Print(help::page(command))),
            "--" => arguments.operands.extend(words.by_ref().map(String::from)),
            _ if word == "-" || !word.starts_with('-') => arguments.operands.push(word.into()),
            _ => arguments.add_flag(command, word, &mut words)?,
        }
    }

    if let Operands::UpTo(names) = command.operands {
        if let Some(extra) = arguments.operands.get(names.len()) {
            bail!("{extra:?} is one argument too many. Usage: {}", help::usage(command));
        }
    }
    Ok(Invocation::Run(command, arguments))
}

/// Also as a problem's limits are written: `1e6` and `2.5e5`.
fn whole_number(text: &str) -> Option<u64> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return text.parse().ok() };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));

    let digits: u64 = format!("{whole}{fraction}").parse().ok()?;
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    digits.checked_mul(10_u64.checked_pow(zeros)?)
}

fn find_flag(command: &Command, name: &str) -> Result<Flag> {
    if let Some(&flag) = command.flags.iter().find(|flag| flag.name() == name) {
        return Ok(flag);
    }

    let names = command.flags.iter().map(|flag| flag.name()).chain(["--help"]);
    bail!("no flag {name}{} Usage: {}", did_you_mean(name, names), help::usage(command))
}
