//! Cleaning up after Ctrl-C, a request to end, or a terminal that has closed.

use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::TERM_SIGNALS;

use crate::exit::{self, Failure};

/// Whether one of those has come. While it is watched for, it ends nothing by itself.
pub(crate) struct Signal(pub(crate) Arc<AtomicBool>);

impl Signal {
    pub(crate) fn watch() -> Result<Self, Failure> {
        let flag = Arc::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            signal_hook::flag::register(signal, Arc::clone(&flag))
                .map_err(|error| Failure::Unable(format!("cannot watch for Ctrl-C: {error}")))?;
        }
        Ok(Self(flag))
    }

    /// When it comes, removes `folder` and ends the program, whatever that is waiting for.
    pub(crate) fn remove_and_exit(self, folder: PathBuf) {
        thread::spawn(move || {
            while !self.0.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(20));
            }
            // If it has gone, the work was done in time.
            if fs::remove_dir_all(folder).is_ok() {
                exit::abruptly("interrupted");
            }
        });
    }
}

/// SIGHUP, unless Linux says that `nohup` has had it ignored.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    (ignored.unwrap_or(0) & 1 == 0).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
