//! Judges one solution on one case. `test`, `copy` and `stress` all come through `Judge::judge`.

mod crash;
pub mod excerpt;
pub mod helper;
mod hint;
pub mod hunt;
pub mod outcome;
pub mod suite;

use crate::builder::{Builder, Built, Program};
use crate::compare::{self, Rule};
use crate::error::{At, Result};
use crate::formats::text::{Origin, Text};
use crate::process::{Exit, Job, Limits, Sandbox, Stop, Usage};
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::signature::{self, Parameter};
use excerpt::{Excerpt, Preview};
use outcome::{Evidence, Outcome, Verdict};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The name of the solution's job, and so of its files in the sandbox.
pub const SOLUTION: &str = "solution";
const OUTPUT_LIMIT_BYTES: u64 = 64 << 20;
/// Printing a backtrace loads the debug info, which must not turn a panic into MLE or TLE.
const BACKTRACE_MEMORY_KB: u64 = 64 * 1024;
const BACKTRACE_CPU_MS: u64 = 2000;
const PANICKED: Exit = Exit::Code(101);

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub solution: Program,
    pub rule: Rule,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub builder: &'a Builder,
    debug: bool,
    parameters: Option<Vec<Parameter>>,
    debug_build: OnceLock<Option<Program>>,
}

/// A verdict, why, and what to show for it.
struct Ruling(Verdict, String, Vec<Evidence>);

const ACCEPTED: Ruling = Ruling(Verdict::Accepted, String::new(), Vec::new());

impl<'a> Judge<'a> {
    pub fn new(builder: &'a Builder, problem: &'a Problem, debug: bool) -> Result<Built<Self>> {
        let solution = match builder.solution(problem, debug)? {
            Ok(solution) => solution,
            Err(rejected) => return Ok(Err(rejected)),
        };
        let (checker, interactor) =
            (builder.helper(problem, "checker")?, builder.helper(problem, "interactor")?);
        if checker.is_some() && interactor.is_some() {
            return Err(
                "it has both a checker and an interactor, and only one can decide; keep one",
            )
            .at(&problem.folder);
        }
        let source = String::from_utf8_lossy(&problem.source);
        let parameters = problem.id.is_function().then(|| signature::parameters(&source)).flatten();
        let (rule, debug_build) = (problem.settings.rule, OnceLock::new());
        Ok(Ok(Self {
            problem,
            solution,
            rule,
            checker,
            interactor,
            builder,
            debug,
            parameters,
            debug_build,
        }))
    }

    /// An error unless the input is a list of arguments for `solution`, where the problem has one.
    pub fn check_input(&self, input: &Path) -> Result<()> {
        self.parameters.as_ref().map_or(Ok(()), |parameters| {
            signature::check_arguments(parameters, &mut Text::open(input, Origin::Saved)?)
        })
    }

    pub fn judge(&self, sandbox: &mut Sandbox, case: &Case) -> Result<Outcome> {
        self.check_input(&case.input).at(&case.input)?;
        let (input, mut jobs) = self.jobs(sandbox, case, &self.solution, self.debug)?;
        let usages = sandbox.run_timed(&Vec::from_iter(&jobs))?;
        let usage = usages[0];
        if self.debug && usage.exit != PANICKED {
            // It printed no backtrace, so it gets no allowance for one.
            jobs[0].limits = self.limits(case)?;
        }
        let failure = outcome::failure(sandbox, &jobs[0], &usage);
        let Ruling(verdict, reason, mut evidence) = match (&self.interactor, failure) {
            (Some(interactor), failure) => {
                self.by_interactor(sandbox, interactor, &jobs[1], &usages, failure)?
            }
            (None, Some((verdict, reason))) => {
                Ruling(verdict, reason, vec![Evidence::Text("output so far", printed(sandbox)?)])
            }
            (None, None) => match (&self.checker, &case.answer) {
                (Some(checker), _) => by_checker(sandbox, checker, case, &input)?,
                (None, Some(answer)) => self.by_comparing(sandbox, answer)?,
                (None, None) => Ruling(
                    Verdict::Ran,
                    "there is no expected output".into(),
                    vec![Evidence::LongText("output", printed(sandbox)?)],
                ),
            },
        };
        if verdict.is_failure() {
            evidence.insert(0, Evidence::Text("input", Preview::of(&input)?));
        }
        if verdict != Verdict::Accepted || self.debug {
            let stderr = Preview::of(&sandbox.stderr(SOLUTION))?;
            let shown = if self.debug { Evidence::LongText } else { Evidence::Text };
            evidence.extend((stderr.size > 0).then(|| shown("stderr", stderr)));
        }
        let time_ms = if usage.stop == Some(Stop::Wall) { usage.wall_ms } else { usage.cpu_ms };
        Ok(Outcome { verdict, time_ms, memory_kb: usage.memory_kb, reason, evidence })
    }

    fn limits(&self, case: &Case) -> Result<Limits> {
        let answer_bytes = match &case.answer {
            Some(answer) => fs::metadata(answer).at(answer)?.len(),
            None => 0,
        };
        Ok(Limits {
            cpu_ms: self.problem.settings.time_limit_ms,
            memory_kb: self.problem.settings.memory_limit_mb * 1024,
            output_bytes: OUTPUT_LIMIT_BYTES.max(2 * answer_bytes),
        })
    }

    /// The clean input, and the jobs that run `program` on it: itself, then any interactor.
    fn jobs(
        &self,
        sandbox: &Sandbox,
        case: &Case,
        program: &Program,
        debug: bool,
    ) -> Result<(PathBuf, Vec<Job>)> {
        // A helper gets paths, and a slip in it must not overwrite the user's own case.
        let has_helper = self.checker.is_some() || self.interactor.is_some();
        let usable = !has_helper && Text::open(&case.input, Origin::Saved)?.is_clean()?;
        let input = match usable {
            true => case.input.clone(),
            false => clean_copy(&case.input, Origin::Saved, sandbox.file("input"))?,
        };
        let mut limits = self.limits(case)?;
        if debug {
            limits.cpu_ms += BACKTRACE_CPU_MS;
            limits.memory_kb += BACKTRACE_MEMORY_KB;
        }
        let mut jobs = vec![Job {
            limits,
            is_solution: true,
            backtrace: debug,
            ..helper::job(SOLUTION, program, &[], Some(&input))
        }];
        if let Some(interactor) = &self.interactor {
            let mut job =
                helper::job("interactor", interactor, &[input.to_string_lossy().into()], None);
            // Low enough that a spinning interactor is caught before the solution seems blocked.
            job.limits.cpu_ms = limits.cpu_ms + 500;
            jobs.push(job);
        }
        Ok((input, jobs))
    }

    fn by_comparing(&self, sandbox: &Sandbox, answer: &Path) -> Result<Ruling> {
        let expected = &mut Text::open(answer, Origin::Saved)?;
        let actual = &mut Text::open(&sandbox.stdout(SOLUTION), Origin::Printed)?;
        let Some(difference) = compare::first_difference(self.rule, expected, actual).at(answer)?
        else {
            return Ok(ACCEPTED);
        };
        let mut evidence = vec![Evidence::Difference {
            expected: Excerpt::around(expected, difference.expected_offset)?,
            actual: Excerpt::around(actual, difference.actual_offset)?,
        }];
        if difference.only_white_space {
            return Ok(Ruling(
                Verdict::PresentationError,
                "only the white space differs".into(),
                evidence,
            ));
        }
        if compare::tolerance_would_help(self.rule, expected, actual)? {
            evidence.push(hint::tolerance(self.problem));
        }
        Ok(Ruling(Verdict::WrongAnswer, difference.remark.unwrap_or_default(), evidence))
    }

    /// The launcher has marked as dismissed whichever side did not fail first.
    fn by_interactor(
        &self,
        sandbox: &Sandbox,
        interactor: &Program,
        job: &Job,
        usages: &[Usage],
        failure: Option<(Verdict, String)>,
    ) -> Result<Ruling> {
        let mut evidence = vec![Evidence::LongText("end of the dialogue", printed(sandbox)?)];
        if let Some((verdict, reason)) = failure {
            evidence.extend((usages[0].stop == Some(Stop::Wall)).then(hint::flush));
            return Ok(Ruling(verdict, reason, evidence));
        }
        match helper::ruling(sandbox, interactor, job, &usages[1])? {
            Verdict::Accepted => Ok(ACCEPTED),
            verdict => {
                let message = Preview::of(&sandbox.stderr(&job.name))?;
                evidence.extend(
                    (message.size > 0).then_some(Evidence::Text("the interactor says", message)),
                );
                Ok(Ruling(verdict, "the interactor rejects it".into(), evidence))
            }
        }
    }
}

fn by_checker(
    sandbox: &mut Sandbox,
    checker: &Program,
    case: &Case,
    input: &Path,
) -> Result<Ruling> {
    let output = clean_copy(&sandbox.stdout(SOLUTION), Origin::Printed, sandbox.file("output"))?;
    let answer = sandbox.file("answer");
    match &case.answer {
        Some(path) => drop(clean_copy(path, Origin::Saved, answer.clone())?),
        None => fs::write(&answer, "").at(&answer)?,
    }
    let files = [input, &output, &answer].map(|path| path.to_string_lossy().into_owned());
    let job = helper::job("checker", checker, &files, None);
    let usage = sandbox.run(&job)?;
    let verdict = helper::ruling(sandbox, checker, &job, &usage)?;
    if verdict == Verdict::Accepted {
        return Ok(ACCEPTED);
    }
    let mut evidence = vec![Evidence::Text("output", printed(sandbox)?)];
    for stream in [sandbox.stdout(&job.name), sandbox.stderr(&job.name)] {
        let message = Preview::of(&stream)?;
        evidence.extend((message.size > 0).then_some(Evidence::Text("the checker says", message)));
    }
    Ok(Ruling(verdict, "the checker rejects it".into(), evidence))
}

fn printed(sandbox: &Sandbox) -> Result<Preview> {
    Preview::of(&sandbox.stdout(SOLUTION))
}

pub fn clean_copy(from: &Path, origin: Origin, to: PathBuf) -> Result<PathBuf> {
    let _ = fs::remove_file(&to);
    let mut copy = File::create(&to).at(&to)?;
    Text::open(from, origin)?.drain(|chunk| copy.write_all(chunk).at(&to))?;
    Ok(to)
}
