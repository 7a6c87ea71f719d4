//! Saves made from records.

use std::io::Cursor;

use savegate_core::components::{Curve, UnderConstruction};
use savegate_core::{Build, Codec, Component, Entity, Record, Registry, Shape, Value};
use savegate_save::{
    Builder, Cell, Compression, Contents, Header, Kind, Metadata, NewColumn, Save,
};

use crate::codecs::{Pair, Shaped};
use crate::support::{current, package_of, rows, stream_of};

#[test]
fn a_package_has_the_games_names_and_its_metadata() {
    let mut metadata = Metadata::new(Contents::Map, "St. Żółć: 100%");
    metadata.mods = vec!["Traffic".into()];
    let mut package = Cursor::new(Vec::new());
    Builder::new(current())
        .write_package(&metadata, &mut package)
        .unwrap();

    let archive = zip::ZipArchive::new(package.clone()).unwrap();
    let names: Vec<_> = archive.file_names().map(Result::unwrap).collect();
    let expected = ["MapMetadata", "MapMetadata.cid", "MapData", "MapData.cid"];
    assert_eq!(
        names,
        expected.map(|it| format!("St%2E Żółć%3A 100%25.{it}"))
    );
    assert!(
        package
            .get_ref()
            .starts_with(b"PK\x03\x04\x0a\x00\x00\x08\x00\x00")
    );
    assert_eq!(
        Save::from_bytes(package.into_inner()).unwrap().metadata(),
        Some(&metadata)
    );
}

#[test]
fn columns_of_many_chunks_come_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut curves = vec![Curve::default(); 30_001];
    for curve in &mut curves {
        curve.bezier[rng.usize(..4)] = [rng.f32(), rng.f32(), rng.f32()];
    }
    for compression in [Compression::Raw, Compression::Zstd] {
        let mut builder = Builder::new(Header::untagged(current().stamp(), compression));
        // The next block's length straddles the end of the first chunk.
        for padding in (256 << 10) - 14..(256 << 10) - 2 {
            let bytes = vec![1; padding];
            let before = NewColumn::opaque("Before", Kind::COMPONENT, &bytes);
            builder
                .add_archetype(1, &[before, NewColumn::components(&curves[..1])])
                .unwrap();
        }
        builder
            .add_archetype(30_001, &[NewColumn::components(&curves)])
            .unwrap();
        let save = Save::from_bytes(package_of(&builder)).unwrap();
        assert!(save.verify(&Registry::built_in()).is_sound());
        let read = save.components::<Curve>().map(|item| item.unwrap().1);
        assert!(read.eq([curves[0]; 12].into_iter().chain(curves.iter().copied())));
    }
}

#[test]
fn what_does_not_suit_is_refused_and_adds_nothing() {
    let launch = Header::untagged(
        savegate_core::Stamp::new("1.0.12f1".parse().unwrap(), 0),
        Compression::Zstd,
    );
    let mut builder = Builder::new(launch);
    builder
        .add_archetype(1, &[NewColumn::tag("Taken")])
        .unwrap();
    let before = stream_of(&builder);

    let (sites, pair) = ([UnderConstruction::default()], Pair::declaration());
    for (columns, cause) in [
        (vec![NewColumn::components(&sites)], "m_Speed"),
        (
            vec![NewColumn::components(&sites[..0])],
            "0 values for 1 entities",
        ),
        (vec![NewColumn::tag("New"), NewColumn::tag("New")], "twice"),
        (
            vec![NewColumn::opaque("Taken", Kind::SHARED, &[])],
            "already has it as kind `tag`",
        ),
        (
            vec![NewColumn::opaque("New", Kind::TAG, &[1])],
            "no place for bytes",
        ),
        (
            vec![NewColumn::cells(&pair, Kind::COMPONENT, &[Cell::Disabled])],
            "cannot hold Disabled",
        ),
        (
            vec![NewColumn::cells(&pair, Kind::from_bits(3), &[Cell::Tag])],
            "unknown kind 3",
        ),
    ] {
        let error = builder.add_archetype(1, &columns).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(builder.add_archetype(u32::MAX, &[]).is_err());
    assert_eq!(stream_of(&builder), before);
}

#[test]
fn the_largest_counts_that_must_be_allowed_are() {
    let mut builder = Builder::new(Header::of(Build::ALL[0]));
    for _ in 0..65_536 {
        builder.add_archetype(1024, &[NewColumn::tag("T")]).unwrap();
    }
    let save = Save::from_bytes(stream_of(&builder)).unwrap();
    assert_eq!(save.inventory().types[0].entities, 64 << 20);
}

#[test]
fn a_field_named_entity_gives_way_to_the_rows_own() {
    let codec = Shaped::new("Link", [("entity", Shape::Entity)]);
    let cells = [Cell::Record(Record::from_fn(codec.schema(), |_, _| {
        Value::Entity(Entity::NULL)
    }))];
    let mut builder = Builder::new(current());
    builder
        .add_archetype(1, &[NewColumn::cells(&codec, Kind::COMPONENT, &cells)])
        .unwrap();
    let mut registry = Registry::default();
    registry.insert(codec);
    let save = Save::from_bytes(stream_of(&builder)).unwrap();
    assert_eq!(
        rows(&save, &registry, "link"),
        [r#"{"entity":0,"entity_":null}"#]
    );
}
