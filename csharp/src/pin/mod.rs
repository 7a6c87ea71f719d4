//! Pinned releases: what a release saves, kept as a file beside its source.

mod file;
mod migrate;
mod owner;
mod parse;
mod print;

use std::cell::OnceCell;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomicwrites::{AllowOverwrite, AtomicFile, DisallowOverwrite};
use serde_json::Value;

use crate::error::{Error, ErrorKind};
use crate::project::{Project, Text, is_within};
use crate::release::{Content, Release};
use crate::report::Label;
use owner::Owner;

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
}

impl Release {
    /// Writes what the release saves to `.savegate/pins/NAME.json` in `folder`.
    ///
    /// The same source always gives the same file, which appears whole or not at all.
    pub fn pin(&self, folder: impl AsRef<Path>, overwrite: Overwrite) -> Result<Pinned, Error> {
        check_name(&self.name)?;
        let project = folder.as_ref();
        let (folder, text) = (pins_in(project), print::pin(self));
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
            let [theirs, ours] =
                [existing, &text].map(|json| serde_json::from_str::<Value>(json).ok());
            theirs == ours
                || (overwrite == Overwrite::Refuse && migrate::is_earlier_pin_of(self, existing))
        });
        match (is_same, overwrite) {
            (Some(true), _) => {}
            (Some(false), Overwrite::Refuse) => {
                let cause = "a different pin already has this name";
                return Err(Error::new(ErrorKind::PinExists, cause).in_file(&path));
            }
            _ => match write_whole(&folder, &path, &text, overwrite) {
                // Another run has taken the name meanwhile, and may have pinned the same.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
                    return self.pin(project, overwrite);
                }
                written => written.map_err(|error| Error::io(&error, &path))?,
            },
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
        })
    }

    /// Every release that is pinned in `folder`, in the order of their names.
    ///
    /// A pin that is damaged, or that a later release of this tool wrote, is an error.
    pub fn pinned_in(folder: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        read_pins(folder.as_ref(), "")
    }

    /// Every release that is pinned in a project's folder, below it, above it in its repository,
    /// or with a project that it refers to.
    ///
    /// What a pin holds of other projects is left out. The errors are those of
    /// [`pinned_in`](Self::pinned_in).
    pub fn pinned_for(project: &Project) -> Result<Vec<Self>, Error> {
        let mut releases = Vec::new();
        let Some(folder) = &project.folder else {
            return Ok(releases);
        };
        for home in project.homes() {
            let is_outside = is_within(home.way, "..");
            let owner = Owner::new(
                project,
                if is_outside { home.path } else { folder },
                is_outside,
            );
            for mut release in read_pins(home.path, home.way)? {
                let is_empty = release.types.is_empty();
                owner.keep_own(&mut release);
                if is_empty || !release.types.is_empty() {
                    releases.push(release);
                }
            }
        }
        Ok(releases)
    }
}

/// Each pin in a folder. `way` leads there from the checked folder.
fn read_pins(folder: &Path, way: &str) -> Result<Vec<Release>, Error> {
    let source = OnceCell::new();
    let source = || (source.get_or_init(|| Project::open_unfiltered(folder).ok())).as_ref();
    let open = |(name, path): (String, PathBuf)| {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let shown = format!("{way}/{}/{file_name}", FOLDER.join("/"));
        let (format, mut release) = parse::pin(name, shown.trim_start_matches('/'), &read(&path)?)
            .map_err(|error| error.in_file(&path))?;
        migrate::upgrade(format, &mut release, source);
        way.clone_into(&mut release.folder);
        Ok(release)
    };
    list(&pins_in(folder))?.into_iter().map(open).collect()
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
                .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        {
            pins.push((name, path));
        }
    }
    pins.sort();
    Ok(pins)
}

fn read(path: &Path) -> Result<String, Error> {
    fs::read(path)
        .map(|bytes| Text::new(&bytes).content.to_string())
        .map_err(|error| Error::io(&error, path))
}

fn write_whole(folder: &Path, path: &Path, text: &str, overwrite: Overwrite) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let behavior = match overwrite {
        Overwrite::Allow => AllowOverwrite,
        Overwrite::Refuse => DisallowOverwrite,
    };
    Ok(AtomicFile::new(path, behavior).write(|file| file.write_all(text.as_bytes()))?)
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
            .all(|sign| sign.is_ascii_alphanumeric() || "._-+".contains(sign));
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
