//! Which file plain `cargo run` runs. Only src/main.rs is judged and copied, so it must be no other.

use crate::formats::toml::{Entry, Value};
use crate::util::paths::normalized;
use std::path::{Path, PathBuf};

const MAIN: &str = "src/main.rs";

/// What a Cargo.toml says about its binaries.
#[derive(Default)]
pub struct Binaries {
    package: String,
    default_run: Option<String>,
    has_autobins_off: bool,
    listed: Vec<Binary>,
    /// The last line that chose a binary.
    pub line: usize,
}

#[derive(Default)]
struct Binary {
    name: String,
    path: Option<String>,
}

impl Binaries {
    pub fn take(&mut self, entry: &Entry) {
        match (entry.path, &entry.value, self.listed.last_mut()) {
            (["package", "name"], Value::String(name), _) => return self.package.clone_from(name),
            (["package", "default-run"], Value::String(name), _) => {
                self.default_run = Some(name.into())
            }
            (["package", "autobins"], Value::Bare(value), _) => {
                self.has_autobins_off = value == "false"
            }
            (["bin", ..], Value::Header, _) => self.listed.push(Binary::default()),
            (["bin", .., "name"], Value::String(name), Some(bin)) => bin.name.clone_from(name),
            (["bin", .., "path"], Value::String(path), Some(bin)) => bin.path = Some(path.into()),
            _ => return,
        }
        if self.default_run.is_none() || entry.path.ends_with(&["default-run"]) {
            self.line = entry.line;
        }
    }

    /// Those that are listed, from the problem's folder.
    pub fn files(&self) -> Vec<PathBuf> {
        let file = |binary: &Binary| match &binary.path {
            Some(path) => normalized(Path::new(path.trim_start_matches("./"))),
            None if binary.name == self.package => MAIN.into(),
            None => format!("src/bin/{}.rs", binary.name).into(),
        };
        self.listed.iter().map(file).collect()
    }

    /// What cargo runs in place of src/main.rs. Among several and with no default, it asks which.
    pub fn other_than_main(&self) -> Option<String> {
        let mut all = Vec::from_iter(self.listed.iter().map(|bin| &bin.name).zip(self.files()));

        // Cargo finds src/main.rs by itself, unless a listed binary has its name or its file.
        let is_taken =
            all.iter().any(|(name, file)| **name == self.package || file == Path::new(MAIN));
        if !is_taken && !self.has_autobins_off {
            all.push((&self.package, MAIN.into()));
        }
        if let Some(default) = &self.default_run {
            all.retain(|(name, _)| *name == default);
        }

        match all.first() {
            _ if all.iter().any(|(_, file)| file == Path::new(MAIN)) => None,
            Some((_, file)) => Some(file.display().to_string()),
            None => Some(self.default_run.clone().unwrap_or("nothing".into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::toml;

    #[test]
    fn a_manifest_is_refused_only_where_cargo_would_not_run_main() {
        let bin = |name, path| format!("\n[[bin]]\nname = '{name}'\npath = '{path}'");
        let runs = |name| format!("default-run = '{name}'");

        for (lines, other) in [
            (String::new(), None),
            (runs("mine"), None),
            (runs("sol") + &bin("sol", "./src/main.rs"), None),
            (runs("mine") + &bin("alt", "src/alt.rs"), None),
            (bin("alt", "src/alt.rs"), None),
            ("[[bin]]\nname = 'mine'".into(), None),
            (bin("mine", "brute.rs"), Some("brute.rs")),
            (runs("alt") + &bin("alt", "alt.rs"), Some("alt.rs")),
            (runs("mine") + &bin("sol", "src/main.rs"), Some("mine")),
            (runs("boj1"), Some("boj1")),
            (format!("autobins = false{}", bin("alt", "alt.rs")), Some("alt.rs")),
        ] {
            assert_eq!(
                other_in(&format!("[package]\nname = 'mine'\n{lines}")).as_deref(),
                other,
                "{lines}"
            );
        }

        let inline =
            "bin = [{ name = 'a' }, { path = 'b.rs', name = 'mine' }]\npackage.name = 'mine'";
        assert!(other_in(inline).is_some());
    }

    fn other_in(manifest: &str) -> Option<String> {
        let mut binaries = Binaries::default();
        let take = |entry: Entry| {
            binaries.take(&entry);
            Ok(())
        };
        toml::read(manifest, take).unwrap();
        binaries.other_than_main()
    }
}
