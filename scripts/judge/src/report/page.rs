//! Prints what an import found and did.

use super::console;
use crate::page::Page;

pub fn show(page: &Page, done: &[String]) {
    if !page.samples.is_empty() {
        let count = page.samples.len();
        // Programmers states no limits; elsewhere a missing one leaves the default in force.
        let missing = |what: &str| page.signature.is_none().then(|| format!("no {what} limit"));
        let facts = [
            page.title.clone(),
            page.time_limit_ms.map(|limit| format!("{limit} ms")).or(missing("time")),
            page.memory_limit_mb.map(|limit| format!("{limit} MB")).or(missing("memory")),
            Some(format!("{count} sample{}", if count == 1 { "" } else { "s" })),
        ];
        console::say(&format!(
            "found {}: {}",
            page.form,
            facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        ));
    }
    if let Some(signature) = &page.signature {
        let types = format!("({}) -> {}", signature.declarations().join(", "), signature.result);
        console::say(&format!("  the values fit solution{types}"));
        if types.contains("i32") {
            console::say("  (widen i32 to i64 where the problem's limits need it)");
        }
    }
    let indent = if page.samples.is_empty() { "" } else { "  " };
    done.iter().for_each(|line| console::say(&format!("{indent}{line}")));
    page.cautions.iter().for_each(|caution| console::warn(caution));
}
