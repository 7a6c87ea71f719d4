//! What `.gitignore` hides from a survey.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Finder, Found, Obstacle, path};

impl Finder<'_> {
    /// Drops what a `.gitignore` in the checked folder matches, unless git tracks it.
    ///
    /// No other list of git's counts, so that the outcome does not depend on who checks.
    pub(in crate::project) fn drop_ignored(&self, found: &mut Found) {
        let mut rules = FxHashMap::default();
        let files = found.files.iter().map(|file| (&file.path, false));
        let homes = found.homes.iter().map(|home| (&home.path, true));
        let obstacles = found.obstacles.iter().map(|(path, _)| (path, true));
        let mut ignored: FxHashSet<String> = (files.chain(homes).chain(obstacles))
            .filter(|(path, is_folder)| self.is_ignored(path, *is_folder, &mut rules))
            .map(|(path, _)| path.clone())
            .collect();
        if ignored.is_empty() {
            return;
        }
        let mut doubts = Vec::new();
        match self.files.tracked(self.root) {
            Ok(None) => return,
            Ok(Some(tracked)) => {
                for path in tracked.iter().flat_map(|file| path::ancestors(file)) {
                    ignored.remove(path);
                }
            }
            Err(error) => {
                let cause = format!("it is ignored, and whether git tracks it is unknown: {error}");
                let highest = |path: &String| {
                    let folders = path::ancestors(path).skip(1);
                    let folders = folders.take_while(|it| self.is_ignored(it, true, &mut rules));
                    folders.last().unwrap_or(path).to_owned()
                };
                let paths: FxHashSet<_> = ignored.iter().map(highest).collect();
                doubts.extend(
                    paths
                        .into_iter()
                        .map(|it| (it, Obstacle::Other(cause.clone()))),
                );
            }
        }
        found.files.retain(|file| !ignored.contains(&file.path));
        found.homes.retain(|home| !ignored.contains(&home.path));
        found.obstacles.retain(|(path, _)| !ignored.contains(path));
        found.obstacles.extend(doubts);
    }

    /// The nearest `.gitignore` that speaks of a path decides.
    fn is_ignored(
        &self,
        path: &str,
        is_folder: bool,
        rules: &mut FxHashMap<String, Gitignore>,
    ) -> bool {
        let folders = path::ancestors(path).skip(1);
        let mut folders = folders.take_while(|folder| path::is_within(folder, self.root));
        let verdict = |folder: &str| {
            let rules = (rules.entry(folder.to_owned())).or_insert_with(|| self.rules(folder));
            let rule = rules.matched_path_or_any_parents(&path[folder.len() + 1..], is_folder);
            (!rule.is_none()).then(|| rule.is_ignore())
        };
        folders.find_map(verdict).unwrap_or(false)
    }

    /// A rule that cannot be read hides nothing.
    fn rules(&self, folder: &str) -> Gitignore {
        let mut rules = GitignoreBuilder::new(".");
        if let Ok(Some(file)) = self.locate(&format!("{folder}/.gitignore"))
            && let Ok(text) = self.read(&file)
        {
            for line in text.content.lines() {
                let _ = rules.add_line(None, line);
            }
        }
        rules.build().unwrap_or_else(|_| Gitignore::empty())
    }
}
