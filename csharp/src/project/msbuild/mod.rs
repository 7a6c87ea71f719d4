//! What a `.csproj` says, as the configuration that ships builds on Windows.
//!
//! This is the part of `MSBuild` that mods use. What is not understood is an unknown value, and is
//! reported if it decides a file or a symbol.

mod condition;
mod document;
mod items;
mod pattern;
mod properties;
mod symbols;

pub(super) use symbols::Symbols;

use super::files::{Finder, Node};
use super::path;
use crate::report::{Location, Unread};
use condition::boolean;
use items::Item;
use properties::{Properties, Scope, escape, is_known, unescape};

/// Where a project gets its files from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    /// The .NET SDK gives it the files in its folder.
    Sdk,
    /// It lists each.
    Listed,
    /// It does not say, or cannot be read.
    #[default]
    Bare,
}

/// A project with its properties evaluated.
#[derive(Default)]
pub(super) struct Csproj {
    pub path: String,
    pub style: Style,
    /// The files that it imports, and itself.
    pub documents: Vec<String>,
    pub unread: Vec<Unread>,
    /// The first place that left a symbol unknown.
    pub symbol_doubt: Option<Location>,
    /// Itself, in each of its other configurations that is not for debugging.
    pub other_configurations: Vec<Self>,
    properties: Properties,
    /// One of several target frameworks, which no file can then change.
    framework: Option<String>,
    items: Vec<Item>,
    /// How many items come before the SDK's own.
    early_items: usize,
    /// Whether it imports the game's `Mod.props` or `Mod.targets`.
    uses_toolchain: bool,
    is_malformed: bool,
}

impl Csproj {
    /// Takes the configuration `Release`, or if there is none the first that is not for debugging.
    pub(super) fn read(finder: &Finder<'_>, file: &Node) -> Self {
        const MOST_CONFIGURATIONS: usize = 16;
        let is_release = |name: &&str| name.eq_ignore_ascii_case("Release");
        let release = Self::configured(finder, file, "Release");
        let listed = release.properties.get("Configurations").to_owned();
        let mut names: Vec<_> = (listed.split(';').map(str::trim))
            .filter(|name| !name.is_empty() && !name.to_lowercase().contains("debug"))
            .take(MOST_CONFIGURATIONS)
            .collect();
        names.sort_by_key(|name| !is_release(name));
        let configured = |name: &&str| Self::configured(finder, file, name);
        let first = names.first().filter(|name| !is_release(name));
        Self {
            other_configurations: names.iter().skip(1).map(configured).collect(),
            ..first.map_or(release, configured)
        }
    }

    fn configured(finder: &Finder<'_>, file: &Node, configuration: &str) -> Self {
        let project = Self::evaluate(finder, file, configuration, None);
        let frameworks = project.properties.get("TargetFrameworks").split(';');
        // The game loads the build for .NET Framework.
        let chosen = (frameworks.map(str::trim).filter(|name| !name.is_empty()))
            .min_by_key(|name| !name.starts_with("net4"))
            .filter(|_| project.properties.get("TargetFramework").is_empty());
        match chosen {
            Some(framework) => {
                Self::evaluate(finder, file, configuration, Some(framework.to_owned()))
            }
            None => project,
        }
    }

    fn evaluate(
        finder: &Finder<'_>,
        file: &Node,
        configuration: &str,
        framework: Option<String>,
    ) -> Self {
        let mut project = Self {
            path: file.path.clone(),
            ..Self::default()
        };
        let folder = path::parent(&file.path);
        let has_solution = |folder: &&str| {
            let is_solution = |name: &String| {
                ["sln", "slnx"]
                    .iter()
                    .any(|extension| path::has_extension(name, extension))
            };
            finder.names(folder).iter().any(is_solution)
        };
        let solution = finder
            .up_to_repository(folder)
            .into_iter()
            .find(has_solution);
        for (name, value) in [
            ("Configuration", configuration),
            ("Platform", "AnyCPU"),
            ("OS", "Windows_NT"),
            ("MSBuildProjectName", path::stem(&file.path)),
            ("MSBuildProjectFile", path::name(&file.path)),
            ("MSBuildProjectExtension", ".csproj"),
            ("MSBuildProjectFullPath", &file.path),
            ("MSBuildProjectDirectory", folder),
            (
                "SolutionDir",
                &solution.map_or(String::new(), |folder| format!("{folder}/")),
            ),
            ("TargetFramework", framework.as_deref().unwrap_or_default()),
        ] {
            project.properties.set(name, escape(value));
        }
        project.framework = framework;

        project.import_nearest(finder, "Directory.Build.props");
        project.early_items = project.items.len();
        if project.properties.get("AssemblyName").is_empty() {
            (project.properties).set("AssemblyName", escape(path::stem(&file.path)));
        }
        let constants = format!("{};TRACE", project.properties.get("DefineConstants"));
        (project.properties).set("DefineConstants", constants.trim_start_matches(';'));
        project.is_malformed = !project.import(finder, file, true, 0);
        if boolean(project.properties.get("ImportDirectoryBuildTargets")) != Some(false) {
            project.import_nearest(finder, "Directory.Build.targets");
        }
        let lists_files = |item: &Item| item.kind == "compile" && !item.include.is_empty();
        if project.style == Style::Bare
            && !project.is_malformed
            && project.items.iter().any(lists_files)
        {
            project.style = Style::Listed;
        }
        project
    }

    fn import_nearest(&mut self, finder: &Finder<'_>, name: &str) {
        let nearest = finder.above(self.folder(), name);
        match nearest.map_or(Ok(None), |path| finder.locate(&path)) {
            Ok(Some(file)) => _ = self.import(finder, &file, true, 1),
            Ok(None) => {}
            Err((path, obstacle)) => self.unread.push(finder.unread(&path, &obstacle)),
        }
    }

    pub(super) fn folder(&self) -> &str {
        path::parent(&self.path)
    }

    pub(super) fn configuration(&self) -> &str {
        self.properties.get("Configuration")
    }

    /// Unknown if it depends on the build.
    pub(super) fn assembly_name(&self) -> Option<String> {
        match self.properties.get("AssemblyName") {
            name if self.is_malformed || !is_known(name) => None,
            "" => Some(path::stem(&self.path).to_owned()),
            name => Some(unescape(name)),
        }
    }

    pub(super) fn symbols(&self) -> Symbols {
        let is_implicit = |switch| {
            self.style != Style::Listed && boolean(self.properties.get(switch)) != Some(true)
        };
        let framework = match self.properties.get("TargetFramework") {
            "" if self.uses_toolchain => "net48",
            framework => framework,
        };
        let mut constants = self.properties.get("DefineConstants").to_owned();
        if is_implicit("DisableImplicitConfigurationDefines") {
            let name = self.configuration().to_uppercase();
            constants.extend([";", &name.replace(['-', '.', ' '], "_")]);
        }
        if is_implicit("DisableImplicitFrameworkDefines") {
            constants.extend([";", &symbols::of_framework(framework)]);
        }
        Symbols::new(&constants)
    }

    fn scope<'a>(&'a self, finder: &'a Finder<'a>, file: &'a str) -> Scope<'a> {
        Scope {
            properties: &self.properties,
            finder,
            file,
        }
    }
}
