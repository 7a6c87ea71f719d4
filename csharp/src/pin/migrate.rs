//! Pins of earlier formats. No other module knows that there were any.
//!
//! | Format | Lacks |
//! | --- | --- |
//! | 2 | `game`, `indexes` and `implied`, which are optional. Its checksum covers only `types` |
//! | 1 | Also `holds`. It took an assembly's name from the nearest `.csproj` alone |

use std::fs;
use std::path::Path;

use rustc_hash::FxHashMap;
use savegate_interpreter::Source;
use serde_json::Value;

use super::{file, parse};
use crate::project::{Project, Text};
use crate::release::Release;

/// The checksum that a pin of this format must have.
pub(super) fn checksum(format: u64, mut pin: Value) -> String {
    file::checksum(match format {
        ..=2 => pin["types"].take(),
        _ => pin,
    })
}

/// Makes of a pin what today's format would have held, as far as that can be known.
///
/// `source` gives what the folder that it was pinned in holds now.
pub(super) fn upgrade<'a>(
    format: u64,
    release: &mut Release,
    source: impl FnOnce() -> Option<&'a Project>,
) {
    if format == 1 {
        let note = "its pin has format 1, which lacks the names of enum members, so a renumbered \
            enum goes unseen; pin that release again with --from and --force";
        release.notes.push(note.to_owned());
        if let Some(project) = source() {
            correct_assemblies(release, project);
        }
    }
}

/// Whether a pin is what an earlier savegate made of the same layouts. Its records may differ.
pub(super) fn is_earlier_pin_of(release: &Release, pin: &str) -> bool {
    let Ok((..file::FORMAT, earlier)) = parse::pin(String::new(), "", pin) else {
        return false;
    };
    earlier.types.len() == release.types.len()
        && earlier.types.iter().all(|pinned| {
            let mut namesakes = release.types.iter().filter(|own| own.name == pinned.name);
            namesakes.any(|own| own.has_layout_of(pinned) != Some(false))
        })
}

fn correct_assemblies(release: &mut Release, project: &Project) {
    let program = &*project.program;
    let sources: FxHashMap<_, _> = (program.own_definitions())
        .map(|id| (program.stored_name(id), program.definition(id).span()))
        .collect();
    let mut real_names = FxHashMap::default();
    for saved in &mut release.types {
        let source = sources.get(&saved.name).map(|&span| program.source(span));
        let (Some(source), Some(pinned), Some(folder)) = (source, &saved.assembly, &project.folder)
        else {
            continue;
        };
        match &source.assembly.name {
            // It put the files outside a folder's only project into that project.
            None => saved.assembly = None,
            Some(real) if real != pinned && is_named_after_file(pinned, source, folder) => {
                real_names.insert(pinned.clone(), real);
            }
            Some(_) => {}
        }
    }
    for (pinned, real) in real_names {
        let assemblies = release
            .types
            .iter_mut()
            .flat_map(|saved| &mut saved.assembly);
        for assembly in assemblies.filter(|assembly| **assembly == pinned) {
            assembly.clone_from(real);
        }
        release.notes.push(format!(
            "its pin took the assembly's name from {pinned}.csproj alone, so a change of that name goes unseen"
        ));
    }
}

/// Whether a `.csproj` near a file has this name, and does not itself name its assembly.
fn is_named_after_file(name: &str, source: &Source, folder: &Path) -> bool {
    let places = Path::new(&source.path).ancestors().skip(1);
    let mut projects = (places.chain(Path::new(&source.assembly.project).parent()))
        .filter_map(|place| fs::read(folder.join(place).join(format!("{name}.csproj"))).ok());
    projects.any(|bytes| !Text::new(&bytes).content.contains("<AssemblyName"))
}
