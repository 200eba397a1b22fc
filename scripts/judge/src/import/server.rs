//! A loopback server that no single connection can hold up.

use crate::formats::http::{self, Refusal};
use crate::util::error::Result;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

const REQUEST_TIME: Duration = Duration::from_secs(5);
const CONNECTIONS_AT_ONCE: usize = 64;
const IN_USE_ADVICE: &str = "perhaps by another listener or an editor's plugin. Stop that, or \
    pick one with --port: Competitive Companion also sends to 1327, 4244, 6174, 10042, 10045 and 27121";

pub type Request = Result<Vec<u8>, Refusal>;

pub fn bind(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => format!("port {port} is in use, {IN_USE_ADVICE}"),
        _ => format!("cannot listen on port {port}: {error}"),
    })
}

/// Answers each request with what `handle` makes of it, for ever.
pub fn serve(listener: &TcpListener, handle: impl Fn(Request) -> Result<(), Refusal> + Sync) {
    thread::scope(|scope| {
        for _ in 0..CONNECTIONS_AT_ONCE {
            scope.spawn(|| {
                for stream in listener.incoming().flatten() {
                    answer(&stream, &handle);
                }
            });
        }
    });
}

fn answer(mut stream: &TcpStream, handle: impl Fn(Request) -> Result<(), Refusal>) {
    let mut reader = BufReader::new(Deadline { stream, at: Instant::now() + REQUEST_TIME });
    let response = match handle(http::read_post(&mut reader)) {
        Ok(()) => http::response("200 OK", "done"),
        Err(Refusal { status, reason }) => http::response(status, &reason),
    };

    let _ = stream.set_write_timeout(Some(REQUEST_TIME));
    let _ = stream.write_all(response.as_bytes());

    // Closing with the request unread would reset the connection before the answer is seen.
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut reader, &mut io::sink());
}

/// A timeout on each read alone would let a sender trickle for ever.
struct Deadline<'a> {
    stream: &'a TcpStream,
    at: Instant,
}

impl Read for Deadline<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.at.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
