use super::*;
use crate::paths::normalized;
use std::path::Path;

const MANIFEST: &str = "[workspace]\nmembers = [\"problems/*\"]\nresolver = \"2\"\n\n\
    # Full debug info costs megabytes a problem; line tables are enough for a backtrace.\n\
    [profile.dev]\ndebug = \"line-tables-only\"\n";
/// Git keeps no empty folder, and cargo refuses a members pattern that matches nothing.
const EXTRAS: [(&str, &str); 2] = [("problems/.gitkeep", ""), (".gitignore", "/target\nin.txt\n")];

pub const COMMAND: Command = Command {
    name: "init",
    operands: "[DIR]",
    summary: "Start an empty workspace",
    details: "In DIR, or else in the current folder. It refuses a folder that has a Cargo.toml.",
    flags: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let folder = Path::new(arguments.operands.first().map_or(".", String::as_str));
    let root = normalized(&std::path::absolute(folder).at(folder)?);
    let resolved = |it: &Path| Some(it.canonicalize().ok()?.join(root.strip_prefix(it).ok()?));
    let real = root.ancestors().find_map(resolved).unwrap_or_default();
    let is_taken = |it: &Path| it.ends_with("problems") && it.with_file_name("Cargo.toml").exists();
    bail_if!(real.ancestors().any(is_taken), "a workspace inside problems/ would break cargo");
    let manifest = root.join("Cargo.toml");
    bail_if!(manifest.exists(), "{} already exists; use another folder", manifest.display());
    std::fs::create_dir_all(root.join("testcases")).at(folder)?;
    let workspace = Workspace { root: root.clone(), ..Workspace::default() };
    let mut change = Change::begin(&workspace)?;
    for (name, text) in EXTRAS.iter().filter(|(name, _)| !root.join(name).exists()) {
        change.add_file(root.join(name), text.as_bytes())?;
    }
    change.add_file(manifest, MANIFEST.as_bytes())?;
    change.commit();
    console::say(&format!("created a workspace in {}", root.display()));
    console::say("next: copy a problem's page in the browser, and in that folder run: judge new");
    Ok(Status::Passed)
}
