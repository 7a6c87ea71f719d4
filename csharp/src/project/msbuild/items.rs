//! The items of a project: the files that it compiles, and the projects that it refers to.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::condition::{boolean, both, holds};
use super::pattern::{Matcher, Pattern};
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
        let files = found
            .files
            .into_iter()
            .map(|file| (file.path.clone(), Ok(file)));
        let obstacles = found.obstacles.into_iter().map(|(at, why)| (at, Err(why)));
        let entries = files.chain(obstacles);
        (self.0).extend(entries.map(|(path, entry)| ((path.to_lowercase(), path), entry)));
    }

    fn matching(&self, patterns: &[Pattern]) -> Vec<(String, String)> {
        let bases: BTreeSet<_> = (patterns.iter())
            .map(|pattern| pattern.base.to_lowercase())
            .collect();
        let below_bases = bases.iter().flat_map(|base| {
            let entries = self.0.range((base.clone(), String::new())..);
            entries.take_while(move |((key, _), _)| key.starts_with(base))
        });
        let matcher = Matcher::new(patterns);
        below_bases
            .filter(|((key, _), entry)| is_match(&matcher, key, entry))
            .map(|(key, _)| key.clone())
            .collect()
    }

    fn remove(&mut self, patterns: &[Pattern]) {
        for key in self.matching(patterns) {
            self.0.remove(&key);
        }
    }
}

/// What cannot be read may be a folder, so it matches if a file in it would.
fn is_match(matcher: &Matcher, key: &str, entry: &Result<Node, Obstacle>) -> bool {
    matcher.matches(key) || (entry.is_err() && matcher.matches(&format!("{key}/a/a.cs")))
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
                set.remove(&self.usable_patterns(&format!("{value}{suffix}")));
            }
        }
        set
    }

    /// A pattern that cannot be used removes nothing, so no file is lost by it.
    fn usable_patterns(&self, list: &str) -> Vec<Pattern> {
        Pattern::list(self.folder(), list).flatten().collect()
    }

    fn applies(&self, item: &Item, finder: &Finder<'_>) -> Option<bool> {
        let scope = self.scope(finder, &item.file);
        let outcomes =
            (item.conditions.iter()).map(|condition| holds(condition, scope, self.folder()));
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
        // A run of removals takes one pass over the files.
        let (mut removals, mut lists) = (Vec::new(), FxHashSet::default());
        for item in (items.iter()).filter(|item| item.kind == kind && !item.is_tool) {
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
            added.remove(&self.usable_patterns(&scope.expand(&item.exclude)));
            if !is_certain || !added.0.is_empty() {
                set.remove(&std::mem::take(&mut removals));
                lists.clear();
            }
            let mut removed = Vec::new();
            let list = scope.expand(&item.remove);
            if !is_certain || lists.insert(list.clone()) {
                for pattern in Pattern::list(self.folder(), &list) {
                    match pattern {
                        Ok(pattern) => removed.push(pattern),
                        Err(_) if item.is_in_target => {}
                        Err(cause) => problems.push(cause),
                    }
                }
            }
            if is_certain {
                removals.extend(removed);
            } else if added.0.keys().any(|key| !set.0.contains_key(key))
                || !set.matching(&removed).is_empty()
            {
                let cause = "only a build knows whether this item applies, so its files are read";
                problems.push(cause.to_owned());
            }
            set.0.extend(added.0);
            let located = |problem| Unread::at(&item.location, problem);
            unread.extend(problems.into_iter().map(located));
        }
        set.remove(&removals);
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
