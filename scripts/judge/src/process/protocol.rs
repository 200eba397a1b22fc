//! A job and its usage as JSON arrays, the form in which they go to a launcher and come back.

use super::{Exit, Job, JobKind, Limits, Stdin, Stop, Usage};
use crate::formats::json::{self, Value};

// A kind or a stop is sent as its place in these lists, which follow the enums' own order.
const KINDS: [JobKind; 3] = [JobKind::Solution, JobKind::DebugSolution, JobKind::Helper];
const STOPS: [Stop; 5] = [Stop::Cpu, Stop::Wall, Stop::Memory, Stop::Output, Stop::Dismissed];

pub fn encode_job(job: &Job) -> String {
    let name = json::quote(&job.name);
    let kind = job.kind as usize;
    let command = json::list(job.command.iter().map(|word| json::quote(word)));
    let stdin = match &job.stdin {
        Stdin::Empty => "null".into(),
        Stdin::File(path) => json::quote(&path.to_string_lossy()),
        Stdin::Typed => "true".into(),
    };

    let Limits { cpu_ms, memory_kb, output_bytes } = job.limits;
    format!("[{name},{kind},{command},{stdin},{cpu_ms},{memory_kb},{output_bytes}]")
}

pub fn decode_job(value: &Value) -> Option<Job> {
    let [name, kind, command, stdin, cpu, memory, output] = value.items() else { return None };

    Some(Job {
        name: name.as_str()?.into(),
        kind: *KINDS.get(kind.number::<usize>()?)?,
        command: command.items().iter().filter_map(Value::as_str).map(Into::into).collect(),
        stdin: match stdin {
            Value::Null => Stdin::Empty,
            Value::String(path) => Stdin::File(path.into()),
            _ => Stdin::Typed,
        },
        limits: Limits {
            cpu_ms: cpu.number()?,
            memory_kb: memory.number()?,
            output_bytes: output.number()?,
        },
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

pub fn decode_usage(value: &Value) -> Option<Usage> {
    let [code, signal, stop, cpu, wall, memory, output, left_unread] = value.items() else {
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
