//! Mods, assets, sizes on disk, and the differences between saves.

use savegate_core::components::PrefabRef;
use savegate_core::wire::Writer;
use savegate_save::{Builder, Kind, NewColumn, Save};

use crate::support::{current, only, samples, stream_of};

#[test]
fn every_sample_names_the_prefab_of_each_entity_that_has_one() {
    for (path, _) in samples() {
        let save = Save::open(&path).unwrap();
        let mut names = save.names();
        let mut all = 0;
        for item in save.components::<PrefabRef>() {
            let (entity, reference) = item.unwrap();
            let expected =
                (!reference.prefab.is_null()).then(|| names.id(reference.prefab).unwrap().clone());
            assert_eq!(
                names.prefab_of(entity),
                expected.as_ref(),
                "{}",
                path.display()
            );
            all += usize::from(expected.is_some());
        }
        assert!(all > 0 && names.take_faults().is_empty());
    }
}

#[test]
fn a_bare_stream_has_its_mods_in_the_configuration_and_each_counts_once() {
    let mut system = Writer::new();
    system.write_string(&"City".into()).unwrap();
    system.write([-1, 0]);
    system.write_bytes(&[0; 33]);
    system.write(4);
    for name in [
        "B, Version=1.10.0.0, Culture=neutral",
        "a-ui",
        "B, Version=1.9.0.0",
        "a-ui",
    ] {
        system.write_string(&name.into()).unwrap();
    }
    let mut builder = Builder::new(current());
    builder
        .add_system("Game.City.CityConfigurationSystem, Game", system.as_bytes())
        .unwrap();
    let mods = Save::from_bytes(stream_of(&builder)).unwrap().mods();
    let mods: Vec<_> = mods
        .iter()
        .map(|it| (&*it.name, it.versions.join(" ")))
        .collect();
    assert_eq!(
        mods,
        [("a-ui", String::new()), ("B", "1.9.0.0 1.10.0.0".into())]
    );
}

#[test]
fn the_disk_is_shared_out_by_how_well_each_column_compresses() {
    let noise: Vec<u8> = std::iter::repeat_with(|| fastrand::u8(..))
        .take(20_000)
        .collect();
    let zeros = vec![0; 80_000];
    let mut builder = Builder::new(current());
    let columns = [("Zeros, A", &zeros), ("Noise, B", &noise)];
    let columns = columns.map(|(name, bytes)| NewColumn::opaque(name, Kind::COMPONENT, bytes));
    builder.add_archetype(100, &columns).unwrap();
    let save = Save::from_bytes(stream_of(&builder)).unwrap();
    let [zeros, noise] = save.inventory().assemblies()[..] else {
        panic!("there are two");
    };
    assert!(
        zeros.disk_bytes < 600 && noise.disk_bytes > 19_500,
        "{zeros:?} {noise:?}"
    );
    assert!(zeros.disk_bytes + noise.disk_bytes < save.size());
}

#[test]
fn a_renamed_type_or_system_neither_comes_nor_goes() {
    let [before, after] = [
        (
            "Game.Buildings.SetLevel, Game",
            "Colossal.Terrain.SnowSystem, Game",
            5,
        ),
        (
            "Game.Objects.UnderConstruction, Game",
            "Game.Simulation.SnowSystem, Game",
            6,
        ),
    ]
    .map(|(name, system, size)| {
        let (mut builder, bytes) = (Builder::new(current()), vec![0; size]);
        builder
            .add_archetype(1, &[NewColumn::opaque(name, Kind::COMPONENT, &bytes)])
            .unwrap();
        builder.add_system(system, &[0; 4]).unwrap();
        Save::from_bytes(stream_of(&builder)).unwrap()
    });
    let diff = before.diff(&after);
    let change = only(&diff.types);
    assert_eq!(
        (change.name.short(), change.verb()),
        ("UnderConstruction", "grew")
    );
    assert!(diff.systems.is_empty());
}
