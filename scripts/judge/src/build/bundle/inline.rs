//! Writes each module's file in the place of its `mod name;`.

use super::modules::{Edit, Module};
use super::{Bundle, SourceMap};

/// A file with all of its modules inlined, and nothing trimmed.
pub struct InlinedText {
    pub text: String,
    pub map: SourceMap,
    pub files: Vec<InlinedFile>,
    /// The text's last line so far.
    last_line: usize,
}

#[derive(Clone)]
pub struct InlinedFile {
    pub name: String,
    pub label: String,
    /// The name of the root file's module that it is, or is inside.
    pub library: String,
    /// The offset of the `{` before its text.
    pub brace: usize,
}

pub fn join(modules: &[Module]) -> InlinedText {
    let map = SourceMap::of(&modules[0].label);
    let mut whole = InlinedText { text: String::new(), map, files: Vec::new(), last_line: 1 };

    whole.add_module(&modules[0], modules);
    whole
}

impl InlinedText {
    pub fn into_bundle(self) -> Bundle {
        Bundle {
            untrimmed_bytes: self.text.len(),
            text: self.text.into(),
            modules: self.files,
            map: self.map,
            is_fallback: false,
        }
    }

    /// Nothing is indented, since that would change the columns and any string of several lines.
    fn add_module(&mut self, module: &Module, modules: &[Module]) {
        let text = &module.text;
        let mut done = 0;
        let mut line = 1;

        for (range, edit) in &module.edits {
            self.add_text(&text[done..range.start], module, line);
            line += line_breaks(&text[done..range.end]);
            done = range.end;

            if let Edit::Inline { opening, child } = edit {
                self.add_text(&format!("{opening} {{\n"), module, line - line_breaks(opening));
                self.add_child(&modules[*child], modules);
                self.add_text("}", module, line);
            }
        }

        self.add_text(&text[done..], module, line);
    }

    fn add_child(&mut self, child: &Module, modules: &[Module]) {
        let library = match (child.parent, self.files.last()) {
            (Some(1..), Some(earlier)) => earlier.library.clone(),
            _ => child.name.clone(),
        };
        let brace = self.text.len() - "{\n".len();

        self.files.push(InlinedFile {
            name: child.name.clone(),
            label: child.label.clone(),
            library,
            brace,
        });
        self.add_module(child, modules);

        // The file's last line may be a comment.
        if !self.text.ends_with('\n') {
            self.text.push('\n');
            self.last_line += 1;
        }
    }

    fn add_text(&mut self, text: &str, module: &Module, line: usize) {
        self.map.start_range(self.last_line, &module.label, line);
        self.text += text;
        self.last_line += line_breaks(text);
    }
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}
