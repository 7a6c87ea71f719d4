//! The projects of a solution, each with its files and the projects that it refers to.

use std::collections::{BTreeMap, BTreeSet};

use super::files::{Finder, Found, Node, Walk};
use super::msbuild::{Csproj, Style};
use super::path;
use crate::report::Unread;

/// A project that has been read, with all that it refers to.
pub(super) struct Member {
    pub project: Csproj,
    pub files: Vec<Node>,
    pub references: Vec<String>,
    pub unread: Vec<Unread>,
}

/// By the real path of the project's file.
pub(super) type Members = BTreeMap<String, Member>;

impl Member {
    pub(super) fn new(finder: &Finder<'_>, project: Csproj, nearby: Found) -> Self {
        let mut unread = project.unread.clone();
        let references = project.references(finder, &mut unread);
        Self {
            files: project.compiled(finder, nearby, &mut unread),
            references: references.into_iter().map(|file| file.real).collect(),
            project,
            unread,
        }
    }

    pub(super) fn referenced(finder: &Finder<'_>, file: &Node) -> Self {
        let project = Csproj::read(finder, file);
        let mut nearby = Found::default();
        if project.style == Style::Bare {
            let folder = Node::folder(path::parent(&file.real));
            nearby = finder.walk(&folder, Walk::Survey, |path| {
                path::has_extension(path, "cs")
            });
        }
        Self::new(finder, project, nearby)
    }
}

/// Some projects and all that they refer to. Those that are new are read.
pub(super) fn reach(
    finder: &Finder<'_>,
    mut pending: Vec<String>,
    members: &mut Members,
) -> BTreeSet<String> {
    let mut reached = BTreeSet::new();
    while let Some(real) = pending.pop() {
        if reached.insert(real.clone()) {
            let read = |real: &String| Member::referenced(finder, &Node::file(real));
            let member = members.entry(real).or_insert_with_key(read);
            pending.extend(member.references.iter().cloned());
        }
    }
    reached
}

/// What lies nearest to each project, and what lies in no project's folder.
pub(super) fn share_out(found: Found, projects: &[(Csproj, String)]) -> (Vec<Found>, Found) {
    let mut by_folder = BTreeMap::new();
    for (index, (project, _)) in projects.iter().enumerate() {
        let nearest = by_folder.entry(project.folder()).or_insert(index);
        if project.style != Style::Bare {
            *nearest = index;
        }
    }
    let owner =
        |path: &str| path::ancestors(path).find_map(|folder| by_folder.get(folder).copied());
    let mut shares: Vec<_> = projects.iter().map(|_| Found::default()).collect();
    let mut outside = Found::default();
    for file in found.files {
        let share = owner(&file.path).map_or(&mut outside, |index| &mut shares[index]);
        share.files.push(file);
    }
    for obstacle in found.obstacles {
        let share = owner(&obstacle.0).map_or(&mut outside, |index| &mut shares[index]);
        share.obstacles.push(obstacle);
    }
    (shares, outside)
}
