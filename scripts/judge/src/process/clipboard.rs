//! The clipboard, through whichever of the systems' own programs works here.

use crate::util::error::Result;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// PowerShell would otherwise use the console's code page, which mangles Hangul.
const POWERSHELL_COPY: &str =
    "Set-Clipboard -Value ([IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd())";
const POWERSHELL_PASTE: &str =
    "$b = [Text.Encoding]::UTF8.GetBytes([string](Get-Clipboard -Raw)); [Console]::OpenStandardOutput().Write($b, 0, $b.Length)";
/// Under its exact name, `HTML Format`, older .NET decodes this entry in the wrong code page.
/// Windows ignores the name's case, and .NET hands a format that it does not know over as bytes.
/// Each branch assigns `$b` itself, since the value of an `if` goes through the pipeline byte by byte.
const POWERSHELL_PASTE_HTML: &str = "Add-Type -AssemblyName System.Windows.Forms; \
    $d = [Windows.Forms.Clipboard]::GetData('Html Format'); \
    if ($d -is [IO.MemoryStream]) { $b = $d.ToArray() } else { $b = [Text.Encoding]::UTF8.GetBytes([string]$d) }; \
    [Console]::OpenStandardOutput().Write($b, 0, $b.Length)";

/// A program's name and its arguments.
struct Tool(&'static str, &'static [&'static str]);

/// The one form that clip.exe reads the same under every code page is UTF-16 with a BOM.
enum Encoding {
    Utf8,
    Utf16,
}

const COPIERS: [(Tool, Encoding); 6] = [
    (Tool("pbcopy", &[]), Encoding::Utf8),
    (Tool("wl-copy", &["--type", "text/plain;charset=utf-8"]), Encoding::Utf8),
    (Tool("xclip", &["-selection", "clipboard"]), Encoding::Utf8),
    (Tool("xsel", &["--clipboard", "--input"]), Encoding::Utf8),
    (Tool("powershell.exe", &["-NoProfile", "-Command", POWERSHELL_COPY]), Encoding::Utf8),
    (Tool("clip.exe", &[]), Encoding::Utf16),
];

const PASTERS: [Tool; 5] = [
    Tool("pbpaste", &[]),
    Tool("wl-paste", &["--no-newline"]),
    Tool("xclip", &["-selection", "clipboard", "-out"]),
    Tool("xsel", &["--clipboard", "--output"]),
    Tool("powershell.exe", &["-NoProfile", "-Command", POWERSHELL_PASTE]),
];

const HTML_PASTERS: [Tool; 4] = [
    Tool("osascript", &["-e", "the clipboard as «class HTML»"]),
    Tool("wl-paste", &["--no-newline", "-t", "text/html"]),
    Tool("xclip", &["-selection", "clipboard", "-o", "-t", "text/html"]),
    Tool("powershell.exe", &["-NoProfile", "-STA", "-Command", POWERSHELL_PASTE_HTML]),
];

pub fn copy(text: &[u8]) -> Result {
    for (tool, encoding) in &COPIERS {
        let fed = match encoding {
            Encoding::Utf8 => tool.feed(text),
            Encoding::Utf16 => tool.feed(&utf16_with_bom(text)),
        };
        if matches!(fed, Ok(true)) {
            return Ok(());
        }
    }

    Err(none_works(&COPIERS.map(|(tool, _)| tool)))
}

pub fn paste() -> Result<Vec<u8>> {
    PASTERS.iter().find_map(Tool::output).ok_or_else(|| none_works(&PASTERS))
}

/// The HTML that a browser puts on the clipboard beside the text.
pub fn paste_html() -> Option<Vec<u8>> {
    let mut pasted = HTML_PASTERS.iter().find_map(Tool::output)?;

    // macOS prints «data HTML3C70…».
    if let Some(hex) = pasted.strip_prefix("«data HTML".as_bytes()) {
        return Some(hex.chunks(2).map_while(hex_byte).collect());
    }

    // Windows has a header before it and zero bytes after it.
    while pasted.starts_with(b"Version:") && pasted.ends_with(&[0]) {
        pasted.pop();
    }
    Some(pasted)
}

impl Tool {
    /// Gives it the bytes on stdin, and tells whether it succeeded.
    fn feed(&self, bytes: &[u8]) -> io::Result<bool> {
        // xclip and wl-copy leave a process behind to serve the text; it must not hold our pipes.
        let mut child = self.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let written = child.stdin.take().expect("stdin is piped").write_all(bytes);

        Ok(child.wait()?.success() && written.is_ok())
    }

    fn output(&self) -> Option<Vec<u8>> {
        let output = self.command().output().ok()?;
        output.status.success().then_some(output.stdout)
    }

    fn command(&self) -> Command {
        let Self(name, arguments) = *self;
        let mut command = Command::new(name);
        command.args(arguments).stderr(Stdio::null());

        if ["pbcopy", "pbpaste"].contains(&name) {
            // These take their encoding from the locale, which an editor's task may not have.
            command.env("LC_ALL", "en_US.UTF-8").env("LANG", "en_US.UTF-8");
        }
        command
    }
}

fn hex_byte(digits: &[u8]) -> Option<u8> {
    u8::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()
}

fn utf16_with_bom(text: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let units = text.trim_start_matches('\u{feff}').encode_utf16();
    [0xfeff].into_iter().chain(units).flat_map(u16::to_le_bytes).collect()
}

fn none_works(tools: &[Tool]) -> String {
    let names: Vec<&str> = tools.iter().map(|Tool(name, _)| *name).collect();
    format!("no clipboard here (tried {})", names.join(", "))
}
