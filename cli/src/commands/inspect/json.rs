//! The report for programs.

use savegate_save::{Contents, Inventory, Kind, Save};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    name: Option<&'a str>,
    contents: &'static str,
    population: Option<u64>,
    mods: &'a [String],
    build: String,
    /// A string, since it exceeds 2^53.
    version: String,
    tags: Vec<&'a str>,
    file_bytes: u64,
    entities: u32,
    archetypes: usize,
    assemblies: Vec<Assembly<'a>>,
    types: Vec<Type<'a>>,
    systems: Vec<System<'a>>,
    warnings: Vec<String>,
    faults: Vec<String>,
}

#[derive(Serialize)]
struct Assembly<'a> {
    name: Option<&'a str>,
    types: usize,
    systems: usize,
    bytes: u64,
}

#[derive(Serialize)]
struct Type<'a> {
    name: &'a str,
    assembly: Option<&'a str>,
    kind: Option<u8>,
    entities: u64,
    bytes: u64,
}

#[derive(Serialize)]
struct System<'a> {
    name: &'a str,
    assembly: Option<&'a str>,
    bytes: u64,
}

pub(super) fn report<'a>(save: &'a Save, inventory: &Inventory<'a>) -> Report<'a> {
    let (metadata, context) = (save.metadata(), save.header().context());
    let assemblies = inventory.assemblies().into_iter().map(|it| Assembly {
        name: it.name,
        types: it.types,
        systems: it.systems,
        bytes: it.bytes,
    });
    let types = inventory.types.iter().map(|usage| Type {
        name: usage.stored.name().full(),
        assembly: usage.stored.name().assembly(),
        kind: usage.stored.kind().map(Kind::bits),
        entities: usage.entities,
        bytes: usage.bytes,
    });
    let systems = inventory.systems.iter().map(|usage| System {
        name: usage.stored.name().full(),
        assembly: usage.stored.name().assembly(),
        bytes: usage.bytes,
    });
    Report {
        name: metadata.map(|metadata| metadata.name.as_str()),
        contents: metadata.map_or("stream", |metadata| match metadata.contents {
            Contents::Save => "save",
            Contents::Map => "map",
        }),
        population: metadata.and_then(|metadata| metadata.population),
        mods: metadata.map_or(&[], |metadata| &metadata.mods),
        build: save.header().stamp().to_string(),
        version: context.version().packed().to_string(),
        tags: context.tags().collect(),
        file_bytes: save.size(),
        entities: save.entity_count(),
        archetypes: save.archetypes().len(),
        assemblies: assemblies.collect(),
        types: types.collect(),
        systems: systems.collect(),
        warnings: save.warnings().iter().map(ToString::to_string).collect(),
        faults: inventory.faults.iter().map(ToString::to_string).collect(),
    }
}
