//! Each suggested mend is applied, and must leave nothing to report.

use std::cmp::Reverse;

use savegate_csharp::check;

use crate::support::{compare, findings, meter, pins, plain, project, system, versioned};

/// `shown` is a part of what is suggested.
#[track_caller]
fn assert_mended(old: &[&str], new: &str, shown: &str) {
    let releases = pins(old);
    let report = check(&project(new), &releases).unwrap();
    let mut edits = report.findings[0].mend.clone();
    assert!(
        edits.iter().any(|edit| edit.text.contains(shown)),
        "{:#?}",
        report.findings
    );
    edits.sort_by_key(|edit| Reverse(edit.location.range().start));
    let mut mended = new.to_owned();
    for edit in edits {
        mended.replace_range(edit.location.range(), &edit.text);
    }
    assert_eq!(
        findings(&check(&project(&mended), &releases).unwrap()),
        "",
        "{mended}"
    );
}

#[test]
fn a_field_that_is_added_retired_or_widened_is_mended_with_or_without_a_new_version() {
    let old = plain(1, "int m_Fee, short m_Tip, float2 m_Spot");
    for (fields, shown) in [
        (
            "int m_Fee, Entity m_Owner, short m_Tip, float2 m_Spot",
            "if (version >= 2) r.Read(out m_Owner); else m_Owner = default;",
        ),
        (
            "short m_Tip, float2 m_Spot",
            "if (version < 2) r.Read(out int _);",
        ),
        (
            "int m_Fee, short m_Tip",
            "{ r.Read(out float _); r.Read(out float _); }",
        ),
        (
            "long m_Fee, short m_Tip, float2 m_Spot",
            "if (version < 2) { r.Read(out int oldFee); m_Fee = (long)oldFee; } else r.Read(out m_Fee);",
        ),
        (
            "double m_Cost, int m_Tip, float2 m_Spot, bool m_IsOn",
            "out short oldTip",
        ),
    ] {
        for version in [1, 2] {
            assert_mended(&[&old], &plain(version, fields), shown);
        }
    }
}

#[test]
fn a_mend_uses_the_types_own_names_and_starting_values() {
    let old = meter(
        "public int m_Fee;",
        "w.Write((byte)7); w.Write(m_Fee);",
        "r.Read(out byte _); r.Read(out m_Fee);",
    );
    let new = |version: &str| {
        meter(
            "public int m_Fee; public float m_Rate; public Meter(int fee) { m_Fee = fee; m_Rate = 1.5f; }",
            "w.Write((byte)7); w.Write(m_Fee); w.Write(m_Rate);",
            &format!("r.Read(out byte {version}); r.Read(out m_Fee); r.Read(out m_Rate);"),
        )
    };
    let shown = "if (layout >= 8) r.Read(out m_Rate); else m_Rate = 1.5f;";
    assert_mended(&[&old], &new("layout"), shown);
    assert_mended(&[&old], &new("_"), "r.Read(out byte version);");
}

#[test]
fn a_version_may_follow_a_marker() {
    let marked = |fields| {
        plain(3, fields)
            .replace(
                "w.Write(kVersion);",
                "w.Write(uint.MaxValue); w.Write(kVersion);",
            )
            .replace(
                "r.Read(out int version);",
                "r.Read(out uint _); r.Read(out int version);",
            )
    };
    let new = marked("int m_Fee, int m_Tip");
    assert_mended(&[&marked("int m_Fee")], &new, "if (version >= 4)");
}

#[test]
fn one_mend_serves_every_release() {
    let old = [
        &*plain(1, "int m_Fee"),
        &plain(2, "int m_Fee, int m_Tip"),
        &plain(3, "int m_Fee, int m_Tip, byte m_Rank"),
    ];
    let new = plain(4, "int m_Fee, byte m_Rank, long m_Total");
    assert_mended(
        &old,
        &new,
        "if (version >= 2 && version < 4) r.Read(out int _);",
    );
}

#[test]
fn a_collection_and_its_items_are_mended() {
    let with = |version, item: &str| {
        let component = versioned(
            version,
            &format!("public int m_Fee; public List<{item}> m_Dues = new List<{item}>();"),
            "w.Write(m_Dues.Count); foreach (var due in m_Dues) w.Write(due); w.Write(m_Fee);",
            &format!(
                "m_Dues.Clear(); r.Read(out int count);
                for (int i = 0; i < count; i++) {{ r.Read(out {item} due); m_Dues.Add(due); }}
                r.Read(out m_Fee);"
            ),
        );
        system(&component, "m_Fee = 0; m_Dues.Clear();")
    };
    let without = |version| system(&plain(version, "int m_Fee"), "m_Fee = 0;");
    assert_mended(
        &[&without(1)],
        &with(2, "int"),
        "int count = default; if (version >= 2)",
    );
    assert_mended(
        &[&with(1, "int")],
        &with(2, "long"),
        "long due; if (version < 2)",
    );
    assert_mended(
        &[&with(1, "int")],
        &without(2),
        "for (; leftDues > 0; leftDues--)",
    );
}

#[test]
fn a_renumbered_enum_is_mapped_or_gets_its_numbers_back() {
    let with = |version, declaration: &str| {
        let reads = "r.Read(out byte kind); m_Kind = (Kind)kind;";
        declaration.to_owned()
            + &versioned(
                version,
                "public Kind m_Kind;",
                "w.Write((byte)m_Kind);",
                reads,
            )
    };
    let (old, new) = (
        "enum Kind { Oak, Elm, Count }",
        "enum Kind { Oak, Ash, Elm, Count }",
    );
    assert_mended(&[&with(1, old)], &with(1, new), "Elm = 1");
    assert_mended(&[&with(1, old)], &with(2, new), "1 => Kind.Elm");
    assert_mended(
        &[&with(1, "[Flags] enum Kind { None = 0, Lit = 1, Wet = 2 }")],
        &with(
            2,
            "[Flags] enum Kind { None = 0, Hot = 1 << 0, Lit = 1 << 1, Wet = 1 << 2 }",
        ),
        "Hot = 4",
    );
}

#[test]
fn a_renamed_type_gets_its_former_name() {
    let old = format!("namespace Fees {{ {} }}", plain(1, "int m_Fee"));
    let unrelated = plain(1, "int m_Tip").replace("Meter", "Jar");
    for new in [
        old.replace("Fees", "Tolls"),
        old.replace("Meter", "Gauge") + &unrelated,
    ] {
        assert_mended(
            &[&old],
            &new,
            "[FormerlySerializedAs(\"Fees.Meter\")] public struct ",
        );
    }
}

#[test]
fn a_mend_that_would_not_work_is_not_shown() {
    let guarded = plain(1, "int m_Fee, int m_Tip").replace(
        "r.Read(out m_Fee)",
        "if (version > 1) throw new Exception(); r.Read(out m_Fee)",
    );
    let unversioned = meter("public int m_Fee;", "w.Write(m_Fee);", "r.Read(out m_Fee);");
    for (old, new) in [
        (plain(1, "int m_Fee"), guarded),
        (unversioned.clone(), unversioned.replace("int", "long")),
    ] {
        assert!(compare(&old, &new).findings[0].mend.is_empty());
    }
}
