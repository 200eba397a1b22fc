//! Reads the rule for `make` in which a C++ compiler lists the files that it has read.

/// The files after the rule's colon.
pub fn prerequisites(rule: &str) -> Vec<String> {
    let list = rule.split_once(": ").map_or("", |(_, list)| list);
    let mut letters = list.chars().peekable();
    let mut files = vec![String::new()];

    while let Some(letter) = letters.next() {
        let in_name = match (letter, letters.peek()) {
            ('\\', Some(' ' | '#')) | ('$', Some('$')) => letters.next(),
            // Any other backslash is a part of a Windows path.
            ('\\', Some('\r' | '\n')) | (' ' | '\r' | '\n', _) => None,
            _ => Some(letter),
        };

        match (in_name, files.last_mut()) {
            (Some(letter), Some(file)) => file.push(letter),
            _ => files.push(String::new()),
        }
    }

    files.retain(|file| !file.is_empty());
    files
}

#[cfg(test)]
mod tests {
    #[test]
    fn escapes_are_undone_and_windows_paths_are_kept() {
        let rule = "a.o: a.cpp 내\\ 문제/\\#1$$.h \\\r\n C:\\mingw\\vector\n";
        assert_eq!(super::prerequisites(rule), ["a.cpp", "내 문제/#1$.h", "C:\\mingw\\vector"]);
    }
}
