use std::io::{self, BufReader, Read};

use savegate_core::catalogue::{self, Kind};
use savegate_core::{
    Codec, Context, Error, ErrorKind, Found, Grid, Loss, Record, Records, Registry, Shape,
    TypeName, Value, json,
};

fn system(name: &str) -> &'static dyn Codec {
    let mut systems = catalogue::systems().iter();
    systems
        .find(|entry| entry.name().short() == name)
        .unwrap()
        .codec()
}

fn at(version: &str) -> Context {
    Context::at(version.parse().unwrap())
}

fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}

fn decode(name: &str, context: &Context, hex: &str) -> Result<Record, Error> {
    let mut records = system(name).decode(&bytes(hex), context)?;
    assert_eq!(records.len(), 1);
    Ok(records.remove(0))
}

fn encode(name: &str, context: &Context, text: &str, loss: Loss) -> Result<Vec<u8>, Error> {
    let record = json::parse_record(system(name).schema_at(context), text).unwrap();
    system(name).encode(&[record], context, loss)
}

fn both_ways(name: &str, context: &Context, hex: &str, text: &str) {
    assert_eq!(decode(name, context, hex).unwrap().to_string(), text);
    assert_eq!(
        encode(name, context, text, Loss::Refuse).unwrap(),
        bytes(hex)
    );
}

/// What a scan finds in a block that arrives three bytes at a time.
fn scan(name: &str, context: &Context, block: &[u8]) -> Result<Vec<String>, Error> {
    let mut all = Vec::new();
    let mut note = |found: Found<'_>| {
        all.push(match found {
            Found::Entity { field, entity } => format!("{field} {}", entity.number()),
            Found::Resized { reason, .. } => format!("resized: {reason}"),
            Found::Unloadable { reason } => format!("unloadable: {reason}"),
            _ => unreachable!(),
        });
    };
    let mut input = BufReader::with_capacity(3, block);
    system(name)
        .at(context)
        .scan(&mut input, block.len() as u64, &mut note)?;
    Ok(all)
}

#[test]
fn every_system_writes_and_reads_a_block_in_each_of_its_eras() {
    let known = catalogue::systems().iter();
    let is_current =
        |entry: &&catalogue::Entry| entry.first_build() <= Some(at("current").version());
    assert_eq!(known.filter(is_current).count(), 72);
    for codec in Registry::built_in().systems() {
        assert_eq!(codec.kind(), Some(Kind::System));
        let name = codec.type_name().short();
        for context in codec.history().iter().map(savegate_core::Era::context) {
            // Those of fixed length are slow in a debug build, and hardly differ.
            let has_fixed_map = context.version() <= "cellMapLengths".parse().unwrap();
            if context.has_tag("TerrainUserSplatmap") || has_fixed_map && context.tags().len() > 0 {
                continue;
            }
            let blank = Record::from_fn(codec.schema_at(&context), |_, it| it.shape().blank());
            let block = codec.encode(&[blank], &context, Loss::Allow).unwrap();
            let records = codec.decode(&block, &context).unwrap();
            let again = codec.encode(&records, &context, Loss::Refuse).unwrap();
            assert!(again == block, "{name} at {}", context.version());
            let mut resolved = codec.at(&context);
            resolved
                .scan(&mut &block[..], block.len() as u64, &mut |_| {})
                .unwrap();
        }
    }
}

#[test]
fn systems_are_found_by_name_and_stand_apart_from_the_components() {
    let registry = Registry::built_in();
    let former = TypeName::new("Colossal.Terrain.WaterSystem, Game");
    let water = registry.find_stored_system(&former).unwrap().type_name();
    assert_eq!(water.full(), "Game.Simulation.WaterSystem");
    assert_eq!(registry.find("watersystem").unwrap().type_name(), water);
    assert!(registry.find_stored(water).is_none());
    assert!(
        registry
            .find_stored_system(&TypeName::new("Game.Vehicles.Hearse"))
            .is_none()
    );
    assert_eq!(
        catalogue::declaration("WaterSystem").unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_block_is_exactly_one_record() {
    let current = Context::current();
    both_ways("ProductionChainDataSystem", &current, "", "{}");
    let streamed = Records::new(system("ProductionChainDataSystem"), &current, io::empty());
    assert_eq!(streamed.map(Result::unwrap).count(), 1);

    let two = "01000000 02000000";
    let error = decode("SimulationSystem", &current, two).unwrap_err();
    assert_eq!(
        (error.kind(), error.offset()),
        (ErrorKind::Malformed, Some(4))
    );
    assert_eq!(
        scan("SimulationSystem", &current, &bytes(two))
            .unwrap_err()
            .cause(),
        error.cause()
    );
}

#[test]
fn a_string_counts_code_units_and_a_scan_finds_the_entities_between_them() {
    let block = "02000000 07000000 03000000 c385 eda0bc edbf99 09000000 01000000 41";
    let text = r#"{"m_Names":[{"Key":7,"Value":"Å🏙"},{"Key":9,"Value":"A"}]}"#;
    both_ways("NameSystem", &Context::current(), block, text);
    assert_eq!(
        scan("NameSystem", &Context::current(), &bytes(block)).unwrap(),
        ["m_Names 7", "m_Names 9"]
    );
}

#[test]
fn a_scan_and_a_decode_refuse_a_cut_block_alike() {
    let block = bytes("01000000 01000000 02000000 3a41 03000000 c3853a42");
    let context = Context::at("before:newPrefabID".parse().unwrap());
    for (name, context) in [
        ("PrefabSystem", &context),
        ("NameSystem", &Context::current()),
    ] {
        for length in 0..block.len() {
            let place = |error: Error| {
                (
                    error.kind(),
                    error.field().map(str::to_owned),
                    error.offset(),
                )
            };
            let decoded = system(name).decode(&block[..length], context).map(drop);
            let scanned = scan(name, context, &block[..length]).map(drop);
            assert_eq!(
                decoded.map_err(place),
                scanned.map_err(place),
                "{name} {length}"
            );
        }
    }
}

#[test]
fn both_counts_come_before_the_prefab_ids_which_gain_a_hash_later() {
    let ids = r#"{"live":[],"obsolete":[{"m_Type":"A","m_Name":"B"}]}"#;
    let block = "00000000 01000000 01000000 41 01000000 42";
    both_ways("PrefabSystem", &Context::current(), block, ids);

    let record = decode("PrefabSystem", &Context::current(), block).unwrap();
    let later = system("PrefabSystem")
        .encode(&[record], &at("1.6.0f1"), Loss::Refuse)
        .unwrap();
    assert_eq!(later, [bytes(block), vec![0; 16]].concat());

    let hashed = decode(
        "PrefabSystem",
        &at("1.6.0f1"),
        &format!("{block}{}", "01".repeat(16)),
    )
    .unwrap();
    let error = system("PrefabSystem")
        .encode(&[hashed], &Context::current(), Loss::Refuse)
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::Loss, Some("obsolete[0].m_Hash"))
    );
}

#[test]
fn an_old_id_is_one_string_that_needs_a_colon_and_cannot_hold_another() {
    let old = at("before:newPrefabID");
    both_ways(
        "GameModeSystem",
        &old,
        "03000000 413a42",
        r#"{"mode":{"m_Type":"A","m_Name":"B"}}"#,
    );
    let error = decode("GameModeSystem", &old, "01000000 41").unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::Malformed, Some("mode.m_Type"))
    );
    let error = encode(
        "GameModeSystem",
        &old,
        r#"{"mode":{"m_Type":"A","m_Name":"B:C"}}"#,
        Loss::Refuse,
    )
    .unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::Loss, Some("mode.m_Name"))
    );
}

#[test]
fn a_cell_map_loads_plain_or_filtered_and_is_written_filtered() {
    let (name, current) = ("AirPollutionSystem", Context::current());
    let text = r#"{"m_Map":[{"m_Pollution":5},{"m_Pollution":300}]}"#;
    both_ways(name, &current, "feffffff 04000000 0527d401", text);

    let plain = "02000000 0500 2c01";
    let record = decode(name, &current, plain).unwrap();
    assert!(matches!(record.get("m_Map"), Some(Value::Grid(grid)) if grid.len() == 2));
    assert_eq!(record.to_string(), text);
    let Shape::List(cell) = record.schema().members()[0].shape() else {
        panic!()
    };
    assert_eq!(
        record.values()[0],
        Value::Grid(Grid::from_bytes(cell, bytes("0500 2c01")).unwrap())
    );
    assert!(Grid::from_bytes(cell, bytes("0500 2c")).is_err());
    assert_eq!(record.clone().unpacked(), record);
    assert!(matches!(
        record.unpacked().get("m_Map"),
        Some(Value::List(_))
    ));

    let stored = decode(name, &current.clone().as_stored(), plain).unwrap();
    assert_eq!(
        system(name)
            .encode(&[stored], &current, Loss::Refuse)
            .unwrap(),
        bytes(plain)
    );
    let error = decode(name, &current, "feffffff 05000000 0527d401").unwrap_err();
    assert_eq!(error.cause(), "2 cells take 4 bytes, and 5 are stated");
}

#[test]
fn a_scan_reports_what_the_game_would_not_load() {
    let current = Context::current();
    assert_eq!(
        scan("AirPollutionSystem", &current, &bytes("01000000 0500")).unwrap(),
        ["resized: m_Map has 1 item, and the game loads only 0 or 65536"]
    );
    let rates = |count: u8| [vec![count, 0, 0, 0], vec![0; 4 * usize::from(count)]].concat();
    assert_eq!(scan("TaxSystem", &current, &rates(92)).unwrap(), [""; 0]);
    assert_eq!(
        scan("TaxSystem", &current, &rates(93)).unwrap(),
        ["unloadable: m_TaxRates has 93 items, and the game loads at most 92"]
    );
}

#[test]
fn a_list_must_have_the_length_that_the_version_or_its_fields_give() {
    let text = format!(r#"{{"m_TradeBalances":{:?}}}"#, [1; 41]);
    let error = encode("TradeSystem", &at("1.2.3f1"), &text, Loss::Refuse).unwrap_err();
    assert_eq!(
        (error.kind(), error.cause()),
        (
            ErrorKind::Loss,
            "it has 41 items, and this version stores 40"
        )
    );
    assert_eq!(
        encode("TradeSystem", &at("1.2.3f1"), &text, Loss::Allow)
            .unwrap()
            .len(),
        160
    );

    let snow = r#"{"width":2000000000,"height":3,"oldCells":[],"cells":[{"x":1,"y":2}]}"#;
    let error = encode("SnowSystem", &Context::current(), snow, Loss::Allow).unwrap_err();
    assert_eq!(
        error.cause(),
        "it has 1 item, but width * height is 6000000000"
    );
}

#[test]
fn a_count_is_checked_before_memory_is_taken() {
    let kind = |name, hex| decode(name, &Context::current(), hex).unwrap_err().kind();
    assert_eq!(
        kind("SnowSystem", "ffffff7f ffffff7f"),
        ErrorKind::Truncated
    );
    assert_eq!(
        kind("SnowSystem", "ffffffff 01000000"),
        ErrorKind::Malformed
    );
    assert_eq!(kind("NameSystem", "ffffff7f"), ErrorKind::Truncated);

    let many = [bytes("01001000"), vec![0; 4 * 0x10_0001]].concat();
    let error = system("MapTileSystem")
        .decode(&many, &Context::current())
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverLimit);
}

#[test]
fn a_scan_passes_over_a_map_as_it_streams_and_stops_at_the_blocks_end() {
    let size = 4096 * 4096 * 4;
    let (head, cells) = (bytes("00100000 00100000"), io::repeat(0).take(size));
    let mut input = BufReader::with_capacity(1 << 16, head[..].chain(cells).chain(&b"next"[..]));
    let mut resolved = system("SnowSystem").at(&Context::current());
    resolved.scan(&mut input, 8 + size, &mut |_| {}).unwrap();
    assert_eq!(io::read_to_string(input).unwrap(), "next");
}

#[test]
fn a_block_whose_later_layout_is_unknown_is_not_guessed_at() {
    let error = decode("TerrainMaterialSystem", &at("1.6.0f1"), "00000000").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}
