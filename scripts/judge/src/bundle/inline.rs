//! Writes each module's file in the place of its `mod name;`.

use super::modules::{Edit, Module};
use super::Bundle;

pub fn join(modules: &[Module], included: &[bool]) -> Bundle {
    let mut joiner =
        Joiner { modules, included, bundle: Bundle::of(&modules[0].label, b""), line: 1 };
    joiner.add_module(&modules[0]);
    joiner.bundle
}

struct Joiner<'a> {
    modules: &'a [Module],
    included: &'a [bool],
    bundle: Bundle,
    /// The bundle's last line so far.
    line: usize,
}

impl Joiner<'_> {
    /// Nothing is indented, since that would change the columns and any string of several lines.
    fn add_module(&mut self, module: &Module) {
        let text = &module.text;
        let mut done = 0;
        let mut line = 1;

        for (range, edit) in &module.edits {
            self.add_text(&text[done..range.start], module, line);
            line += line_breaks(&text[done..range.end]);
            done = range.end;

            match edit {
                Edit::Inline { opening, child } if self.included[*child] => {
                    self.add_text(&format!("{opening} {{\n"), module, line - line_breaks(opening));
                    self.add_child(&self.modules[*child]);
                    self.add_text("}", module, line);
                }
                _ => {}
            }
        }

        self.add_text(&text[done..], module, line);
    }

    fn add_child(&mut self, child: &Module) {
        self.bundle.modules.push(child.name.clone());
        self.add_module(child);

        // The file's last line may be a comment.
        if !self.bundle.text.ends_with(b"\n") {
            self.bundle.text.push(b'\n');
            self.line += 1;
        }
    }

    fn add_text(&mut self, text: &str, module: &Module, line: usize) {
        self.bundle.map.start_run(self.line, &module.label, line);
        self.bundle.text.extend(text.bytes());
        self.line += line_breaks(text);
    }
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}
