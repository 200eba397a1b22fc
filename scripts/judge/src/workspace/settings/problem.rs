//! `[package.metadata.judge]`.

use super::binaries::Binaries;
use super::keys::{self, Key, TABLE};
use super::{misplaced, Edition, WorkspaceSettings};
use crate::compare::{Comparison, Mode, SMALLEST_TOLERANCE};
use crate::formats::toml::{Entry, Value};
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::{Form, Id};
use std::path::Path;
use std::str::FromStr;

pub const MAX_TIME_LIMIT_MS: u64 = 3_600_000;
pub const MAX_MEMORY_LIMIT_MB: u64 = 1 << 20;
const ONLY_MAIN: &str =
    "only src/main.rs is judged and copied. Remove this line, or move the solution there";

/// What the problem's page said about how it is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum JudgeKind {
    #[default]
    Plain,
    Special,
    Interactive,
}

/// A problem's settings, with the default for each that it leaves out.
pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    /// Those that Cargo.toml or the collection states.
    given: Vec<Key>,
    pub rule: Comparison,
    pub kind: JudgeKind,
    pub edition: Edition,
    pub has_dependencies: bool,
    pub binaries: Binaries,
}

impl Settings {
    pub fn load(id: &Id, folder: &Path, workspace: &WorkspaceSettings) -> Result<Self> {
        let mut settings = Self { url: id.url(), ..Self::defaults(id.form()) };

        super::read(folder, |entry| match entry.path.strip_prefix(&TABLE) {
            Some([name]) => settings.set(name, &entry.value),
            Some([name, ..]) => settings.set(name, &Value::Table),
            Some([]) if matches!(entry.value, Value::Table | Value::Header) => Ok(()),
            Some([]) => bail!("judge must be a table"),
            None => settings.take_other_entry(&entry, workspace),
        })?;

        if let Some(other) = settings.binaries.other_than_main() {
            let (file, line) = (shown(&folder.join("Cargo.toml")), settings.binaries.line);
            bail!("{file}:{line}: cargo runs {other}, but {ONLY_MAIN}");
        }
        Ok(settings)
    }

    /// Takes each of these that the problem does not state.
    pub fn complete(&mut self, others: &[(Key, Value)]) -> Result {
        for (key, value) in others {
            if !self.has(*key) && self.set(key.name(), value).is_err() {
                bail!("its value for {} cannot be read. Correct it, or state that in the problem's Cargo.toml", key.name());
            }
        }
        Ok(())
    }

    pub(super) fn allows(key: Key, value: &Value) -> bool {
        Self::defaults(Form::Stdin).set(key.name(), value).is_ok()
    }

    /// Whether it is stated, and not only a default.
    pub fn has(&self, key: Key) -> bool {
        self.given.contains(&key)
    }

    /// Also for a problem with a name of the user's own, such as boj1193-dp.
    pub fn baekjoon_number(&self, id: &Id) -> Option<String> {
        let by_name = Id::from_name(id.as_str().split(['-', '_']).next()?).ok();
        let by_url = self.url.as_deref().and_then(|url| Id::from_url(url).ok());

        by_name.into_iter().chain(by_url).find_map(|id| id.baekjoon_number().map(String::from))
    }

    fn defaults(form: Form) -> Self {
        let (time_limit_ms, memory_limit_mb, mode) = match form {
            Form::Stdin => (2000, 256, Mode::Lines),
            Form::Function => (10_000, 2048, Mode::Json),
        };

        Self {
            title: String::new(),
            url: None,
            time_limit_ms,
            memory_limit_mb,
            rule: Comparison { mode, tolerance: None },
            given: Vec::new(),
            kind: JudgeKind::Plain,
            edition: Edition::default(),
            has_dependencies: false,
            binaries: Binaries::default(),
        }
    }

    fn take_other_entry(&mut self, entry: &Entry, workspace: &WorkspaceSettings) -> Result {
        match (entry.path, &entry.value) {
            (["package", "description"], Value::String(title)) => self.title.clone_from(title),
            (["package", "edition"], Value::String(_)) => self.edition = Edition::of(&entry.value)?,
            (["package", "edition", "workspace"], _) => self.edition = workspace.edition,
            (["dependencies", _, ..], _) => self.has_dependencies = true,
            _ => self.binaries.take(entry),
        }
        misplaced::refuse(entry)
    }

    fn set(&mut self, name: &str, value: &Value) -> Result {
        let Some(key) = Key::named(name) else {
            return Err(keys::unknown(name, &Key::ALL.map(Key::name)));
        };
        if self.has(key) {
            bail!("{name} is set twice");
        }

        match key {
            Key::Url => self.url = Some(text(value).ok_or("url must be text in quotes")?.into()),
            Key::TimeLimit => self.time_limit_ms = limit(key, value, MAX_TIME_LIMIT_MS)?,
            Key::MemoryLimit => self.memory_limit_mb = limit(key, value, MAX_MEMORY_LIMIT_MB)?,
            Key::Compare => self.rule.mode = mode(value)?,
            Key::Kind => self.kind = kind(value)?,
            Key::FloatTolerance => self.rule.tolerance = Some(tolerance(value)?),
        }
        self.given.push(key);
        Ok(())
    }
}

fn text(value: &Value) -> Option<&str> {
    match value {
        Value::String(text) => Some(text),
        _ => None,
    }
}

fn number<T: FromStr>(value: &Value) -> Option<T> {
    match value {
        Value::Bare(written) => written.replace('_', "").parse().ok(),
        _ => None,
    }
}

fn limit(key: Key, value: &Value, most: u64) -> Result<u64> {
    match number(value) {
        Some(limit) if (1..=most).contains(&limit) => Ok(limit),
        _ => bail!("{} must be a whole number from 1 to {most}, without quotes", key.name()),
    }
}

fn tolerance(value: &Value) -> Result<f64> {
    match number::<f64>(value) {
        Some(tolerance) if (SMALLEST_TOLERANCE..f64::MAX).contains(&tolerance) => Ok(tolerance),
        Some(0.0..SMALLEST_TOLERANCE) => bail!(
            "float-tolerance is too small: f64 cannot check one under {SMALLEST_TOLERANCE:e}. \
             Remove it, or write a checker"
        ),
        _ => bail!("float-tolerance must be a number over 0, such as 1e-6, without quotes"),
    }
}

fn mode(value: &Value) -> Result<Mode> {
    match text(value) {
        Some("lines") => Ok(Mode::Lines),
        Some("tokens") => Ok(Mode::Tokens),
        Some("exact") => Ok(Mode::Exact),
        Some("json") => Ok(Mode::Json),
        _ => bail!(r#"compare must be "lines", "tokens", "exact" or "json""#),
    }
}

fn kind(value: &Value) -> Result<JudgeKind> {
    match text(value) {
        Some("plain") => Ok(JudgeKind::Plain),
        Some("special") => Ok(JudgeKind::Special),
        Some("interactive") => Ok(JudgeKind::Interactive),
        _ => bail!(r#"kind must be "plain", "special" or "interactive""#),
    }
}
