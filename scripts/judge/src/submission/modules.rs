//! Finds the files that `mod name;` brings in, by rustc's own rules.

use crate::error::Result;
use crate::formats::rust::{self, Kind, Token};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::paths::normalized;
use std::collections::HashSet;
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
    /// What stands before the `;`, without any `#[path]`, and the index of the module.
    Inline(String, usize),
}

/// Gives a file's bytes, or `None` when there is no such file.
pub type Read<'a> = &'a mut dyn FnMut(&Path) -> Result<Option<Vec<u8>>>;

/// The folders in which `#[path]` and a plain `mod name;` are looked up.
#[derive(Clone)]
struct Scope {
    for_path: PathBuf,
    for_name: PathBuf,
    /// Under `#[cfg]`, rustc may never look for a module's file.
    is_conditional: bool,
}

struct Loader<'a> {
    modules: Vec<Module>,
    read: Read<'a>,
}

pub fn load(label: &str, text: &str, read: Read) -> Result<Vec<Module>> {
    let root = Module { label: label.into(), text: text.into(), ..Module::default() };
    let mut loader = Loader { modules: vec![root], read };
    loader.scan(0, Scope::inside(Path::new(label).with_file_name(""), false))?;
    Ok(loader.modules)
}

impl Scope {
    fn inside(folder: PathBuf, is_conditional: bool) -> Self {
        Self { for_path: folder.clone(), for_name: folder, is_conditional }
    }
}

impl Loader<'_> {
    fn scan(&mut self, module: usize, scope: Scope) -> Result {
        let text = self.modules[module].text.clone();
        let tokens = rust::tokens(&text);
        let names = tokens.windows(2).filter(|it| it[1].kind == Kind::Word && it[0].text != "mod");
        let names = names.map(|pair| &pair[1]).chain(tokens.first());
        self.modules[module].mentions = names.map(|token| unraw(token).into()).collect();

        // One scope for each open brace.
        let mut scopes = vec![scope];
        let mut at = 0;
        while at < tokens.len() {
            let item = Item::read(&tokens[at..]);
            let scope = &scopes[scopes.len() - 1];
            at += item.keyword + 1;
            match item.tokens[item.keyword..] {
                [Token { text: "mod", .. }, name, Token { text: ";", .. }, ..]
                    if name.kind == Kind::Word =>
                {
                    self.declare(module, unraw(&name), &item, scope)?
                }
                [Token { text: "mod", .. }, name, Token { text: "{", .. }, ..] => {
                    let path = item.path();
                    let folder = path.as_ref().map(|(path, _)| scope.for_path.join(path));
                    let folder = folder.unwrap_or(scope.for_name.join(unraw(&name)));
                    scopes.push(Scope::inside(folder, scope.is_conditional || item.has("cfg")));
                    self.modules[module].edits.extend(path.map(|(_, range)| (range, Edit::Remove)));
                    at += 2;
                }
                [Token { text: "{", .. }, ..] => scopes.push(scope.clone()),
                [Token { text: "}", .. }, ..] if scopes.len() > 1 => drop(scopes.pop()),
                _ => {}
            }
        }
        Ok(())
    }

    fn declare(&mut self, parent: usize, name: &str, item: &Item, scope: &Scope) -> Result {
        let range = item.tokens[0].start..item.tokens[item.keyword + 2].end();
        if item.attributes.iter().any(|tokens| rust::joined(tokens) == "#[cfg(test)]") {
            self.modules[parent].edits.push((range, Edit::Remove));
            return Ok(());
        }
        let Module { label, text, .. } = &self.modules[parent];
        let line = 1 + text[..range.end].matches('\n').count();
        let fault = format!("error: {label}:{line}: the module {name}");
        let path = item.path();
        let dropped = path.as_ref().map_or(range.start..range.start, |(_, range)| range.clone());
        let opening =
            [&text[range.start..dropped.start], &text[dropped.end..range.end - 1]].concat();
        let own_folder = scope.for_name.join(name);
        let candidates = match &path {
            Some((path, _)) => vec![scope.for_path.join(path)],
            None => vec![own_folder.with_extension("rs"), own_folder.join("mod.rs")],
        };
        let is_conditional = scope.is_conditional || item.has("cfg") || item.has("cfg_attr");
        let mut found = Vec::new();
        for file in &candidates {
            let bytes = (self.read)(file).map_err(|cause| format!("{fault}: {cause}"))?;
            found.extend(bytes.map(|bytes| (file, bytes)));
        }
        let labels: Vec<String> = candidates.iter().map(|file| label_of(file)).collect();
        let (file, bytes) = match found.len() {
            0 if is_conditional => return Ok(()),
            0 => bail!("{fault} has no file; create {}", labels.join(" or ")),
            1 => found.remove(0),
            _ => bail!("{fault} has two files, {}; keep one", labels.join(" and ")),
        };
        let index =
            self.add(parent, label_of(file), bytes).map_err(|cause| format!("{fault} {cause}"))?;
        self.modules[index].name = name.into();
        self.modules[index].has_macro_use = item.has("macro_use");
        self.modules[parent].edits.push((range, Edit::Inline(opening, index)));
        let for_path = file.with_file_name("");
        let for_name = if path.is_some() { for_path.clone() } else { own_folder };
        self.scan(index, Scope { for_path, for_name, is_conditional })
    }

    fn add(&mut self, parent: usize, label: String, bytes: Vec<u8>) -> Result<usize> {
        let mut ancestors = std::iter::successors(Some(parent), |&it| self.modules[it].parent);
        let is_cycle = ancestors.any(|ancestor| self.modules[ancestor].label == label);
        bail_if!(is_cycle, "makes a cycle: {label} includes itself");
        let size = bytes.len() + self.modules.iter().map(|it| it.text.len()).sum::<usize>();
        let is_too_large = self.modules.len() >= MAX_FILES || size > MAX_DOCUMENT_BYTES;
        bail_if!(is_too_large, "takes the submission over its limit of 1,000 files or 16 MiB");
        let text =
            String::from_utf8(bytes).map_err(|_| format!("is not UTF-8; save {label} as that"))?;
        let text = text.trim_start_matches('\u{feff}').into();
        self.modules.push(Module { parent: Some(parent), label, text, ..Module::default() });
        Ok(self.modules.len() - 1)
    }
}

/// The tokens from an item's start, and the attributes among those before its keyword.
struct Item<'t, 'a> {
    tokens: &'t [Token<'a>],
    attributes: Vec<&'t [Token<'a>]>,
    keyword: usize,
}

impl<'t, 'a> Item<'t, 'a> {
    fn read(tokens: &'t [Token<'a>]) -> Self {
        let mut attributes = Vec::new();
        let mut at = 0;
        while let [first, second, ..] = &tokens[at..] {
            let end = || rust::closing_bracket(tokens, at + 1).map_or(tokens.len(), |end| end + 1);
            at = match (first.kind, first.text, second.text) {
                (_, "#", "[") => {
                    attributes.push(&tokens[at..end()]);
                    end()
                }
                (_, "pub", "(") => end(),
                (_, "pub", _) | (Kind::Doc, ..) => at + 1,
                _ => break,
            };
        }
        Self { tokens, attributes, keyword: at }
    }

    fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|tokens| tokens[2].text == attribute)
    }

    /// The value of its `#[path]`, and the text to remove for that attribute.
    fn path(&self) -> Option<(String, Range<usize>)> {
        let tokens = self.attributes.iter().find(|it| it.len() == 6 && it[2].text == "path")?;
        let literal = tokens[4].text;
        let inside = literal.split_once('"')?.1.rsplit_once('"')?.0;
        let path =
            if literal.starts_with('r') { inside.into() } else { inside.replace("\\\\", "\\") };
        let next = self.tokens.iter().find(|token| token.start > tokens[5].start)?;
        Some((path, tokens[0].start..next.start))
    }
}

fn unraw<'a>(token: &Token<'a>) -> &'a str {
    token.name()
}

fn label_of(file: &Path) -> String {
    normalized(file).to_string_lossy().replace('\\', "/")
}
