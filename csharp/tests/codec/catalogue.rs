//! Types from C# against the built-in codecs of the same types.

use savegate_core::catalogue::{self, Kind};
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, Era, Loss, Record};

use crate::support::{both_ways, component, encode, fixtures};

/// Bytes in which the codes and floats that readers treat specially are common.
fn samples() -> impl Iterator<Item = Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let words = [0.0, -0.0, 0.5, 1.0, -1.0, 3.25, -70.5, 2e5].map(f32::to_le_bytes);
    (0..120).map(move |_| {
        let mut bytes = Vec::new();
        while bytes.len() < 96 {
            match random.u8(..8) {
                0 => bytes.push(random.choice([0, 1, 2, 5, 6, 7, 0x12, 0x22, 0xff]).unwrap()),
                1 => bytes.extend(random.u32(..20_000).to_le_bytes()),
                _ => bytes.extend(random.choice(words).unwrap()),
            }
        }
        bytes
    })
}

/// The first record, and how many bytes it leaves.
fn first(codec: &dyn Codec, bytes: &[u8], context: &Context) -> (Record, usize) {
    let mut reader = Reader::new(bytes);
    let record = codec.at(context).read(&mut reader).unwrap();
    (record, reader.rest().len())
}

/// Both load the same values in every era, and write the same bytes for them.
fn compare(ours: &dyn Codec, built_in: &dyn Codec, wrap: impl Fn(String) -> String) {
    let name = built_in.type_name().full();
    for era in built_in.history() {
        let context = era.context();
        for bytes in samples() {
            let [(loaded, left), (expected, expected_left)] =
                [ours, built_in].map(|codec| first(codec, &bytes, &context));
            // Which NaN arithmetic gives is not settled.
            if expected.to_string().contains("NaN") {
                continue;
            }
            let place = format!("{name}, {era}, {}", hex::encode(&bytes));
            assert_eq!(
                (loaded.to_string(), left),
                (wrap(expected.to_string()), expected_left),
                "{place}"
            );
            let write = |codec: &dyn Codec, record| {
                let written = codec.encode(&[record], &Context::current(), Loss::Allow);
                written.map_err(|error| error.to_string())
            };
            assert_eq!(write(ours, loaded), write(built_in, expected), "{place}");
        }
    }
}

#[test]
fn readers_that_use_vectors_agree_with_the_built_in_ones() {
    let codecs = fixtures(&["game/vectors"]).codecs();
    assert_eq!(codecs.len(), 7);
    for codec in codecs {
        let built_in = catalogue::entry(codec.type_name().full()).unwrap().codec();
        compare(&codec, built_in, |same| same);
    }
}

#[test]
fn records_that_vary_in_size_are_written_in_every_era() {
    let mut codecs = fixtures(&["game/vectors"]).codecs();
    codecs.retain(|it| {
        ["EdgeLane", "PathElement"]
            .iter()
            .any(|name| it.type_name().full().ends_with(name))
    });
    assert_eq!(codecs.len(), 2);
    for codec in codecs {
        let built_in = catalogue::entry(codec.type_name().full()).unwrap().codec();
        for context in built_in.history().iter().map(Era::context) {
            for bytes in samples() {
                let [ours, expected] = [&codec, built_in].map(|codec| {
                    let (record, _) = first(codec, &bytes, &Context::current());
                    codec.encode(&[record], &context, Loss::Allow).unwrap()
                });
                assert_eq!(ours, expected, "{codec:?} at {}", context.version());
            }
        }
    }
}

#[test]
fn a_mod_can_embed_the_games_nested_types() {
    let nested = catalogue::entries()
        .iter()
        .filter(|it| it.kind() == Kind::Nested);
    let components = [
        "Common.Owner",
        "Economy.Resources",
        "Net.Edge",
        "Net.Node",
        "Objects.Transform",
        "Prefabs.PrefabRef",
    ]
    .map(|name| catalogue::entry(&format!("Game.{name}")).unwrap());
    // These two have other fields in the library.
    let is_alike = |name: &str| !name.ends_with("PathNode") && !name.ends_with("PrefabID");
    for entry in nested
        .chain(components)
        .filter(|it| is_alike(it.name().full()))
    {
        let field = format!("{} m;", entry.name().full());
        let holder = component(&field, "w.Write(m);", "r.Read(out m);");
        compare(&holder, entry.codec(), |inner| {
            format!(r#"{{"m":{inner}}}"#)
        });
    }
}

#[test]
fn the_members_of_the_games_enums_are_known() {
    let codec = component(
        "Game.Economy.Resource m_Kind; int m_Coins;",
        "w.Write((ulong)m_Kind); if (m_Kind == Game.Economy.Resource.Money) w.Write(m_Coins);",
        "r.Read(out ulong kind); m_Kind = (Game.Economy.Resource)kind;
        if (m_Kind == Game.Economy.Resource.Money) r.Read(out m_Coins);",
    );
    both_ways(
        &codec,
        "0100000000000000 07000000",
        r#"{"m_Kind":1,"m_Coins":7}"#,
    );
    assert_eq!(
        encode(&codec, r#"{"m_Kind":"Grain","m_Coins":0}"#).unwrap(),
        2u64.to_le_bytes()
    );
}
