//! Pinned releases: what a release saves, kept as a file beside its source.

mod file;
mod parse;
mod print;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::{Error, ErrorKind};
use crate::project::decode;
use crate::release::{Content, Release};
use crate::report::Label;

/// Where pins lie in a project's folder.
const FOLDER: [&str; 2] = [".savegate", "pins"];
const EXTENSION: &str = "json";

/// What to do when a different pin already has the release's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Fail with [`ErrorKind::PinExists`].
    Refuse,
    /// Replace it.
    Allow,
}

/// What [`Release::pin`] did.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pinned {
    /// The pin's file.
    pub path: PathBuf,
    /// False if the file already held the same.
    pub is_written: bool,
    /// How many types are pinned with what they save.
    pub types: usize,
    /// The types of which only the name and the kind are pinned, each with the reason.
    pub unpinned: Vec<(String, Label)>,
    /// What of the release was not at hand, such as a submodule.
    pub notes: Vec<String>,
}

impl Release {
    /// What findings call the release, and what its pin is named after.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Writes what the release saves to `.savegate/pins/NAME.json` in `folder`.
    ///
    /// The same source always gives the same file, which appears whole or not at all.
    pub fn pin(&self, folder: impl AsRef<Path>, overwrite: Overwrite) -> Result<Pinned, Error> {
        check_name(&self.name)?;
        let (folder, text) = (pins_in(folder.as_ref()), print::pin(self));
        // On Windows and macOS, names that differ only in case are one file.
        let namesake = list(&folder)?
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&self.name));
        let existing = namesake.as_ref().map(|(_, path)| read(path)).transpose()?;
        let path = namesake.map_or_else(
            || folder.join(format!("{}.{EXTENSION}", self.name)),
            |(_, path)| path,
        );
        let is_same = existing.as_ref().map(|existing| {
            file::canonical(existing) == file::canonical(&text)
                || (overwrite == Overwrite::Refuse && self.is_in_earlier_format(existing))
        });
        match (is_same, overwrite) {
            (Some(true), _) => {}
            (Some(false), Overwrite::Refuse) => {
                let cause = "a different pin already has this name";
                return Err(Error::new(ErrorKind::PinExists, cause).in_file(&path));
            }
            _ => write_whole(&folder, &path, &text).map_err(|error| Error::io(&error, &path))?,
        }

        let unpinned: Vec<_> = (self.types.iter())
            .filter_map(|saved| match &saved.content {
                Content::Unknown(reason) => Some((saved.name.clone(), reason.clone())),
                _ => None,
            })
            .collect();
        Ok(Pinned {
            path,
            is_written: is_same != Some(true),
            types: self.types.len() - unpinned.len(),
            unpinned,
            notes: self.notes.clone(),
        })
    }

    /// Whether a pin is what an earlier release of this tool made of the same layouts.
    fn is_in_earlier_format(&self, pin: &str) -> bool {
        let is_earlier = parse::format(pin).is_ok_and(|format| format < file::FORMAT);
        is_earlier
            && parse::pin(String::new(), "", pin).is_ok_and(|Self { types, .. }| {
                types.len() == self.types.len()
                    && types.iter().all(|pinned| {
                        self.types.iter().any(|own| {
                            own.name == pinned.name && own.has_layout_of(pinned) != Some(false)
                        })
                    })
            })
    }

    /// Every release that is pinned in `folder`, in the order of their names.
    ///
    /// A pin that is damaged, or that a later release of this tool wrote, is an error.
    pub fn pinned_in(folder: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        let open = |(name, path): (String, PathBuf)| {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            let shown = format!("{}/{file_name}", FOLDER.join("/"));
            parse::pin(name, &shown, &read(&path)?).map_err(|error| error.in_file(&path))
        };
        list(&pins_in(folder.as_ref()))?
            .into_iter()
            .map(open)
            .collect()
    }
}

fn pins_in(project: &Path) -> PathBuf {
    FOLDER
        .iter()
        .fold(project.to_owned(), |path, part| path.join(part))
}

/// Each pin's name and path, sorted. Hidden files are what editors and file managers leave behind.
fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(|error| Error::io(&error, folder))?,
    };
    let mut pins = Vec::new();
    for entry in entries {
        let path = entry.map_err(|error| Error::io(&error, folder))?.path();
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        if !name.starts_with('.')
            && path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        {
            pins.push((name, path));
        }
    }
    pins.sort();
    Ok(pins)
}

fn read(path: &Path) -> Result<String, Error> {
    fs::read(path)
        .map(|bytes| decode(&bytes))
        .map_err(|error| Error::io(&error, path))
}

fn write_whole(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = folder.join(format!(".draft-{}", std::process::id()));
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // The first error says more than any that this could give.
        let _ = fs::remove_file(draft);
    }
    written
}

/// A release's name must be a file's name wherever the repository is checked out.
fn check_name(name: &str) -> Result<(), Error> {
    const LONGEST: usize = 64;
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || "._-+".contains(it));
    let cause = match () {
        () if is_device => "Windows reserves that name".to_owned(),
        () if is_plain && name.len() <= LONGEST => return Ok(()),
        () => format!(
            "use up to {LONGEST} ASCII letters, digits and `. _ - +`, starting with a letter or a digit"
        ),
    };
    Err(Error::new(
        ErrorKind::InvalidName,
        format!("{name:?} cannot name a release: {cause}"),
    ))
}
