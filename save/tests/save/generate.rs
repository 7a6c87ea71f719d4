//! The generated cities.

use std::collections::HashMap;
use std::fs;
use std::io::Cursor;

use savegate_core::{Build, Codec, Component, Record, Registry, Value};
use savegate_save::generate::{self, City, Entropy};
use savegate_save::{Cell, Save};

use crate::codecs::{Pair, registry};
use crate::support::path;

fn package(city: &City) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    city.write_package(&mut bytes).unwrap();
    bytes.into_inner()
}

#[test]
fn the_sample_holds_what_the_generator_makes() {
    let saves = [
        package(&generate::town().unwrap()),
        fs::read(path("../../samples/town.cok")).unwrap(),
    ];
    let [generated, sample] = saves.map(|bytes| Save::from_bytes(bytes).unwrap());
    let diff = generated.diff(&sample);
    assert!(diff.types.is_empty() && diff.systems.is_empty(), "{diff:?}");
}

#[test]
fn the_census_has_the_totals_of_the_real_city() {
    let archetypes = generate::census(generate::REAL_ENTITIES);
    let entities: u32 = archetypes.iter().map(|columns| columns[0].entities).sum();
    assert_eq!((entities, archetypes.len()), (2_585_242, 1736));
    let mut by_type: HashMap<_, u32> = HashMap::new();
    for column in archetypes.iter().flatten() {
        *by_type.entry(column.entry.name().full()).or_default() += column.entities;
    }
    assert_eq!(by_type.len(), 741);
    assert!(by_type["Game.Citizens.Citizen"].abs_diff(339_000) < 3000);
}

#[test]
fn a_city_is_checked_whole_and_holds_what_its_census_says() {
    const ENTITIES: u32 = 4000;
    let save = Save::from_bytes(package(
        &generate::city_with(ENTITIES, generate::Maps::Small).unwrap(),
    ))
    .unwrap();
    let registry = Registry::built_in();
    let report = save.verify(&registry);
    assert!(
        report.is_sound() && report.is_complete() && report.warnings.is_empty(),
        "{report:#?}"
    );
    assert_eq!(save.entity_count(), ENTITIES);

    let census = generate::census(ENTITIES);
    let columns = census.iter().flatten();
    let planned = columns.filter(|column| column.entry.name().short() == "PathElement");
    let rows = save.rows(&registry, "PathElement").unwrap();
    let found = rows.map(|row| match row.unwrap().cell {
        Cell::Items(items) => items.len() as u64,
        cell => panic!("{cell:?}"),
    });
    assert_eq!(
        found.sum::<u64>(),
        planned.map(generate::PlannedColumn::records).sum::<u64>()
    );
}

struct Dice(fastrand::Rng);

impl Entropy for Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.usize(..count)
    }

    fn record(&mut self, codec: &dyn Codec) -> Record {
        Record::from_fn(codec.schema(), |_, _| Value::Int(self.0.u8(..).into()))
    }
}

#[test]
fn a_varied_city_reads_back() {
    let (registry, mut dice) = (registry(), Dice(fastrand::Rng::with_seed(1)));
    for build in Build::ALL.iter().cycle().take(60) {
        let varied = generate::varied(build.version(), &[&Pair::declaration()], &mut dice).unwrap();
        let save = Save::from_bytes(package(&varied.city)).unwrap();
        let rows = save.rows(&registry, "Pair").unwrap();
        assert_eq!(rows.map(Result::unwrap).collect::<Vec<_>>(), varied.rows[0]);
        assert_eq!(save.header(), &varied.header);
    }
}
