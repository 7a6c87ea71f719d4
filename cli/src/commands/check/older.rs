//! The older releases that a check loads: the pinned ones, and those that `--against` names.

use std::path::Path;

use savegate_csharp::comparison::Comparison;
use savegate_csharp::{ErrorKind, OpenOptions, Project, Release, Report, Unread, check_rollback};

use super::Input;
use crate::exit::{Failure, Outcome};
use crate::output;

pub(super) struct OlderReleases<'a> {
    input: &'a Input,
    project: &'a Project,
    options: OpenOptions,
    /// What the project saves, if each release's readers are to be run on it.
    current: Option<Release>,
    pub releases: Vec<Release>,
    /// For each release, what its readers made of that. A pin has no readers.
    pub rollbacks: Vec<Option<Comparison>>,
    /// What kept other releases from being read.
    unread: Vec<Unread>,
}

impl<'a> OlderReleases<'a> {
    pub(super) fn load(
        input: &'a Input,
        project: &'a Project,
        against: &[String],
        tries_rollback: bool,
    ) -> Result<Self, Failure> {
        let releases = Release::pinned_for(project)?;
        let mut older = Self {
            input,
            project,
            options: input.options().with_symbols_of(project),
            current: (tries_rollback && !against.is_empty())
                .then(|| Release::from_source("this release", project)),
            rollbacks: vec![None; releases.len()],
            releases,
            unread: Vec::new(),
        };
        for name in against {
            older.load_against(name)?;
        }
        Ok(older)
    }

    /// Checks the project, and adds to the report whatever makes a pass mean less than it seems.
    pub(super) fn check(&self) -> Result<Report, Failure> {
        let mut report = savegate_csharp::check(self.project, &self.releases)?;
        report.unread.extend(self.unread.iter().cloned());
        if report.types.is_empty() && report.findings.is_empty() && report.accepted.is_empty() {
            let message = "no type that takes part in saving was found, so nothing was checked";
            report.unread.push(Unread::new(message));
        } else if self.releases.iter().all(Release::is_empty) {
            self.say_nothing_was_compared(&mut report);
        }
        Ok(report)
    }

    fn say_nothing_was_compared(&self, report: &mut Report) {
        let nothing = "no older release was compared";
        if !self.releases.is_empty() {
            let message = format!("{nothing}, since no pin holds a type");
            report.unread.push(Unread::new(message));
        } else if let Ok(tags) = Project::git_tags(&self.input.folder, "*")
            && let Some(tag) = tags.last()
        {
            report.unread.push(Unread::new(format!(
                "{nothing}, though the repository has tags: pin each release, as in \
                 `savegate pin --release NAME --from {tag}`, or give `--against {tag}`"
            )));
        } else if self.input.is_in_build() {
            report.notes.push(format!(
                "{nothing}: pin each release that you publish, as in \
                 `dotnet build -c Release -p:SavegatePin=1.0`"
            ));
        }
    }

    /// Whoever asks for a comparison must get one.
    fn load_against(&mut self, name: &str) -> Outcome {
        let known = (self.releases.len(), self.unread.len());
        let (pattern, folder) = name.split_at(name.find(':').unwrap_or(name.len()));
        // A revision may hold these too, but only after a `:`, a `^` or an `@`.
        let is_pattern = pattern.contains(['*', '?', '['])
            && !pattern.contains(['^', '@'])
            && !Path::new(name).is_dir();
        if is_pattern {
            self.load_tags(pattern, folder)?;
        } else {
            let source = self.options.open_release(&self.input.folder, name)?;
            if self.project.has_files_in(Path::new(name)) {
                return Err(Failure::Unable(format!(
                    "the folder {name} is a part of the project that is checked, so it cannot be \
                     an older release: leave it out with --exclude, or put a pattern of tags in quotes"
                )));
            }
            self.add(name, &source)?;
        }
        let loaded = &self.releases[known.0..];
        if loaded.iter().all(Release::is_empty) {
            let mut causes =
                (self.unread[known.1..].iter()).chain(loaded.iter().flat_map(Release::unread));
            let cause = causes
                .next()
                .map_or(String::new(), |cause| format!("; {cause}"));
            return Err(Failure::Unable(format!(
                "{name} has no type that takes part in saving, so there is nothing to compare{cause}"
            )));
        }
        Ok(())
    }

    /// `folder` is empty, or a colon and where the project lay in those tags.
    fn load_tags(&mut self, pattern: &str, folder: &str) -> Outcome {
        let root = &self.input.folder;
        for tag in Project::git_tags(root, pattern)? {
            match (self.options).at_revision(root, &format!("refs/tags/{tag}{folder}")) {
                Ok(source) => self.add(&tag, &source)?,
                Err(error) => match error.kind() {
                    ErrorKind::NoSource => output::warn(&error.to_string()),
                    ErrorKind::NoFolder | ErrorKind::Unread => {
                        self.unread.push(Unread::new(error.to_string()));
                    }
                    _ => return Err(error.into()),
                },
            }
        }
        if Project::is_in_shallow_clone(root) {
            self.unread.push(Unread::new(format!(
                "this is a shallow clone, which may lack tags that match {pattern:?}: run `git fetch \
                 --unshallow --tags`, or give actions/checkout `fetch-depth: 0`"
            )));
        }
        Ok(())
    }

    /// All that needs the release's source is done here, so that only one is in memory at a time.
    fn add(&mut self, name: &str, source: &Project) -> Outcome {
        self.releases.push(Release::from_source(name, source));
        let rollback = (self.current.as_ref()).map(|current| check_rollback(source, current));
        self.rollbacks.push(rollback.transpose()?);
        Ok(())
    }
}
