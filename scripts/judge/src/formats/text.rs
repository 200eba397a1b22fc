//! Streams a file as its clean form would read, in constant memory.

use crate::util::error::{At, Result};
use std::fs::File;
use std::io::{self, BufWriter, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

const CHUNK: usize = 32 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum TextKind {
    /// Saved by a person: CRLF, a BOM, UTF-16 and a missing final newline are undone.
    Saved,
    /// Printed by a program: only CRLF is undone.
    Printed,
}

/// How a text writes its letters.
#[derive(PartialEq)]
pub enum Letters {
    Ascii,
    Utf8,
    /// Such as CP949, which Notepad calls ANSI.
    Other,
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// A file, or bytes in memory, read from the start as clean text.
pub struct Text<'a> {
    source: Box<dyn ReadSeek + 'a>,
    path: PathBuf,
    kind: TextKind,
    state: State,
}

/// How far the reading has come.
#[derive(Default)]
struct State {
    /// Known once the first bytes have been read.
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    /// The current chunk, clean.
    ready: Vec<u8>,
    /// How much of `ready` has been passed.
    consumed: usize,
    /// How many clean bytes came before `ready`.
    ready_offset: u64,
    last_decoded: Option<u8>,
    ended: bool,
}

impl<'a> Text<'a> {
    pub fn open(path: &Path, kind: TextKind) -> Result<Self> {
        let source = Box::new(File::open(path).at(path)?);
        Ok(Self { source, path: path.into(), kind, state: State::default() })
    }

    pub fn of(bytes: &'a [u8], kind: TextKind) -> Self {
        let source = Box::new(Cursor::new(bytes));
        Self { source, path: "the text".into(), kind, state: State::default() }
    }

    pub fn rewind(&mut self) -> Result {
        self.state = State::default();
        self.source.rewind().at(&self.path)
    }

    /// How many clean bytes have been passed.
    pub fn offset(&self) -> u64 {
        self.state.ready_offset + self.state.consumed as u64
    }

    /// The next bytes; empty only at the end.
    pub fn chunk(&mut self) -> Result<&[u8]> {
        while self.state.consumed == self.state.ready.len() && !self.state.ended {
            self.refill().at(&self.path)?;
        }
        Ok(&self.state.ready[self.state.consumed..])
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        match self.state.ready.get(self.state.consumed) {
            Some(&byte) => Ok(Some(byte)),
            None => Ok(self.chunk()?.first().copied()),
        }
    }

    /// Passes bytes that `chunk` or `peek` has shown.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.state.consumed += count;
    }

    #[inline(always)]
    pub fn next_if(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        let byte = self.peek()?.filter(|&byte| wanted(byte));
        self.advance(usize::from(byte.is_some()));
        Ok(byte)
    }

    #[inline(always)]
    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        self.next_if(|_| true)
    }

    /// Passes this byte if it comes next, and tells whether it did.
    #[inline(always)]
    pub fn eat(&mut self, wanted: u8) -> Result<bool> {
        Ok(self.next_if(|byte| byte == wanted)?.is_some())
    }

    pub fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) -> Result {
        while self.next_if(&wanted)?.is_some() {}
        Ok(())
    }

    fn write_to(&mut self, sink: &mut impl Write, name: &Path) -> Result {
        while let chunk @ [_, ..] = self.chunk()? {
            let count = chunk.len();
            sink.write_all(chunk).at(name)?;
            self.advance(count);
        }
        Ok(())
    }

    /// Writes all of it from the start.
    pub fn copy_to(&mut self, sink: &mut impl Write) -> io::Result<()> {
        self.state = State::default();
        self.source.rewind()?;

        while !self.state.ended {
            self.refill()?;
            sink.write_all(&self.state.ready)?;
            self.advance(self.state.ready.len());
        }
        Ok(())
    }

    /// By the first chunk that has any byte outside ASCII.
    pub fn letters(&mut self) -> Result<Letters> {
        self.rewind()?;

        while let chunk @ [_, ..] = self.chunk()? {
            match std::str::from_utf8(chunk) {
                Ok(text) if text.is_ascii() => {}
                // With no length, it is a letter that the chunk's end has cut.
                Err(error) if error.error_len().is_some() => return Ok(Letters::Other),
                _ => return Ok(Letters::Utf8),
            }
            let count = chunk.len();
            self.advance(count);
        }
        Ok(Letters::Ascii)
    }

    /// In clean bytes.
    pub fn length(&mut self) -> Result<u64> {
        self.copy_to(&mut io::sink()).at(&self.path)?;
        Ok(self.offset())
    }

    /// Whether the file holds the same text. One that cannot be read does not.
    pub fn is_in(&mut self, file: &Path) -> bool {
        Text::open(file, TextKind::Saved).and_then(|mut saved| saved.equals(self)) == Ok(true)
    }

    fn equals(&mut self, other: &mut Text) -> Result<bool> {
        self.rewind()?;
        other.rewind()?;

        loop {
            let (ours, theirs) = (self.chunk()?, other.chunk()?);
            let count = ours.len().min(theirs.len());
            if count == 0 || ours[..count] != theirs[..count] {
                return Ok(ours.is_empty() && theirs.is_empty());
            }

            self.advance(count);
            other.advance(count);
        }
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes, Path::new("memory"))?;
        Ok(bytes)
    }

    /// Bytes that are not UTF-8 are replaced.
    pub fn into_string(self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.into_bytes()?).into())
    }

    /// All of it from the start, unless it is longer than one chunk.
    pub fn whole_if_short(&mut self) -> Result<Option<String>> {
        self.rewind()?;
        let first_chunk = String::from_utf8_lossy(self.chunk()?).into_owned();
        Ok(self.state.ended.then_some(first_chunk))
    }

    /// Writes the clean text to a new file.
    pub fn save_as(mut self, path: &Path) -> Result {
        self.write_to(&mut File::create(path).at(path)?, path)
    }

    /// The same, with no white space at the end of a line or of the file.
    pub fn save_trimmed_as(mut self, path: &Path) -> Result {
        let mut file = BufWriter::new(File::create(path).at(path)?);
        // White space waits here until something follows it.
        let mut waiting = Vec::new();

        while let chunk @ [_, ..] = self.chunk()? {
            for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
                let (content, ending) = piece.split_at(piece.trim_ascii_end().len());
                if !content.is_empty() {
                    file.write_all(&waiting).and_then(|()| file.write_all(content)).at(path)?;
                    waiting.clear();
                }

                if ending.ends_with(b"\n") {
                    while waiting.pop_if(|byte| *byte != b'\n').is_some() {}
                    waiting.push(b'\n');
                } else {
                    waiting.extend(ending);
                }
            }
            let count = chunk.len();
            self.advance(count);
        }

        file.flush().at(path)
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let state = &mut self.state;
        let count = (&mut self.source).take(CHUNK as u64).read_to_end(&mut state.undecoded)?;
        state.ended = count < CHUNK;

        state.ready_offset += state.ready.len() as u64;
        state.consumed = 0;
        state.ready.clear();

        // `fold_crlf` held this back.
        if state.last_decoded == Some(b'\r') {
            state.ready.push(b'\r');
        }
        state.decode(self.kind)?;
        state.last_decoded = state.ready.last().copied().or(state.last_decoded);

        let line_is_open = state.last_decoded.is_some_and(|byte| byte != b'\n');
        if state.ended && line_is_open && self.kind == TextKind::Saved {
            state.ready.push(b'\n');
        }
        if state.ready.contains(&b'\r') {
            state.fold_crlf();
        }
        Ok(())
    }
}

impl State {
    fn decode(&mut self, kind: TextKind) -> io::Result<()> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.take_bom(kind),
        };
        self.encoding = Some(encoding);

        match encoding {
            Encoding::Bytes => self.ready.append(&mut self.undecoded),
            Encoding::Utf16(to_unit) => self.decode_utf16(to_unit)?,
        }
        Ok(())
    }

    fn take_bom(&mut self, kind: TextKind) -> Encoding {
        let (encoding, bom_length) = match (kind, &self.undecoded[..]) {
            (TextKind::Saved, [0xef, 0xbb, 0xbf, ..]) => (Encoding::Bytes, 3),
            (TextKind::Saved, [0xff, 0xfe, ..]) => (Encoding::Utf16(u16::from_le_bytes), 2),
            (TextKind::Saved, [0xfe, 0xff, ..]) => (Encoding::Utf16(u16::from_be_bytes), 2),
            _ => (Encoding::Bytes, 0),
        };

        self.undecoded.drain(..bom_length);
        encoding
    }

    fn decode_utf16(&mut self, to_unit: fn([u8; 2]) -> u16) -> io::Result<()> {
        let (pairs, _) = self.undecoded.as_chunks();
        let units = pairs.iter().map(|&pair| to_unit(pair));

        let mut used = 0;
        for letter in char::decode_utf16(units).map_while(Result::ok) {
            self.ready.extend(letter.encode_utf8(&mut [0; 4]).bytes());
            used += 2 * letter.len_utf16();
        }
        self.undecoded.drain(..used);

        // Half a surrogate pair may wait for the next chunk; anything longer is damage.
        let may_wait = if self.ended { 0 } else { 2 };
        if self.undecoded.len() > may_wait {
            return Err(io::Error::other("it starts as UTF-16 but is damaged; save it as UTF-8"));
        }
        Ok(())
    }

    /// A CR that ends the chunk is held back until the next chunk shows what follows it.
    fn fold_crlf(&mut self) {
        let mut following = self.ready.clone().into_iter().skip(1);

        self.ready.retain(|&byte| match following.next() {
            Some(next) => byte != b'\r' || next != b'\n',
            None => byte != b'\r' || self.ended,
        });
    }
}

/// Whether the file holds only white space.
pub fn is_blank(file: &Path) -> bool {
    let Ok(mut text) = Text::open(file, TextKind::Saved) else { return false };
    text.skip_while(|byte| byte.is_ascii_whitespace()).is_ok() && text.peek() == Ok(None)
}

/// False for a picture or an archive, which have control bytes near their start.
pub fn is_text(file: &Path) -> bool {
    // Opening a named pipe would wait for a writer.
    let Some(Ok(mut text)) = file.is_file().then(|| Text::open(file, TextKind::Saved)) else {
        return false;
    };
    let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace() && *byte != b'\x1b';
    text.chunk().is_ok_and(|start| !start.iter().any(is_control))
}

pub fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// The bytes as a clean case file holds them.
pub fn clean(bytes: &[u8]) -> Result<Vec<u8>> {
    Text::of(bytes, TextKind::Saved).into_bytes()
}

/// A whole document, such as a manifest or a page, as people save it.
pub fn decode(bytes: &[u8]) -> Result<String> {
    match String::from_utf8(clean(bytes)?) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!("it is neither UTF-8 text nor UTF-16 with a BOM; save it as UTF-8"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::random::Random;

    #[test]
    fn every_way_of_saving_gives_the_clean_file_across_chunk_borders() {
        let mut random = Random(1);
        for _ in 0..200 {
            let padding = random.pick(&[0, CHUNK / 2 - 8, CHUNK - 8]);
            let body = random.text(&["a", " ", "\n", "한", "🚀", "\rx"], 12);
            let tidy = format!("{}{body}z\n", "x".repeat(padding));
            let crlf = tidy.replace('\n', "\r\n");
            let units = || "\u{feff}".encode_utf16().chain(crlf.encode_utf16());
            for form in [
                crlf.clone().into_bytes(),
                format!("\u{feff}{tidy}").into_bytes(),
                tidy.trim_end().into(),
                units().flat_map(u16::to_le_bytes).collect(),
                units().flat_map(u16::to_be_bytes).collect(),
            ] {
                assert!(clean(&form).unwrap() == tidy.as_bytes(), "{body:?}");
            }
        }
    }

    #[test]
    fn other_bytes_pass_through() {
        assert_eq!(clean(b"\xb0\xa1\0\r \n").unwrap(), b"\xb0\xa1\0\r \n");
        assert_eq!(clean(b"").unwrap(), b"");
        let printed = Text::of(b"\xef\xbb\xbfa\r\nb\r", TextKind::Printed);
        assert_eq!(printed.into_bytes().unwrap(), b"\xef\xbb\xbfa\nb\r");
    }

    #[test]
    fn damaged_utf16_is_an_error() {
        assert!(clean(b"\xff\xfea").is_err());
        assert!(clean(b"\xff\xfe\x00\xd8a\0").is_err());
    }
}
