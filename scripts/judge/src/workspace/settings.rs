//! A problem's settings, from its Cargo.toml.

use super::id::Id;
use crate::compare::{Mode, Rule};
use crate::error::Result;
use crate::formats::toml::{self, Entry, Value};
use crate::suggest::did_you_mean;

pub const TABLE: [&str; 3] = ["package", "metadata", "judge"];
pub const MAX_TIME_LIMIT_MS: u64 = 3_600_000;
pub const MAX_MEMORY_LIMIT_MB: u64 = 1 << 20;
const KEYS: [&str; 5] = ["url", "time-limit-ms", "memory-limit-mb", "compare", "float-tolerance"];

pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub rule: Rule,
}

impl Settings {
    /// An error starts with its line number.
    pub fn parse(id: &Id, manifest: &str) -> Result<Self> {
        let (time_limit_ms, memory_limit_mb, mode) = match id.is_function() {
            true => (10_000, 2048, Mode::Json),
            false => (2000, 256, Mode::Lines),
        };
        let rule = Rule { mode, tolerance: None };
        let mut settings =
            Self { title: String::new(), url: id.url(), time_limit_ms, memory_limit_mb, rule };
        let entries = toml::parse(manifest)?;
        for (index, entry) in entries.iter().enumerate() {
            let is_repeat = entries[..index].iter().any(|earlier| earlier.path == entry.path);
            settings.apply(entry, is_repeat).map_err(|cause| format!("{}: {cause}", entry.line))?;
        }
        Ok(settings)
    }

    fn apply(&mut self, entry: &Entry, is_repeat: bool) -> Result<()> {
        let path: Vec<&str> = entry.path.iter().map(String::as_str).collect();
        match (path.strip_prefix(&TABLE), &path[..], &entry.value) {
            (Some([key]), ..) if is_repeat => Err(format!("{key} is set twice; keep one")),
            (Some([key]), _, value) => self.set(key, value),
            (Some([key, ..]), ..) => self.set(key, &Value::Table),
            (Some([]), _, value) if *value != Value::Table => Err("judge must be a table".into()),
            (_, ["package", "description"], Value::String(title)) => {
                self.title.clone_from(title);
                Ok(())
            }
            // Ignoring a misplaced setting would judge by the default, and could pass a wrong solution.
            (None, [.., key], _) if KEYS[1..].contains(key) => {
                Err(format!("{key} has no effect here; put it under [{}]", TABLE.join(".")))
            }
            _ => Ok(()),
        }
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let (text, number) = match value {
            Value::String(text) => (Some(text.as_str()), String::new()),
            Value::Bare(number) => (None, number.replace('_', "")),
            _ => (None, String::new()),
        };
        let whole = |most: u64| {
            let found = number.parse().ok().filter(|limit| (1..=most).contains(limit));
            found.ok_or(format!("{key} must be a whole number from 1 to {most}, without quotes"))
        };
        match key {
            "url" => self.url = Some(text.ok_or("url must be text in quotes")?.into()),
            "time-limit-ms" => self.time_limit_ms = whole(MAX_TIME_LIMIT_MS)?,
            "memory-limit-mb" => self.memory_limit_mb = whole(MAX_MEMORY_LIMIT_MB)?,
            "compare" => {
                self.rule.mode = match text {
                    Some("lines") => Mode::Lines,
                    Some("tokens") => Mode::Tokens,
                    Some("exact") => Mode::Exact,
                    Some("json") => Mode::Json,
                    _ => {
                        return Err(r#"compare must be "lines", "tokens", "exact" or "json""#.into())
                    }
                }
            }
            "float-tolerance" => {
                let found =
                    number.parse().ok().filter(|error: &f64| error.is_finite() && *error >= 0.0);
                self.rule.tolerance = Some(found.ok_or(
                    "float-tolerance must be a number from 0 up, such as 1e-6, without quotes",
                )?);
            }
            _ => {
                return Err(format!(
                    "unknown setting {key:?}{} The settings are: {}",
                    did_you_mean(key, KEYS),
                    KEYS.join(", ")
                ))
            }
        }
        Ok(())
    }
}
