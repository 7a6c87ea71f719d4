//! Copies of saves.

use std::fs;
use std::io::Cursor;

use savegate_core::components::{Hearse, UnderConstruction};
use savegate_core::{Component, Entity, Value, component};
use savegate_save::{Cell, Error, ErrorKind, Kind, Rewrite, Save};

use crate::codecs::{Dot, Pair, UpdateFrame, registry};
use crate::support::{buffers, current, only, rows, sample, samples, warnings, with_column};

fn written(rewrite: Rewrite<'_>) -> Result<Vec<u8>, Error> {
    let mut copy = Cursor::new(Vec::new());
    rewrite.write(&mut copy).map(|()| copy.into_inner())
}

#[test]
fn replacing_every_column_with_itself_changes_no_byte() {
    let registry = registry();
    let streams = crate::bytes::streams().map(|(_, bytes, _)| bytes);
    for original in samples()
        .map(|(path, _)| fs::read(path).unwrap())
        .chain(streams)
    {
        let save = Save::from_bytes(original.clone()).unwrap();
        let visited = std::cell::Cell::new(0);
        let rewrite = registry.iter().fold(Rewrite::new(&save), |rewrite, codec| {
            rewrite.replace(codec, |_, _| visited.update(|count| count + 1))
        });
        assert!(written(rewrite).unwrap() == original);
        assert!(visited.get() >= save.entity_count() / 2);
    }
}

#[test]
fn only_the_buffer_that_changes_is_packed_anew() {
    let original = sample("bare.SaveGameData");
    let (save, codec) = (
        Save::from_bytes(original.clone()).unwrap(),
        Hearse::declaration(),
    );
    let (target, new) = (Entity::new(25), Hearse::default());
    let copy = written(Rewrite::new(&save).replace(&codec, |entity, cell| {
        if entity == target {
            *cell = Cell::Record(new.to_record());
        }
    }))
    .unwrap();

    let pairs = buffers(&original).into_iter().zip(buffers(&copy));
    assert_eq!(
        pairs
            .filter(|(old, new)| original[old.clone()] != copy[new.clone()])
            .count(),
        1
    );
    let hearses = |save: &Save| {
        save.components()
            .collect::<Result<Vec<(Entity, Hearse)>, _>>()
            .unwrap()
    };
    let mut expected = hearses(&save);
    expected[0] = (target, new);
    assert_eq!(hearses(&Save::from_bytes(copy).unwrap()), expected);
}

#[test]
fn masks_lengths_and_runs_follow_the_cells() {
    let save = Save::from_bytes(sample("current.cok")).unwrap();
    let (dots, frames) = (Dot::declaration(), UpdateFrame::declaration());
    let frame = |entity: Entity| UpdateFrame {
        index: entity.number().cast_unsigned() / 3,
    };
    let rewrite = Rewrite::new(&save)
        .replace(&dots, |_, cell| {
            *cell = match cell {
                Cell::Disabled => Cell::Items(vec![
                    Dot {
                        x: 1,
                        y: 2,
                        size: 0.5,
                    }
                    .to_record(),
                ]),
                _ => Cell::Disabled,
            };
        })
        .replace(&frames, |entity, cell| {
            *cell = Cell::Record(frame(entity).to_record());
        });
    let copy = Save::from_bytes(written(rewrite).unwrap()).unwrap();

    let report = copy.verify(&registry());
    assert!(
        report.is_sound() && warnings(&report).is_empty(),
        "{report:#?}"
    );
    let dots = rows(&copy, &registry(), "Dot");
    assert_eq!(dots.len(), 23 - rows(&save, &registry(), "Dot").len());
    assert!(
        dots.iter()
            .all(|row| row.ends_with(r#""items":[{"m_X":1,"m_Y":2,"m_Size":0.5}]}"#))
    );
    let frames: Vec<(Entity, UpdateFrame)> = copy.components().map(Result::unwrap).collect();
    assert!(frames.len() == 62 && frames.iter().all(|(entity, it)| *it == frame(*entity)));
}

#[test]
fn an_unchanged_record_keeps_its_retired_bytes() {
    component! { struct Half as "Pair" { pub a as "m_A": u8, retired: u8 } }
    let save = with_column(current(), "Pair", Kind::COMPONENT, 2, &[1, 7, 2, 8]);
    let copy = written(
        Rewrite::new(&save).replace(&Half::declaration(), |entity, cell| {
            if entity == Entity::new(10) {
                *cell = Cell::Record(Half { a: 5 }.to_record());
            }
        }),
    );
    let copy = Save::from_bytes(copy.unwrap()).unwrap();
    let pairs: Vec<Pair> = copy.components().map(|item| item.unwrap().1).collect();
    assert_eq!(pairs, [Pair { a: 5, b: 0 }, Pair { a: 2, b: 8 }]);
}

#[test]
fn a_value_that_the_version_cannot_store_is_refused() {
    let save = Save::from_bytes(sample("launch-former-name.cok")).unwrap();
    let error = written(Rewrite::new(&save).replace(
        &UnderConstruction::declaration(),
        |_, cell| {
            if let Cell::Record(record) = cell {
                record.values_mut()[2] = Value::Int(99);
            }
        },
    ))
    .unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::InvalidValue, Some("m_Speed"))
    );
    assert_eq!(error.type_name().unwrap().short(), "SetLevel");
}

#[test]
fn damage_is_not_given_a_good_checksum() {
    let mut package = sample("current.cok");
    let in_last_system = package
        .windows(4)
        .rposition(|it| it == b"PK\x03\x04")
        .unwrap()
        - 2;
    package[in_last_system] ^= 1;
    let save = Save::from_bytes(package).unwrap();
    assert_eq!(only(&save.inventory().faults).kind(), ErrorKind::Checksum);
    assert_eq!(
        written(Rewrite::new(&save)).unwrap_err().kind(),
        ErrorKind::Checksum
    );
}
