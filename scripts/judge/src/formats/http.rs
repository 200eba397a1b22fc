//! Reads the one request that Competitive Companion sends, and refuses what a web page could send.

use super::MAX_DOCUMENT_BYTES;
use std::io::{BufRead, Read};

const MAX_HEAD_BYTES: u64 = 16 * 1024;

/// Why a request is not served.
#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub status: &'static str,
    pub reason: String,
}

/// The lines before a request's body, in lower case.
struct Head {
    request_line: String,
    headers: Vec<String>,
}

pub fn refuse<T>(status: &'static str, reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal { status, reason: reason.into() })
}

/// The body of a POST of JSON from a browser extension or a local program.
pub fn read_post(stream: &mut impl BufRead) -> Result<Vec<u8>, Refusal> {
    let head = Head::read(stream)?;
    head.require_local_post_of_json()?;
    let length = head.body_length()?;

    let mut body = Vec::new();
    match stream.take(length as u64).read_to_end(&mut body) {
        Ok(count) if count == length => Ok(body),
        _ => refuse("400 Bad Request", "its body stalled or was cut short"),
    }
}

impl Head {
    fn read(stream: &mut impl BufRead) -> Result<Self, Refusal> {
        let mut lines = stream.take(MAX_HEAD_BYTES).lines().map_while(Result::ok);
        let request_line = lines.next().unwrap_or_default().to_ascii_lowercase();

        let mut headers = Vec::new();
        for line in lines {
            if line.is_empty() {
                return Ok(Self { request_line, headers });
            }
            headers.push(line.to_ascii_lowercase());
        }
        refuse("400 Bad Request", "its headers are too long, stalled, or not HTTP")
    }

    /// Every value of one header.
    fn values(&self, wanted: &str) -> Vec<&str> {
        self.headers
            .iter()
            .filter_map(|line| line.split_once(':'))
            .filter(|(name, _)| name.trim() == wanted)
            .map(|(_, value)| value.trim())
            .collect()
    }

    fn require_local_post_of_json(&self) -> Result<(), Refusal> {
        if !self.values("origin").into_iter().all(is_extension) {
            return refuse("403 Forbidden", "its Origin is a web page, not a browser extension");
        }
        if !matches!(self.values("host")[..], [host] if is_local(host)) {
            return refuse("403 Forbidden", "its Host is not this machine");
        }

        if !self.request_line.starts_with("post ") {
            return refuse("405 Method Not Allowed", "it is not a POST");
        }
        if !matches!(self.values("content-type")[..], [kind] if is_json(kind)) {
            return refuse(
                "415 Unsupported Media Type",
                "its Content-Type is not application/json",
            );
        }
        Ok(())
    }

    fn body_length(&self) -> Result<usize, Refusal> {
        let length = match self.values("content-length")[..] {
            [length] => length.parse().ok(),
            _ => None,
        };

        match length {
            Some(length) if length <= MAX_DOCUMENT_BYTES => Ok(length),
            Some(_) => refuse("413 Content Too Large", "it is over 16 MiB"),
            None => refuse("411 Length Required", "it has no valid Content-Length"),
        }
    }
}

fn is_extension(origin: &str) -> bool {
    origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
}

fn is_local(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["localhost", "127.0.0.1", "[::1]"].contains(&name)
}

fn is_json(content_type: &str) -> bool {
    content_type.split(';').next().map(str::trim) == Some("application/json")
}

pub fn response(status: &str, text: &str) -> String {
    let length = text.len() + 1;
    format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: text/plain; charset=utf-8\r\n\
         X-Content-Type-Options: nosniff\r\n\
         Connection: close\r\n\
         Content-Length: {length}\r\n\
         \r\n\
         {text}\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::random::Random;

    const REQUEST: &str =
        "POST / HTTP/1.1\r\nHost: localhost:10043\r\nOrigin: moz-extension://a\r\n\
        Content-Type: application/json; charset=utf-8\r\nContent-Length: 2\r\n\r\n{}";

    #[test]
    fn only_a_local_post_of_json_from_no_web_page_is_read() {
        assert_eq!(read_post(&mut REQUEST.as_bytes()), Ok(b"{}".into()));
        for (from, to, status) in [
            ("moz-extension://a", "https://a.example", "403"),
            ("moz-extension://a", "HTTP://localhost", "403"),
            ("moz-extension://a", "null", "403"),
            ("localhost:10043", "localhost.a.example:10043", "403"),
            ("Host: localhost:10043\r\n", "", "403"),
            ("POST", "OPTIONS", "405"),
            ("application/json", "text/plain; application/json", "415"),
            ("Length: 2", "Length: 16777217", "413"),
            ("Length: 2", "Length: 3", "400"),
        ] {
            let refusal = read_post(&mut REQUEST.replace(from, to).as_bytes()).unwrap_err();
            assert!(refusal.status.starts_with(status), "{to}: {refusal:?}");
        }
    }

    #[test]
    fn a_damaged_request_is_refused_or_gives_the_body_that_it_announces() {
        let mut random = Random(6);
        let mut accepted = 0;
        for _ in 0..5000 {
            let damaged = random.damage(REQUEST);
            let Ok(body) = read_post(&mut damaged.as_bytes()) else { continue };
            accepted += 1;
            let length = damaged.split_once("Content-Length:").unwrap().1.lines().next().unwrap();
            assert_eq!(length.trim().parse(), Ok(body.len()), "{damaged:?}");
        }
        assert!((10..2500).contains(&accepted), "{accepted}");
    }
}
