//! What a `.csproj` says about the files below it.

use std::collections::BTreeMap;
use std::sync::Arc;

use globset::{GlobBuilder, GlobMatcher};
use roxmltree::{Document, Node};

use super::{RawFile, decode, has_extension};

/// The assembly that a file is compiled into, as the Release configuration builds it.
#[derive(Debug, Default)]
pub(crate) struct Assembly {
    /// Unknown if there is no project, or if its name depends on the build.
    pub name: Option<String>,
    /// The project's folder, with a closing `/`.
    pub folder: String,
    /// The symbols that `#if` sees.
    pub symbols: Vec<String>,
    /// `Compile` items in order, each with whether it adds files or removes them.
    items: Vec<(GlobMatcher, bool)>,
}

/// Pairs each compiled C# file with the assembly of the nearest project above it.
pub(crate) fn assign_assemblies(mut files: Vec<RawFile>) -> Vec<(RawFile, Arc<Assembly>)> {
    files.sort_by(|a, b| a.path.cmp(&b.path));
    let (projects, sources): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| has_extension(&file.path, "csproj"));
    let mut by_folder = BTreeMap::new();
    for project in &projects {
        let assembly = Assembly::read(project);
        by_folder
            .entry(assembly.folder.clone())
            .or_insert(Arc::new(assembly));
    }
    // Files outside every project are linked into one, and with only one there is no doubt which.
    let elsewhere = match by_folder.first_key_value() {
        Some((_, only)) if by_folder.len() == 1 => Arc::clone(only),
        _ => Arc::default(),
    };
    let place = |file: RawFile| {
        let folders = file
            .path
            .rmatch_indices('/')
            .map(|(at, _)| &file.path[..=at]);
        let nearest = folders.chain([""]).find_map(|folder| by_folder.get(folder));
        let assembly = nearest.unwrap_or(&elsewhere);
        assembly
            .compiles(&file.path)
            .then(|| (file, Arc::clone(assembly)))
    };
    sources.into_iter().filter_map(place).collect()
}

impl Assembly {
    fn read(project: &RawFile) -> Self {
        let (folder, file) = project
            .path
            .split_at(project.path.rfind('/').map_or(0, |at| at + 1));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let mut assembly = Self {
            name: Some(stem.to_owned()),
            folder: folder.to_owned(),
            ..Self::default()
        };
        let text = decode(&project.bytes);
        let Ok(document) = Document::parse(&text) else {
            assembly.name = None;
            return assembly;
        };
        let mut properties = BTreeMap::from([
            ("MSBuildProjectName", stem.to_owned()),
            ("Configuration", "Release".to_owned()),
            ("Platform", "AnyCPU".to_owned()),
            ("DefineConstants", "TRACE".to_owned()),
        ]);
        for node in document.descendants().filter(Node::is_element) {
            if !node.ancestors().all(|scope| applies(scope, &properties)) {
                continue;
            }
            if node
                .parent()
                .is_some_and(|group| group.has_tag_name("PropertyGroup"))
            {
                let value = expand(node.text().unwrap_or_default().trim(), &properties);
                properties.insert(node.tag_name().name(), value);
            } else if node.has_tag_name("Compile") {
                assembly.add_items(node.attribute("Include"), true);
                assembly.add_items(node.attribute("Remove"), false);
            }
        }
        if let Some(name) = properties
            .get("AssemblyName")
            .filter(|name| !name.is_empty())
        {
            assembly.name = Some(name.clone()).filter(|name| !name.contains("$("));
        }
        let symbols = properties["DefineConstants"]
            .split([';', ','])
            .map(str::trim);
        assembly.symbols = symbols.chain(["RELEASE"]).map(str::to_owned).collect();
        assembly
    }

    fn add_items(&mut self, patterns: Option<&str>, is_included: bool) {
        for pattern in patterns.iter().flat_map(|patterns| patterns.split(';')) {
            let pattern = format!("{}{}", self.folder, pattern.trim().replace('\\', "/"));
            let mut glob = GlobBuilder::new(&pattern);
            if let Ok(glob) = glob.case_insensitive(true).literal_separator(true).build() {
                self.items.push((glob.compile_matcher(), is_included));
            }
        }
    }

    fn compiles(&self, path: &str) -> bool {
        let last = self.items.iter().rfind(|(glob, _)| glob.is_match(path));
        last.is_none_or(|(_, is_included)| *is_included)
    }
}

/// Evaluates a `Condition` that compares two strings. Any other is taken to be false.
fn applies(node: Node<'_, '_>, properties: &BTreeMap<&str, String>) -> bool {
    let Some(condition) = node.attribute("Condition") else {
        return true;
    };
    let condition = expand(condition, properties);
    let are_equal = |(left, right): (&str, &str)| {
        let [left, right] = [left, right].map(|side| side.trim().trim_matches('\''));
        left.eq_ignore_ascii_case(right)
    };
    !condition.contains("$(")
        && (condition.split_once("==").is_some_and(are_equal)
            || condition
                .split_once("!=")
                .is_some_and(|sides| !are_equal(sides)))
}

fn expand(text: &str, properties: &BTreeMap<&str, String>) -> String {
    /// Properties that double one another must not fill the memory.
    const LONGEST: usize = 4096;
    let mut parts = text.split("$(");
    let mut expanded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part
            .split_once(')')
            .and_then(|(name, rest)| Some([properties.get(name)?.as_str(), rest]));
        expanded.extend(
            known
                .filter(|_| expanded.len() < LONGEST)
                .unwrap_or(["$(", part]),
        );
    }
    expanded
}
