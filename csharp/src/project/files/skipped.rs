//! What a survey passes over: what git ignores, and what looks like a build's output.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::walk::is_named_as_output;
use super::{Finder, Found, Obstacle, path};
use crate::project::text::may_save;

/// The rules of each folder's `.gitignore`.
type Rules = FxHashMap<String, Gitignore>;

impl Finder<'_> {
    /// Takes what is passed over out of `found`. C# that may save something becomes an obstacle.
    pub(in crate::project) fn set_aside_skipped(&self, found: &mut Found) {
        let mut rules = Rules::default();
        let ignored = self.untracked_and_ignored(found, &mut rules);
        let mut why_skipped = |path: &str| {
            let inside = path::ancestors(path).take_while(|part| part.len() > self.root.len());
            let (highest, reason) = if ignored.contains(path) {
                let folders = inside.skip(1);
                let folders =
                    folders.take_while(|folder| self.is_ignored(folder, true, &mut rules));
                (folders.last().unwrap_or(path), "git ignores it")
            } else {
                let outputs = inside.filter(|part| is_named_as_output(path::name(part)));
                (outputs.last()?, "it is named as a build's output is")
            };
            Some(Obstacle::Skipped(highest.to_owned(), reason))
        };
        found.homes.retain(|home| why_skipped(&home.path).is_none());
        (found.obstacles).retain(|(path, _)| why_skipped(path).is_none());
        for file in std::mem::take(&mut found.files) {
            let matters = || self.read(&file).is_ok_and(|text| may_save(&text.content));
            match why_skipped(&file.path) {
                None => found.files.push(file),
                Some(why) if path::has_extension(&file.path, "cs") && matters() => {
                    found.obstacles.push((file.path, why));
                }
                Some(_) => {}
            }
        }
    }

    /// What a `.gitignore` in the checked folder matches, unless git says that it tracks it.
    ///
    /// No other list of git's counts, so that the outcome does not depend on who checks.
    fn untracked_and_ignored(&self, found: &Found, rules: &mut Rules) -> FxHashSet<String> {
        let files = found.files.iter().map(|file| (&file.path, false));
        let homes = found.homes.iter().map(|home| (&home.path, true));
        let obstacles = found.obstacles.iter().map(|(path, _)| (path, true));
        let mut ignored: FxHashSet<String> = (files.chain(homes).chain(obstacles))
            .filter(|(path, is_folder)| self.is_ignored(path, *is_folder, rules))
            .map(|(path, _)| path.clone())
            .collect();
        if ignored.is_empty() {
            return ignored;
        }
        match self.files.tracked(self.root) {
            Ok(None) => ignored.clear(),
            Ok(Some(tracked)) => {
                for path in tracked.iter().flat_map(|file| path::ancestors(file)) {
                    ignored.remove(path);
                }
            }
            // Whatever matters among them is reported all the same.
            Err(_) => {}
        }
        ignored
    }

    /// The nearest `.gitignore` that speaks of a path decides.
    fn is_ignored(&self, path: &str, is_folder: bool, rules: &mut Rules) -> bool {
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
