//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path};

use atomicwrites::{AllowOverwrite, AtomicFile};
use same_file::Handle;

use crate::exit::{Failure, Outcome};
use crate::interrupt;

/// A sink for what must be written to and not replaced: a device, a pipe, or a file that the
/// shell has opened as one of our own streams.
pub(super) fn open_in_place(path: &Path) -> Result<Option<Box<dyn Write>>, Failure> {
    // Windows has no metadata for `NUL` and its like, but spells their full paths so.
    let is_device =
        path::absolute(path).is_ok_and(|full| full.to_string_lossy().starts_with(r"\\.\"));
    if is_device || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        let file = File::options().write(true).open(path);
        let file = file.map_err(|error| Failure::cannot("write", path, error))?;
        return Ok(Some(Box::new(file)));
    }
    Ok(match Handle::from_path(path).ok() {
        None => None,
        found if found == Handle::stdout().ok() => Some(Box::new(io::stdout().lock())),
        found if found == Handle::stderr().ok() => Some(Box::new(io::stderr().lock())),
        Some(_) => None,
    })
}

/// Lets `fill` write a draft, which then takes the place and the permissions of `path`.
pub(super) fn replace(path: &Path, fill: impl FnOnce(&mut File) -> Outcome) -> Outcome {
    let unable = |error: io::Error| cannot_write(path, &error);
    let target = (fs::canonicalize(path).or_else(|_| path::absolute(path))).map_err(unable)?;
    // The draft lies in a folder whose name we know, so that an interrupt can remove it.
    let signal = interrupt::Signal::watch()?;
    let folder = tempfile::TempDir::with_prefix_in(".draft", target.parent().unwrap_or(&target))
        .map_err(unable)?;
    signal.remove_and_exit(folder.path().to_owned());

    let mut options = File::options();
    options.read(true).write(true).create(true);
    let fill = |draft: &mut File| {
        if let Ok(found) = fs::metadata(&target) {
            (draft.set_permissions(found.permissions())).map_err(unable)?;
        }
        fill(draft)
    };
    let atomic = AtomicFile::new_with_tmpdir(&target, AllowOverwrite, &folder);
    (atomic.write_with_options(fill, options)).map_err(|error| match error {
        atomicwrites::Error::User(failure) => failure,
        atomicwrites::Error::Internal(error) => unable(error),
    })
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".to_owned(),
        kind if cfg!(windows) && path.exists() => format!("{kind}; is it open in another program?"),
        // The error's own words would name the draft.
        kind => kind.to_string(),
    };
    Failure::cannot("write", path, cause)
}
