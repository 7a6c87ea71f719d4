//! The sample town.

mod land;
mod plan;

use std::ops::Range;

use land::{Point, SEA_LEVEL};
use plan::{Asset, Plan};
use savegate_core::wire::Writer;
use savegate_core::{Entity, Record, Schema};
use serde_json::{Value as Json, json};

use super::{City, column_kind, game_type, systems, with_fields};
use crate::{Builder, Cell, Error, Kind, NewColumn};

const NAME: &str = "Sample Town";
const MODS: [(&str, &str); 3] = [
    ("ParkingFees", "1.0"),
    ("StreetSigns", "2.3"),
    ("ParkingFees", "1.1"),
];
/// The ids of the prefabs, starting with each [`Asset`]. The last was already missing.
const PREFABS: [(&str, &str); 10] = [
    ("RoadPrefab", "Small Road"),
    ("RoadPrefab", "Avenue"),
    ("TrackPrefab", "Railway"),
    ("BuildingPrefab", "Terraced House"),
    ("BuildingPrefab", "Corner Shop"),
    ("BuildingPrefab", "Cannery"),
    ("CarPrefab", "Hearse"),
    ("CitizenPrefab", "Citizen"),
    ("HouseholdPrefab", "Family"),
    ("BuildingPrefab", "Copper Fountain"),
];
const CITIZENS_EACH: u32 = 2;
const FOUNTAIN: Point = [-420.0, -680.0];

/// A small town on a coast, with two invented mods and one asset that has gone missing.
pub fn town() -> Result<City, Error> {
    let (mut city, plan) = (City::current(NAME), Plan::new());
    let town = &mut city.builder;

    add_assets(town)?;
    add_streets(town, &plan)?;
    let houses = add_buildings(town, &plan)?;
    let prefab = |index: i32| json!({ "Prefabs.PrefabData": { "m_Index": index } });
    let hearse_prefab = add(town, &[], [6, 7, 8, -1].map(prefab))?.start;
    let citizens = add_people(town, houses, hearse_prefab + 1)?;
    let hearse = |index: u32| {
        let corpse = (index == 1).then_some(citizens.start);
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": hearse_prefab },
            "Objects.Transform": transform(plan.nodes[index as usize], 0.0),
            "Vehicles.Hearse": { "m_State": 1 + index, "m_TargetCorpse": corpse },
            "Pathfind.PathElement": [{ "m_Target": 250 + index, "m_TargetDelta": [0.25, 1.0] }],
            "Vehicles.Vehicle": {},
        })
    };
    add(town, &[], [0, 1].map(hearse))?;
    let fountain = json!({
        "Prefabs.PrefabRef": { "m_Prefab": hearse_prefab + 3 },
        "Objects.Transform": transform(FOUNTAIN, 0.0),
        "Objects.Static": {},
        "Buildings.Building": {},
        "UI.CustomName": {},
    });
    let fountain = add(town, &[], [fountain])?.start;
    let mods =
        MODS.map(|(name, version)| format!("{name}, Version={version}.0.0, Culture=neutral"));
    add_systems(town, fountain, &mods)?;

    let metadata = &mut city.metadata;
    metadata.population = Some(citizens.len() as u64);
    metadata.mods = mods.into();
    metadata.content_prerequisites = vec!["HarbourPack".into()];
    Ok(city)
}

/// Adds an archetype, and returns its entities. Each is given as its types below `Game`, with those
/// of their fields that are not zero.
fn add(
    town: &mut Builder,
    of_mods: &[(&str, &[u8])],
    entities: impl IntoIterator<Item = Json>,
) -> Result<Range<u32>, Error> {
    let entities: Vec<Json> = entities.into_iter().collect();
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
    let count = u32::try_from(entities.len()).expect("the town is small");
    town.add_archetype(count, &columns)
}

/// A record with these fields, and zeros in the others.
fn record(schema: &Schema, fields: &Json) -> Result<Record, Error> {
    let blank = Record::from_fn(schema, |_, member| member.shape().blank());
    with_fields(&blank, fields)
}

/// On the ground, or on a bridge.
fn position(at @ [x, z]: Point) -> [f64; 3] {
    [x, SEA_LEVEL + land::height(at).max(5.0), z].map(|metres| (metres * 4.0).round() / 4.0)
}

fn transform(at: Point, heading: f64) -> Json {
    let (sine, cosine) = (heading / 2.0).sin_cos();
    json!({ "m_Position": position(at), "m_Rotation": [0, sine, 0, cosine] })
}

/// They are the first entities, so each has the number of its [`Asset`].
fn add_assets(town: &mut Builder) -> Result<(), Error> {
    let nets = Asset::NETS.map(|asset| {
        json!({
            "Prefabs.PrefabData": { "m_Index": asset as u32 },
            "Prefabs.NetGeometryData": { "m_DefaultWidth": asset.size()[0] },
        })
    });
    let buildings = Asset::BUILDINGS.map(|asset| {
        let [width, depth] = asset.size();
        json!({
            "Prefabs.PrefabData": { "m_Index": asset as u32 },
            "Prefabs.ObjectGeometryData": { "m_Size": [width, 9, depth] },
        })
    });
    add(town, &[], nets)?;
    add(town, &[], buildings).map(drop)
}

fn add_streets(town: &mut Builder, plan: &Plan) -> Result<(), Error> {
    let signs = (0..).take(plan.nodes.len());
    let signs: Vec<u8> = signs.flat_map(u16::to_le_bytes).collect();
    let nodes = plan.nodes.iter().map(|at| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": Asset::Street as u32 },
            "Net.Node": transform(*at, 0.0),
        })
    });
    let first_node = add(town, &[("StreetSigns.Sign, StreetSigns", &signs)], nodes)?.start;

    for asset in Asset::NETS {
        let edges = || plan.edges.iter().filter(|edge| edge.asset == asset);
        // As `samples/ParkingFees/Meter.cs` writes them.
        let mut meters = Writer::new();
        for (index, _) in (0u16..).zip(edges()) {
            meters.write(2);
            meters.write(2.5 + f32::from(index % 4) / 4.0);
            meters.write(Entity::NULL);
            meters.write(30 * (1 + index % 3));
        }
        let meters = [("ParkingFees.Meter, ParkingFees", meters.as_bytes())];
        let (traffic, of_mods) = match asset {
            Asset::Street => ("Net.Road", &meters[..]),
            Asset::Railway => ("Net.TrainTrack", &[][..]),
            _ => ("Net.Road", &[][..]),
        };
        let edges = edges().map(|edge| {
            let [start, end] = edge.ends.map(|node| first_node as usize + node);
            json!({
                "Prefabs.PrefabRef": { "m_Prefab": asset as u32 },
                "Net.Edge": { "m_Start": start, "m_End": end },
                "Net.Curve": { "m_Bezier": edge.bezier.map(position) },
                traffic: {},
            })
        });
        add(town, of_mods, edges)?;
    }
    Ok(())
}

/// Returns the houses.
fn add_buildings(town: &mut Builder, plan: &Plan) -> Result<Range<u32>, Error> {
    let mut add_all = |asset: Asset, property: &str| {
        let buildings = plan.buildings.iter().filter(|it| it.asset == asset);
        let buildings = buildings.map(|building| {
            json!({
                "Prefabs.PrefabRef": { "m_Prefab": asset as u32 },
                "Objects.Transform": transform(building.at, building.heading),
                "Objects.Static": {},
                "Buildings.Building": {},
                property: {},
            })
        });
        add(town, &[], buildings)
    };
    add_all(Asset::Shop, "Buildings.CommercialProperty")?;
    add_all(Asset::Factory, "Buildings.IndustrialProperty")?;
    add_all(Asset::House, "Buildings.ResidentialProperty")
}

/// Returns the citizens. The prefab of households follows that of citizens.
fn add_people(
    town: &mut Builder,
    houses: Range<u32>,
    citizen_prefab: u32,
) -> Result<Range<u32>, Error> {
    let households = (0..).zip(houses).map(|(index, house): (u32, _)| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": citizen_prefab + 1 },
            "Citizens.Household": { "m_Resources": 100 + index % 40 },
            "Buildings.PropertyRenter": { "m_Property": house, "m_Rent": 450 },
            "Economy.Resources": [{ "m_Resource": "Money", "m_Amount": 2000 + 35 * (index % 40) }],
            "Simulation.UpdateFrame": { "m_Index": index / 100 },
        })
    });
    let households = add(town, &[], households)?;
    let citizens = (0..(households.end - households.start) * CITIZENS_EACH).map(|index| {
        json!({
            "Prefabs.PrefabRef": { "m_Prefab": citizen_prefab },
            "Citizens.Citizen": { "m_State": index % 16, "m_WellBeing": 40 + index % 50, "m_Health": 95 - index % 30 },
            "Citizens.HouseholdMember": { "m_Household": households.start + index / CITIZENS_EACH },
        })
    });
    add(town, &[], citizens)
}

fn add_systems(town: &mut Builder, fountain: u32, mods: &[String]) -> Result<(), Error> {
    let [live @ .., missing] =
        PREFABS.map(|(class, name)| json!({ "m_Type": class, "m_Name": name }));
    let fields = json!({
        "PrefabSystem": { "live": live, "obsolete": [missing] },
        "NameSystem": { "m_Names": [{ "Key": fountain, "Value": "Wishing Well" }] },
        "CityConfigurationSystem": { "m_LoadedCityName": NAME, "usedMods": mods },
        "WaterSystem": { "m_SeaLevel": SEA_LEVEL },
        "SimulationSystem": { "frameIndex": 262_144 },
    });
    systems::add_all(town, fields, land::fill_maps)?;
    town.add_system("ParkingFees.TariffSystem, ParkingFees", &[5; 2048])
}
