//! What a `.csproj` says about the files below it.

use std::collections::BTreeMap;
use std::sync::Arc;

use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;
use roxmltree::{Document, Node};
use savegate_interpreter::{Assembly, InputFile};

use super::decode;
use super::tree::{RawFile, has_extension};

/// A project, as the Release configuration builds it.
#[derive(Default)]
struct Csproj {
    assembly: Arc<Assembly>,
    /// `Compile` items in order, each with whether it adds files or removes them.
    items: Vec<(GlobMatcher, bool)>,
}

/// Each C# file that is compiled, in the assembly of the nearest project above it.
pub(super) fn compiled(mut files: Vec<RawFile>) -> Vec<InputFile> {
    files.sort_by(|a, b| a.path.cmp(&b.path));
    let (projects, sources): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| has_extension(&file.path, "csproj"));
    let mut by_folder = BTreeMap::new();
    for project in projects.iter().map(Csproj::read) {
        by_folder
            .entry(project.assembly.folder.clone())
            .or_insert(project);
    }
    // Files outside every project are linked into one, and with only one there is no doubt which.
    let elsewhere = match by_folder.first_key_value() {
        Some((_, only)) if by_folder.len() == 1 => only,
        _ => &Csproj::default(),
    };
    let place = |RawFile { path, bytes }| {
        let folders = path.rmatch_indices('/').map(|(at, _)| &path[..=at]);
        let nearest = folders.chain([""]).find_map(|folder| by_folder.get(folder));
        let project = nearest.unwrap_or(elsewhere);
        project.compiles(&path).then(|| InputFile {
            path,
            text: decode(&bytes).into(),
            assembly: Arc::clone(&project.assembly),
        })
    };
    sources.into_par_iter().filter_map(place).collect()
}

impl Csproj {
    fn read(project: &RawFile) -> Self {
        let (folder, file) = project
            .path
            .split_at(project.path.rfind('/').map_or(0, |at| at + 1));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let mut assembly = Assembly {
            folder: folder.to_owned(),
            ..Assembly::default()
        };
        let (text, mut items) = (decode(&project.bytes), Vec::new());
        let Ok(document) = Document::parse(&text) else {
            let assembly = assembly.into();
            return Self { assembly, items };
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
                for (attribute, is_included) in [("Include", true), ("Remove", false)] {
                    let patterns = node
                        .attribute(attribute)
                        .into_iter()
                        .flat_map(|list| list.split(';'));
                    items.extend(patterns.filter_map(|it| Some((glob(folder, it)?, is_included))));
                }
            }
        }
        assembly.name = match properties.get("AssemblyName") {
            Some(name) if name.contains("$(") => None,
            Some(name) if !name.is_empty() => Some(name.clone()),
            _ => Some(stem.to_owned()),
        };
        let symbols = properties["DefineConstants"]
            .split([';', ','])
            .map(str::trim);
        assembly.symbols = symbols.chain(["RELEASE"]).map(str::to_owned).collect();
        let assembly = assembly.into();
        Self { assembly, items }
    }

    fn compiles(&self, path: &str) -> bool {
        let last = self.items.iter().rfind(|(glob, _)| glob.is_match(path));
        last.is_none_or(|(_, is_included)| *is_included)
    }
}

fn glob(folder: &str, pattern: &str) -> Option<GlobMatcher> {
    let pattern = format!("{folder}{}", pattern.trim().replace('\\', "/"));
    let mut glob = GlobBuilder::new(&pattern);
    glob.case_insensitive(true).literal_separator(true);
    Some(glob.build().ok()?.compile_matcher())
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
