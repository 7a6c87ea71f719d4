//! Saves that another implementation wrote, against what it put in them.

use savegate_core::components::{Hearse, Node, UnderConstruction};
use savegate_core::{Component, Entity, Registry};
use savegate_save::{Cell, Contents, ErrorKind, Row, Save};
use serde_json::{Map, Value, json};

use crate::codecs::{Bay, Meter, Ticket, UpdateFrame, registry};
use crate::support::{buffers, only, rows, sample, samples, warnings};

/// Decimals at the width of the fields.
fn narrowed(value: &Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => {
            json!(number.to_string().parse::<f32>().unwrap())
        }
        Value::Array(items) => items.iter().map(narrowed).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key, narrowed(it))).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_tables_and_sizes_are_as_expected() {
    for (path, expected) in samples() {
        let save = Save::open(&path).unwrap();
        let (context, inventory) = (save.header().context(), save.inventory());
        let name = |usage: &savegate_save::Usage<'_>| usage.stored.name().full().to_owned();
        let types = inventory.types.iter().map(|it| {
            let kind = it.stored.kind().unwrap().bits();
            (
                name(it),
                json!({"kind": kind, "entities": it.entities, "bytes": it.bytes}),
            )
        });
        let systems = inventory
            .systems
            .iter()
            .map(|it| (name(it), json!(it.bytes)));
        let actual = json!({
            "version": context.version().packed().to_string(),
            "tags": context.tags().collect::<Vec<_>>(),
            "entities": save.entity_count(),
            "archetypes": save.archetypes().len(),
            "types": types.collect::<Map<_, _>>(),
            "systems": systems.collect::<Map<_, _>>(),
            "rows": expected["rows"],
        });
        assert!(actual == expected, "{}", path.display());
        assert!(inventory.faults.is_empty());
    }
}

#[test]
fn every_type_has_the_expected_rows() {
    let registry = registry();
    for (path, expected) in samples() {
        let save = Save::open(&path).unwrap();
        for (name, expected) in expected["rows"].as_object().unwrap() {
            let actual = format!("[{}]", rows(&save, &registry, name).join(","));
            let actual = serde_json::from_str(&actual).unwrap();
            assert_eq!(
                narrowed(&actual),
                narrowed(expected),
                "{name} in {}",
                path.display()
            );
        }
    }
}

#[test]
fn with_a_codec_for_each_type_only_the_mods_system_goes_unchecked() {
    for (path, expected) in samples() {
        let report = Save::open(&path).unwrap().verify(&registry());
        assert!(report.is_sound(), "{:#?}", report.faults);
        assert!(
            warnings(&report)
                .iter()
                .all(|it| it.kind() == ErrorKind::NewerBuild)
        );
        assert_eq!(only(&report.unchecked).name.short(), "FeeSystem");
        let types = expected["types"].as_object().unwrap().values();
        let systems = expected["systems"].as_object().unwrap().values();
        let sizes = types.map(|it| &it["bytes"]).chain(systems);
        let bytes: u64 = sizes.map(|size| size.as_u64().unwrap()).sum();
        assert_eq!(report.checked_bytes, bytes - 43);
    }
}

#[test]
fn typed_access_agrees_with_rows_in_every_kind() {
    fn agree<T: Component>(save: &Save) {
        let typed = save.components::<T>().map(|item| {
            let (entity, value) = item.unwrap();
            let cell = Cell::Record(value.to_record());
            Row { entity, cell }.to_string()
        });
        let name = savegate_core::Codec::type_name(&T::declaration())
            .full()
            .to_owned();
        assert_eq!(typed.collect::<Vec<_>>(), rows(save, &registry(), &name));
    }
    for (path, _) in samples() {
        let save = Save::open(path).unwrap();
        agree::<Hearse>(&save);
        agree::<UnderConstruction>(&save);
        agree::<Node>(&save);
        agree::<Meter>(&save);
        agree::<Bay>(&save);
        agree::<UpdateFrame>(&save);

        let (registry, mut items) = (registry(), Vec::new());
        for row in save.rows(&registry, "Ticket").unwrap().map(Result::unwrap) {
            let Cell::Items(records) = row.cell else {
                panic!("a ticket is an element of a buffer");
            };
            items.extend(records.into_iter().map(|record| (row.entity, record)));
        }
        let typed = save.components::<Ticket>().map(Result::unwrap);
        let typed = typed.map(|(entity, ticket)| (entity, ticket.to_record()));
        assert!(!items.is_empty());
        assert_eq!(typed.collect::<Vec<_>>(), items);
    }
}

#[test]
fn a_system_is_one_row_with_no_entity() {
    for (path, _) in samples() {
        let (save, registry) = (Save::open(path).unwrap(), registry());
        let rows: Vec<_> = save.rows(&registry, "SimulationSystem").unwrap().collect();
        assert!(matches!(&rows[..], [Ok(row)] if row.entity == Entity::NULL));
    }
}

#[test]
fn metadata_tells_saves_maps_and_streams_apart() {
    let metadata = |name| Save::from_bytes(sample(name)).unwrap().metadata().cloned();
    let (save, map) = (
        metadata("current.cok").unwrap(),
        metadata("map.cok").unwrap(),
    );
    assert_eq!((save.contents, save.population), (Contents::Save, Some(25)));
    assert_eq!(
        (map.contents, map.name.as_str()),
        (Contents::Map, "St. Żółć 東京 🏙")
    );
    assert_eq!(metadata("bare.SaveGameData"), None);
}

#[test]
fn reading_a_type_touches_only_the_buffers_that_hold_it() {
    let (mut stream, registry) = (sample("bare.SaveGameData"), Registry::built_in());
    let save = Save::from_bytes(stream.clone()).unwrap();
    let is_hearse = |index: usize| save.types()[index].name().short() == "Hearse";
    let mut ruined = 0;
    for (index, range) in buffers(&stream).into_iter().skip(3).enumerate() {
        if save
            .archetypes()
            .get(index)
            .is_none_or(|it| !it.types().any(is_hearse))
        {
            stream[range][8..].fill(0xff);
            ruined += 1;
        }
    }
    let damaged = Save::from_bytes(stream).unwrap();
    assert!(ruined > 10 && damaged.verify(&registry).faults.len() > 10);
    assert_eq!(rows(&damaged, &registry, "Hearse").len(), 11);
}
