//! The source that `check` and `pin` read.

use std::path::PathBuf;

use clap::Args;
use savegate_csharp::{Error, OpenOptions, Project};

#[derive(Debug, Args)]
pub(in crate::commands) struct Input {
    /// The folder that holds the mod's C#
    #[arg(value_name = "DIR", default_value = ".")]
    pub folder: PathBuf,

    /// Leave out the files and folders that match, as a line of a .gitignore in DIR would. May be repeated
    ///
    /// To leave them out every time, put the same lines into .savegate/exclude.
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

    pub(in crate::commands) fn options(&self) -> OpenOptions {
        let patterns = self.exclude.iter().map(String::as_str);
        patterns.fold(OpenOptions::default(), OpenOptions::exclude)
    }

    pub(super) fn is_in_build(&self) -> bool {
        self.response_file.is_some()
    }
}
