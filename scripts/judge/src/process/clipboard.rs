//! The clipboard, through whichever of the systems' own programs works here.

use crate::error::Result;
use std::io::Write;
use std::process::{Command, Stdio};

/// PowerShell would otherwise use the console's code page, which mangles Hangul.
const POWERSHELL_COPY: &str =
    "Set-Clipboard -Value ([IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd())";
const POWERSHELL_PASTE: &str =
    "$b = [Text.Encoding]::UTF8.GetBytes([string](Get-Clipboard -Raw)); [Console]::OpenStandardOutput().Write($b, 0, $b.Length)";

const COPIERS: [&[&str]; 6] = [
    &["pbcopy"],
    &["wl-copy", "--type", "text/plain;charset=utf-8"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["powershell.exe", "-NoProfile", "-Command", POWERSHELL_COPY],
    &["clip.exe"],
];
const PASTERS: [&[&str]; 5] = [
    &["pbpaste"],
    &["wl-paste", "--no-newline"],
    &["xclip", "-selection", "clipboard", "-out"],
    &["xsel", "--clipboard", "--output"],
    &["powershell.exe", "-NoProfile", "-Command", POWERSHELL_PASTE],
];

pub fn copy(text: &[u8]) -> Result<()> {
    let copied = |words: &&[&str]| -> Option<()> {
        // xclip and wl-copy leave a process behind to serve the text; it must not hold our pipes.
        let mut child = command(words).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().ok()?;
        let mut stdin = child.stdin.take()?;
        let written = match words[0] {
            "clip.exe" => stdin.write_all(&utf16_with_bom(text)),
            _ => stdin.write_all(text),
        };
        drop(stdin);
        (child.wait().ok()?.success() && written.is_ok()).then_some(())
    };
    COPIERS.iter().find_map(copied).ok_or_else(|| none_works(&COPIERS))
}

pub fn paste() -> Result<Vec<u8>> {
    let pasted =
        |words: &&[&str]| command(words).output().ok().filter(|output| output.status.success());
    PASTERS.iter().find_map(pasted).map(|output| output.stdout).ok_or_else(|| none_works(&PASTERS))
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stderr(Stdio::null());
    if words[0].starts_with("pb") {
        // These take their encoding from the locale, which an editor's task may not have.
        command.env("LC_ALL", "en_US.UTF-8").env("LANG", "en_US.UTF-8");
    }
    command
}

/// The one form that clip.exe reads the same under every code page.
fn utf16_with_bom(text: &[u8]) -> Vec<u8> {
    let marked =
        format!("\u{feff}{}", String::from_utf8_lossy(text).trim_start_matches('\u{feff}'));
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn none_works(tools: &[&[&str]]) -> String {
    let names: Vec<&str> = tools.iter().map(|words| words[0]).collect();
    format!("no clipboard here (tried {})", names.join(", "))
}
