//! What a record holds.

use savegate_core::{Codec, Context, ErrorKind, Loss};

use crate::support::{both_ways, bytes, component, decode, encode, encode_at, subject};

#[test]
fn every_primitive_keeps_its_bits() {
    for (ty, hex, json) in [
        ("bool", "01", "true"),
        ("sbyte", "ff", "-1"),
        ("ulong", "ffffffffffffffff", "18446744073709551615"),
        ("float", "0100807f", r#""NaN(0x7f800001)""#),
        ("double", "0000000000000080", "-0.0"),
        ("char", "c3a5", r#""å""#),
        ("string", "02000000 41 eda080", r#""A\ud800""#),
        ("Entity", "ffffffff", "null"),
        ("Entity", "feffffff", "-2"),
        ("Entity", "ffffff7f", "2147483647"),
        ("bool3", "05", "[true,false,true]"),
        ("int2", "01000000 ffffffff", "[1,-1]"),
        ("Color32", "01020304", "[1,2,3,4]"),
        (
            "quaternion",
            "00000000 00000000 00000000 0000803f",
            "[0.0,0.0,0.0,1.0]",
        ),
        (
            "Colossal.Hash128",
            "01000000 02000000 03000000 04000000",
            r#""00000001000000020000000300000004""#,
        ),
        ("Colossal.Version", "01 0700000000000000 00000000", r#""7""#),
    ] {
        let codec = component(&format!("{ty} a;"), "w.Write(a);", "r.Read(out a);");
        both_ways(&codec, hex, &format!(r#"{{"a":{json}}}"#));
    }
}

#[test]
fn an_enum_is_the_unsigned_number_on_the_wire_and_takes_names() {
    let codec = component(
        "enum E { None = -1, Big = 2 } E e;",
        "w.Write((sbyte)e);",
        "r.Read(out sbyte b); e = (E)b;",
    );
    both_ways(&codec, "ff", r#"{"e":255}"#);
    assert_eq!(encode(&codec, r#"{"e":"None"}"#).unwrap(), [0xff]);
}

#[test]
fn a_field_that_is_not_saved_is_left_out() {
    let codec = component(
        "byte a; int cache; bool dirty;",
        "w.Write(a);",
        "r.Read(out a); dirty = true;",
    );
    both_ways(&codec, "07", r#"{"a":7}"#);
}

#[test]
fn a_field_that_foreign_code_works_out_is_left_out_and_never_made_up() {
    let read = "r.Read(out a); length = Geometry.Length(a);";
    both_ways(
        &component("byte a; float length;", "w.Write(a);", read),
        "07",
        r#"{"a":7}"#,
    );

    let codec = component(
        "byte a; int b;",
        "w.Write(a); w.Write(b);",
        "r.Read(out a); r.Read(out int id); b = Table.Find(id);",
    );
    assert_eq!(codec.source().unwrap().left_out(), ["b"]);
    assert_eq!(decode(&codec, "07 01000000").unwrap(), r#"{"a":7}"#);
    assert_eq!(
        encode(&codec, r#"{"a":7}"#).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_system_has_its_collections_nested_classes_and_static_state() {
    let codec = subject(
        "class T : GameSystemBase, IDefaultSerializable",
        "class Stop : ISerializable {
            public byte n;
            public void Serialize<W>(W w) where W : IWriter => w.Write(n);
            public void Deserialize<R>(R r) where R : IReader => r.Read(out n);
        }
        Dictionary<string, Stop> stops = new();
        static byte level;
        public void SetDefaults(Context c) { }",
        "w.Write(level); w.Write(stops.Count); foreach (var it in stops) { w.Write(it.Key); w.Write(it.Value); }",
        "r.Read(out level); r.Read(out int count); stops.Clear();
        for (int i = 0; i < count; i++) { r.Read(out string name); var stop = new Stop(); r.Read(stop); stops[name] = stop; }",
    );
    both_ways(
        &codec,
        "09 01000000 01000000 41 05",
        r#"{"stops":[{"Key":"A","Value":{"n":5}}],"T.level":9}"#,
    );
}

#[test]
fn a_block_gets_its_length_and_its_unknown_end_is_passed_over() {
    let codec = component(
        "byte a;",
        "var b = w.Begin(); w.Write(a); w.End(b);",
        "var b = r.Begin(); r.Read(out a); r.End(b);",
    );
    both_ways(&codec, "01000000 07", r#"{"a":7}"#);
    assert_eq!(
        decode(&codec, "03000000 07 aaaa 01000000 08").unwrap(),
        r#"{"a":7}{"a":8}"#
    );
}

#[test]
fn a_value_that_would_not_come_back_is_refused_unless_that_is_allowed() {
    let codec = component(
        "float a;",
        "w.Write((byte)(a * 4));",
        "r.Read(out byte b); a = b / 4f;",
    );
    both_ways(&codec, "0a", r#"{"a":2.5}"#);
    let error = encode(&codec, r#"{"a":2.6}"#).unwrap_err();
    assert_eq!(
        (error.kind(), error.field(), error.cause()),
        (ErrorKind::Loss, Some("a"), "2.6 would load as 2.5")
    );
    assert_eq!(
        encode_at(&codec, r#"{"a":2.6}"#, &Context::current(), Loss::Allow).unwrap(),
        bytes("0a")
    );
}

#[test]
fn bytes_that_the_reader_would_not_take_are_never_given_out() {
    let codec = component("byte a;", "w.Write(a); w.Write(a);", "r.Read(out a);");
    let error = encode_at(&codec, r#"{"a":1}"#, &Context::current(), Loss::Allow).unwrap_err();
    assert!(error.cause().ends_with("it leaves 1 of 2 bytes"), "{error}");
}

#[test]
fn a_type_that_holds_itself_is_read_whole_and_says_what_it_cannot_show() {
    let codec = subject(
        "class T : ISerializable",
        "byte a; List<T> kids = new();",
        "w.Write(a); w.Write((byte)kids.Count); foreach (var kid in kids) w.Write(kid);",
        "r.Read(out a); r.Read(out byte n); for (int i = 0; i < n; i++) { var kid = new T(); r.Read(kid); kids.Add(kid); }",
    );
    assert_eq!(
        decode(&codec, "01 01 0200 03 00").unwrap(),
        r#"{"a":1}{"a":3}"#
    );
    assert_eq!(codec.source().unwrap().left_out(), ["kids"]);
    assert_eq!(
        encode(&codec, r#"{"a":1}"#).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}
