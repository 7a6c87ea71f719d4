//! The generated structs, and the compiled loops against the general way.

use savegate_core::components::{
    self, CityStatistic, PathElement, Resource, ResourceStack, Resources, Transform, TripNeeded,
};
use savegate_core::wire::Reader;
use savegate_core::{
    Batch, Codec, Component, Context, Declaration, Entity, Error, Loss, Record, Shape, Value,
    catalogue, for_each_component,
};

macro_rules! defaults {
    ($($type:ty,)*) => {
        vec![$((<$type>::declaration(), <$type>::default().to_record())),*]
    };
}

#[test]
fn every_type_has_a_struct_that_lies_as_the_engine_expects() {
    let all = for_each_component!(defaults);
    // A struct's size is checked on its first use, and null entities show where its fields are.
    for (declaration, record) in &all {
        let blank = Shape::Record(declaration.schema().clone()).blank();
        assert_eq!(Value::Record(record.clone()), blank);
    }
    for entry in catalogue::entries() {
        let name = entry.name().full();
        let is_wanted =
            entry.kind() != catalogue::Kind::Tag && catalogue::declaration(name).is_ok();
        let has_struct = all
            .iter()
            .any(|(known, _)| known.type_name().full() == name);
        assert_eq!(has_struct, is_wanted, "{name}");
    }
}

#[test]
fn structs_hold_converted_varying_and_nested_values() {
    let context = Context::current();
    let stock = Resources::decode(&[2, 5, 0, 0, 0], &context).unwrap();
    assert_eq!((stock[0].resource, stock[0].amount), (Resource(4), 5));

    let bytes = hex::decode("07000000120000003f02".repeat(5)).unwrap();
    let path = PathElement::decode(&bytes, &context).unwrap();
    assert_eq!((path.len(), path[0].target), (5, Entity::new(7)));
    assert_eq!(
        path[4].target_delta.map(f32::to_bits),
        [0.5, 1.0].map(f32::to_bits)
    );
    assert_eq!(PathElement::encode(&path, &context).unwrap(), bytes);

    let mut output = ResourceStack::default();
    (output.resource, output.amount) = (Resource(8), 3);
    let mut process = components::IndustrialProcessData::default();
    process.output = output;
    let bytes = Component::encode(&[process], &context).unwrap();
    assert_eq!(
        components::IndustrialProcessData::decode(&bytes, &context).unwrap(),
        [process]
    );
    let json = process.to_record().to_string();
    assert!(
        json.contains(r#""m_Output":{"m_Resource":8,"m_Amount":3}"#),
        "{json}"
    );

    let lost = Transform::decode(&[0; 28], &context).unwrap();
    assert_eq!(lost[0].rotation[3].to_bits(), 1f32.to_bits());
    assert_eq!(
        size_of::<CityStatistic>(),
        16,
        "no room for what old saves store"
    );
}

#[test]
fn a_later_builds_field_is_in_a_record_only_if_it_has_a_value() {
    let mut trip = TripNeeded::default();
    assert!(TripNeeded::encode(&[trip], &Context::current()).is_ok());
    assert_eq!(trip.to_record().get("m_Priority"), None);
    trip.priority = 3;
    assert_eq!(TripNeeded::from_record(&trip.to_record()).unwrap(), trip);
}

#[test]
fn a_name_that_two_namespaces_have_means_the_released_struct() {
    let name = |declaration: &Declaration| declaration.type_name().full().to_owned();
    assert_eq!(name(components::Node::declaration()), "Game.Net.Node");
    assert_eq!(
        name(components::areas::Node::declaration()),
        "Game.Areas.Node"
    );
}

/// A `RecordCodec` never takes a compiled loop or a composed shuffle, and a batch does if it can.
#[test]
fn batches_and_structs_agree_with_records_in_every_layout() {
    let mut random = fastrand::Rng::with_seed(1);
    let choices = [0, 0, 0, 1, 2, 3, 18, 34, 63, 64, 128, 200];
    let bytes: Vec<u8> = (0..4000).map(|_| random.choice(choices).unwrap()).collect();
    for entry in catalogue::entries() {
        let Ok(declaration) = catalogue::declaration(entry.name().full()) else {
            continue;
        };
        for era in declaration.history() {
            let count = if era.layout().is_plain() { 2 } else { 24 };
            for context in [era.context(), era.context().as_stored()] {
                for empty in [Batch::new, Batch::of_structs] {
                    agree(
                        declaration,
                        &context,
                        empty(declaration, &context),
                        &bytes,
                        count,
                    );
                }
            }
        }
    }
}

fn agree(codec: &Declaration, context: &Context, mut batch: Batch<'_>, bytes: &[u8], count: usize) {
    let name = codec.type_name().full().to_owned();
    let read = |bytes| {
        let (mut resolved, mut reader) = (codec.at(context), Reader::new(bytes));
        let records = (0..count).map(|_| resolved.read(&mut reader).unwrap());
        let records: Vec<_> = records.map(Record::without_stored_bytes).collect();
        (records, reader.offset())
    };
    let ((records, end), mut reader) = (read(bytes), Reader::new(bytes));
    batch.read(&mut reader, count).unwrap();
    assert_eq!(
        (batch.records().collect(), reader.offset()),
        (records.clone(), end),
        "{name}"
    );

    // A batch keeps any byte that it reads as a bool, and a record does not.
    let mut members = codec.schema().members().iter();
    if members.any(|member| *member.shape() == Shape::Bool) {
        return;
    }
    for target in [context, &Context::current()] {
        for loss in [Loss::Allow, Loss::Refuse] {
            let mut encoded = Vec::new();
            let outcome = batch
                .encode_into(target, loss, &mut encoded)
                .map(|()| encoded);
            let report = |error: Error| error.to_string();
            let expected = codec.encode(&records, target, loss);
            assert_eq!(outcome.map_err(report), expected.map_err(report), "{name}");
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_gives_and_takes_the_json_of_the_commands() {
    use savegate_core::components::{Hearse, HearseFlags};

    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Sighting {
        entity: Entity,
        wanted: HearseFlags,
        hearse: Hearse,
    }
    let mut hearse = Hearse::new(Entity::new(4), HearseFlags::Returning);
    hearse.path_element_time = f32::INFINITY;
    let sighting = Sighting {
        entity: Entity::NULL,
        wanted: HearseFlags::AtTarget,
        hearse,
    };
    let json = serde_json::to_string(&sighting).unwrap();
    let record = hearse.to_record();
    assert_eq!(
        json,
        format!(r#"{{"entity":null,"wanted":8,"hearse":{record}}}"#)
    );

    let named = json.replace(":8,", r#":"AtTarget","#);
    assert_eq!(serde_json::from_str::<Sighting>(&named).unwrap(), sighting);
    let error = serde_json::from_str::<Sighting>(&json.replace("m_State", "m_Stat")).unwrap_err();
    assert!(error.to_string().contains("m_Stat"), "{error}");

    let mut trip = TripNeeded::default();
    for priority in [128, 3] {
        trip.priority = priority;
        let json = serde_json::to_value(trip).unwrap();
        assert_eq!(serde_json::from_value::<TripNeeded>(json).unwrap(), trip);
    }
}

#[cfg(feature = "arbitrary")]
#[test]
fn the_properties_hold_for_structs_that_are_repaired_converted_or_varying() {
    use arbitrary::{Arbitrary, Unstructured};
    use savegate_core::properties::ComponentCase;

    fn check<T: Component + for<'a> Arbitrary<'a>>() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let bytes: Vec<u8> = (0..512).map(|_| random.u8(..)).collect();
            let case = ComponentCase::<T>::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
            assert_eq!(case.check(), Ok(()), "{case:?}");
        }
    }
    check::<Transform>();
    check::<Resources>();
    check::<PathElement>();
    check::<TripNeeded>();
}
