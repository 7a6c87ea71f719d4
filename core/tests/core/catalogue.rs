use savegate_core::catalogue::{self, Kind};
use savegate_core::wire::{Float3, Reader};
use savegate_core::{
    Batch, Codec, Context, Entity, Era, Error, ErrorKind, Loss, Record, Slot, json,
};

fn codec(name: &str) -> &'static dyn Codec {
    catalogue::entry(&format!("Game.{name}")).unwrap().codec()
}

fn at(version: &str) -> Context {
    Context::at(version.parse().unwrap())
}

fn decode(name: &str, context: &Context, hex: &str) -> Result<Record, Error> {
    Ok(codec(name)
        .decode(&hex::decode(hex).unwrap(), context)?
        .remove(0))
}

fn encode(name: &str, context: &Context, text: &str, loss: Loss) -> Result<String, Error> {
    let record = json::parse_record(codec(name).schema_at(context), text)?;
    codec(name)
        .encode(&[record], context, loss)
        .map(hex::encode)
}

#[test]
fn it_has_every_type_of_the_newest_build_and_each_can_be_planned() {
    let is_current = |it: &&catalogue::Entry| {
        it.last_build().is_none() && it.first_build() <= Some(Context::current().version())
    };
    let count = |kind| {
        catalogue::entries()
            .iter()
            .filter(is_current)
            .filter(|it| it.kind() == kind)
            .count()
    };
    let kinds = [
        Kind::Component,
        Kind::Buffer,
        Kind::Shared,
        Kind::Tag,
        Kind::Nested,
    ];
    assert_eq!(kinds.map(count), [416, 64, 2, 259, 10]);
    for entry in catalogue::entries() {
        assert_eq!(entry.codec().type_name(), entry.name());
        for era in entry.codec().history() {
            let has_retired = era
                .layout()
                .slots()
                .iter()
                .any(savegate_core::Slot::is_retired);
            // Retired bytes are found by their offsets.
            assert!(
                !has_retired || era.layout().varies_from().is_none(),
                "{entry:?}"
            );
        }
    }
}

#[test]
fn a_record_as_stored_keeps_its_bytes_only_where_its_values_do_not_give_them_back() {
    for (name, version, hex, text) in [
        (
            "Economy.Resources",
            "current",
            "08fbffffff",
            r#"{"m_Resource":256,"m_Amount":-5}"#,
        ),
        (
            "Economy.Resources",
            "0",
            "48fbffffff",
            r#"{"m_Resource":256,"m_Amount":-5,"$bytes":"48fbffffff"}"#,
        ),
        (
            "Net.EdgeLane",
            "current",
            "00000000000000803f",
            r#"{"m_EdgeDelta":[0.0,1.0],"$bytes":"00000000000000803f"}"#,
        ),
        (
            "Vehicles.Blocker",
            "0",
            "ffffffff0000c03f",
            r#"{"m_Blocker":null,"m_Type":0,"m_MaxSpeed":7,"$bytes":"ffffffff0000c03f"}"#,
        ),
        (
            "Citizens.Followed",
            "current",
            "0000000002",
            r#"{"m_Priority":0,"m_StartedFollowingAsChild":true,"$bytes":"0000000002"}"#,
        ),
    ] {
        assert_eq!(
            decode(name, &at(version).as_stored(), hex)
                .unwrap()
                .to_string(),
            text
        );
        assert_eq!(encode(name, &at(version), text, Loss::Refuse).unwrap(), hex);
    }
}

#[test]
fn a_retired_value_is_kept_as_stored() {
    let codec = catalogue::declaration("PropertySeeker").unwrap();
    let context = Context::new("1.2.3f1".parse().unwrap(), [""; 0]).as_stored();
    for (retired, has_bytes) in [(0, false), (42, true)] {
        let bytes = [1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 128, 63, retired];
        let records = codec.decode(&bytes, &context).unwrap();
        assert_eq!(records[0].stored_bytes().is_some(), has_bytes);
        assert_eq!(
            codec.encode(&records, &context, Loss::Refuse).unwrap(),
            bytes
        );
    }
}

#[test]
fn stored_bytes_give_way_to_an_edit_or_another_version() {
    let edited = r#"{"m_Resource":2,"m_Amount":-5,"$bytes":"48fbffffff"}"#;
    assert_eq!(
        encode(
            "Economy.Resources",
            &at("0").as_stored(),
            edited,
            Loss::Refuse
        )
        .unwrap(),
        "01fbffffff"
    );
    let old = r#"{"m_Blocker":null,"m_Type":0,"m_MaxSpeed":7,"$bytes":"ffffffff0000c03f"}"#;
    assert_eq!(
        encode("Vehicles.Blocker", &at("current"), old, Loss::Refuse).unwrap(),
        "ffffffff0007"
    );
}

#[test]
fn pollution_data_is_written_in_one_order_and_read_in_another() {
    let (name, current) = ("Prefabs.PollutionData", at("current"));
    let text = r#"{"m_ScaleWithRenters":true,"m_GroundPollution":1.0,"m_AirPollution":2.0,"m_NoisePollution":0.0}"#;
    let hex = encode(name, &current.clone().as_stored(), text, Loss::Refuse).unwrap();
    assert_eq!(hex, "0000803f000000400000000001");
    assert_eq!(
        decode(name, &current.clone().as_stored(), &hex)
            .unwrap()
            .to_string(),
        text
    );
    let loaded = decode(name, &current, &hex).unwrap();
    assert_eq!(
        loaded.get("m_ScaleWithRenters").unwrap().to_string(),
        "false"
    );
}

#[test]
fn a_value_that_its_coded_form_cannot_hold_is_loss() {
    let two_resources = r#"{"m_Resource":6,"m_Amount":1}"#;
    let error = encode(
        "Economy.Resources",
        &at("current"),
        two_resources,
        Loss::Refuse,
    )
    .unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::Loss, Some("m_Resource"))
    );
    assert_eq!(
        error.cause(),
        "this version cannot store 6, which would load as 0"
    );
    assert_eq!(
        encode(
            "Economy.Resources",
            &at("current"),
            two_resources,
            Loss::Allow
        )
        .unwrap(),
        "ff01000000"
    );
}

#[test]
fn a_cut_record_of_varying_size_names_its_place() {
    let error = decode(
        "Pathfind.PathElement",
        &at("current"),
        "070000000000070000002000",
    )
    .unwrap_err();
    assert_eq!(
        (
            error.type_name(),
            error.record(),
            error.field(),
            error.offset()
        ),
        (
            Some("Game.Pathfind.PathElement"),
            Some(1),
            Some("m_TargetDelta[1]"),
            Some(11)
        )
    );
}

#[test]
fn a_later_builds_field_is_there_only_with_its_tag() {
    let (name, later) = ("Citizens.TripNeeded", at("1.6.0f1"));
    let record = decode(name, &later, "ffffffff0100000000ff07").unwrap();
    assert_eq!(record.get("m_Priority").unwrap().to_string(), "7");
    let error = codec(name)
        .encode(&[record], &at("current"), Loss::Refuse)
        .unwrap_err();
    assert_eq!(error.field(), Some("m_Priority"));

    let record = decode(name, &at("current"), "ffffffff0100000000ff").unwrap();
    assert_eq!(record.get("m_Priority"), None);
    assert_eq!(
        codec(name).encode(&[record], &later, Loss::Refuse).unwrap()[10],
        128
    );
}

#[test]
fn skipping_finds_the_entity_in_a_path_node() {
    let bytes = [5, 0, -1, 0, 9, 0].map(i32::to_le_bytes).concat();
    let mut found = Vec::new();
    let mut note = |field: &str, entity: Entity| found.push(format!("{field} {}", entity.number()));
    codec("Net.Lane")
        .at(&at("current"))
        .skip(&mut Reader::new(&bytes), &mut note)
        .unwrap();
    assert_eq!(
        found,
        [
            "m_StartNode.owner 5",
            "m_MiddleNode.owner -1",
            "m_EndNode.owner 9"
        ]
    );
}

#[test]
fn a_batch_gives_fields_only_as_their_own_type() {
    let mut batch = Batch::new(catalogue::declaration("citizen").unwrap(), &at("1.2.3f1"));
    let record = |health| [9, 0, 50, health, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    batch.decode(&[record(70), record(80)].concat()).unwrap();
    batch.decode(&[0; 15]).unwrap_err();
    assert_eq!(
        batch.field::<u8>("m_Health").unwrap().collect::<Vec<_>>(),
        [70, 80]
    );
    assert_eq!(
        batch.field::<u16>("m_State").unwrap().collect::<Vec<_>>(),
        [9, 9]
    );

    let refusal = |error: Option<Error>| error.unwrap().to_string();
    assert!(refusal(batch.field::<Float3>("m_Health").err()).contains("has u8 in m_Health"));
    assert!(refusal(batch.field::<u8>("m_Helth").err()).ends_with("did you mean `m_Health`?"));

    let mut upgraded = Vec::new();
    batch
        .encode_into(&at("current"), Loss::Refuse, &mut upgraded)
        .unwrap();
    assert_eq!((upgraded.len(), upgraded[22 + 3]), (44, 80));
}

#[test]
fn a_layout_names_its_conversions_and_the_parts_that_it_lacks() {
    let oldest = |name| codec(name).history().remove(0).layout().clone();

    let resources = oldest("Economy.Resources");
    let conversions: Vec<_> = resources.slots().iter().map(Slot::conversion).collect();
    assert_eq!(conversions, [Some("bit_number"), None]);
    assert_eq!(
        (resources.derived().count(), resources.is_plain()),
        (0, false)
    );

    let damaged = oldest("Objects.Damaged");
    let absent: Vec<_> = damaged.absent().map(|(name, _)| name).collect();
    assert_eq!(absent, ["m_Damage[0]", "m_Damage[2]"]);
    assert!(!damaged.is_plain());

    let bottleneck = oldest("Net.Bottleneck");
    assert_eq!(
        bottleneck.derived().collect::<Vec<_>>(),
        ["m_MinPos", "m_MaxPos"]
    );
}

#[test]
fn a_narrower_width_is_not_plain_and_a_nested_type_takes_its_fields_gate() {
    let lanes = codec("Net.SlaveLane").history();
    assert!(!lanes[0].layout().is_plain() && lanes.last().unwrap().layout().is_plain());

    let has_node = |era: &Era| {
        let mut slots = era.layout().slots().iter();
        slots.any(|slot| slot.name().starts_with("m_AdditionalStartNode."))
    };
    let eras = codec("Net.ParkingLane").history();
    assert!(!has_node(&eras[0]) && has_node(eras.last().unwrap()));
}

#[test]
fn a_creature_stores_its_queue_only_if_the_radius_is_positive() {
    let size = |radius: f32| {
        let bytes = [&radius.to_le_bytes()[..], &[0; 60]].concat();
        let mut reader = Reader::new(&bytes);
        let mut resolved = codec("Creatures.Creature").at(&Context::current());
        resolved.read(&mut reader).unwrap();
        reader.offset()
    };
    assert_eq!([1.5, 0.0, -1.5, f32::NAN].map(size), [20, 4, 4, 4]);
}

#[test]
fn a_slot_names_its_condition_and_its_conversion_but_not_a_repair() {
    let layout = |name, era: usize| codec(name).history()[era].layout().clone();
    let lane = layout("Net.NodeLane", 1);
    assert_eq!(
        lane.slots().iter().map(Slot::condition).collect::<Vec<_>>(),
        [None, Some("m_Flags & 1 == 1"), Some("m_Flags & 2 == 2")]
    );
    let (converted, repaired) = (layout("Vehicles.CarNavigation", 0), layout("Areas.Area", 0));
    assert_eq!(
        (converted.slots()[1].conversion(), converted.is_converted()),
        (Some("look_rotation"), true)
    );
    assert_eq!(
        (repaired.slots()[0].conversion(), repaired.is_converted()),
        (None, false)
    );
}
