//! A child process that cannot block us, fill our memory or outlive us.
//!
//! Each of its three streams has a thread. They end when the pipes close and are never joined,
//! because a descendant that has left the process group may hold a pipe open.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use super::shell::in_shell;

/// The longest line of output, in bytes. Real replies are a thousand times shorter.
pub(super) const LONGEST_LINE: usize = 1 << 20;
const TAIL_BYTES: usize = 4096;
const TAIL_LINES: usize = 15;
/// How long a process gets to end by itself once its input has closed.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    output: Receiver<Output>,
    tail: Arc<Mutex<VecDeque<u8>>>,
    tail_reader: JoinHandle<()>,
}

#[derive(Debug)]
pub(super) enum Output {
    Line(String),
    TooLong,
    Ended,
}

impl Process {
    /// Runs `command` in the system's shell.
    pub(super) fn start(command: &str) -> io::Result<Self> {
        let mut wrapped = in_shell(command);
        wrapped
            .command_mut()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = wrapped.spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        ) else {
            return Err(io::Error::other("the process has no pipes"));
        };

        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || {
            lines
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (sender, output) = mpsc::sync_channel(1);
        thread::spawn(move || forward_lines(stdout, &sender));
        let tail = Arc::default();
        let tail_reader = thread::spawn({
            let tail = Arc::clone(&tail);
            move || keep_tail(stderr, &tail)
        });
        Ok(Self {
            child,
            input: Some(input),
            output,
            tail,
            tail_reader,
        })
    }

    /// Queues a line. If the process has gone, that shows in its output.
    pub(super) fn send(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line + "\n");
        }
    }

    /// The next output, unless there is none within `limit`.
    pub(super) fn receive(&mut self, limit: Duration) -> Option<Output> {
        // Asked first, so that a last line is not missed. A descendant may keep the pipe open.
        let has_exited = self.exit_status().is_some();
        match self.output.recv_timeout(limit) {
            Ok(output) => Some(output),
            Err(RecvTimeoutError::Timeout) if !has_exited => None,
            Err(_) => Some(Output::Ended),
        }
    }

    /// Closes the input, and gives the process a moment to end.
    pub(super) fn await_exit(&mut self) -> Option<ExitStatus> {
        self.input = None;
        wait_until(|| self.exit_status().is_some());
        self.exit_status()
    }

    /// Kills the process, and returns the last lines of its standard error.
    pub(super) fn stop(mut self) -> String {
        let _ = self.child.start_kill();
        wait_until(|| self.tail_reader.is_finished());
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(tail.make_contiguous());
        let lines: Vec<&str> = text.lines().collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the whole group has gone already.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}

fn forward_lines(stdout: impl Read, sender: &SyncSender<Output>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let output = match (&mut stdout)
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => return,
            Ok(LONGEST_LINE) => Output::TooLong,
            Ok(_) => Output::Line(String::from_utf8_lossy(&line).into_owned()),
        };
        if sender.send(output).is_err() {
            return;
        }
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut chunk = [0; TAIL_BYTES];
    while let Ok(count @ 1..) = stderr.read(&mut chunk) {
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&chunk[..count]);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
    }
}
