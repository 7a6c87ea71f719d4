//! The projects of a folder, and which of them compiles each file.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Assembly, InputFile};

use super::doubts;
use super::files::{Finder, Found, Node, Obstacle, Walk};
use super::member::{Member, Members, reach, share_out};
use super::msbuild::{Csproj, Style};
use super::path;
use super::response::Response;
use crate::report::Unread;

/// What is to be compiled, and what is known about it besides.
#[derive(Default)]
pub(super) struct Solution {
    pub files: Vec<InputFile>,
    pub facts: Facts,
    /// Whether test projects are read too.
    pub keeps_tests: bool,
    /// Defined in every project, besides its own.
    pub added_symbols: Vec<String>,
}

/// What reading a folder has shown, besides its code.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub unread: Vec<Unread>,
    pub notes: Vec<String>,
    /// The files that have bytes which are no text.
    pub lossy_files: FxHashSet<String>,
    /// The C# files of which `unread` says something.
    pub faulty_files: FxHashSet<String>,
    /// The folders that have a `.savegate` which may concern it: the way to each, and its path.
    pub homes: Vec<(String, String)>,
    /// The assembly whose files a build has listed, unless some of them are excluded.
    pub exact_assembly: Option<String>,
    /// The symbols that a build defines, and that its project does not show.
    pub build_symbols: Vec<String>,
}

impl Solution {
    /// Reads the projects that a survey has found, and the C# that lies outside them.
    pub(super) fn add_folder(&mut self, finder: &Finder<'_>, mut found: Found) {
        self.add_homes(finder, &found);
        let is_project = |file: &mut Node| path::has_extension(&file.path, "csproj");
        let files: Vec<_> = found.files.extract_if(.., is_project).collect();
        let mut projects: Vec<_> = (files.into_iter())
            .map(|file| (Csproj::read(finder, &file), file.real))
            .collect();
        let imported: FxHashSet<_> = (projects.iter())
            .flat_map(|(project, own)| project.documents.iter().filter(move |file| *file != own))
            .cloned()
            .collect();
        projects.retain(|(project, real)| project.style == Style::Sdk || !imported.contains(real));

        let (nearby, mut outside) = share_out(found, &projects);
        let mut members = Members::new();
        for ((project, real), nearby) in projects.into_iter().zip(nearby) {
            members.insert(real, Member::new(finder, project, nearby));
        }
        let compiled = members.values().flat_map(|member| &member.files);
        let compiled: FxHashSet<_> = compiled.map(|file| &*file.real).collect();
        outside.files.retain(|file| !compiled.contains(&*file.real));
        (outside.obstacles).retain(|(path, _)| !compiled.contains(&**path));

        let (tests, mods): (Vec<_>, Vec<_>) = (members.keys().cloned())
            .partition(|real| !self.keeps_tests && members[real].project.is_test(finder));
        let roots = if mods.is_empty() { &tests } else { &mods };
        let used = self.add_projects(finder, roots, &mut members);
        for test in tests.iter().filter(|test| !used.contains(*test)) {
            let path = finder.shown(&members[test].project.path);
            (self.facts.notes).push(format!("{path} is left out, since it is a test project"));
        }

        let obstacles = outside.obstacles.iter();
        (self.facts.unread).extend(obstacles.map(|(path, why)| finder.unread(path, why)));
        match &roots[..] {
            _ if outside.files.is_empty() => {}
            [only] => {
                let (member, files) = (&members[only], &outside.files);
                // Unless some of the project is unknown, they are seen not to be in its assembly.
                let name = member.project.assembly_name();
                let assembly = Assembly {
                    name: name.filter(|_| !member.unread.is_empty()),
                    project: finder.shown(&member.project.path),
                    symbols: member.project.symbols().defined,
                    references: Vec::new(),
                };
                self.add_files(finder, assembly, files);
            }
            _ => match enclosing(finder, &outside.files) {
                Some(project) => {
                    self.facts.unread.extend(project.unread.iter().cloned());
                    self.add_to_project(finder, &project, Vec::new(), &outside.files);
                }
                None => self.add_files(finder, Assembly::default(), &outside.files),
            },
        }
    }

    /// Reads the files of a response, whose paths are absolute, and the projects that it names.
    pub(super) fn add_response(&mut self, finder: &Finder<'_>, mut response: Response) {
        let listed = response.sources.len();
        for paths in [&mut response.sources, &mut response.projects] {
            paths.retain(|path| !finder.is_excluded(path, false));
        }
        self.facts.exact_assembly =
            (response.assembly.clone()).filter(|_| listed == response.sources.len());
        self.facts.build_symbols = build_symbols(finder, &response);
        let mut found = finder.walk(&Node::folder(finder.root), Walk::Survey, |_| false);
        found.obstacles.clear();
        finder.set_aside_skipped(&mut found);
        self.add_homes(finder, &found);

        let mut locate = |path: &String| {
            let missing = || (path.clone(), Obstacle::Other("it is not there".to_owned()));
            (finder
                .locate(path)
                .and_then(|file| file.ok_or_else(missing)))
            .map_err(|(path, why)| self.facts.unread.push(finder.unread(&path, &why)))
            .ok()
        };
        let sources: Vec<_> = response.sources.iter().filter_map(&mut locate).collect();
        let mut members: Members = (response.projects.iter().filter_map(&mut locate))
            .map(|file| (file.real.clone(), Member::referenced(finder, &file)))
            .collect();
        let roots: Vec<_> = members.keys().cloned().collect();
        let used = self.add_projects(finder, &roots, &mut members);
        let assembly = Assembly {
            name: response.assembly,
            project: String::new(),
            symbols: response.symbols,
            references: used
                .iter()
                .map(|real| finder.shown(&members[real].project.path))
                .collect(),
        };
        self.add_files(finder, assembly, &sources);
    }

    /// Notes the folders in, below and above the checked one that have a `.savegate`.
    fn add_homes(&mut self, finder: &Finder<'_>, found: &Found) {
        let mut below: Vec<_> = found.homes.iter().collect();
        below.sort_by_key(|home| (&home.real, home.path != home.real));
        below.dedup_by_key(|home| &home.real);
        for home in below {
            self.add_home(finder, &home.path);
        }
        self.add_outer_homes(finder, finder.root);
    }

    /// The same for a folder and those above it, as far as they lie outside the checked one.
    fn add_outer_homes(&mut self, finder: &Finder<'_>, start: &str) {
        for folder in finder.up_to_repository(start) {
            let is_home = !path::is_within(folder, finder.root)
                && !finder.names(folder).is_empty()
                && !matches!(finder.locate(&format!("{folder}/.savegate")), Ok(None));
            if is_home {
                self.add_home(finder, folder);
            }
        }
    }

    fn add_home(&mut self, finder: &Finder<'_>, folder: &str) {
        let home = (path::relative(finder.root, folder), format!("{folder}/"));
        if !self.facts.homes.contains(&home) {
            self.facts.homes.push(home);
        }
    }

    /// Adds some projects and all that they refer to, and says which those are.
    fn add_projects(
        &mut self,
        finder: &Finder<'_>,
        roots: &[String],
        members: &mut Members,
    ) -> BTreeSet<String> {
        let used = reach(finder, roots.to_vec(), members);
        for real in &used {
            let reached = reach(finder, members[real].references.clone(), members);
            let shown = |real| finder.shown(&members[real].project.path);
            let member = &members[real];
            self.facts.unread.extend(member.unread.iter().cloned());
            self.add_outer_homes(finder, member.project.folder());
            let references = reached.iter().map(shown).collect();
            self.add_to_project(finder, &member.project, references, &member.files);
        }
        used
    }

    fn add_to_project(
        &mut self,
        finder: &Finder<'_>,
        project: &Csproj,
        references: Vec<String>,
        files: &[Node],
    ) {
        let known = self.files.len();
        let assembly = Assembly {
            name: project.assembly_name(),
            project: finder.shown(&project.path),
            symbols: project.symbols().defined,
            references,
        };
        if assembly.name.is_none() && project.unread.is_empty() {
            self.facts.notes.push(format!(
                "{}: only a build knows the assembly's name, so a change of it goes unseen",
                assembly.project
            ));
        }
        self.add_files(finder, assembly, files);
        let (files, unread) = (&self.files[known..], &mut self.facts.unread);
        unread.extend(doubts::unknown_symbols(project, files));
        unread.extend(doubts::other_configurations(finder, project, files));
    }

    fn add_files(&mut self, finder: &Finder<'_>, mut assembly: Assembly, files: &[Node]) {
        assembly.symbols.extend_from_slice(&self.added_symbols);
        let (assembly, mut seen) = (Arc::new(assembly), FxHashSet::default());
        let mut files: Vec<_> = files.iter().collect();
        files.sort_by_key(|file| file.path != file.real);
        files.retain(|file| seen.insert(&file.real));
        for (file, text) in files.iter().zip(finder.read_all(&files)) {
            let path = finder.shown(&file.path);
            match text {
                Ok(text) => {
                    (self.facts.lossy_files).extend(text.is_lossy.then(|| path.clone()));
                    self.files.push(InputFile {
                        path,
                        text: text.content,
                        assembly: Arc::clone(&assembly),
                    });
                }
                Err(why) => self.facts.unread.push(finder.unread(&file.path, &why)),
            }
        }
    }
}

/// The project above the checked folder that compiles some of these files.
fn enclosing(finder: &Finder<'_>, files: &[Node]) -> Option<Csproj> {
    let files: FxHashSet<_> = files.iter().map(|file| &file.real).collect();
    let folders = finder.up_to_repository(finder.root).into_iter().skip(1);
    let mut projects = folders.flat_map(|folder| projects_in(finder, folder));
    projects.find(|project| {
        let compiled = project.compiled(finder, Found::default(), &mut Vec::new());
        compiled.iter().any(|file| files.contains(&file.real))
    })
}

fn projects_in<'a>(finder: &'a Finder<'a>, folder: &'a str) -> impl Iterator<Item = Csproj> {
    (finder.names(folder).into_iter())
        .filter(|name| path::has_extension(name, "csproj"))
        .filter_map(move |name| finder.locate(&format!("{folder}/{name}")).ok().flatten())
        .map(|file| Csproj::read(finder, &file))
}

/// No release is built with `DEBUG`, whatever this build is.
fn build_symbols(finder: &Finder<'_>, response: &Response) -> Vec<String> {
    let shown: FxHashSet<_> = projects_in(finder, finder.root)
        .flat_map(|project| project.symbols().defined)
        .collect();
    let is_hidden = |symbol: &&String| *symbol != "DEBUG" && !shown.contains(*symbol);
    response.symbols.iter().filter(is_hidden).cloned().collect()
}
