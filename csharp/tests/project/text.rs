//! C# that cannot be read as it stands.

use savegate_csharp::{Project, Rule, Verdict, check};

use crate::support::{SDK, assert_unread, component, folder, report, tag, types, verdicts};

fn source(text: impl Into<Vec<u8>>) -> Project {
    Project::from_sources([("A.cs", text)]).unwrap()
}

#[test]
fn every_encoding_gives_the_same_finding_on_the_same_line() {
    let text = component("Toll", "float").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let legacy = text
        .chars()
        .map(|letter| u8::try_from(letter).unwrap())
        .collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, legacy] {
        let report = check(&Project::from_sources([("Toll.cs", bytes)]).unwrap(), &[]).unwrap();
        let finding = &report.findings[0];
        assert_eq!(
            (finding.rule, finding.primary.location.line()),
            (Rule::TypeMismatch, 6)
        );
    }
}

#[test]
fn a_file_with_a_syntax_error_does_not_stop_the_rest() {
    let cut_short = component("Cut", "int").replace("int m_Fee;", "int m_Fee = ((;");
    let project = folder(&[
        ("Cut.cs", &cut_short),
        ("Toll.cs", &component("Toll", "float")),
    ]);
    let report = report(&project);
    assert_eq!(
        verdicts(&report),
        [("Cut", Verdict::NotChecked), ("Toll", Verdict::Faulty)]
    );
    assert!(report.unread[0].to_string().starts_with("Cut.cs:"));
}

#[test]
fn deep_nesting_is_not_checked_and_overflows_no_stack() {
    let nests = [
        ("(", ")"),
        ("-(", ")"),
        ("F(", ")"),
        ("1 + ", ""),
        ("", ".x"),
    ];
    for (open, close) in nests {
        let deep = format!(
            "Write({}m_Fee{})",
            open.repeat(20_000),
            close.repeat(20_000)
        );
        let source = component("Deep", "int").replace("Write(m_Fee)", &deep);
        let report = check(&Project::from_sources([("Deep.cs", source)]).unwrap(), &[]).unwrap();
        assert_eq!(
            verdicts(&report),
            [("Deep", Verdict::NotChecked)],
            "{open}{close}"
        );
    }
}

#[test]
fn what_may_hide_a_type_is_reported_at_its_line() {
    for (text, cause) in [
        ("#if X\n@", "1: syntax error: this `#if` is never closed"),
        (
            "#if true\n@\n#if X\n#endif",
            "1: syntax error: this `#if` is never",
        ),
        ("\n/* x\n@", "2: syntax error: this comment is never closed"),
        ("@\n#endif", "2: syntax error: this directive has no `#if`"),
        ("#else\n@", "1: syntax error: this directive has no `#if`"),
        (
            "#if true\n#else\n#elif true\n@\n#endif",
            "3: syntax error: this directive has no",
        ),
        (
            "#region\n@",
            "1: syntax error: this `#region` is never closed",
        ),
        (
            "@\n#endregion",
            "2: syntax error: this directive has no `#region`",
        ),
        (
            "#if A B\n@\n#endif",
            "1: syntax error: this directive is malformed",
        ),
        (
            "#if (true\n@\n#endif",
            "1: syntax error: this directive is malformed",
        ),
        (
            "#if\n@\n#endif",
            "1: syntax error: this directive is malformed",
        ),
        (
            "#ifdef A\n@",
            "1: syntax error: this directive is malformed",
        ),
        (
            "#if true\n#endif @",
            "2: syntax error: this directive is malformed",
        ),
        (
            "class A {} #pragma @",
            "1: syntax error: a directive must start its line",
        ),
        (
            "#if !GAME\n#error Which game?\n#else\n@\n#endif",
            "2: this `#error` stops",
        ),
        (
            "class A { void F() { G(\"); } }\n@",
            "1: syntax error: this quote is never",
        ),
        (
            "class A { void F() { }\n void G() { @ } }",
            "2: syntax error: this declaration lies",
        ),
        (
            "namespace A; namespace B; @",
            "1: syntax error: the file has a namespace",
        ),
        ("const class A { }", "1: syntax error, so"),
        ("class A { const int a; }", "1: syntax error, so"),
        ("class A : return { }", "1: syntax error, so"),
        ("public strct A : ISerializable { }", "1: syntax error, so"),
        ("// \0\0 @", "1: there are NUL characters"),
    ] {
        assert_unread(
            &source(text.replace('@', &tag("Toll"))),
            &format!("A.cs:{cause}"),
        );
    }
    let text = format!("\u{feff}{}", tag("Toll"));
    for unit in [u32::to_le_bytes, u32::to_be_bytes] {
        let utf32: Vec<_> = text.chars().map(u32::from).flat_map(unit).collect();
        assert_unread(&source(utf32), "A.cs:1: there are NUL characters");
    }
}

#[test]
fn what_only_looks_wrong_is_read() {
    for text in [
        "#if X\n/* \" '\n#nonsense\n#endif // X\n@",
        "  #  region It's #1\n#pragma warning disable\n#nullable enable\n@\n#endregion done",
        "#define A\n#if A == true != false && !(B || false)\n@\n#endif",
        "// a line ends here:\u{2028}@",
        "class A { void F() { void G<T, U>() where T : struct where U : class { } } }\n@",
        "class A { string s = \"\"\"\"a \"\"\" /* b\"\"\"\"; char c = '\"'; }\n@",
        "class A { string F() { return $\"{1:#,0} {\"}\"} {{\"; } }\n@",
    ] {
        assert_eq!(
            types(&source(text.replace('@', &tag("Toll")))),
            ["Toll"],
            "{text}"
        );
    }
}

#[test]
fn a_byte_of_a_code_page_is_reported_only_where_it_matters() {
    let unread = |place: &str, bytes: &[u8]| {
        let text = component("Toll", "int");
        let (before, after) = text.split_once(place).unwrap();
        let file = [before.as_bytes(), bytes, place.as_bytes(), after.as_bytes()];
        check(&source(file.concat()), &[]).unwrap().unread
    };
    let (among_members, in_reader) = ("int m_Fee;", "m_Fee = (int)fee;");
    for (place, bytes) in [
        (in_reader, &b"/* Geb\xfchr */"[..]),
        (among_members, b"void Log() { Print(\"Geb\xfchr\"); }"),
        (among_members, "const char kMark = '\u{fffd}';".as_bytes()),
    ] {
        assert!(unread(place, bytes).is_empty());
    }
    for (place, bytes) in [
        (among_members, &b"const string kKey = \"Geb\xfchr\";"[..]),
        (in_reader, b"var key = \"Geb\xfchr\";"),
        (in_reader, b"var \xd7\xe0\xf1 = 1;"),
        // In Shift-JIS the second byte of this letter is a backslash.
        (in_reader, b"var label = \"\x95\x5c\";"),
    ] {
        let unread = unread(place, bytes);
        assert!(
            matches!(&unread[..], [only] if only.message.ends_with("save it as UTF-8")),
            "{unread:?}"
        );
    }
}

#[test]
fn utf_16_without_a_mark_is_reported() {
    let unmarked =
        |text: &str| -> Vec<_> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    for (name, text) in [("B.cs", tag("Fare")), ("Mod.csproj", SDK.to_owned())] {
        let files = [("A.cs", tag("Toll").into_bytes()), (name, unmarked(&text))];
        let project = Project::from_sources(files).unwrap();
        assert_unread(&project, name);
        assert!(project.unread()[0].message.ends_with("save it as UTF-8"));
    }
}

#[test]
fn a_syntax_error_in_a_body_is_reported_if_a_run_calls_it() {
    let system = |method| {
        source(format!(
            "class Rents : GameSystemBase, IDefaultSerializable {{
                public void Serialize<W>(W writer) where W : IWriter => writer.Write(m_Rent);
                public void Deserialize<R>(R reader) where R : IReader => reader.Read(out m_Rent);
                protected override void {method}() {{ int days = 1 1; }}
                int m_Rent;
            }}"
        ))
    };
    assert_unread(&system("OnCreate"), "A.cs:4: syntax error");
    assert_eq!(types(&system("OnUpdate")), ["Rents"]);
}

#[test]
fn a_type_is_found_up_to_the_limits_on_namespaces_and_reported_beyond() {
    let nested = |open: &str, depth| source(open.repeat(depth) + &tag("Toll") + &"}".repeat(depth));
    for open in ["namespace N {", "class C {"] {
        assert_eq!(types(&nested(open, 63)).len(), 1);
        for depth in [80, 5000] {
            assert_unread(
                &nested(open, depth),
                "A.cs:1: namespaces and types nest more than 64",
            );
        }
    }
    let dotted = |parts| {
        source(format!(
            "namespace {}N; {}",
            "N.".repeat(parts),
            tag("Toll")
        ))
    };
    assert_eq!(types(&dotted(500)).len(), 1);
    assert_unread(&dotted(20_000), "A.cs:1: this namespace's name is longer");
}

#[test]
fn a_chain_of_else_if_is_no_nesting() {
    for (length, verdict) in [(1000, Verdict::Faulty), (2000, Verdict::NotChecked)] {
        let chain = "if (fee < fee) { } else ".repeat(length);
        let text = component("Toll", "int").replace(
            "m_Fee = (int)fee;",
            &format!("{chain} reader.Read(out m_Fee);"),
        );
        assert_eq!(
            verdicts(&check(&source(text), &[]).unwrap()),
            [("Toll", verdict)]
        );
    }
}
