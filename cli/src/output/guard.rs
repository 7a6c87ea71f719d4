//! Which files an output may replace.

use std::fs;
use std::path::{self, Path};

use same_file::Handle;
use savegate_save::{has_extension, is_part_of_a_save};

/// What a command writes and reads.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Guard<'a> {
    /// The extensions of the files that it writes.
    pub(crate) extensions: &'a [&'a str],
    /// The files that it reads, and any folders that it reads whole.
    pub(crate) inputs: &'a [&'a Path],
}

impl Guard<'_> {
    /// Why nothing may be written to `path`, even with `--force`.
    pub(super) fn prohibition(self, path: &Path) -> Option<&'static str> {
        if path.exists() && !path.is_file() {
            return Some("it is not a regular file");
        }
        let cause = if self.is_input(path) {
            "it is the input, and no command changes a save"
        } else {
            "it is a save, or part of one, and no command changes a save"
        };
        is_part_of_a_save(path).then_some(cause)
    }

    /// Why writing to `path` needs `--force`, if it does.
    pub(super) fn objection(self, path: &Path) -> Option<String> {
        // A link is judged by what it leads to.
        let target = (fs::canonicalize(path).or_else(|_| path::absolute(path))).ok()?;
        if target.iter().any(|folder| folder == ".savegate") {
            return Some("it lies among pins and accepted findings".to_owned());
        }
        let found = fs::metadata(&target).ok()?;
        if self.is_input(&target) {
            Some("it is the input".to_owned())
        } else if found.permissions().readonly() {
            Some("it is read-only".to_owned())
        } else if found.len() == 0 || has_extension(&target, self.extensions) {
            None
        } else {
            let extensions = self.extensions.join(", .");
            Some(format!(
                "it exists, and this command replaces only files that end in .{extensions}"
            ))
        }
    }

    fn is_input(self, path: &Path) -> bool {
        let is_named = |path: &Path| {
            let mut inputs = self.inputs.iter();
            inputs.any(|input| same_file::is_same_file(input, path).unwrap_or(false))
        };
        let is_stdin = |file: Handle| Handle::stdin().is_ok_and(|stdin| stdin == file);
        // Opening a pipe would wait for its other end.
        path.is_file()
            && (path.ancestors().any(is_named) || Handle::from_path(path).is_ok_and(is_stdin))
    }
}
