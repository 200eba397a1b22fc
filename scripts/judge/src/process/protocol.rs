//! Jobs and their usages as they go to a server and come back: one line of JSON, a row for each.

use super::{Exit, Job, JobKind, Limits, Stdin, Stop, Usage};
use crate::formats::json::{self, Scalar};
use crate::formats::{Text, TextKind};
use crate::util::error::Result;
use std::path::Path;

// A kind or a stop is sent as its place in these lists, which follow the enums' own order.
const KINDS: [JobKind; 3] = [JobKind::Solution, JobKind::DebugSolution, JobKind::Helper];
const STOPS: [Stop; 5] = [Stop::Cpu, Stop::Wall, Stop::Memory, Stop::Output, Stop::Cancelled];

/// A line that is a string is an error's message.
pub fn rows(line: &str) -> Result<Vec<Vec<Scalar>>> {
    let text = &mut Text::of(line.as_bytes(), TextKind::Printed);
    if json::upcoming(text)? != Some(b'[') {
        return Err(json::scalar(text)?.as_str().unwrap_or_default().into());
    }

    let mut rows = Vec::new();
    json::each_item(text, |index, text| {
        rows.push(Vec::new());
        json::each_item(text, |_, text| json::scalar(text).map(|item| rows[index].push(item)))
    })?;
    Ok(rows)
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

pub fn decode_job(row: &[Scalar]) -> Option<Job> {
    let [kind, stdin, stdout, stderr, cpu, memory, output, overtime, command @ ..] = row else {
        return None;
    };

    Some(Job {
        kind: *KINDS.get(kind.number::<usize>()?)?,
        command: command.iter().filter_map(Scalar::as_str).map(Into::into).collect(),
        stdin: match stdin {
            Scalar::Null => Stdin::Empty,
            Scalar::String(path) => Stdin::File(path.into()),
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

pub fn decode_usage(row: &[Scalar]) -> Option<Usage> {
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
        left_unread: *left_unread == Scalar::Bool(true),
    })
}
