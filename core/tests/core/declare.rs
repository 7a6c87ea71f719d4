use savegate_core::components::{Curve, Hearse, HearseFlags, UnderConstruction};
use savegate_core::gates::{economyFix, snow};
use savegate_core::tags::{FishResource, TradeCostFix};
use savegate_core::{
    Codec, Component, Context, Entity, ErrorKind, Loss, Value, Version, component, gates,
};

component! {
    struct Strict as "Test.Strict" {
        pub old as "m_Old": u8 [through snow] else 1,
        pub new as "m_New": u16 [after snow, before economyFix] else 2,
    }
}

component! {
    struct Tagged as "Test.Tagged" {
        pub fish as "m_Fish": u8 [with FishResource] else 7,
        pub cost as "m_Cost": u16 [without TradeCostFix],
        pub late as "m_Late": u32 [since snow, with FishResource],
    }
}

component! {
    /// More steps than the kernel unrolls, with padding and a gap too wide for one load.
    struct Wide as "Test.Wide" {
        pub tag as "m_Tag": u8,
        pub first as "m_First": [u64; 9],
        retired: [u8; 37],
        pub spare as "m_Spare": [u8; 20] [before snow] else [9; 20],
        pub last as "m_Last": [u16; 11],
    }
}

fn with_tags(tags: &[&'static str]) -> Context {
    Context::new(Version::CURRENT, tags.iter().copied())
}

fn history_of<T: Component>() -> Vec<(String, usize)> {
    let history = T::declaration().history();
    for era in &history {
        let selected = T::declaration().layout(&era.context());
        assert_eq!(selected.as_ref(), Some(era.layout()), "{era}");
    }
    history
        .iter()
        .map(|era| (era.to_string(), era.layout().size()))
        .collect()
}

#[test]
fn a_new_value_is_all_zeros_and_nulls_whatever_the_defaults_for_decoding() {
    let site = UnderConstruction::default();
    assert_eq!(
        (site.new_prefab, site.progress, site.speed),
        (Entity::NULL, 0, 0)
    );

    let hearse = Hearse::new(
        Entity::new(3),
        HearseFlags::Returning | HearseFlags::AtTarget,
    );
    assert_eq!(
        Hearse::encode(&[hearse], &Context::current()).unwrap(),
        b"\x09\0\0\0\x03\0\0\0\xff\xff\xff\xff\0\0\0\0"
    );
}

#[test]
fn records_are_equal_when_their_bits_are() {
    let timed = |time| {
        let mut hearse = Hearse::default();
        hearse.path_element_time = time;
        hearse
    };
    assert_eq!(timed(f32::NAN), timed(f32::NAN));
    assert_ne!(timed(0.0), timed(-0.0));
}

#[test]
fn a_strict_comparison_puts_the_gate_on_the_older_side() {
    let at_gate = Context::at(snow.version());
    let just_after = Context::at(snow.version().next());
    assert_eq!(
        Strict::decode(&[5], &at_gate).unwrap(),
        [Strict { old: 5, new: 2 }]
    );
    assert_eq!(
        Strict::decode(&[5, 0], &just_after).unwrap(),
        [Strict { old: 1, new: 5 }]
    );
    assert_eq!(
        history_of::<Strict>(),
        [
            ("through snow".into(), 1),
            ("after snow, before economyFix".into(), 2),
            ("since economyFix".into(), 0),
        ]
    );
    let history = Strict::declaration().history();
    assert_eq!(history[0].context().version(), snow.version());
    assert_eq!(history[1].before().unwrap().version(), economyFix.version());
}

#[test]
fn a_layout_of_no_bytes_takes_none() {
    let context = Context::current();
    assert_eq!(
        Strict::encode(&[Strict { old: 1, new: 2 }; 3], &context).unwrap(),
        b""
    );
    assert_eq!(Strict::decode(&[], &context).unwrap(), []);
    assert_eq!(
        Strict::decode(&[0], &context).unwrap_err().kind(),
        ErrorKind::Malformed
    );
}

#[test]
fn every_set_of_tags_has_its_layout() {
    let size = |tags| Tagged::encoded_size(&with_tags(tags));
    assert_eq!(size(&[]), 2);
    assert_eq!(size(&["FishResource"]), 7);
    assert_eq!(size(&["TradeCostFix"]), 0);
    assert_eq!(size(&["TradeCostFix", "Unknown", "FishResource"]), 5);

    let history = history_of::<Tagged>();
    assert_eq!(history.len(), 8);
    assert_eq!(
        history[2],
        (
            "before snow, with FishResource, without TradeCostFix".into(),
            3
        )
    );
}

#[test]
fn a_layout_lists_its_slots_and_its_absent_fields() {
    let layout = Wide::declaration().layout(&Context::current()).unwrap();
    let slots: Vec<_> = (layout.slots().iter())
        .map(|slot| {
            (
                slot.name(),
                slot.shape().to_string(),
                slot.range(),
                slot.is_retired(),
            )
        })
        .collect();
    assert_eq!(
        slots,
        [
            ("m_Tag", "u8".into(), 0..1, false),
            ("m_First", "u64[9]".into(), 1..73, false),
            ("(retired)", "u8[37]".into(), 73..110, true),
            ("m_Last", "u16[11]".into(), 110..132, false),
        ]
    );
    let absent: Vec<_> = layout.absent().collect();
    assert_eq!(absent, [("m_Spare", &Value::List(vec![Value::Int(9); 20]))]);
}

#[test]
fn only_a_filtered_type_has_a_stride() {
    let context = Context::current();
    assert_eq!(Curve::declaration().filter_stride(&context), Some(12));
    assert_eq!(Hearse::declaration().filter_stride(&context), None);
    assert_eq!(history_of::<Curve>(), [("always".into(), 48)]);
}

#[test]
fn wide_records_decode_and_encode_at_every_count() {
    let context = Context::current();
    for count in 0..20 {
        let mut bytes: Vec<u8> = (1..=251).cycle().take(132 * count).collect();
        let records = Wide::decode(&bytes, &context).unwrap();
        assert_eq!(records.len(), count);
        for (record, wire) in records.iter().zip(bytes.chunks_mut(132)) {
            assert_eq!(record.tag, wire[0]);
            assert_eq!(
                record.first.map(u64::to_le_bytes).as_flattened(),
                &wire[1..73]
            );
            assert_eq!(record.spare, [9; 20]);
            assert_eq!(
                record.last.map(u16::to_le_bytes).as_flattened(),
                &wire[110..]
            );
            wire[73..110].fill(0);
        }
        assert_eq!(Wide::encode(&records, &context).unwrap(), bytes);
    }
}

#[test]
fn buffers_are_appended_to_and_an_error_leaves_them_alone() {
    let old = Context::at(gates::constructionSpeed.version().previous());
    let mut sites = vec![UnderConstruction::default()];
    UnderConstruction::decode_into(&[7, 0, 0, 0, 100], &old, &mut sites).unwrap();
    UnderConstruction::decode_into(&[0; 6], &old, &mut sites).unwrap_err();
    assert_eq!(
        sites.iter().map(|site| site.speed).collect::<Vec<_>>(),
        [0, 50]
    );

    let mut bytes = vec![0xaa];
    UnderConstruction::encode_into(&sites, &old, Loss::Refuse, &mut bytes).unwrap_err();
    UnderConstruction::encode_into(&sites, &old, Loss::Allow, &mut bytes).unwrap();
    assert_eq!(bytes, b"\xaa\xff\xff\xff\xff\0\x07\0\0\0\x64");
}

#[test]
fn loss_names_the_record_and_the_field_however_far_in() {
    let old = Context::at(gates::reverseServiceRequests2.version().previous());
    let mut hearses = vec![Hearse::default(); 5000];
    hearses[4321].target_request = Entity::new(0);
    let error = Hearse::encode(&hearses, &old).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Loss);
    assert_eq!(
        (error.record(), error.field()),
        (Some(4321), Some("m_TargetRequest"))
    );
    assert_eq!(
        error.cause(),
        "this version does not store the field, so 0 would load as null"
    );
}

#[test]
fn a_record_converts_only_to_its_own_type_and_only_in_range() {
    let mut record = Strict { old: 3, new: 4 }.to_record();
    assert_eq!(record.to_string(), r#"{"m_Old":3,"m_New":4}"#);
    assert_eq!(
        Strict::from_record(&record).unwrap(),
        Strict { old: 3, new: 4 }
    );
    assert_eq!(
        Hearse::from_record(&record).unwrap_err().kind(),
        ErrorKind::InvalidValue
    );

    record.values_mut()[0] = Value::Int(256);
    assert_eq!(
        Strict::from_record(&record).unwrap_err().to_string(),
        "field m_Old: 256 is out of range for u8 (0 to 255)"
    );
}

#[test]
fn loss_in_a_struct_with_padding_names_its_record_however_far_in() {
    let mut records = vec![Wide::default(); 500];
    for record in &mut records {
        record.spare = [9; 20];
    }
    records[432].spare[19] = 0;
    let error = Wide::encode(&records, &Context::current()).unwrap_err();
    assert_eq!(
        (error.record(), error.field()),
        (Some(432), Some("m_Spare"))
    );
}

#[test]
fn loss_is_seen_whatever_the_stored_fields_hold() {
    let tagless = with_tags(&[]);
    for byte in [0, 1, 7, 255] {
        let record = Tagged {
            fish: 8,
            cost: u16::from_le_bytes([byte; 2]),
            late: 0,
        };
        assert_eq!(
            Tagged::encode(&[record], &tagless).unwrap_err().field(),
            Some("m_Fish")
        );
        let mut site = UnderConstruction::default();
        site.new_prefab = Entity::new(i32::from_le_bytes([byte; 4]));
        (site.progress, site.speed) = (byte, 3);
        let error = UnderConstruction::encode(&[site], &Context::at(Version::ZERO)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Loss);
    }
}

#[test]
fn the_history_has_every_set_of_tags_at_every_gate() {
    let sizes: Vec<usize> = history_of::<Tagged>().iter().map(|it| it.1).collect();
    assert_eq!(sizes, [2, 2, 3, 7, 0, 0, 1, 5]);
}
