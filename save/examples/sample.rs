//! Builds the sample town from records:
//! `cargo run -p savegate-save --example sample -- samples/town.cok`

use std::error::Error;
use std::fs::File;
use std::{array, env};

use savegate_core::components::{Curve, Hearse, HearseFlags, Node, PrefabRef, UnderConstruction};
use savegate_core::wire::Writer;
use savegate_core::{Build, Entity, Version};
use savegate_save::{Builder, Contents, Header, Kind, Metadata, NewColumn};

type Outcome = Result<(), Box<dyn Error>>;

/// Entities 0 to 2 stand for the prefabs of roads, houses and hearses.
const PREFABS: u32 = 3;
/// The streets are a grid with this many crossings on a side.
const SIDE: u16 = 12;
const SPACING: f32 = 96.0;

fn main() -> Outcome {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    let build = Build::at_or_before(Version::CURRENT).ok_or("no build is known")?;
    let mut town = Builder::new(Header::of(build));

    let indices: Vec<u8> = (0..PREFABS).flat_map(u32::to_le_bytes).collect();
    let prefabs = NewColumn::opaque("Game.Prefabs.PrefabData, Game", Kind::COMPONENT, &indices);
    town.add_archetype(PREFABS, &[prefabs])?;
    add_streets(&mut town)?;
    add_houses(&mut town)?;
    add_hearses(&mut town)?;
    town.add_system(
        "Game.Simulation.SimulationSystem, Game",
        &262_144u32.to_le_bytes(),
    )?;
    town.add_system("ParkingFees.TariffSystem, ParkingFees", &[5; 2048])?;

    let mut metadata = Metadata::new(Contents::Save, "Sample Town");
    metadata.population = Some(1250);
    metadata.mods = vec!["ParkingFees".into(), "StreetSigns".into()];
    Ok(town.write_package(&metadata, File::create(path)?)?)
}

/// `count` values that start as C#'s default.
fn made<T: Default>(count: u16, mut fill: impl FnMut(u16, &mut T)) -> Vec<T> {
    let make = |index| {
        let mut value = T::default();
        fill(index, &mut value);
        value
    };
    (0..count).map(make).collect()
}

fn instances(count: u16, prefab: i32) -> Vec<PrefabRef> {
    made(count, |_, it: &mut PrefabRef| {
        it.prefab = Entity::new(prefab);
    })
}

fn add_streets(town: &mut Builder) -> Outcome {
    let count = SIDE * SIDE;
    let crossing = |index: u16| [index % SIDE, 0, index / SIDE].map(|it| f32::from(it) * SPACING);
    let roads = instances(count, 0);
    let nodes = made(count, |index, node: &mut Node| {
        node.position = crossing(index);
        node.rotation = [0.0, 0.0, 0.0, 1.0];
    });
    let signs: Vec<u8> = (0..count).flat_map(u16::to_le_bytes).collect();
    town.add_archetype(
        count.into(),
        &[
            NewColumn::components(&roads),
            NewColumn::components(&nodes),
            NewColumn::opaque("StreetSigns.Sign, StreetSigns", Kind::COMPONENT, &signs),
        ],
    )?;

    let curves = made(count, |index, curve: &mut Curve| {
        let [mut x, y, z] = crossing(index);
        x -= SPACING / 3.0;
        curve.bezier = array::from_fn(|_| {
            x += SPACING / 3.0;
            [x, y, z]
        });
    });
    // As `samples/ParkingFees/Meter.cs` writes them.
    let mut meters = Writer::new();
    for index in 0..count {
        meters.write(2);
        meters.write(2.5 + f32::from(index % 4) / 4.0);
        meters.write(Entity::NULL);
        meters.write(30 * (1 + index % 3));
    }
    town.add_archetype(
        count.into(),
        &[
            NewColumn::components(&roads),
            NewColumn::components(&curves),
            NewColumn::opaque(
                "ParkingFees.Meter, ParkingFees",
                Kind::COMPONENT,
                meters.as_bytes(),
            ),
        ],
    )?;
    Ok(())
}

fn add_houses(town: &mut Builder) -> Outcome {
    let count = 40;
    let sites = made(count, |index, site: &mut UnderConstruction| {
        site.progress = (index * 7 % 100).to_le_bytes()[0];
        site.speed = 50;
    });
    town.add_archetype(
        count.into(),
        &[
            NewColumn::components(&instances(count, 1)),
            NewColumn::components(&sites),
            NewColumn::tag("Game.Objects.Static, Game"),
        ],
    )?;
    Ok(())
}

fn add_hearses(town: &mut Builder) -> Outcome {
    let hearses = [
        Hearse::new(Entity::NULL, HearseFlags::Returning),
        Hearse::new(Entity::new(300), HearseFlags::Dispatched),
    ];
    town.add_archetype(
        2,
        &[
            NewColumn::components(&instances(2, 2)),
            NewColumn::components(&hearses),
            NewColumn::tag("Game.Vehicles.Vehicle, Game"),
        ],
    )?;
    Ok(())
}
