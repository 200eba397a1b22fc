//! Prints what an import found and did.

use super::console;
use crate::import::page::Page;
use crate::workspace::JudgeKind;

pub fn show(page: &Page, done: &[String]) {
    let mut indent = "";
    if let Some(form) = page.format {
        console::say(&format!("found {form}: {}", facts(page).join(", ")));
        indent = "  ";
    }

    for line in page.notes.iter().chain(done) {
        console::say(&format!("{indent}{line}"));
    }
    if let Some(signature) = &page.signature {
        console::say(&signature.reminder());
    }

    for caution in &page.cautions {
        console::warn(caution);
    }
}

fn facts(page: &Page) -> Vec<String> {
    let mut facts = Vec::from_iter(page.title.clone());

    // Programmers states no limits; elsewhere a missing one leaves the default in force.
    if page.signature.is_none() {
        facts.push(page.time_limit_ms.map_or("no time limit".into(), |ms| format!("{ms} ms")));
        facts.push(page.memory_limit_mb.map_or("no memory limit".into(), |mb| format!("{mb} MB")));
    }

    if page.kind == JudgeKind::Special {
        facts.push("special judge (스페셜 저지)".into());
    }
    facts.push(match page.samples.len() {
        1 => "1 sample".into(),
        count => format!("{count} samples"),
    });
    facts
}
