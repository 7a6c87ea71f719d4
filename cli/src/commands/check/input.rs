//! The source that `check` and `pin` read.

use std::path::{Path, PathBuf};

use clap::Args;
use savegate_csharp::{Error, ErrorKind, OpenOptions, Project, Unread};

use crate::output;

#[derive(Debug, Args)]
pub(in crate::commands) struct Input {
    /// The folder that holds the mod's C#
    #[arg(value_name = "DIR", default_value = ".")]
    pub folder: PathBuf,

    /// Leave out the files and folders that match, as a line of a .gitignore in DIR would. May be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,

    /// Read exactly the files, symbols and assembly name that this C# compiler response file gives
    #[arg(long, value_name = "FILE")]
    response_file: Option<PathBuf>,
}

impl Input {
    pub(in crate::commands) fn open(&self) -> Result<Project, Error> {
        match &self.response_file {
            Some(file) => self.options().open_response(&self.folder, file),
            None => self.options().open(&self.folder),
        }
    }

    /// The folder `name`, or else what DIR held at that git revision.
    pub(in crate::commands) fn open_release(&self, name: &str) -> Result<Project, Error> {
        self.options().open_release(&self.folder, name)
    }

    /// Hands on each release that `--against` names, and returns what kept others from being read.
    pub(super) fn open_releases(
        &self,
        name: &str,
        mut add: impl FnMut(&str, Project),
    ) -> Result<Vec<Unread>, Error> {
        let (pattern, folder) = name.split_at(name.find(':').unwrap_or(name.len()));
        // A revision may hold these too, but only after a `:`, a `^` or an `@`.
        if !pattern.contains(['*', '?', '['])
            || pattern.contains(['^', '@'])
            || Path::new(name).is_dir()
        {
            add(name, self.open_release(name)?);
            return Ok(Vec::new());
        }
        let mut unread = Vec::new();
        for tag in Project::git_tags(&self.folder, pattern)? {
            let revision = format!("refs/tags/{tag}{folder}");
            match self.options().at_revision(&self.folder, &revision) {
                Ok(source) => add(&tag, source),
                Err(error) => match error.kind() {
                    ErrorKind::NoSource => output::warn(&error.to_string()),
                    ErrorKind::NoFolder | ErrorKind::Unread => {
                        unread.push(Unread::new(error.to_string()));
                    }
                    _ => return Err(error),
                },
            }
        }
        if Project::is_in_shallow_clone(&self.folder) {
            unread.push(Unread::new(format!(
                "this is a shallow clone, which may lack tags that match {pattern:?}: run `git fetch \
                 --unshallow --tags`, or give actions/checkout `fetch-depth: 0`"
            )));
        }
        Ok(unread)
    }

    fn options(&self) -> OpenOptions {
        (self.exclude.iter()).fold(OpenOptions::default(), |options, it| options.exclude(it))
    }
}
