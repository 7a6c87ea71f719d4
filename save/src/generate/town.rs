//! The sample town.

use savegate_core::wire::Writer;
use savegate_core::{Entity, Record, Schema};
use serde_json::{Value as Json, json};

use super::{City, Maps, column_kind, game_type, systems, with_fields};
use crate::{Builder, Cell, Error, Kind, NewColumn};

const NAME: &str = "Sample Town";
const MODS: [(&str, &str); 3] = [
    ("ParkingFees", "1.0"),
    ("StreetSigns", "2.3"),
    ("ParkingFees", "1.1"),
];
/// The ids of the prefabs. The last is an asset that was already missing.
const PREFABS: [(&str, &str); 6] = [
    ("RoadPrefab", "Small Road"),
    ("BuildingPrefab", "Terraced House"),
    ("CarPrefab", "Hearse"),
    ("CitizenPrefab", "Citizen"),
    ("HouseholdPrefab", "Family"),
    ("StaticObjectPrefab", "Copper Fountain"),
];
/// The streets are a grid with this many crossings on a side.
const SIDE: u32 = 12;
const SPACING: f64 = 96.0;
const HOUSES: u32 = 40;
const CITIZENS_EACH: u32 = 3;

/// A town of a few streets, with two invented mods and one asset that has gone missing.
pub fn town() -> Result<City, Error> {
    let mut city = City::current(NAME);
    let town = &mut city.builder;

    let prefab = |index: i64| json!({ "Prefabs.PrefabData": { "m_Index": index } });
    add(town, 3, &[], |index| prefab(index.into()))?;
    add_streets(town)?;
    let later_prefabs = add(town, 3, &[], |index| prefab([3, 4, -1][index as usize]))?;
    let first_citizen = add_people(town, later_prefabs)?;
    let first_hearse = add(town, 2, &[], |index| {
        let corpse = (index == 1).then_some(first_citizen);
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": 2 },
            "Objects.Transform": transform(index),
            "Vehicles.Hearse": { "m_State": 1 + index, "m_TargetCorpse": corpse },
            "Pathfind.PathElement": [{ "m_Target": 150 + index, "m_TargetDelta": [0.25, 1.0] }],
            "Vehicles.Vehicle": {},
        })
    })?;
    add(town, 1, &[], |_| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": later_prefabs + 2 },
            "Objects.Transform": transform(77),
            "Objects.Static": {},
            "UI.CustomName": {},
        })
    })?;
    let mods =
        MODS.map(|(name, version)| format!("{name}, Version={version}.0.0, Culture=neutral"));
    add_systems(town, first_hearse + 2, &mods)?;

    let metadata = &mut city.metadata;
    metadata.population = Some((HOUSES * CITIZENS_EACH).into());
    metadata.mods = mods.into();
    metadata.content_prerequisites = vec!["HarbourPack".into()];
    Ok(city)
}

/// Adds `count` entities, and returns the first. `entity` gives each one's types below `Game`, with
/// those of their fields that are not zero.
fn add(
    town: &mut Builder,
    count: u32,
    of_mods: &[(&str, &[u8])],
    entity: impl Fn(u32) -> Json,
) -> Result<u32, Error> {
    let entities: Vec<Json> = (0..count).map(entity).collect();
    let mut columns = Vec::new();
    for (name, _) in entities[0].as_object().into_iter().flatten() {
        let (codec, kind) = (game_type(name).codec(), column_kind(game_type(name)));
        let cell = |entity: &Json| match &entity[name] {
            _ if kind.is_tag() => Ok(Cell::Tag),
            Json::Array(items) => {
                let items = items.iter().map(|item| record(codec.schema(), item));
                items.collect::<Result<_, _>>().map(Cell::Items)
            }
            fields => record(codec.schema(), fields).map(Cell::Record),
        };
        let cells = entities.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
        columns.push((codec, kind, cells));
    }
    let columns: Vec<NewColumn<'_>> = (columns.iter())
        .map(|(codec, kind, cells)| NewColumn::cells(*codec, *kind, cells))
        .chain(
            of_mods
                .iter()
                .map(|(name, bytes)| NewColumn::opaque(name, Kind::COMPONENT, bytes)),
        )
        .collect();
    Ok(town.add_archetype(count, &columns)?.start)
}

/// A record with these fields, and zeros in the others.
fn record(schema: &Schema, fields: &Json) -> Result<Record, Error> {
    let blank = Record::from_fn(schema, |_, member| member.shape().blank());
    with_fields(&blank, fields)
}

fn crossing(index: u32) -> [f64; 3] {
    [index % SIDE, 0, index / SIDE].map(|steps| f64::from(steps) * SPACING)
}

/// Beside a crossing.
fn transform(index: u32) -> Json {
    let [x, y, z] = crossing(index);
    json!({ "m_Position": [x + 24.0, y, z + 16.0], "m_Rotation": [0, 0, 0, 1] })
}

fn add_streets(town: &mut Builder) -> Result<(), Error> {
    let count = SIDE * SIDE;
    let signs: Vec<u8> = (0..)
        .take(count as usize)
        .flat_map(u16::to_le_bytes)
        .collect();
    let first_node = add(
        town,
        count,
        &[("StreetSigns.Sign, StreetSigns", &signs)],
        |index| {
            json!({
                "Prefabs.PrefabRef": { "m_Prefab": 0 },
                "Net.Node": { "m_Position": crossing(index), "m_Rotation": [0, 0, 0, 1] },
            })
        },
    )?;

    // As `samples/ParkingFees/Meter.cs` writes them.
    let mut meters = Writer::new();
    for index in (0u16..).take(count as usize) {
        meters.write(2);
        meters.write(2.5 + f32::from(index % 4) / 4.0);
        meters.write(Entity::NULL);
        meters.write(30 * (1 + index % 3));
    }
    add(
        town,
        count,
        &[("ParkingFees.Meter, ParkingFees", meters.as_bytes())],
        |index| {
            // The last street of a row runs back to the crossing before it.
            let end = if (index + 1) % SIDE == 0 {
                index - 1
            } else {
                index + 1
            };
            let ([x, y, z], [end_x, ..]) = (crossing(index), crossing(end));
            let points = [0.0, 1.0, 2.0, 3.0].map(|third| [x + (end_x - x) * third / 3.0, y, z]);
            json!({
                "Prefabs.PrefabRef": { "m_Prefab": 0 },
                "Net.Edge": { "m_Start": first_node + index, "m_End": first_node + end },
                "Net.Curve": { "m_Bezier": points },
            })
        },
    )?;
    Ok(())
}

/// Returns the first citizen. The prefab of households follows that of citizens.
fn add_people(town: &mut Builder, citizen_prefab: u32) -> Result<u32, Error> {
    let first_house = add(town, HOUSES, &[], |index| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": 1 },
            "Objects.Transform": transform(index),
            "Objects.UnderConstruction": { "m_Progress": index * 7 % 100, "m_Speed": 50 },
            "Objects.Static": {},
        })
    })?;
    let first_household = add(town, HOUSES, &[], |index| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": citizen_prefab + 1 },
            "Citizens.Household": { "m_Resources": 100 + index },
            "Buildings.PropertyRenter": { "m_Property": first_house + index, "m_Rent": 450 },
            "Economy.Resources": [{ "m_Resource": "Money", "m_Amount": 2000 + 35 * index }],
            "Simulation.UpdateFrame": { "m_Index": index / 10 },
        })
    })?;
    add(town, HOUSES * CITIZENS_EACH, &[], |index| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": citizen_prefab },
            "Citizens.Citizen": { "m_State": index % 16, "m_WellBeing": 40 + index % 50, "m_Health": 95 - index % 30 },
            "Citizens.HouseholdMember": { "m_Household": first_household + index / CITIZENS_EACH },
        })
    })
}

fn add_systems(town: &mut Builder, fountain: u32, mods: &[String]) -> Result<(), Error> {
    let [live @ .., missing] =
        PREFABS.map(|(class, name)| json!({ "m_Type": class, "m_Name": name }));
    let fields = json!({
        "PrefabSystem": { "live": live, "obsolete": [missing] },
        "NameSystem": { "m_Names": [{ "Key": fountain, "Value": "Wishing Well" }] },
        "CityConfigurationSystem": { "m_LoadedCityName": NAME, "usedMods": mods },
        "SimulationSystem": { "frameIndex": 262_144 },
    });
    systems::add_all(town, Maps::Small, fields)?;
    town.add_system("ParkingFees.TariffSystem, ParkingFees", &[5; 2048])
}
