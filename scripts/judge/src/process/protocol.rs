//! Jobs and their usages as they go to a server and come back: one line of JSON, a row for each.

use super::{Exit, Job, JobKind, Limits, Stdin, Stop, Usage};
use crate::formats::json::{self, Value};
use crate::formats::MAX_DEPTH;
use crate::util::error::Result;
use std::path::Path;

// A kind or a stop is sent as its place in these lists, which follow the enums' own order.
const KINDS: [JobKind; 3] = [JobKind::Solution, JobKind::DebugSolution, JobKind::Helper];
const STOPS: [Stop; 5] = [Stop::Cpu, Stop::Wall, Stop::Memory, Stop::Output, Stop::Cancelled];

/// A line that is a string is an error's message.
pub fn decode<T>(line: &str, decode_row: fn(&[Value]) -> Option<T>) -> Result<Vec<T>> {
    match json::parse(line, MAX_DEPTH)? {
        Value::String(message) => Err(message),
        rows => {
            let decoded: Option<_> =
                rows.items().iter().map(|row| decode_row(row.items())).collect();
            decoded.ok_or("the launcher's message cannot be read".into())
        }
    }
}

pub fn encode_job(job: &Job) -> String {
    let kind = job.kind as usize;
    let command = Vec::from_iter(job.command.iter().map(|word| json::quote(word))).join(",");
    let stdin = match &job.stdin {
        Stdin::Empty => "null".into(),
        Stdin::File(path) => quote_path(path),
        Stdin::Typed => "true".into(),
    };

    let (stdout, stderr) = (quote_path(&job.stdout), quote_path(&job.stderr));
    let Limits { cpu_ms, memory_kb, output_bytes } = job.limits;
    format!(
        "[{kind},{stdin},{stdout},{stderr},{cpu_ms},{memory_kb},{output_bytes},{},{command}]",
        job.overtime_ms
    )
}

fn quote_path(path: &Path) -> String {
    json::quote(&path.to_string_lossy())
}

pub fn decode_job(row: &[Value]) -> Option<Job> {
    let [kind, stdin, stdout, stderr, cpu, memory, output, overtime, command @ ..] = row else {
        return None;
    };

    Some(Job {
        kind: *KINDS.get(kind.number::<usize>()?)?,
        command: command.iter().filter_map(Value::as_str).map(Into::into).collect(),
        stdin: match stdin {
            Value::Null => Stdin::Empty,
            Value::String(path) => Stdin::File(path.into()),
            _ => Stdin::Typed,
        },
        stdout: stdout.as_str()?.into(),
        stderr: stderr.as_str()?.into(),
        limits: Limits {
            cpu_ms: cpu.number()?,
            memory_kb: memory.number()?,
            output_bytes: output.number()?,
        },
        overtime_ms: overtime.number()?,
    })
}

pub fn encode_usage(usage: &Usage) -> String {
    let exit = match usage.exit {
        Exit::Code(code) => format!("{code},null"),
        Exit::Signal(signal) => format!("null,{signal}"),
    };
    let stop = match usage.stop {
        Some(stop) => (stop as usize).to_string(),
        None => "null".into(),
    };

    let Usage { cpu_ms, wall_ms, memory_kb, output_bytes, left_unread, .. } = usage;
    format!("[{exit},{stop},{cpu_ms},{wall_ms},{memory_kb},{output_bytes},{left_unread}]")
}

pub fn decode_usage(row: &[Value]) -> Option<Usage> {
    let [code, signal, stop, cpu, wall, memory, output, left_unread] = row else {
        return None;
    };

    Some(Usage {
        exit: match code.number() {
            Some(code) => Exit::Code(code),
            None => Exit::Signal(signal.number()?),
        },
        stop: stop.number().map(|index: usize| STOPS[index]),
        cpu_ms: cpu.number()?,
        wall_ms: wall.number()?,
        memory_kb: memory.number()?,
        output_bytes: output.number()?,
        left_unread: *left_unread == Value::Bool(true),
    })
}
