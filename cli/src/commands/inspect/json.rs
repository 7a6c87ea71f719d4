//! The report for programs.

use savegate_save::{Contents, Inventory, Kind, Prefabs, Save};
use serde::Serialize;

use crate::saves::{Asset, assets};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    name: Option<&'a str>,
    contents: &'static str,
    population: Option<u64>,
    /// As the metadata lists them, once for each version.
    mods: &'a [String],
    used_mods: Vec<Mod>,
    content_prerequisites: &'a [String],
    /// `None` if the save has no table of them that can be read.
    assets: Option<Vec<Asset<'a>>>,
    missing_assets: Option<Vec<Asset<'a>>>,
    entries: Vec<Entry>,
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
struct Mod {
    name: String,
    versions: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    bytes: u64,
    disk_bytes: u64,
    compressed: bool,
}

#[derive(Serialize)]
struct Assembly<'a> {
    name: Option<&'a str>,
    types: usize,
    systems: usize,
    bytes: u64,
    disk_bytes: u64,
}

#[derive(Serialize)]
struct Type<'a> {
    name: &'a str,
    assembly: Option<&'a str>,
    kind: Option<u8>,
    entities: u64,
    bytes: u64,
    disk_bytes: u64,
}

#[derive(Serialize)]
struct System<'a> {
    name: &'a str,
    assembly: Option<&'a str>,
    bytes: u64,
    disk_bytes: u64,
}

pub(super) fn report<'a>(
    save: &'a Save,
    inventory: &Inventory<'a>,
    prefabs: Option<&'a Prefabs>,
) -> Report<'a> {
    let (metadata, context) = (save.metadata(), save.header().context());
    let assemblies = inventory.assemblies().into_iter().map(|it| Assembly {
        name: it.name,
        types: it.types,
        systems: it.systems,
        bytes: it.bytes,
        disk_bytes: it.disk_bytes,
    });
    let types = inventory.types.iter().map(|usage| Type {
        name: usage.stored.name().full(),
        assembly: usage.stored.name().assembly(),
        kind: usage.stored.kind().map(Kind::bits),
        entities: usage.entities,
        bytes: usage.bytes,
        disk_bytes: usage.disk_bytes,
    });
    let systems = inventory.systems.iter().map(|usage| System {
        name: usage.stored.name().full(),
        assembly: usage.stored.name().assembly(),
        bytes: usage.bytes,
        disk_bytes: usage.disk_bytes,
    });
    let used_mods = save.mods().into_iter().map(|it| Mod {
        name: it.name,
        versions: it.versions,
    });
    let entries = save.entries().into_iter().map(|it| Entry {
        name: it.name,
        bytes: it.bytes,
        disk_bytes: it.disk_bytes,
        compressed: it.is_compressed,
    });
    Report {
        name: metadata.map(|metadata| metadata.name.as_str()),
        contents: metadata.map_or("stream", |metadata| match metadata.contents {
            Contents::Save => "save",
            Contents::Map => "map",
        }),
        population: metadata.and_then(|metadata| metadata.population),
        mods: metadata.map_or(&[], |metadata| &metadata.mods),
        used_mods: used_mods.collect(),
        content_prerequisites: metadata.map_or(&[], |it| &it.content_prerequisites),
        assets: prefabs.map(|prefabs| assets(&prefabs.live)),
        missing_assets: prefabs.map(|prefabs| assets(&prefabs.missing)),
        entries: entries.collect(),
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
