//! The projects of a folder, and which of them compiles each file.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Assembly, InputFile};

use super::files::{Finder, Found, Node, Obstacle, Walk};
use super::member::{Member, Members, reach, share_out};
use super::msbuild::{Csproj, Style, Symbols};
use super::path;
use super::response::Response;
use crate::report::{Location, Unread};

/// What is to be compiled, and what is known about it besides.
#[derive(Default)]
pub(super) struct Solution {
    pub files: Vec<InputFile>,
    pub facts: Facts,
}

/// What reading a folder has shown, besides its code.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub unread: Vec<Unread>,
    pub notes: Vec<String>,
    /// The files that are not in a Unicode encoding.
    pub legacy_files: FxHashSet<String>,
    /// The folders in, above and below it that have a `.savegate`: the way to each, and its path.
    pub homes: Vec<(String, String)>,
    /// For each name that a pin of format 1 may have taken for an assembly's, the right one.
    pub misnomers: Vec<(String, String)>,
    /// Whether a build has said what it compiles.
    pub is_exact: bool,
}

impl Solution {
    /// Reads the projects that a survey has found, and the C# that lies outside them.
    pub(super) fn add_folder(&mut self, finder: &Finder<'_>, mut found: Found, keeps_tests: bool) {
        self.add_homes(finder, &found);
        let is_project = |file: &mut Node| path::has_extension(&file.path, "csproj");
        let files: Vec<_> = found.files.extract_if(.., is_project).collect();
        let mut projects: Vec<_> = (files.into_iter())
            .map(|file| (Csproj::read(finder, &file), file.real))
            .collect();
        let imported: FxHashSet<_> = (projects.iter())
            .flat_map(|(project, own)| project.documents.iter().filter(move |it| *it != own))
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

        let (tests, mods): (Vec<_>, Vec<_>) = (members.keys().cloned())
            .partition(|it| !keeps_tests && members[it].project.is_test(finder));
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
    pub(super) fn add_response(&mut self, finder: &Finder<'_>, response: Response) {
        self.facts.is_exact = true;
        let mut found = finder.walk(&Node::folder(finder.root), Walk::Survey, |_| false);
        found.obstacles.clear();
        finder.drop_ignored(&mut found);
        self.add_homes(finder, &found);
        for name in finder.names(finder.root) {
            if path::has_extension(&name, "csproj")
                && let Ok(Some(file)) = finder.locate(&path::join(finder.root, &name))
            {
                self.add_misnomers(&Csproj::read(finder, &file), response.assembly.as_ref());
            }
        }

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

    fn add_homes(&mut self, finder: &Finder<'_>, found: &Found) {
        let is_home =
            |folder: &&str| !matches!(finder.locate(&format!("{folder}/.savegate")), Ok(None));
        let above = finder.up_to_repository(finder.root).into_iter().skip(1);
        let above = above
            .filter(|it| !finder.names(it).is_empty())
            .filter(is_home);
        let mut below: Vec<_> = found.homes.iter().collect();
        below.sort_by_key(|home| (&home.real, home.path != home.real));
        below.dedup_by_key(|home| &home.real);
        let homes = below.into_iter().map(|home| &*home.path).chain(above);
        (self.facts.homes)
            .extend(homes.map(|it| (path::relative(finder.root, it), format!("{it}/"))));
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
        let (symbols, known) = (project.symbols(), self.files.len());
        let assembly = Assembly {
            name: project.assembly_name(),
            project: finder.shown(&project.path),
            symbols: symbols.defined.clone(),
            references,
        };
        if assembly.name.is_none() && project.unread.is_empty() {
            self.facts.notes.push(format!(
                "{}: only a build knows the assembly's name, so a change of it goes unseen",
                assembly.project
            ));
        }
        self.add_misnomers(project, assembly.name.as_ref());
        self.add_files(finder, assembly, files);
        if let Some(location) = &project.symbol_doubt {
            let doubt = doubted_symbols(location, &symbols, &self.files[known..]);
            self.facts.unread.extend(doubt);
        }
    }

    /// Such a pin took the name of the nearest `.csproj`, unless that file plainly gave another.
    fn add_misnomers(&mut self, project: &Csproj, name: Option<&String>) {
        let Some(name) = name else { return };
        let own = path::stem(&project.path);
        let stems = (project.documents.iter())
            .filter(|file| path::has_extension(file, "csproj"))
            .map(|file| path::stem(file))
            .filter(|stem| *stem != own || !project.is_plainly_named)
            .filter(|stem| stem != name);
        (self.facts.misnomers).extend(stems.map(|stem| (stem.to_owned(), name.clone())));
    }

    fn add_files(&mut self, finder: &Finder<'_>, assembly: Assembly, files: &[Node]) {
        let (assembly, mut seen) = (Arc::new(assembly), FxHashSet::default());
        let mut files: Vec<_> = files.iter().collect();
        files.sort_by_key(|file| file.path != file.real);
        files.retain(|file| seen.insert(&file.real));
        for (file, text) in files.iter().zip(finder.read_all(&files)) {
            let path = finder.shown(&file.path);
            match text {
                Ok(text) => {
                    (self.facts.legacy_files).extend(text.is_legacy.then(|| path.clone()));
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
    folders
        .flat_map(|folder| {
            finder
                .names(folder)
                .into_iter()
                .map(move |it| format!("{folder}/{it}"))
        })
        .filter(|path| path::has_extension(path, "csproj"))
        .filter_map(|path| finder.locate(&path).ok().flatten())
        .map(|file| Csproj::read(finder, &file))
        .find(|project| {
            let compiled = project.compiled(finder, Found::default(), &mut Vec::new());
            compiled.iter().any(|file| files.contains(&file.real))
        })
}

/// A symbol that only a build knows matters if some file tests it.
fn doubted_symbols(location: &Location, symbols: &Symbols, files: &[InputFile]) -> Option<Unread> {
    let conditions = (files.iter().flat_map(|file| file.text.lines())).filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let condition = directive
            .strip_prefix("if")
            .or(directive.strip_prefix("elif"))?;
        condition.split("//").next()
    });
    let tested = conditions.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let doubted: BTreeSet<_> = tested
        .filter(|word| !matches!(*word, "" | "true" | "false") && symbols.is_in_doubt(word))
        .collect();
    let names = Vec::from_iter(doubted).join(", ");
    let message = format!("only a build knows whether this defines {names}, which `#if` tests");
    (!names.is_empty()).then(|| Unread::at(location, message))
}
