//! Finds the files that `mod name;` brings in, by rustc's own rules.

use super::brackets::after_group;
use super::preamble::Preamble;
use crate::formats::rust::{self, Token, TokenKind};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::util::error::Result;
use crate::util::paths::normalized;
use std::iter;
use std::ops::Range;
use std::path::{Path, PathBuf};

const MAX_FILES: usize = 1000;
/// Trimming goes into each pair of braces by a call, and must not run out of stack.
const MAX_BRACE_DEPTH: usize = 256;
const CONDITIONAL_PATH: &str = "#[cfg_attr(.., path = ..)]";
const INNER_PATH: &str = "an inner #![path]";

/// One file. The root is the first, and a module comes after its parent.
#[derive(Default)]
pub struct Module {
    pub name: String,
    pub parent: Option<usize>,
    /// Its path from the workspace's root.
    pub label: String,
    pub text: String,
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
    /// Between a macro's braces, another `{` need not open a block.
    is_in_macro: bool,
    /// An attribute that moves the folders in a way that is not followed here.
    obstacle: Option<&'static str>,
    /// How many braces are open around it in the bundle.
    depth: usize,
}

/// One `mod name`, before a `;` or a `{`.
struct ModuleDeclaration<'t, 'a> {
    name: &'a str,
    preamble: Preamble<'t, 'a>,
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

    let folder = Path::new(label).with_file_name("");
    let scope = Scope {
        for_path: folder.clone(),
        for_name: folder,
        is_conditional: false,
        is_in_macro: false,
        obstacle: None,
        depth: 0,
    };

    loader.scan(0, scope)?;
    Ok(loader.modules)
}

impl Scope {
    fn in_braces_of(&self, module: &ModuleDeclaration) -> Self {
        let folder = match &module.path {
            Some(path) => self.for_path.join(&path.value),
            None => self.for_name.join(module.name),
        };

        Self {
            for_path: folder.clone(),
            for_name: folder,
            is_conditional: self.is_conditional || module.preamble.has("cfg"),
            is_in_macro: self.is_in_macro,
            obstacle: self.obstacle_to(module),
            depth: self.depth + 1,
        }
    }

    /// `before` is all that stands before the `{`.
    fn in_other_braces(&self, before: &[Token]) -> Self {
        let mut scope = Self { depth: self.depth + 1, ..self.clone() };
        scope.is_in_macro |= matches!(
            before,
            [.., Token { text: "!", .. }] | [.., Token { text: "macro_rules", .. }, _, _]
        );

        // Inside a function, a file such as a.rs no longer owns the folder a/.
        if !scope.is_in_macro {
            scope.for_name.clone_from(&self.for_path);
        }
        scope
    }

    fn obstacle_to(&self, module: &ModuleDeclaration) -> Option<&'static str> {
        self.obstacle
            .or(module.preamble.has_word_in("cfg_attr", "path").then_some(CONDITIONAL_PATH))
    }

    /// The files in which rustc looks for the module.
    fn files_of(&self, module: &ModuleDeclaration) -> Vec<PathBuf> {
        let own_folder = self.for_name.join(module.name);
        match &module.path {
            Some(path) => vec![self.for_path.join(&path.value)],
            None => vec![own_folder.with_extension("rs"), own_folder.join("mod.rs")],
        }
    }

    fn in_file_of(&self, module: &ModuleDeclaration, file: &Path) -> Self {
        let for_path = file.with_file_name("");
        let for_name =
            if module.path.is_some() { for_path.clone() } else { self.for_name.join(module.name) };
        Self {
            for_path,
            for_name,
            is_conditional: self.may_skip(module),
            is_in_macro: false,
            obstacle: None,
            depth: self.depth + 1,
        }
    }

    fn may_skip(&self, module: &ModuleDeclaration) -> bool {
        self.is_conditional || module.preamble.has("cfg") || module.preamble.has("cfg_attr")
    }
}

impl Loader<'_> {
    fn scan(&mut self, module: usize, scope: Scope) -> Result {
        let text = self.modules[module].text.clone();
        let tokens = rust::tokens(&text);

        // Once inlined, a missing brace would be blamed on the end of the root file.
        if let (1.., Some(bracket)) = (module, rust::unmatched_bracket(&tokens)) {
            let place = self.place(module, bracket.start);
            bail!("error: {place}: this `{}` has no matching bracket", bracket.text);
        }

        // One scope for each open brace.
        let mut scopes = vec![scope];
        let mut at = 0;

        while at < tokens.len() {
            let item = &tokens[at..];
            let preamble = Preamble::read(item);
            let scope = &scopes[scopes.len() - 1];
            at += preamble.length + 1;

            if scope.depth > MAX_BRACE_DEPTH {
                let place = self.place(module, item[0].start);
                bail!("error: {place}: modules and blocks are nested deeper than {MAX_BRACE_DEPTH} levels");
            }

            match item[preamble.length..] {
                [Token { text: "mod", .. }, Token { kind: TokenKind::Word, .. }, Token { text: ";", .. }, ..] =>
                {
                    self.declare(module, &ModuleDeclaration::read(item, preamble), scope)?;
                }
                [Token { text: "mod", .. }, _, Token { text: "{", .. }, ..] => {
                    let declaration = ModuleDeclaration::read(item, preamble);
                    scopes.push(scope.in_braces_of(&declaration));
                    if let Some(path) = declaration.path {
                        self.modules[module].edits.push((path.range, Edit::Remove));
                    }
                    at += 2;
                }
                [Token { text: "{", .. }, ..] => {
                    scopes.push(scope.in_other_braces(&tokens[..at - 1]))
                }
                [Token { text: "#", .. }, Token { text: "!", .. }, Token { text: "[", .. }, ..] => {
                    let attribute = &tokens[at..after_group(&tokens, at + 1)];
                    if let (true, Some(scope)) =
                        (rust::contains(attribute, &["path", "="]), scopes.last_mut())
                    {
                        scope.obstacle = Some(INNER_PATH);
                    }
                }
                [Token { text: "}", .. }, ..] if scopes.len() > 1 => {
                    scopes.pop();
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn declare(&mut self, parent: usize, declaration: &ModuleDeclaration, scope: &Scope) -> Result {
        let range = declaration.range.clone();
        if declaration.preamble.is_for_tests() {
            self.modules[parent].edits.push((range, Edit::Remove));
            return Ok(());
        }

        let file = match self.add_file(parent, declaration, scope) {
            Ok(Some(file)) => file,
            Ok(None) => return Ok(()),
            Err(fault) => bail!(
                "error: {}: the module {} {fault}",
                self.place(parent, range.end),
                declaration.name
            ),
        };

        let child = self.modules.len() - 1;
        let opening = declaration.opening(&self.modules[parent].text);
        self.modules[parent].edits.push((range, Edit::Inline { opening, child }));
        self.scan(child, scope.in_file_of(declaration, &file))
    }

    /// `file:line`
    fn place(&self, module: usize, offset: usize) -> String {
        let Module { label, text, .. } = &self.modules[module];
        format!("{label}:{}", 1 + text[..offset].matches('\n').count())
    }

    /// Reads the module's file, and returns its path. `None` when it has none and may need none.
    fn add_file(
        &mut self,
        parent: usize,
        declaration: &ModuleDeclaration,
        scope: &Scope,
    ) -> Result<Option<PathBuf>> {
        if let Some(obstacle) = scope.obstacle_to(declaration) {
            bail!("gets its file through {obstacle}, which cannot be inlined. Put a plain #[path] on it");
        }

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
            0 => match self.working_path(declaration, scope) {
                Some(path) => {
                    bail!("has no file at {}. From here, write #[path = \"{path}\"]", labels[0])
                }
                None => bail!("has no file; create {}", labels.join(" or ")),
            },
            1 => found.remove(0),
            _ => bail!("has two files, {}; keep one", labels.join(" and ")),
        };

        let label = label_of(&file);
        self.require_no_cycle(parent, &label)?;
        self.require_room(bytes.len())?;
        let Ok(text) = String::from_utf8(bytes) else {
            bail!("is not UTF-8; save {label} as that")
        };

        // These are allowed only at the very start of a file.
        let text = text.trim_start_matches('\u{feff}');
        let text = &text[rust::shebang_length(text)..];

        self.modules.push(Module {
            name: declaration.name.into(),
            parent: Some(parent),
            label,
            text: text.into(),
            ..Module::default()
        });
        Ok(Some(file))
    }

    /// Its `#[path]` with more or fewer `..`, for lines that were copied from another folder.
    fn working_path(&mut self, declaration: &ModuleDeclaration, scope: &Scope) -> Option<String> {
        let tail = declaration.path.as_ref()?.value.trim_start_matches("../");
        let depth = normalized(&scope.for_path).components().count();

        let mut paths = (0..=depth).map(|levels| "../".repeat(levels) + tail);
        paths.find(|path| matches!((self.read)(&scope.for_path.join(path)), Ok(Some(_))))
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

impl<'t, 'a> ModuleDeclaration<'t, 'a> {
    /// `tokens` start with the preamble, which `mod` and two more tokens follow.
    fn read(tokens: &'t [Token<'a>], preamble: Preamble<'t, 'a>) -> Self {
        Self {
            name: tokens[preamble.length + 1].name(),
            path: PathAttribute::read(tokens, &preamble),
            range: tokens[0].start..tokens[preamble.length + 2].end(),
            preamble,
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
    fn read(tokens: &[Token], preamble: &Preamble) -> Option<Self> {
        let [hash, _, _, _, literal, close] = preamble.attribute("path")? else { return None };
        let next = tokens.iter().find(|token| token.start > close.start)?;

        let (prefix, quoted) = literal.text.split_once('"')?;
        let (inside, _) = quoted.rsplit_once('"')?;
        let is_raw = prefix.starts_with('r');
        let value = if is_raw { inside.into() } else { inside.replace("\\\\", "\\") };

        Some(Self { value, range: hash.start..next.start })
    }
}

fn label_of(file: &Path) -> String {
    normalized(file).to_string_lossy().replace('\\', "/")
}
