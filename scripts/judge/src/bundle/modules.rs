//! Finds the files that `mod name;` brings in, by rustc's own rules.

use super::head::Head;
use crate::error::Result;
use crate::formats::rust::{self, Kind, Token};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::paths::normalized;
use std::collections::HashSet;
use std::iter;
use std::ops::Range;
use std::path::{Path, PathBuf};

const MAX_FILES: usize = 1000;

/// One file. The root is the first, and a module comes after its parent.
#[derive(Default)]
pub struct Module {
    pub name: String,
    pub parent: Option<usize>,
    pub has_macro_use: bool,
    /// Its path from the workspace's root.
    pub label: String,
    pub text: String,
    /// Every name in its code, except where it declares a module.
    pub mentions: HashSet<String>,
    /// The parts of its text that a bundle changes, in order.
    pub edits: Vec<(Range<usize>, Edit)>,
}

pub enum Edit {
    Remove,
    Inline {
        /// What stands before the `;`, without any `#[path]`.
        opening: String,
        /// The index of the module.
        child: usize,
    },
}

/// Gives a file's bytes, or `None` when there is no such file.
pub type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> Result<Option<Vec<u8>>>;

/// The folders in which `#[path]` and a plain `mod name;` are looked up.
#[derive(Clone)]
struct Scope {
    for_path: PathBuf,
    for_name: PathBuf,
    /// Under `#[cfg]`, rustc may never look for a module's file.
    is_conditional: bool,
}

/// One `mod name`, before a `;` or a `{`.
struct Declaration<'t, 'a> {
    name: &'a str,
    head: Head<'t, 'a>,
    path: Option<PathAttribute>,
    /// From its first attribute to the `;` or the `{`.
    range: Range<usize>,
}

struct PathAttribute {
    value: String,
    /// The text to remove, with the white space after it.
    range: Range<usize>,
}

struct Loader<'a> {
    modules: Vec<Module>,
    read: ReadFile<'a>,
}

pub fn load(label: &str, text: &str, read: ReadFile) -> Result<Vec<Module>> {
    let root = Module { label: label.into(), text: text.into(), ..Module::default() };
    let mut loader = Loader { modules: vec![root], read };

    loader.scan(0, Scope::inside(Path::new(label).with_file_name(""), false))?;
    Ok(loader.modules)
}

impl Scope {
    fn inside(folder: PathBuf, is_conditional: bool) -> Self {
        Self { for_path: folder.clone(), for_name: folder, is_conditional }
    }

    fn in_braces_of(&self, module: &Declaration) -> Self {
        let folder = match &module.path {
            Some(path) => self.for_path.join(&path.value),
            None => self.for_name.join(module.name),
        };
        Self::inside(folder, self.is_conditional || module.head.has("cfg"))
    }

    /// The files in which rustc looks for the module.
    fn files_of(&self, module: &Declaration) -> Vec<PathBuf> {
        let own_folder = self.for_name.join(module.name);
        match &module.path {
            Some(path) => vec![self.for_path.join(&path.value)],
            None => vec![own_folder.with_extension("rs"), own_folder.join("mod.rs")],
        }
    }

    fn in_file_of(&self, module: &Declaration, file: &Path) -> Self {
        let for_path = file.with_file_name("");
        let for_name =
            if module.path.is_some() { for_path.clone() } else { self.for_name.join(module.name) };
        Self { for_path, for_name, is_conditional: self.may_skip(module) }
    }

    fn may_skip(&self, module: &Declaration) -> bool {
        self.is_conditional || module.head.has("cfg") || module.head.has("cfg_attr")
    }
}

impl Loader<'_> {
    fn scan(&mut self, module: usize, scope: Scope) -> Result {
        let text = self.modules[module].text.clone();
        let tokens = rust::tokens(&text);
        self.modules[module].mentions = mentions(&tokens);

        // One scope for each open brace.
        let mut scopes = vec![scope];
        let mut at = 0;

        while at < tokens.len() {
            let item = &tokens[at..];
            let head = Head::read(item);
            let scope = &scopes[scopes.len() - 1];
            at += head.length + 1;

            match item[head.length..] {
                [Token { text: "mod", .. }, Token { kind: Kind::Word, .. }, Token { text: ";", .. }, ..] =>
                {
                    self.declare(module, &Declaration::read(item, head), scope)?;
                }
                [Token { text: "mod", .. }, _, Token { text: "{", .. }, ..] => {
                    let declaration = Declaration::read(item, head);
                    scopes.push(scope.in_braces_of(&declaration));
                    if let Some(path) = declaration.path {
                        self.modules[module].edits.push((path.range, Edit::Remove));
                    }
                    at += 2;
                }
                [Token { text: "{", .. }, ..] => scopes.push(scope.clone()),
                [Token { text: "}", .. }, ..] if scopes.len() > 1 => {
                    scopes.pop();
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn declare(&mut self, parent: usize, declaration: &Declaration, scope: &Scope) -> Result {
        let range = declaration.range.clone();
        if declaration.head.is_for_tests() {
            self.modules[parent].edits.push((range, Edit::Remove));
            return Ok(());
        }

        let file = match self.add_file(parent, declaration, scope) {
            Ok(Some(file)) => file,
            Ok(None) => return Ok(()),
            Err(fault) => {
                let Module { label, text, .. } = &self.modules[parent];
                let line = 1 + text[..range.end].matches('\n').count();
                bail!("error: {label}:{line}: the module {} {fault}", declaration.name);
            }
        };

        let child = self.modules.len() - 1;
        let opening = declaration.opening(&self.modules[parent].text);
        self.modules[parent].edits.push((range, Edit::Inline { opening, child }));
        self.scan(child, scope.in_file_of(declaration, &file))
    }

    /// Reads the module's file, and returns its path. `None` when it has none and may need none.
    fn add_file(
        &mut self,
        parent: usize,
        declaration: &Declaration,
        scope: &Scope,
    ) -> Result<Option<PathBuf>> {
        let candidates = scope.files_of(declaration);
        let labels: Vec<String> = candidates.iter().map(|file| label_of(file)).collect();

        let mut found = Vec::new();
        for file in candidates {
            if let Some(bytes) =
                (self.read)(&file).map_err(|cause| format!("cannot be read: {cause}"))?
            {
                found.push((file, bytes));
            }
        }
        let (file, bytes) = match found.len() {
            0 if scope.may_skip(declaration) => return Ok(None),
            0 => bail!("has no file; create {}", labels.join(" or ")),
            1 => found.remove(0),
            _ => bail!("has two files, {}; keep one", labels.join(" and ")),
        };

        let label = label_of(&file);
        self.require_no_cycle(parent, &label)?;
        self.require_room(bytes.len())?;
        let Ok(text) = String::from_utf8(bytes) else {
            bail!("is not UTF-8; save {label} as that")
        };

        self.modules.push(Module {
            name: declaration.name.into(),
            parent: Some(parent),
            has_macro_use: declaration.head.has("macro_use"),
            label,
            text: text.trim_start_matches('\u{feff}').into(),
            ..Module::default()
        });
        Ok(Some(file))
    }

    fn require_no_cycle(&self, parent: usize, label: &str) -> Result {
        let mut ancestors = iter::successors(Some(parent), |&module| self.modules[module].parent);
        if ancestors.any(|ancestor| self.modules[ancestor].label == label) {
            bail!("makes a cycle: {label} includes itself");
        }
        Ok(())
    }

    fn require_room(&self, bytes: usize) -> Result {
        let size: usize = self.modules.iter().map(|module| module.text.len()).sum();
        if self.modules.len() >= MAX_FILES || size + bytes > MAX_DOCUMENT_BYTES {
            bail!("takes the submission over its limit of 1,000 files or 16 MiB");
        }
        Ok(())
    }
}

impl<'t, 'a> Declaration<'t, 'a> {
    /// `tokens` start with the head, which `mod` and two more tokens follow.
    fn read(tokens: &'t [Token<'a>], head: Head<'t, 'a>) -> Self {
        Self {
            name: tokens[head.length + 1].name(),
            path: PathAttribute::read(tokens, &head),
            range: tokens[0].start..tokens[head.length + 2].end(),
            head,
        }
    }

    fn opening(&self, text: &str) -> String {
        let Range { start, end } = self.range;
        let semicolon = end - 1;

        match &self.path {
            Some(path) => {
                [&text[start..path.range.start], &text[path.range.end..semicolon]].concat()
            }
            None => text[start..semicolon].into(),
        }
    }
}

impl PathAttribute {
    fn read(tokens: &[Token], head: &Head) -> Option<Self> {
        let [hash, _, _, _, literal, close] = head.attribute("path")? else { return None };
        let next = tokens.iter().find(|token| token.start > close.start)?;

        let (prefix, quoted) = literal.text.split_once('"')?;
        let (inside, _) = quoted.rsplit_once('"')?;
        let is_raw = prefix.starts_with('r');
        let value = if is_raw { inside.into() } else { inside.replace("\\\\", "\\") };

        Some(Self { value, range: hash.start..next.start })
    }
}

fn mentions(tokens: &[Token]) -> HashSet<String> {
    let pairs =
        tokens.windows(2).filter(|pair| pair[0].text != "mod" && pair[1].kind == Kind::Word);
    let names = pairs.map(|pair| &pair[1]).chain(tokens.first());
    names.map(|token| token.name().into()).collect()
}

fn label_of(file: &Path) -> String {
    normalized(file).to_string_lossy().replace('\\', "/")
}
