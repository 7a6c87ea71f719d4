//! Writing a file without losing what is there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path};

use same_file::Handle;
use savegate_save::{ErrorKind, Save};

use crate::exit::{Failure, Outcome};
use crate::interrupt;
use crate::saves::{self, has_extension};

/// What `--source` reads.
const SOURCE_EXTENSIONS: [&str; 5] = ["cs", "csproj", "props", "targets", "projitems"];

/// Why the file at `path` must not be replaced, if it must not.
pub(super) fn reason_to_keep(path: &Path, inputs: &[&Path]) -> Option<&'static str> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    // A link is judged by its own name and by that of what it leads to.
    let names = [path, &fs::canonicalize(path).unwrap_or_default()].map(Path::to_owned);
    let is_a = |extensions: &[&str]| names.iter().any(|it| has_extension(it, extensions));
    if (inputs.iter()).any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
        Some("it is the input")
    } else if is_a(&saves::EXTENSIONS) || is_a(&["cid"]) || holds_a_save(path) {
        Some("it is a save, or part of one, and no command changes a save")
    } else if is_a(&SOURCE_EXTENSIONS) {
        Some("it is C# source")
    } else if names.iter().flatten().any(|it| it == ".savegate") {
        Some("it lies among pins and accepted findings")
    } else {
        found.permissions().readonly().then_some("it is read-only")
    }
}

/// Whatever its name, and damaged or not.
fn holds_a_save(path: &Path) -> bool {
    Save::open(path).map_or_else(
        |error| {
            let mut start = [0; 2];
            let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
            read.is_ok() && start == *b"PK" && error.kind() != ErrorKind::NotASave
        },
        |_| true,
    )
}

/// A sink for what must be written to and not replaced: a device, a pipe, or a file that the
/// shell has opened as one of our own streams.
pub(super) fn open_in_place(path: &Path) -> Result<Option<Box<dyn Write>>, Failure> {
    // Windows has no metadata for `NUL` and its like, but spells their full paths so.
    let is_device = path::absolute(path).is_ok_and(|it| it.to_string_lossy().starts_with(r"\\.\"));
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
    let signal = interrupt::Signal::watch()?;
    let mut draft = tempfile::Builder::new()
        .prefix(".savegate")
        .make_in(target.parent().unwrap_or(&target), |it| {
            File::create_new(it)
        })
        .map_err(unable)?;
    signal.remove_and_exit(draft.path().to_owned());
    if let Ok(found) = fs::metadata(&target) {
        (draft.as_file().set_permissions(found.permissions())).map_err(unable)?;
    }
    fill(draft.as_file_mut())?;
    draft.persist(&target).map(drop).map_err(|refusal| {
        let hint = if cfg!(windows) {
            "; is it open in another program?"
        } else {
            ""
        };
        Failure::cannot("replace", path, format!("{}{hint}", refusal.error))
    })
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::cannot("write", path, "there is no such folder"),
        // The error's own words would name the draft.
        kind => Failure::cannot("write", path, kind),
    }
}
