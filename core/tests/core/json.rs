use savegate_core::components::{Hearse, VehicleWorkType};
use savegate_core::{Codec, Component, Error, FieldType, Integer, Member, Shape, Value, json};

const HEARSE: &str =
    r#"{"m_State":1,"m_TargetCorpse":2,"m_TargetRequest":null,"m_PathElementTime":0.5}"#;

fn parse(shape: &Shape, text: &str) -> Result<Value, String> {
    let schema = [Member::new("x", shape.clone())].into_iter().collect();
    match json::parse_record(&schema, &format!(r#"{{"x":{text}}}"#)) {
        Ok(record) => Ok(record.values()[0].clone()),
        Err(error) => Err(error.cause().to_owned()),
    }
}

fn flags() -> Shape {
    savegate_core::components::HearseFlags::shape()
}

/// The line of each record in `text`.
fn lines(text: &str) -> Result<Vec<u64>, Error> {
    let mut lines = Vec::new();
    json::read_records(
        Hearse::declaration().schema(),
        text.as_bytes(),
        |_, line| {
            lines.push(line);
            Ok::<_, Error>(())
        },
    )?;
    Ok(lines)
}

#[test]
fn input_takes_more_spellings_than_output_gives() {
    let hash = r#""0123456789ABCDEF0123456789abcdef""#;
    for (shape, text, printed) in [
        (flags(), r#""Returning|AtTarget""#, "9"),
        (flags(), r#""Returning, 128""#, "129"),
        (VehicleWorkType::shape(), r#""Collect""#, "2"),
        (
            Shape::Int(Integer::I64),
            r#""-9007199254740993""#,
            "-9007199254740993",
        ),
        (Shape::F32, "0.10000000149011612", "0.1"),
        (Shape::F32, "3", "3.0"),
        (Shape::F32, r#""-Infinity""#, r#""-Infinity""#),
        (Shape::Entity, "-1", "null"),
        (Shape::String, r#""\ud83d\u0041""#, r#""\ud83dA""#),
        (Shape::Hash, hash, &hash.to_lowercase()),
    ] {
        assert_eq!(parse(&shape, text).unwrap().to_string(), printed);
    }
}

#[test]
fn a_decimal_goes_straight_to_its_fields_width() {
    let expected = Value::F32(f32::from_bits(0x15ae_43fd));
    assert_eq!(parse(&Shape::F32, "7.038531e-26"), Ok(expected));
}

#[test]
fn nothing_is_wrapped_rounded_or_guessed() {
    for (shape, text, cause) in [
        (Shape::Int(Integer::U8), "-1", "out of range for u8"),
        (Shape::Int(Integer::U8), "1.5", "expected an integer"),
        (Shape::Int(Integer::U8), r#""1""#, "expected an integer"),
        (
            Shape::Int(Integer::U64),
            &"9".repeat(50),
            "out of range for u64",
        ),
        (Shape::F32, "3.5e38", "in range for f32"),
        (Shape::F32, r#""NaN(0x3f800000)""#, "expected a number"),
        (Shape::F32, "null", "expected a number"),
        (Shape::Entity, "2147483648", "an entity's number"),
        (Shape::Bool, "1", "true or false"),
        (Shape::Char, r#""ab""#, "one UTF-16 code unit"),
        (Shape::Hash, r#""abc""#, "32 hex digits"),
        (
            Shape::Hash,
            &format!(r#""+{}""#, "0".repeat(31)),
            "32 hex digits",
        ),
        (<[f32; 3]>::shape(), "[1,2]", "an array of 3"),
        (flags(), r#""Retuning""#, "Returning"),
        (
            VehicleWorkType::shape(),
            r#""Harvest|Move""#,
            "has no member",
        ),
    ] {
        let refusal = parse(&shape, text).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_field_that_is_missing_misspelt_or_repeated_is_refused() {
    for (from, to, message) in [
        (r#""m_State":1,"#, "", "line 1, field m_State: is missing"),
        (
            "m_State",
            "m_Stat",
            "line 1, field m_Stat: no such field; did you mean",
        ),
        (
            "m_TargetCorpse",
            "m_State",
            "line 1, field m_State: is given twice",
        ),
    ] {
        let refusal = lines(&HEARSE.replace(from, to)).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn records_may_be_spaced_in_any_way_or_be_one_array() {
    let pretty = HEARSE.replace(',', ",\r\n");
    assert_eq!(
        lines(&format!("\n{HEARSE}\r\n\r\n{pretty} {HEARSE}")).unwrap(),
        [2, 4, 7]
    );
    assert_eq!(
        lines(&format!("\n[\n{pretty},\n{HEARSE}\n]\n")).unwrap(),
        [3, 7]
    );
    assert!(lines(" \n").unwrap().is_empty());
}

#[test]
fn an_error_has_the_line_of_the_value_at_fault() {
    let bad = HEARSE.replace(',', ",\n").replace("0.5", "true");
    assert_eq!(
        lines(&format!("{HEARSE}\n{bad}")).unwrap_err().line(),
        Some(5)
    );
    assert_eq!(
        lines(&format!("[{HEARSE},\n{bad}]")).unwrap_err().line(),
        Some(5)
    );
    assert_eq!(
        lines(&format!("{HEARSE}\n\n{{oops")).unwrap_err().line(),
        Some(3)
    );
}

fn read(fields: &[&str], json: &str) -> Result<Vec<String>, String> {
    let byte = |name: &&str| Member::new(*name, Shape::Int(Integer::U8));
    let mut records = Vec::new();
    json::read_records(
        &fields.iter().map(byte).collect(),
        json.as_bytes(),
        |record, _| {
            records.push(record.to_string());
            Ok(())
        },
    )
    .map(|()| records)
    .map_err(|error: Error| error.to_string())
}

#[test]
fn a_buffer_gives_its_elements() {
    let rows =
        r#"{"entity":4,"items":[{"a":1},{"a":2}]} {"entity":5,"items":[]} {"items":[{"a":3}]}"#;
    assert_eq!(
        read(&["a"], rows).unwrap(),
        [r#"{"a":1}"#, r#"{"a":2}"#, r#"{"a":3}"#]
    );
}

#[test]
fn a_bad_element_is_named_with_its_line() {
    assert_eq!(
        read(&["a"], "{\"items\":[{\"a\":1},\n{\"a\":256}]}").unwrap_err(),
        "line 2, field items[1].a: 256 is out of range for u8 (0 to 255)"
    );
    assert_eq!(
        read(&["a"], r#"{"items":7}"#).unwrap_err(),
        "line 1, field items: expected an array, found 7"
    );
}

#[test]
fn a_field_may_have_the_name_of_a_rows_own_key() {
    assert_eq!(
        read(&["items"], r#"{"entity":9,"items":7}"#).unwrap(),
        [r#"{"items":7}"#]
    );
    assert_eq!(
        read(&["entity"], r#"{"entity":7}"#).unwrap(),
        [r#"{"entity":7}"#]
    );
    assert_eq!(
        read(
            &["entity", "entity_"],
            r#"{"entity":9,"entity__":1,"entity_":2}"#
        )
        .unwrap(),
        [r#"{"entity":1,"entity_":2}"#]
    );
}

#[test]
fn a_float_is_its_shortest_decimal_and_the_even_one_of_two() {
    for (value, text) in [
        (2450.0 + 25.0 / 32.0, "2450.7812"),
        (-0.0, "-0.0"),
        (0.1, "0.1"),
    ] {
        assert_eq!(Value::F32(value).to_string(), text);
    }
    let longest = Value::F64(-f64::MIN_POSITIVE);
    assert_eq!(longest.to_string(), "-2.2250738585072014e-308");
}

#[test]
fn a_row_has_its_entity_then_its_content_then_its_extra_keys() {
    use savegate_core::json::{Content, Row};
    use savegate_core::{Entity, Record};

    let record = |names: &[&str]| {
        let schema = names
            .iter()
            .map(|name| Member::new(*name, Shape::Bool))
            .collect();
        Record::from_fn(&schema, |_, _| Value::Bool(true))
    };
    let (own, extra) = (record(&["entity", "entity_"]), record(&["prefab"]));
    let row = |content, extra| {
        Row {
            entity: Entity::new(7),
            content,
            extra,
        }
        .to_string()
    };
    assert_eq!(row(Content::Tag, None), r#"{"entity":7}"#);
    assert_eq!(
        row(Content::Record(&own), Some(&extra)),
        r#"{"entity":7,"entity__":true,"entity_":true,"prefab":true}"#
    );
    assert_eq!(
        row(Content::Items(std::slice::from_ref(&extra)), None),
        r#"{"entity":7,"items":[{"prefab":true}]}"#
    );
}

#[test]
fn values_keep_their_json_form_inside_another_types() {
    let values = [
        Value::Int(u64::MAX.into()),
        Value::F32(0.1),
        Value::F32(f32::NEG_INFINITY),
        Value::String(vec![0xd83d, 0x9b].into()),
    ];
    assert_eq!(
        serde_json::to_string(&("before", values)).unwrap(),
        r#"["before",[18446744073709551615,0.1,"-Infinity","\ud83d\u009b"]]"#
    );
}
