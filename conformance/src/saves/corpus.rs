//! The sound saves of the corpus. Each adds one thing to the plainest, and names its layer.

use savegate_core::{Build, Context, Version, gates};

use super::blueprint::{Blueprint, Header, Package};
use super::description::{DescribedSave, Description};
use super::stored::{
    BUFFER, CELLS, COMPONENT, CORNERS, CURVE, DISTRICTS, ENABLEABLE, FILTERED, FRAME, HEARSE, LANE,
    LOCKED, MOD_TYPES, NODE, NOT_ASCII, PREFAB, SITE, STATIC, Type, VICTIM,
};
use super::systems::{SYSTEMS, System};
use crate::error::Error;
use crate::layer::Layer;

/// A save's name, the layer that it tests, what is particular about it, and what it holds.
type Sound = (&'static str, Layer, &'static str, Blueprint);

pub(super) fn saves() -> Result<Vec<DescribedSave>, Error> {
    let about = "One archetype with one component.";
    let plainest = vec![("plain", Layer::Container, about, plain())];
    let mut saves = Vec::new();
    for (name, layer, about, save) in [
        plainest,
        packages(),
        headers(),
        tables(),
        columns(),
        filters(),
        systems(),
    ]
    .concat()
    {
        let mut description = Description::new(name, layer, about, &save);
        description.builds_on = builds_on(name, &save);
        description.recommended = save.types.iter().copied().any(is_unheard_of);
        saves.push(description.of_sound(name, &save)?);
    }
    Ok(saves)
}

/// The saves that each have, alone, one of the things that this one needs.
fn builds_on(name: &str, save: &Blueprint) -> Vec<String> {
    let has = |bit| (save.types.iter()).any(|stored| stored.is(bit) && stored.entry().is_some());
    let needs = [
        ("plain", true),
        ("systems", !save.systems.is_empty()),
        ("build-1.2.3f1", save.header == Header::Untagged),
        ("archetypes", save.archetypes.len() > 1),
        ("mask-component", has(ENABLEABLE)),
        ("buffer", has(BUFFER)),
        ("filter", has(FILTERED)),
    ];
    let others = needs
        .into_iter()
        .filter(|(other, is_needed)| *is_needed && *other != name);
    others.map(|(other, _)| other.to_owned()).collect()
}

/// The format allows a mask before a filtered column, but none of the game's own types has one.
fn is_unheard_of(stored: Type) -> bool {
    stored.entry().is_some() && stored.is(ENABLEABLE) && stored.is(FILTERED)
}

pub(super) fn plain() -> Blueprint {
    Blueprint::new(&[(3, &[HEARSE])])
}

/// Three archetypes of these types, with masks that end before, at and after the end of a byte.
fn of_types(types: &[Type]) -> Blueprint {
    Blueprint::new(&[(5, types), (8, types), (19, types)])
}

/// The same, with all in the middle archetype disabled or empty.
fn with_blanks(types: &[Type]) -> Blueprint {
    of_types(types).changed(|save| save.archetypes[1].seed = None)
}

fn enableable(plain: Type) -> Type {
    Type::new(plain.name, plain.kind | ENABLEABLE)
}

#[rustfmt::skip]
fn packages() -> Vec<Sound> {
    let packed = |package| Blueprint { package, ..plain() };
    [
        ("map", "A map, whose entries have other extensions.", packed(Package::Map)),
        ("crowded-package", "The stream comes before its metadata, among other assets.", packed(Package::Crowded)),
        ("escaped-name", "The entries' names are escaped, and not ASCII.", Blueprint { city: "St. Żółć 🏙", ..plain() }),
        ("bare-stream", "The entity stream, with no package.", packed(Package::Bare)),
    ]
    .map(|(name, about, save)| (name, Layer::Package, about, save))
    .into()
}

#[rustfmt::skip]
fn headers() -> Vec<Sound> {
    let at = |header, version: Version| Blueprint {
        header,
        context: Context::at(version),
        systems: SYSTEMS.into(),
        ..Blueprint::new(&[(3, &[HEARSE, SITE])])
    };
    let build = |index: usize| Build::ALL[index].version();
    let early = gates::reverseServiceRequests2.version().previous();
    [
        ("build-1.3.3f1", "Twelve format tags.", at(Header::Tagged, build(2))),
        ("build-1.2.3f1", "The header ends after the buffer format.", at(Header::Untagged, build(1))),
        ("build-1.1.11f1", "The header ends after the buffer format.", at(Header::Untagged, build(0))),
        ("build-1.6.0f1", "Later than the known layouts, so only its tables are asked for.", at(Header::Tagged, build(5))),
        ("no-tags", "The bytes left tell the header's form, and the version does not.", at(Header::Tagged, build(1))),
        ("version-only", "Raw buffers, one buffer for all systems, and old layouts.", at(Header::VersionOnly, early)),
        ("raw-buffers", "Buffer format 0.", at(Header::TaggedRaw, Version::CURRENT)),
    ]
    .map(|(name, about, save)| (name, Layer::Header, about, save))
    .into()
}

#[rustfmt::skip]
fn tables() -> Vec<Sound> {
    use Layer::{Framing, Strings, Tables};
    let with_systems = |systems: &[_]| Blueprint { systems: systems.into(), ..plain() };
    let generic = Type::new("Acme.Box`1[[System.Int32, mscorlib, Version=4.0.0.0]]", COMPONENT);
    vec![
        ("empty-buffer", Framing, "An archetype with no columns has two sizes of zero, and no frame.", Blueprint { systems: SYSTEMS[..1].into(), ..Blueprint::new(&[(3, &[HEARSE]), (2, &[])]) }),
        ("long-buffer", Framing, "A frame of several zstd blocks.", with_systems(&[System::Mod { name: "Acme.MapSystem", size: 140_000 }, SYSTEMS[0]])),
        ("nothing", Tables, "No types, systems or entities.", Blueprint::new(&[])),
        ("systems", Tables, "Known and unknown systems, of which one stores nothing.", with_systems(&SYSTEMS)),
        ("unused-type", Tables, "The table lists a type that no entity has.", plain().changed(|save| save.types.push(SITE))),
        ("spare-bytes", Tables, "Bytes left at the end of a table's block are ignored.", Blueprint { spare_bytes: 3, ..with_systems(&SYSTEMS) }),
        ("former-name", Tables, "UnderConstruction is stored under its former name.", Blueprint::new(&[(3, &[Type::new("Game.Buildings.SetLevel", COMPONENT)])])),
        ("generic-name", Tables, "A name with commas before that of its assembly.", Blueprint::new(&[(3, &[generic, HEARSE])])),
        ("accented-name", Strings, "A string's count is of UTF-16 code units, and not of bytes.", with_systems(&[System::Mod { name: "Żółć.東京System", size: 1 }])),
        ("surrogate-pair", Strings, "Outside the BMP a character is two units of three bytes each.", Blueprint::new(&[(3, &[NOT_ASCII, HEARSE])])),
    ]
}

#[rustfmt::skip]
fn columns() -> Vec<Sound> {
    use Layer::{Columns, Lengths, Mask, Runs};
    let unknown = [&MOD_TYPES[..], &[HEARSE]].concat();
    vec![
        ("archetypes", Columns, "Entities are numbered through the archetypes, whose columns are in their own order.", Blueprint::new(&[(2, &[SITE]), (3, &[HEARSE, SITE]), (4, &[SITE, HEARSE])])),
        ("tag", Columns, "Kind 1 has no block at all.", Blueprint::new(&[(2, &[STATIC]), (3, &[STATIC, HEARSE])])),
        ("unknown-types", Columns, "A mod's type of each kind is passed over.", of_types(&unknown)),
        ("mask-tag", Mask, "Kind 17 is a mask alone, lowest bit first.", of_types(&[LOCKED])),
        ("mask-component", Mask, "Kind 18 stores nothing for a disabled entity.", of_types(&[VICTIM])),
        ("mask-all-off", Mask, "A column in which every entity is disabled.", with_blanks(&[LOCKED, VICTIM])),
        ("buffer", Lengths, "Kind 4 has a length before each entity's elements.", of_types(&[DISTRICTS])),
        ("buffer-empty", Lengths, "A column in which every buffer is empty.", with_blanks(&[DISTRICTS])),
        ("buffer-masked", Lengths, "Kind 20 has no length for a disabled entity.", with_blanks(&[enableable(DISTRICTS)])),
        ("shared", Runs, "Kind 8 has a record, and then how many entities have it.", of_types(&[FRAME])),
    ]
}

#[rustfmt::skip]
fn filters() -> Vec<Sound> {
    let old_cells = Blueprint {
        header: Header::Untagged,
        context: Context::at(gates::zoneHeightLimit.version().previous()),
        ..of_types(&[CELLS])
    };
    [
        ("filter", "Kind 34 at stride 4. The differences run on from one plane to the next.", of_types(&[PREFAB])),
        ("filter-stride-12", "A record of 48 bytes is four rows.", of_types(&[CURVE])),
        ("filter-stride-24", "A record is one row.", of_types(&[LANE])),
        ("filter-stride-28", "A record is one row.", of_types(&[NODE])),
        ("filter-one-row", "One row is filtered too.", Blueprint::new(&[(1, &[NODE, PREFAB])])),
        ("filter-many-rows", "More rows than a byte can count.", Blueprint::new(&[(300, &[PREFAB])])),
        ("filter-masked", "Kind 50. The mask is not filtered.", with_blanks(&[enableable(NODE)])),
        ("filter-buffer", "Kind 36: all lengths at stride 4, and then afresh all elements at stride 16.", of_types(&[CORNERS])),
        ("filter-buffer-empty", "Lengths with no elements after them.", with_blanks(&[CORNERS])),
        ("filter-buffer-masked", "Kind 52 has a length for each enabled entity only.", with_blanks(&[enableable(CORNERS)])),
        ("filter-stride-6", "Zone cells.", of_types(&[CELLS])),
        ("filter-old-stride", "Zone cells have stride 4 before zoneHeightLimit.", old_cells),
    ]
    .map(|(name, about, save)| (name, Layer::Filter, about, save))
    .into()
}

#[rustfmt::skip]
fn systems() -> Vec<Sound> {
    [
        ("system-prefabs", "Both counts come first, and then the live ids and the missing ones.", System::Prefabs),
        ("system-names", "Custom names, one of them empty.", System::Names(["Main Street", "", "Hearse 2"])),
        ("system-names-accented", "A name's count is of UTF-16 code units, and not of bytes.", System::Names(["Żółć", "東京🏙", "After"])),
        ("system-configuration", "The city's settings, which end with the mods that it has used.", System::Configuration),
        ("system-map", "A small map of snow, whose cells are filtered as a whole.", System::Snow),
    ]
    .map(|(name, about, system)| {
        // Between two others, so that the block has to be found.
        let systems = vec![SYSTEMS[2], system, SYSTEMS[1]];
        (name, Layer::Systems, about, Blueprint { systems, ..plain() })
    })
    .into()
}
