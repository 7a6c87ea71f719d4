//! Which of the types in a pin are a project's, when the pin was made of more than that project.

use std::cell::OnceCell;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::project::Project;
use crate::release::{Release, SavedType};

/// A project, beside everything in the folder that some pins were made of.
pub(super) struct Owner<'a> {
    project: &'a Project,
    own: Declarations,
    folder: &'a Path,
    /// Whether that folder lies outside the project's.
    is_outside: bool,
    all: OnceCell<Declarations>,
}

/// What is declared where. The names of assemblies are in lower case.
#[derive(Default)]
struct Declarations {
    assemblies: FxHashSet<String>,
    /// For each type's stored name, the assemblies that have one.
    types: FxHashMap<String, Vec<Option<String>>>,
}

impl<'a> Owner<'a> {
    pub(super) fn new(project: &'a Project, folder: &'a Path, is_outside: bool) -> Self {
        Self {
            project,
            own: Declarations::of(project),
            folder,
            is_outside,
            all: OnceCell::new(),
        }
    }

    /// Drops the types of other projects, of tests, and of files that are left out.
    pub(super) fn keep_own(&self, release: &mut Release) {
        let has_own_assembly = (release.types.iter().filter_map(assembly))
            .any(|name| self.own.assemblies.contains(&name));
        (release.types).retain(|saved| self.owns(saved, has_own_assembly));
    }

    /// A type that is nowhere any more is the project's unless it is clearly not, so that it is reported.
    fn owns(&self, saved: &SavedType, has_own_assembly: bool) -> bool {
        let is_declared = self.own.types.contains_key(&saved.name);
        let Some(assembly) = assembly(saved) else {
            return is_declared || !self.all().types.contains_key(&saved.name);
        };
        if self.own.assemblies.contains(&assembly) {
            let exact = self.project.facts.exact_assembly.as_ref();
            let is_exact = exact.is_some_and(|name| name.eq_ignore_ascii_case(&assembly));
            // Where the assembly still has it, its file was left out.
            let is_left_out = || {
                let assemblies = self.all().types.get(&saved.name);
                assemblies.is_some_and(|names| names.contains(&Some(assembly)))
            };
            return is_declared || is_exact || !is_left_out();
        }
        let all = self.all();
        if all.assemblies.contains(&assembly) {
            return false;
        }
        // Its assembly has been renamed or removed.
        let has_neighbours = self.is_outside && !all.assemblies.is_subset(&self.own.assemblies);
        is_declared || !(all.types.contains_key(&saved.name) || has_neighbours && has_own_assembly)
    }

    /// If the folder cannot be read, no type is another's.
    fn all(&self) -> &Declarations {
        self.all.get_or_init(|| {
            let project = Project::open_unfiltered(self.folder);
            project.as_ref().map(Declarations::of).unwrap_or_default()
        })
    }
}

impl Declarations {
    fn of(Project { program, .. }: &Project) -> Self {
        let name = |name: &Option<String>| name.as_deref().map(str::to_ascii_lowercase);
        let mut types: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for id in program.own_definitions() {
            let assembly = &program.source(program.definition(id).span()).assembly;
            (types.entry(program.stored_name(id)).or_default()).push(name(&assembly.name));
        }
        let units = program.own_units().iter();
        Self {
            assemblies: units
                .filter_map(|unit| name(&unit.source.assembly.name))
                .collect(),
            types,
        }
    }
}

fn assembly(saved: &SavedType) -> Option<String> {
    saved.assembly.as_deref().map(str::to_ascii_lowercase)
}
