use savegate_core::wire::{Reader, Writer};
use savegate_core::{EnumShape, Integer, Member, Shape, Value};

fn pair() -> Shape {
    let members = [
        Member::new("m_On", Shape::Bool),
        Member::new("m_Ids", Shape::List(Shape::Int(Integer::I16).into())),
    ];
    Shape::Record(members.into_iter().collect())
}

#[test]
fn every_shape_has_its_bytes_and_its_json() {
    let signed_enum = EnumShape::new("Mode", Integer::I8, [("Off", -1)]);
    let cases: [(Shape, &[u8], &str); 13] = [
        (Shape::Bool, b"\x01", "true"),
        (Shape::BoolLanes(3), b"\x06", "[false,true,true]"),
        (Shape::Int(Integer::I16), b"\0\x80", "-32768"),
        (Shape::Int(Integer::U64), &[0xff; 8], "18446744073709551615"),
        (Shape::Enum(signed_enum.into()), b"\xff", "255"),
        (Shape::F32, b"\0\0\0\x80", "-0.0"),
        (
            Shape::F64,
            b"\x01\0\0\0\0\0\xf8\x7f",
            r#""NaN(0x7ff8000000000001)""#,
        ),
        (Shape::Entity, &[0xff; 4], "null"),
        (Shape::Char, b"\xc3\xa9", r#""é""#),
        (Shape::String, b"\x02\0\0\0\"\n", r#""\"\n""#),
        (Shape::Version, b"\x01\x07\0\0\0\0\0\0\0\0\0\0\0", r#""7""#),
        (
            Shape::Array(Shape::Bool.into(), 2),
            b"\0\x01",
            "[false,true]",
        ),
        (
            pair(),
            b"\x01\x01\0\0\0\xfe\xff",
            r#"{"m_On":true,"m_Ids":[-2]}"#,
        ),
    ];
    for (shape, bytes, json) in cases {
        let value = shape.read(&mut Reader::new(bytes)).unwrap();
        assert_eq!(value.to_string(), json);
        let mut writer = Writer::new();
        shape.write(&value, &mut writer).unwrap();
        assert_eq!(writer.as_bytes(), bytes, "{shape}");
        assert_ne!(value == shape.blank(), shape != Shape::Entity, "{shape}");
    }
}

#[test]
fn an_error_gives_the_path_into_a_nested_value() {
    let error = pair()
        .read(&mut Reader::new(b"\x01\x02\0\0\0\x07\0\x08"))
        .unwrap_err();
    assert_eq!((error.field(), error.offset()), (Some("m_Ids[1]"), Some(7)));
}

#[test]
fn a_value_of_another_shape_is_refused() {
    for (shape, value) in [
        (Shape::F32, Value::F64(1.0)),
        (Shape::Char, Value::String("ab".into())),
        (Shape::BoolLanes(2), Value::List(vec![Value::Bool(true)])),
        (Shape::BoolLanes(1), Value::List(vec![Value::Int(1)])),
        (Shape::Array(Shape::F32.into(), 3), Value::List(Vec::new())),
    ] {
        let error = shape.write(&value, &mut Writer::new()).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("expected {shape}, found {value}")
        );
    }
}

#[test]
fn an_integer_wraps_as_a_csharp_cast_does() {
    assert_eq!(Integer::I8.range(), -128..=127);
    assert_eq!(Integer::U32.range(), 0..=0xffff_ffff);
    assert_eq!(
        [
            Integer::I8.wrap(200),
            Integer::U8.wrap(-1),
            Integer::U16.wrap(65_537)
        ],
        [-56, 255, 1]
    );
}
