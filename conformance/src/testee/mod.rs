//! An implementation in another process.

mod limits;
mod process;
mod protocol;
mod shell;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use limits::{Limits, Topic};
use process::{LONGEST_LINE, Output, Process};
use tempfile::TempDir;

use crate::error::Error;
use crate::implementation::{
    Answer, FailureKind, Implementation, Request, SaveFile, TesteeFailure,
};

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
    /// Where its saves are written. It is dropped after the process, which may have one open.
    folder: Option<TempDir>,
    limits: Limits,
    interrupt: Arc<AtomicBool>,
    last_id: u64,
    reads_saves: bool,
    reads_systems: bool,
}

impl Testee {
    /// How long a testee has for each answer, unless told otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

    /// The testee that `command` starts.
    pub fn new(command: impl Into<String>) -> Self {
        Self {
            command: command.into(),
            process: None,
            folder: None,
            limits: Limits::new(Self::DEFAULT_TIMEOUT),
            interrupt: Arc::default(),
            last_id: 0,
            reads_saves: false,
            reads_systems: false,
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

    /// Writes a save for the testee to read. Each has a name of its own, since a reader may keep
    /// the last one open.
    fn lend(&mut self, save: &SaveFile) -> Result<PathBuf, Error> {
        let folder = match self.folder.take() {
            Some(folder) => folder,
            None => TempDir::with_prefix("savegate")
                .map_err(|error| Error::new(format!("cannot make a folder for saves: {error}")))?,
        };
        let name = format!("{}-{}", self.last_id, save.name);
        let path = self.folder.insert(folder).path().join(name);
        fs::write(&path, &save.bytes).map_err(|error| Error::cannot("write", &path, error))?;
        Ok(path)
    }

    /// Sends a request, whose save is at `path` if it has one, and waits for the reply.
    fn exchange(&mut self, request: &Request, path: Option<&Path>) -> Result<Answer, Error> {
        let (topic, start, is_new) = (Topic::of(request), Instant::now(), self.process.is_none());
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.command).map_err(|error| self.cannot_start(&error))?,
        };
        process.send(protocol::request_line(self.last_id, request, path));
        let line = self.next_line(&mut process, self.limits.limit(is_new))?;

        match line.and_then(|line| protocol::parse_reply(self.last_id, request, &line)) {
            Ok(reply) => {
                self.limits.note_answer(&topic, start.elapsed(), is_new);
                self.process = Some(process);
                self.reads_saves |= reply.offers_saves;
                self.reads_systems |= reply.offers_systems;
                Ok(reply.answer)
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
                self.limits.note_failure(&topic, kind);
                Ok(Answer::Missing(TesteeFailure {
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
        self.check_interrupt()?;
        // A reader that knows nothing of systems would answer that no entity has one.
        if request.is_of_saved_system() && !self.reads_systems {
            let hint = r#"a testee offers what systems hold with "systems":true in a reply"#;
            return Ok(Answer::Skip(hint.to_owned()));
        }
        if let Some(detail) = self.limits.refusal(&Topic::of(request)) {
            return Ok(Answer::Missing(TesteeFailure {
                kind: FailureKind::NotRun,
                detail,
                standard_error: String::new(),
            }));
        }
        self.last_id += 1;
        let Some(save) = request.operation.save() else {
            return self.exchange(request, None);
        };
        let path = self.lend(save)?;
        let answer = self.exchange(request, Some(&path));
        // If it is still open, it goes with the folder.
        let _ = fs::remove_file(path);
        answer
    }

    fn reads_saves(&self) -> bool {
        self.reads_saves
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
