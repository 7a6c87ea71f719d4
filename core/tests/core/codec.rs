use std::io::{self, Read};

use savegate_core::components::{Hearse, UnderConstruction};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{
    Codec, Component, Context, Entity, Error, ErrorKind, Loss, Member, Record, RecordCodec,
    Records, Registry, Schema, Shape, TypeName, Value, gates,
};

/// A codec of varying size that implements only what the trait requires.
struct Names {
    name: TypeName,
    schema: Schema,
}

impl Names {
    fn new(shape: Shape) -> Self {
        Self {
            name: TypeName::new("Test.Names"),
            schema: [Member::new("m_Name", shape)].into_iter().collect(),
        }
    }

    fn record(&self, value: &Value) -> Record {
        Record::from_fn(&self.schema, |_, _| value.clone())
    }
}

impl Codec for Names {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn schema(&self) -> &Schema {
        &self.schema
    }

    fn at(&self, _: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(self)
    }
}

impl RecordCodec for &Names {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        Record::try_from_fn(&self.schema, |_, member| member.shape().read(reader))
    }

    fn write(&mut self, record: &Record, _: Loss, writer: &mut Writer) -> Result<(), Error> {
        self.schema.members()[0]
            .shape()
            .write(&record.values()[0], writer)
    }
}

/// Fails when read, so whatever is chained before it is all that a test allows to be read.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

fn text(text: &str) -> Value {
    Value::String(text.into())
}

fn streamed(codec: &dyn Codec, bytes: &[u8]) -> Result<Vec<Record>, Error> {
    Records::new(codec, &Context::current(), bytes).collect()
}

#[test]
fn records_of_varying_size_need_only_a_reader_and_a_writer() {
    let (names, context) = (Names::new(Shape::String), Context::current());
    let records = [names.record(&text("ab")), names.record(&text(""))];
    let bytes = names.encode(&records, &context, Loss::Refuse).unwrap();
    assert_eq!(bytes, b"\x02\0\0\0ab\0\0\0\0");
    assert_eq!(names.decode(&bytes, &context).unwrap(), records);

    assert_eq!(
        (names.layout(&context), names.filter_stride(&context)),
        (None, None)
    );
    assert_eq!(names.history(), []);
}

#[test]
fn skipping_a_record_shows_its_entities() {
    let (names, mut found) = (Names::new(Shape::Entity), Vec::new());
    let mut reader = Reader::new(&[7, 0, 0, 0, 9]);
    let mut note = |field: &str, entity: Entity| found.push((field.to_owned(), entity.number()));
    (names.at(&Context::current()).skip(&mut reader, &mut note)).unwrap();
    assert_eq!(
        (found, reader.rest()),
        (vec![("m_Name".to_owned(), 7)], &[9][..])
    );
}

#[test]
fn an_error_counts_records_in_both_directions() {
    let (names, context) = (Names::new(Shape::String), Context::current());
    let error = names
        .decode(b"\x01\0\0\0a\xff\xff\xff\xff", &context)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "Test.Names at 1.4.2f1 [5996.32957], record 1, field m_Name, byte 5: the length -1 is negative"
    );

    let records = [names.record(&text("a")), names.record(&Value::Int(3))];
    let error = names.encode(&records, &context, Loss::Refuse).unwrap_err();
    assert_eq!(
        (error.record(), error.cause()),
        (Some(1), "expected string, found 3")
    );
}

#[test]
fn records_of_no_bytes_cannot_explain_any() {
    let empty = Names::new(Shape::Array(Shape::Bool.into(), 0));
    for result in [
        empty.decode(&[1], &Context::current()),
        streamed(&empty, &[1]),
    ] {
        let error = result.unwrap_err();
        assert_eq!(
            (error.kind(), error.offset()),
            (ErrorKind::Malformed, Some(0))
        );
    }
}

#[test]
fn a_cut_names_its_place_and_the_layouts_that_would_fit() {
    let context = Context::current();
    let errors = [
        UnderConstruction::decode(&[0; 20], &context).unwrap_err(),
        UnderConstruction::declaration()
            .decode(&[0; 20], &context)
            .unwrap_err(),
        streamed(&UnderConstruction::declaration(), &[0; 20]).unwrap_err(),
    ];
    for error in errors {
        assert_eq!(
            error.to_string(),
            "Game.Objects.UnderConstruction at 1.4.2f1 [5996.32957], record 3, field m_NewPrefab, \
             byte 18: the input ends after 2 of the 4 bytes needed here; the length would fit the \
             4-byte layout (before constructionProgress) or the 5-byte layout (since \
             constructionProgress, before constructionSpeed)"
        );
        assert_eq!(error.type_name(), Some("Game.Objects.UnderConstruction"));
        assert!(error.to_string().contains(&context.version().to_string()));
        assert_eq!(
            error.fitting_layouts()[1].since().unwrap().gate(),
            gates::constructionProgress
        );
    }
}

#[test]
fn a_long_stream_decodes_as_one_block_does() {
    let bytes: Vec<u8> = (0..=250).cycle().take(6 * 50_001).collect();
    let codec = UnderConstruction::declaration();
    let whole = codec.decode(&bytes, &Context::current()).unwrap();
    assert_eq!(whole.len(), 50_001);
    assert!(streamed(&codec, &bytes).unwrap() == whole);

    let error = streamed(&codec, &bytes[..300_005]).unwrap_err();
    assert_eq!(
        (error.record(), error.offset()),
        (Some(50_000), Some(300_005))
    );
    let fitting: Vec<_> = error
        .fitting_layouts()
        .iter()
        .map(|it| it.layout().size())
        .collect();
    assert_eq!(fitting, [5]);
}

#[test]
fn a_stream_may_be_empty_or_end_just_where_a_read_does() {
    for count in [0, 1 << 12, 1 << 13] {
        let records = streamed(&Hearse::declaration(), &vec![0; 16 * count]);
        assert_eq!(records.unwrap().len(), count);
    }
}

#[test]
fn a_stream_holds_a_record_longer_than_its_buffer() {
    let names = Names::new(Shape::String);
    let records = [
        names.record(&text(&"é".repeat(200_000))),
        names.record(&text("end")),
    ];
    let bytes = names
        .encode(&records, &Context::current(), Loss::Refuse)
        .unwrap();
    assert!(streamed(&names, &bytes).unwrap() == records);
}

#[test]
fn a_stream_is_read_only_as_far_as_needed_and_ends_at_its_first_error() {
    let codec = Hearse::declaration();
    let input = io::repeat(0).take(1 << 20).chain(Broken);
    let mut records = Records::new(&codec, &Context::current(), input);
    assert_eq!(records.by_ref().take(1 << 16).flatten().count(), 1 << 16);
    assert_eq!(
        format!("{records:?}"),
        r#"Records { type: "Game.Vehicles.Hearse", offset: 1048576, .. }"#
    );

    let error = records.next().unwrap().unwrap_err();
    assert_eq!(
        (error.kind(), &*error.to_string()),
        (ErrorKind::Io, "the disk is gone")
    );
    assert!(records.next().is_none());
}

#[test]
fn a_stream_is_not_read_again_once_it_has_ended_or_shown_itself_malformed() {
    /// Ends once, as a terminal does, and then has more.
    struct Terminal<'a>(std::slice::Iter<'a, &'a [u8]>);

    impl Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.next().copied().unwrap_or_default().read(buffer)
        }
    }

    let (names, context) = (Names::new(Shape::String), Context::current());
    let reads: [&[u8]; 3] = [&[0; 4], &[], &[0; 4]];
    let typed = Terminal(reads.iter());
    assert_eq!(Records::new(&names, &context, typed).count(), 1);

    let negative = io::repeat(0xff).take(1 << 20).chain(Broken);
    let results: Vec<_> = Records::new(&names, &context, negative).collect();
    assert!(matches!(&results[..], [Err(error)] if error.kind() == ErrorKind::Malformed));
}

#[test]
fn a_codec_that_has_not_opted_in_refuses_to_read_as_stored() {
    let (names, current) = (Names::new(Shape::String), Context::current());
    let refusal = names.resolve(&current.clone().as_stored()).err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
    let stored = current.clone().as_stored();
    let streamed = Records::new(&names, &stored, io::empty()).next().unwrap();
    assert_eq!(streamed.unwrap_err().cause(), refusal.cause());
    assert_eq!(
        names.decode(&[], &stored).unwrap_err().cause(),
        refusal.cause()
    );
    assert!(names.resolve(&names.as_stored_if_able(&current)).is_ok());
    assert!(
        UnderConstruction::declaration()
            .as_stored_if_able(&current)
            .is_as_stored()
    );
}

#[test]
fn loss_is_whatever_the_games_reader_would_not_bring_back() {
    let registry = Registry::built_in();
    let (current, oldest) = (
        Context::current(),
        Context::at(savegate_core::Version::ZERO),
    );
    for (name, context, json, field) in [
        (
            "Transform",
            &current,
            r#"{"m_Position":[1e9,0,0],"m_Rotation":[0,0,0,1]}"#,
            "m_Position",
        ),
        (
            "PollutionData",
            &current,
            r#"{"m_ScaleWithRenters":true,"m_GroundPollution":1.1,"m_AirPollution":2,"m_NoisePollution":3}"#,
            "m_GroundPollution",
        ),
        (
            "PrefabID",
            &oldest,
            r#"{"m_Type":"ObjectGeometryPrefab","m_Name":"Oak"}"#,
            "m_Type",
        ),
    ] {
        let codec = registry.find(name).unwrap();
        let records = [savegate_core::json::parse_record(codec.schema(), json).unwrap()];
        let error = codec.encode(&records, context, Loss::Refuse).unwrap_err();
        assert_eq!(
            (error.kind(), error.field()),
            (ErrorKind::Loss, Some(field))
        );

        let as_stored = context.clone().as_stored();
        let bytes = codec.encode(&records, &as_stored, Loss::Refuse).unwrap();
        assert_eq!(codec.decode(&bytes, &as_stored).unwrap(), records);
        assert_eq!(codec.encode(&records, context, Loss::Allow).unwrap(), bytes);
    }
}
