//! The items of a project: the files that it compiles, and the projects that it refers to.

use std::collections::BTreeMap;

use super::condition::{boolean, both, holds};
use super::pattern::Pattern;
use super::{Csproj, Style};
use crate::project::files::{Finder, Found, Node, Obstacle, Walk};
use crate::project::path;
use crate::report::{Location, Unread};

/// An item as it is written. Items are evaluated once every property has its last value.
pub(super) struct Item {
    /// In lower case.
    pub kind: String,
    pub include: String,
    pub exclude: String,
    pub remove: String,
    /// Whether what it refers to is a tool of the build, and no part of the mod.
    pub is_tool: bool,
    /// Its own and its group's.
    pub conditions: Vec<String>,
    /// Whether the branch or the file that it stands in is known to apply.
    pub is_certain: bool,
    pub is_in_target: bool,
    pub file: String,
    pub location: Location,
}

/// Files, and what stands in the way of others, by their paths in lower case.
#[derive(Default)]
struct FileSet(BTreeMap<(String, String), Result<Node, Obstacle>>);

impl FileSet {
    fn add(&mut self, found: Found) {
        let files = found.files.into_iter().map(|it| (it.path.clone(), Ok(it)));
        let obstacles = found.obstacles.into_iter().map(|(at, why)| (at, Err(why)));
        let entries = files.chain(obstacles);
        (self.0).extend(entries.map(|(path, it)| ((path.to_lowercase(), path), it)));
    }

    fn matching(&self, pattern: &Pattern) -> Vec<(String, String)> {
        let base = pattern.base.to_lowercase();
        (self.0.range((base.clone(), String::new())..))
            .take_while(|((key, _), _)| key.starts_with(&base))
            .filter(|((_, path), entry)| {
                pattern.matches(path)
                    || (entry.is_err() && pattern.matches(&format!("{path}/a/a.cs")))
            })
            .map(|(key, _)| key.clone())
            .collect()
    }

    /// A pattern that cannot be used removes nothing, so no file is lost by it.
    fn remove(&mut self, folder: &str, list: &str) {
        for pattern in Pattern::list(folder, list).flatten() {
            for key in self.matching(&pattern) {
                self.0.remove(&key);
            }
        }
    }
}

impl Csproj {
    /// The files that it compiles. One that does not say takes those that lie `nearby`.
    pub(in crate::project) fn compiled(
        &self,
        finder: &Finder<'_>,
        nearby: Found,
        unread: &mut Vec<Unread>,
    ) -> Vec<Node> {
        let mut set = FileSet::default();
        if self.style == Style::Bare {
            set.add(nearby);
        }
        let (early, late) = self.items.split_at(self.early_items);
        self.apply(early, "compile", finder, &mut set, unread);
        if self.style == Style::Sdk {
            set.0.append(&mut self.default_items(finder).0);
        }
        self.apply(late, "compile", finder, &mut set, unread);
        files(set, finder, unread)
    }

    /// The projects whose types it can use.
    pub(in crate::project) fn references(
        &self,
        finder: &Finder<'_>,
        unread: &mut Vec<Unread>,
    ) -> Vec<Node> {
        let mut set = FileSet::default();
        self.apply(&self.items, "projectreference", finder, &mut set, unread);
        let mut projects = files(set, finder, unread);
        projects.retain(|project| path::has_extension(&project.path, "csproj"));
        projects
    }

    /// Whether a test runner loads it, and not the game.
    pub(in crate::project) fn is_test(&self, finder: &Finder<'_>) -> bool {
        const RUNNERS: [&str; 6] = [
            "Microsoft.NET.Test.Sdk",
            "MSTest",
            "MSTest.TestFramework",
            "NUnit",
            "xunit",
            "xunit.v3",
        ];
        let is_runner = |item: &Item| {
            item.kind == "packagereference"
                && (RUNNERS.iter()).any(|runner| item.include.trim().eq_ignore_ascii_case(runner))
                && self.applies(item, finder) == Some(true)
        };
        boolean(self.properties.get("IsTestProject"))
            .unwrap_or_else(|| !self.uses_toolchain && self.items.iter().any(is_runner))
    }

    fn default_items(&self, finder: &Finder<'_>) -> FileSet {
        let mut set = FileSet::default();
        let switches = ["EnableDefaultItems", "EnableDefaultCompileItems"];
        if (switches.iter()).any(|name| boolean(self.properties.get(name)) == Some(false)) {
            return set;
        }
        if let Ok(Some(folder)) = finder.locate(self.folder()) {
            let is_source = |path: &str| path::has_extension(path, "cs");
            set.add(finder.walk(&folder, Walk::DefaultItems, is_source));
        }
        for (name, suffix) in [
            ("DefaultItemExcludes", ""),
            ("DefaultExcludesInProjectFolder", ""),
            ("DefaultItemExcludesInProjectFolder", ""),
            ("BaseOutputPath", "/**"),
            ("BaseIntermediateOutputPath", "/**"),
        ] {
            let value = self.properties.get(name);
            if !value.is_empty() {
                set.remove(self.folder(), &format!("{value}{suffix}"));
            }
        }
        set
    }

    fn applies(&self, item: &Item, finder: &Finder<'_>) -> Option<bool> {
        let scope = self.scope(finder, &item.file);
        let outcomes = (item.conditions.iter()).map(|it| holds(it, scope, self.folder()));
        outcomes.fold(item.is_certain.then_some(true), both)
    }

    fn apply(
        &self,
        items: &[Item],
        kind: &str,
        finder: &Finder<'_>,
        set: &mut FileSet,
        unread: &mut Vec<Unread>,
    ) {
        for item in items.iter().filter(|it| it.kind == kind && !it.is_tool) {
            let is_certain = match self.applies(item, finder) {
                Some(false) => continue,
                outcome => outcome.is_some(),
            };
            let scope = self.scope(finder, &item.file);
            let mut problems = Vec::new();
            let mut added = FileSet::default();
            for pattern in Pattern::list(self.folder(), &scope.expand(&item.include)) {
                match pattern.and_then(|pattern| self.include(&pattern, finder)) {
                    Ok(found) => added.add(found),
                    // A target's files are generated, as a source generator's are.
                    Err(_) if item.is_in_target => {}
                    Err(cause) => problems.push(cause),
                }
            }
            added.remove(self.folder(), &scope.expand(&item.exclude));
            let removed = scope.expand(&item.remove);
            if is_certain {
                set.remove(self.folder(), &removed);
            } else if added.0.keys().any(|key| !set.0.contains_key(key))
                || (Pattern::list(self.folder(), &removed).flatten())
                    .any(|pattern| !set.matching(&pattern).is_empty())
            {
                let cause = "only a build knows whether this item applies, so its files are read";
                problems.push(cause.to_owned());
            }
            set.0.extend(added.0);
            let unusable = Pattern::list(self.folder(), &removed).filter_map(Result::err);
            problems.extend(unusable.filter(|_| !item.is_in_target));
            unread.extend(
                problems
                    .into_iter()
                    .map(|it| Unread::at(&item.location, it)),
            );
        }
    }

    fn include(&self, pattern: &Pattern, finder: &Finder<'_>) -> Result<Found, String> {
        // A folder of its own may well be empty, and git keeps no empty folder.
        let is_own = pattern.has_wildcards() && path::is_within(&pattern.base, self.folder());
        (pattern.find(finder).or_else(|| is_own.then(Found::default)))
            .ok_or_else(|| format!("{} is not there", finder.shown(&pattern.base)))
    }
}

fn files(set: FileSet, finder: &Finder<'_>, unread: &mut Vec<Unread>) -> Vec<Node> {
    let mut files = Vec::new();
    for ((_, path), entry) in set.0 {
        match entry {
            Ok(file) => files.push(file),
            Err(obstacle) => unread.push(finder.unread(&path, &obstacle)),
        }
    }
    files
}
