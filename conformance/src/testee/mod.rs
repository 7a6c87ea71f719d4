//! An implementation in another process.

mod limits;
mod process;
mod protocol;
mod shell;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use limits::{Limits, Topic};
use process::{LONGEST_LINE, Output, Process};
use protocol::Reply;

use crate::implementation::FailureKind;
use crate::{Answer, Error, Implementation, Request, SaveAnswer, SaveRequest, TesteeFailure};

/// How often a wait looks for an interrupt or an exit.
const POLL: Duration = Duration::from_millis(50);

/// A program that speaks the testee protocol, run by the system's shell.
///
/// It is started when needed, restarted after a [`TesteeFailure`], and killed with its descendants when
/// this is dropped.
#[derive(Debug)]
#[must_use]
pub struct Testee {
    command: String,
    process: Option<Process>,
    limits: Limits,
    interrupt: Arc<AtomicBool>,
    last_id: u64,
    reads_saves: bool,
}

impl Testee {
    /// How long a testee has for each answer, unless told otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

    /// The testee that `command` starts.
    pub fn new(command: impl Into<String>) -> Self {
        Self {
            command: command.into(),
            process: None,
            limits: Limits::new(Self::DEFAULT_TIMEOUT),
            interrupt: Arc::default(),
            last_id: 0,
            reads_saves: false,
        }
    }

    /// Sets the time for each answer. The first gets twice as long.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.limits = Limits::new(timeout);
        self
    }

    /// Ends the run with an error once `flag` is set. The testee has a process group of its own,
    /// so Ctrl-C does not reach it; set this from a signal handler.
    pub fn interrupted_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.interrupt = flag;
        self
    }

    /// The next line that is not blank, or why there is none.
    fn next_line(
        &self,
        process: &mut Process,
        limit: Duration,
    ) -> Result<Result<String, (FailureKind, String)>, Error> {
        let start = Instant::now();
        while start.elapsed() < limit {
            self.check_interrupt()?;
            match process.receive(POLL) {
                None => {}
                Some(Output::Line(line)) => match line.trim_start_matches('\u{feff}').trim() {
                    "" => {}
                    line => return Ok(Ok(line.to_owned())),
                },
                Some(Output::TooLong) => {
                    return Ok(Err((
                        FailureKind::Flood,
                        format!("a line is longer than {LONGEST_LINE} bytes"),
                    )));
                }
                Some(Output::Ended) => {
                    let status = process.await_exit();
                    let detail = status.map_or("it closed its output".to_owned(), |status| {
                        status.to_string()
                    });
                    return Ok(Err((FailureKind::Exit, detail)));
                }
            }
        }
        let hint = if self.limits.has_had_an_answer() {
            ""
        } else {
            "; does it end each reply with a line break, and flush its output?"
        };
        Ok(Err((
            FailureKind::Timeout,
            format!("no reply within {limit:.1?}{hint}"),
        )))
    }

    fn cannot_start(&self, cause: &dyn std::fmt::Display) -> Error {
        Error::new(format!(
            "cannot start the testee `{}`: {cause}",
            self.command
        ))
    }

    fn check_interrupt(&self) -> Result<(), Error> {
        if self.interrupt.load(Ordering::Relaxed) {
            return Err(Error::new("interrupted"));
        }
        Ok(())
    }

    /// Sends the line that `request` makes of an id, and has `read` make an answer of the reply.
    fn exchange<T>(
        &mut self,
        topic: &Topic,
        request: impl FnOnce(u64) -> String,
        read: impl FnOnce(Reply<'_>) -> Result<T, &'static str>,
    ) -> Result<Result<T, TesteeFailure>, Error> {
        self.check_interrupt()?;
        if let Some(detail) = self.limits.refusal(topic) {
            return Ok(Err(TesteeFailure {
                kind: FailureKind::NotRun,
                detail,
                standard_error: String::new(),
            }));
        }
        let start = Instant::now();
        let is_new = self.process.is_none();
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.command).map_err(|error| self.cannot_start(&error))?,
        };
        self.last_id += 1;
        process.send(request(self.last_id));
        let line = self.next_line(&mut process, self.limits.limit(is_new))?;

        let read = |reply: Reply<'_>| {
            self.reads_saves |= reply.offers_saves();
            read(reply)
        };
        match line.and_then(|line| protocol::parse_reply(self.last_id, &line, read)) {
            Ok(answer) => {
                self.limits.note_answer(topic, start.elapsed(), is_new);
                self.process = Some(process);
                Ok(Ok(answer))
            }
            Err((kind, detail)) => {
                let never_ran = kind == FailureKind::Exit
                    && !self.limits.has_had_an_answer()
                    && process
                        .await_exit()
                        .and_then(|status| status.code())
                        .is_some_and(|code| {
                            shell::could_not_run(&self.command, code, cfg!(windows))
                        });
                let standard_error = process.stop();
                if never_ran {
                    return Err(self.cannot_start(&standard_error.replace('\n', " ")));
                }
                self.limits.note_failure(topic, kind);
                Ok(Err(TesteeFailure {
                    kind,
                    detail,
                    standard_error,
                }))
            }
        }
    }
}

impl Implementation for Testee {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let topic = Topic {
            subject: request.type_name.clone(),
            operation: request.operation.name(),
            is_invalid: request.is_invalid,
        };
        let line = |id| protocol::request_line(id, request);
        let answer = self.exchange(&topic, line, |reply| reply.into_answer(&request.schema))?;
        Ok(answer.unwrap_or_else(Answer::Mishap))
    }

    fn reads_saves(&self) -> bool {
        self.reads_saves
    }

    fn read_save(&mut self, request: &SaveRequest) -> Result<SaveAnswer, Error> {
        let topic = Topic {
            subject: format!("the {} of saves", request.operation()),
            operation: request.operation(),
            is_invalid: request.is_invalid,
        };
        let line = |id| protocol::save_request_line(id, request);
        let answer = self.exchange(&topic, line, |reply| reply.into_save_answer(request))?;
        Ok(answer.unwrap_or_else(SaveAnswer::Mishap))
    }
}

impl Drop for Testee {
    /// A testee that ends by itself can write out its coverage or its log.
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.await_exit();
        }
    }
}
