//! Layouts, as found by running the reader.

use savegate_core::{Codec, Context, ErrorKind, Loss, Value, gates};

use crate::support::{bytes, component, encode_at, history, subject};

#[test]
fn each_own_version_has_its_layout() {
    let codec = component(
        "float fee; byte days;",
        "w.Write(3); w.Write(fee); w.Write(days);",
        "r.Read(out int version);
        if (version > 3) throw new NotSupportedException();
        if (version == 1) { r.Read(out ushort cents); fee = cents / 100f; } else r.Read(out fee);
        days = 7;
        if (version >= 3) r.Read(out days);",
    );
    assert_eq!(
        history(&codec),
        [
            "version 1: version@0 fee@4 days=7",
            "version 2: version@0 fee@4 days=7",
            "version 3: version@0 fee@4 days@8"
        ]
    );
    assert_eq!(codec.layout(&Context::current()), None);
}

#[test]
fn a_switch_and_a_marker_select_layouts_too() {
    let switch = "r.Read(out byte v); switch (v) { case 1: r.Read(out a); break; case 2: r.Read(out b); r.Read(out a); break; }";
    assert_eq!(
        history(&component(
            "byte a, b;",
            "w.Write((byte)2); w.Write(b); w.Write(a);",
            switch
        )),
        ["v 1: v@0 a@1 b=0", "v 2: v@0 b@1 a@2"]
    );

    let marked = "r.Read(out uint head);
        if (head != uint.MaxValue) { a = head; r.Read(out b); return; }
        r.Read(out byte v); r.Read(out a); if (v >= 2) r.Read(out b);";
    assert_eq!(
        history(&component(
            "uint a; byte b;",
            "w.Write(uint.MaxValue); w.Write((byte)2); w.Write(a); w.Write(b);",
            marked
        )),
        [
            "a up to 4294967294: a@0 b@4",
            "v up to 1: head@0 v@4 a@5 b=0",
            "v from 2: head@0 v@4 a@5 b@9"
        ]
    );
}

#[test]
fn what_follows_a_string_a_count_or_a_condition_varies() {
    let layout = |members, read| history(&component(members, "", read)).concat();
    assert_eq!(
        layout(
            "byte a, b; string s;",
            "r.Read(out a); r.Read(out s); r.Read(out b);"
        ),
        "always: a@0 *s *b"
    );
    assert_eq!(
        layout(
            "bool on; byte a;",
            "r.Read(out on); if (!on) return; r.Read(out a);"
        ),
        "always: on@0 *a"
    );
    assert_eq!(
        layout(
            "List<byte> list;",
            "r.Read(out int n); list = new(); for (int i = 0; i < n; i++) { r.Read(out byte b); list.Add(b); }"
        ),
        "always: n@0 *list[]"
    );
    assert_eq!(
        layout(
            "byte[] all;",
            "all = new byte[9]; for (int i = 0; i < 9; i++) r.Read(out all[i]);"
        ),
        "always: all@0"
    );
}

#[test]
fn a_layout_is_promised_only_if_no_bytes_can_be_refused() {
    let promises = |read| {
        component(
            "byte a; static readonly byte[] k = { 1, 2, 3 };",
            "w.Write(a);",
            read,
        )
        .layout(&Context::current())
        .is_some()
    };
    assert!(promises("r.Read(out a);"));
    assert!(promises("r.Read(out byte b); a = (byte)(b + 1);"));
    assert!(!promises(
        "r.Read(out a); if (a == 77) throw new Exception();"
    ));
    assert!(!promises("r.Read(out byte b); a = k[b];"));
    assert!(!promises(
        "r.Read(out int4 ahead); r.Skip(-16); r.Read(out a);"
    ));
    assert!(!promises("r.Read(out byte b); a = (byte)(100 / b);"));
}

#[test]
fn an_older_layout_is_written_only_if_it_is_fields_in_a_row() {
    let old = Context::at(gates::constructionSpeed.version().previous());
    let gated = |older: &str| {
        let read = format!(
            "if (r.context.version >= Game.Version.constructionSpeed) {{ r.Read(out a); r.Read(out b); }} else {{ {older} }}"
        );
        let codec = component("byte a, b;", "w.Write(a); w.Write(b);", &read);
        encode_at(&codec, r#"{"a":1,"b":2}"#, &old, Loss::Allow)
    };
    assert_eq!(
        gated("r.Read(out b); r.Read(out a);").unwrap(),
        bytes("02 01")
    );
    assert_eq!(
        gated("r.Read(out byte half); a = (byte)(half * 2);")
            .unwrap_err()
            .kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_nested_type_is_shown_at_the_newest_version_that_it_takes() {
    let nested = "struct N : ISerializable {
        public byte a, b;
        public void Serialize<W>(W w) where W : IWriter { w.Write((byte)1); w.Write(a); w.Write(b); }
        public void Deserialize<R>(R r) where R : IReader {
            r.Read(out byte v); if (v > 1) throw new Exception(); r.Read(out a); if (v == 1) r.Read(out b);
        }
    } N n;";
    let read = "r.Read(out byte version); if (version != 7) throw new Exception(); r.Read(out n);";
    assert_eq!(
        history(&component(nested, "w.Write((byte)7); w.Write(n);", read)),
        ["version 7: version@0 v@1 n.a@2 *n.b"]
    );
}

#[test]
fn the_limit_on_a_map_counts_each_cells_numbers() {
    let members = "NativeArray<Game.Net.Curve> cells = new(1 << 16, Allocator.Persistent);";
    let map = subject(
        "class T : GameSystemBase, ISerializable",
        members,
        "w.Write(cells);",
        "r.Read(cells);",
    );
    assert_eq!(
        map.source().unwrap().obstacle().unwrap().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_map_is_decoded_up_to_a_limit_that_is_no_fault_of_its_bytes() {
    let map = |cells: usize| {
        let members = format!("NativeArray<byte> cells = new({cells}, Allocator.Persistent);");
        subject(
            "class T : GameSystemBase, ISerializable",
            &members,
            "w.Write(cells);",
            "r.Read(cells);",
        )
    };
    let records = map(1 << 16)
        .decode(&vec![7; 1 << 16], &Context::current())
        .unwrap();
    assert_eq!(
        records[0].get("cells"),
        Some(&Value::List(vec![Value::Int(7); 1 << 16]))
    );
    let cut = map(1 << 16)
        .decode(&[7; 5000], &Context::current())
        .unwrap_err();
    assert_eq!((cut.field(), cut.offset()), (Some("cells[]"), Some(5000)));
    assert_eq!(history(&map(1 << 16)), ["always: *cells[]"]);
    assert_eq!(
        map(1 << 20)
            .decode(&vec![7; 1 << 20], &Context::current())
            .unwrap_err()
            .kind(),
        ErrorKind::OverLimit
    );
}

#[test]
fn a_date_is_a_version_and_a_code_is_no_field() {
    let read = "r.Read(out int date); if (date != 20250101) throw new Exception();
        r.Read(out a); r.Read(out byte code); if (a > 5 && (code & 1) == 0) r.Read(out b); else b = code;";
    assert_eq!(
        history(&component("byte a, b;", "", read)),
        ["date 20250101: date@0 a@4 code@5 *b"]
    );
}

#[test]
fn a_reader_that_can_skip_nested_values_is_not_led_ever_deeper() {
    let codec = component(
        "int a;
        static void Skip<R>(R r) where R : IReader {
            r.Read(out byte tag);
            if (tag == 9) { Skip(r); Skip(r); } else r.Read(out int _);
        }",
        "w.Write(a); w.Write((byte)1); w.Write(0);",
        "r.Read(out a); Skip(r);",
    );
    let [era] = &codec.history()[..] else {
        panic!("it has one layout");
    };
    // `a`, a tag, and twice a tag with its number.
    assert_eq!(era.layout().slots().len(), 6);
}
