//! Where a reader fails, and when it cannot tell.

use savegate_core::{Codec, Context, Error, ErrorKind, Records};

use crate::support::{component, decode};

fn place(error: &Error) -> (ErrorKind, Option<u64>, Option<&str>, Option<u64>, String) {
    let line = error.source_line().unwrap().to_string();
    (
        error.kind(),
        error.record(),
        error.field(),
        error.offset(),
        line,
    )
}

#[test]
fn a_cut_record_names_the_field_that_the_read_was_for() {
    let codec = component(
        "byte a; float2 b;",
        "",
        "r.Read(out a);\nr.Read(out float2 local);\nb = local;",
    );
    let error = decode(&codec, "01 0000000000000000 02 0000000000").unwrap_err();
    assert_eq!(
        place(&error),
        (
            ErrorKind::Truncated,
            Some(1),
            Some("b"),
            Some(10),
            "T.cs:4".into()
        )
    );
    assert_eq!(
        error.cause(),
        "the input ends after 5 of the 8 bytes needed here"
    );
}

#[test]
fn an_exception_names_the_value_that_led_to_it() {
    let codec = component(
        "byte a;",
        "",
        "r.Read(out byte version); r.Read(out a);\nif (version > 2) throw new NotSupportedException();",
    );
    let error = decode(&codec, "0207 0907").unwrap_err();
    assert_eq!(
        place(&error),
        (
            ErrorKind::Malformed,
            Some(1),
            Some("version"),
            Some(2),
            "T.cs:4".into()
        )
    );
    assert!(
        error.cause().starts_with("it holds 9, and `throw new"),
        "{error}"
    );
}

#[test]
fn a_false_count_is_the_fault_of_the_bytes_and_takes_no_memory() {
    let codec = component(
        "byte[] all;",
        "",
        "r.Read(out int n); all = new byte[n]; for (int i = 0; i < n; i++) r.Read(out all[i]);",
    );
    let error = decode(&codec, "ffffff7f 01").unwrap_err();
    assert_eq!(
        (error.kind(), error.offset()),
        (ErrorKind::Truncated, Some(0))
    );
    assert_eq!(
        error.cause(),
        "it counts 2147483647 items, with 5 bytes left"
    );
    assert_eq!(
        decode(&codec, "ffffffff").unwrap_err().kind(),
        ErrorKind::Malformed
    );
}

#[test]
fn code_that_cannot_be_followed_is_no_fault_of_the_bytes() {
    for (read, kind) in [
        ("Elsewhere.Load(r, ref a);", ErrorKind::Unsupported),
        ("if (Elsewhere.IsOn) r.Read(out a);", ErrorKind::Unsupported),
        ("r.Read(out a); while (true) { }", ErrorKind::OverLimit),
    ] {
        let codec = component("byte a;", "", read);
        let error = decode(&codec, "01").unwrap_err();
        assert_eq!(
            (error.kind(), error.source_line().unwrap().line()),
            (kind, 3),
            "{error}"
        );
        assert_eq!(
            codec.source().unwrap().obstacle().unwrap().cause(),
            error.cause()
        );
    }
    assert!(
        component("byte a;", "", "r.Read(out a);")
            .source()
            .unwrap()
            .obstacle()
            .is_none()
    );
}

#[test]
fn a_reader_that_reads_nothing_does_not_loop() {
    assert_eq!(
        decode(&component("", "", ""), "01").unwrap_err().kind(),
        ErrorKind::Malformed
    );
}

#[test]
fn a_stream_is_decoded_across_its_chunks() {
    let codec = component("string s;", "w.Write(s);", "r.Read(out s);");
    let bytes = b"\x03\0\0\0Elm".repeat(20_000);
    let records = Records::new(&codec, &Context::current(), &bytes[..]);
    assert_eq!(
        records
            .filter(|it| it.as_ref().unwrap().to_string() == r#"{"s":"Elm"}"#)
            .count(),
        20_000
    );
}
