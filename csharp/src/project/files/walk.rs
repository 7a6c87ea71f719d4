//! The files below a folder.

use rustc_hash::FxHashSet;

use super::{Finder, Node, Obstacle, path};

/// A walk ends after this many entries, or this many links to folders, which can multiply them.
const MOST_ENTRIES: usize = 1_000_000;
const MOST_LINKS: usize = 1000;

/// What a walk is for, which decides the folders that it passes over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::project) enum Walk {
    /// Looking for projects, pins, and C# that has no project.
    Survey,
    /// What the .NET SDK compiles unless it is told otherwise.
    DefaultItems,
    /// What a pattern in a project names, down to this many folders.
    Pattern(usize),
}

/// The outcome of a walk.
#[derive(Default)]
pub(in crate::project) struct Found {
    pub files: Vec<Node>,
    /// The folders that have a `.savegate` in them.
    pub homes: Vec<Node>,
    pub obstacles: Vec<(String, Obstacle)>,
}

impl Finder<'_> {
    /// The projects, the C# and the pins in the checked folder.
    pub(in crate::project) fn survey(&self) -> Found {
        let is_wanted = |path: &str| {
            ["cs", "csproj"]
                .iter()
                .any(|extension| path::has_extension(path, extension))
        };
        let mut found = self.walk(&Node::folder(self.root), Walk::Survey, is_wanted);
        self.set_aside_skipped(&mut found);
        // A file that is reached in two ways is taken under its own name.
        (found.files).sort_by(|a, b| (a.path != a.real, &a.path).cmp(&(b.path != b.real, &b.path)));
        let mut seen = FxHashSet::default();
        found.files.retain(|file| seen.insert(file.real.clone()));
        found
    }

    /// The wanted files below a folder. Links are followed, as the build follows them.
    pub(in crate::project) fn walk(
        &self,
        start: &Node,
        walk: Walk,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Found {
        let mut found = Found::default();
        let (mut pending, mut entered) = (vec![(start.clone(), 0)], Vec::new());
        let (mut seen, mut links) = (0, 0);
        while let Some((folder, depth)) = pending.pop() {
            entered.truncate(depth);
            if entered.contains(&folder.real) {
                continue;
            }
            entered.push(folder.real.clone());
            let entries = match self.list(&folder.real) {
                Ok(entries) => entries,
                Err(why) => {
                    found.obstacles.push((folder.path, why));
                    continue;
                }
            };
            seen += entries.len();
            if seen > MOST_ENTRIES || links > MOST_LINKS {
                let cause = format!(
                    "it holds more than {MOST_ENTRIES} files or {MOST_LINKS} links to folders"
                );
                (found.obstacles).push((start.path.clone(), Obstacle::Other(cause)));
                break;
            }
            let is_top = (entries.iter()).any(|(name, _)| path::has_extension(name, "csproj"));
            for (_, entry) in entries.iter() {
                if entry.name == ".savegate" {
                    found.homes.push(folder.clone());
                }
                let path = format!("{}/{}", folder.path, entry.name);
                // A link that leads nowhere may have been either.
                let may_be_folder = entry.is_folder || matches!(entry.target, Some(Err(_)));
                let is_entered = may_be_folder && walk.enters(&entry.name, depth, is_top);
                let is_hidden = walk == Walk::Survey && entry.name.starts_with('.');
                let is_taken = !entry.is_folder && !is_hidden && is_wanted(&path);
                if !(is_entered || is_taken) || self.is_excluded(&path, may_be_folder) {
                    continue;
                }
                match folder.child(entry) {
                    Ok(child) if child.is_folder => {
                        links += usize::from(entry.target.is_some());
                        pending.push((child, depth + 1));
                    }
                    Ok(child) => found.files.push(child),
                    Err(obstacle) => found.obstacles.push(obstacle),
                }
            }
        }
        found
    }
}

pub(super) fn is_named_as_output(folder: &str) -> bool {
    folder.eq_ignore_ascii_case("bin") || folder.eq_ignore_ascii_case("obj")
}

impl Walk {
    /// `is_top` says whether a build would put its output in the folder that holds this one.
    fn enters(self, name: &str, depth: usize, is_top: bool) -> bool {
        let is_output = is_top && is_named_as_output(name);
        !is_output
            && name != "node_modules"
            && match self {
                Self::Pattern(deepest) => depth < deepest && name != ".git",
                _ => !name.starts_with('.'),
            }
    }
}
