//! Declared structs that hold others, or a version of their own.

use savegate_core::{
    Codec, Component, Context, Entity, ErrorKind, Loss, Version, component, gates,
};

component! {
    struct Meter as "ParkingFees.Meter, ParkingFees" {
        version 2: i32,
        pub fee as "m_Fee": f32,
        pub owner as "m_Owner": Entity,
        pub minutes as "m_Minutes": u16 [since_version 2] else 60,
    }
}

component! {
    struct Tariff as "ParkingFees.Tariff, ParkingFees" {
        pub zone as "m_Zone": u8,
        pub cents as "m_Cents": u32 [since gates::economyFix] else 50,
    }
}

component! {
    struct Sign as "ParkingFees.Sign, ParkingFees" {
        pub side as "m_Side": u8,
        pub tariff as "m_Tariff": Tariff,
    }
}

component! {
    struct Counter as "ParkingFees.Counter, ParkingFees" {
        version 1: u8,
        pub count as "m_Count": u8 [since_version 1] else 9,
    }
}

component! {
    struct Gate as "ParkingFees.Gate, ParkingFees" {
        version 3: u8,
        retired: Counter [since_version 1, before_version 3],
        pub entries as "m_Entries": Counter [since_version 2],
        pub exits as "m_Exits": Counter,
    }
}

#[test]
fn a_version_of_its_own_decides_for_each_record() {
    let context = Context::current();
    let (old, new) = ("010000000000803f07000000", "020000000000803f070000000f00");
    let bytes = hex::decode([old, new].concat()).unwrap();
    let meters = Meter::decode(&bytes, &context).unwrap();
    let meter = |minutes| Meter {
        fee: 1.0,
        owner: Entity::new(7),
        minutes,
    };
    assert_eq!(meters, [meter(60), meter(15)]);

    let upgraded = hex::encode(Meter::encode(&meters, &context).unwrap());
    assert_eq!(upgraded, ["020000000000803f070000003c00", new].concat());

    let (codec, as_stored) = (Meter::declaration(), context.as_stored());
    let records = codec.decode(&bytes, &as_stored).unwrap();
    assert_eq!(
        codec.encode(&records, &as_stored, Loss::Refuse).unwrap(),
        bytes
    );
}

#[test]
fn a_later_version_of_its_own_is_refused() {
    let bytes = hex::decode("010000000000803f07000000030000000000803f070000000f00").unwrap();
    let error = Meter::decode(&bytes, &Context::current()).unwrap_err();
    assert_eq!(
        (error.kind(), error.record(), error.offset(), error.field()),
        (ErrorKind::Malformed, Some(1), Some(12), Some("version"))
    );
    assert!(error.to_string().contains("3 is later than 2"), "{error}");
}

#[test]
fn a_nested_struct_keeps_its_gates_and_its_padding() {
    let (old, context) = (Context::at(Version::ZERO), Context::current());
    let signs = Sign::decode(&[1, 2], &old).unwrap();
    let tariff = Tariff { zone: 2, cents: 50 };
    assert_eq!(signs, [Sign { side: 1, tariff }]);
    assert_eq!(Sign::encode(&signs, &context).unwrap(), [1, 2, 50, 0, 0, 0]);
    assert_eq!(
        signs[0].to_record().to_string(),
        r#"{"m_Side":1,"m_Tariff":{"m_Zone":2,"m_Cents":50}}"#
    );
    let error = Sign::encode(&[Sign::default()], &old).unwrap_err();
    assert_eq!(
        (error.kind(), error.field()),
        (ErrorKind::Loss, Some("m_Tariff"))
    );
}

#[test]
fn nested_structs_have_versions_of_their_own() {
    let context = Context::current();
    let counts = |bytes: &[u8]| {
        let [gate] = Gate::decode(bytes, &context).unwrap()[..] else {
            panic!("{bytes:?} is one gate");
        };
        (gate.entries.count, gate.exits.count)
    };
    assert_eq!(counts(&[0, 1, 5]), (9, 5));
    assert_eq!(counts(&[1, 1, 7, 0]), (9, 9));
    assert_eq!(counts(&[2, 0, 1, 4, 1, 5]), (4, 5));
    assert_eq!(counts(&[3, 0, 1, 5]), (9, 5));
    let gates = Gate::decode(&[2, 0, 1, 4, 0], &context).unwrap();
    assert_eq!(Gate::encode(&gates, &context).unwrap(), [3, 1, 4, 1, 9]);
}
