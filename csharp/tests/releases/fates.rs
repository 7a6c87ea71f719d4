//! Where each member goes, and what is said of each type.

use savegate_csharp::comparison::{Change, Outcome};
use savegate_csharp::{Release, Report, check, check_rollback};
use serde_json::{Value, json};

use crate::support::{compare, findings, meter, pins, plain, project, system, versioned};

#[track_caller]
fn members(report: &Report) -> Value {
    assert_eq!(findings(report), "");
    let mut types = report.comparisons[0].types.iter();
    json!(types.find(|ty| ty.name == "Meter").unwrap().members)
}

#[test]
fn every_old_member_has_a_fate_and_every_new_one_a_value() {
    let old = plain(
        1,
        "int m_Kept, int m_Cost, short m_Wide, int m_Feet, int m_Gone, int m_Deep",
    );
    let new = versioned(
        2,
        "public struct Inner { public int m_Deep; }
        public int m_Kept, m_Price, m_Wide, m_Metres, m_Limit; public Inner m_Inner; public float2 m_Spot;",
        "w.Write(m_Kept); w.Write(m_Price); w.Write(m_Wide); w.Write(m_Metres); w.Write(m_Inner.m_Deep);
        w.Write(m_Limit); w.Write(m_Spot);",
        "r.Read(out m_Kept); r.Read(out m_Price);
        if (version < 2) {
            r.Read(out short wide); m_Wide = wide;
            r.Read(out int feet); m_Metres = feet * 3 / 10;
            r.Read(out int _); r.Read(out m_Inner.m_Deep); m_Limit = 60;
            return;
        }
        r.Read(out m_Wide); r.Read(out m_Metres); r.Read(out m_Inner.m_Deep); r.Read(out m_Limit); r.Read(out m_Spot);",
    );
    let expected = json!([
        {"name": "m_Kept", "fate": "kept"},
        {"name": "m_Cost", "fate": "renamed", "to": "m_Price"},
        {"name": "m_Wide", "fate": "converted", "into": ["m_Wide"]},
        {"name": "m_Feet", "fate": "converted", "into": ["m_Metres"]},
        {"name": "m_Gone", "fate": "dropped"},
        {"name": "m_Deep", "fate": "moved", "to": "m_Inner.m_Deep"},
        {"name": "m_Limit", "fate": "added", "value": "60"},
        {"name": "m_Spot", "fate": "added", "value": "(0.0, 0.0)"},
    ]);
    assert_eq!(members(&compare(&old, &new)), expected);
}

#[test]
fn a_new_collection_is_left_empty() {
    let old = system(&plain(1, "int m_Fee"), "m_Fee = 0;");
    let new = versioned(
        2,
        "public int m_Fee; public List<int> m_Dues = new List<int>();",
        "w.Write(m_Fee); w.Write(m_Dues.Count); foreach (int due in m_Dues) w.Write(due);",
        "r.Read(out m_Fee); m_Dues.Clear(); if (version < 2) return;
        r.Read(out int count); for (int i = 0; i < count; i++) { r.Read(out int due); m_Dues.Add(due); }",
    );
    let report = compare(&old, &system(&new, "m_Fee = 0; m_Dues.Clear();"));
    let added = json!({"name": "m_Dues[]", "fate": "added", "value": "empty"});
    assert_eq!(members(&report)[1], added);
}

#[test]
fn a_member_that_waits_for_a_new_type_is_moved() {
    let new = versioned(
        2,
        "public int m_Fee, m_Tip;",
        "w.Write(m_Fee);",
        "r.Read(out m_Fee); m_Tip = 0; if (version < 2) r.Read(out m_Tip);",
    ) + &plain(1, "int m_Tip").replace("Meter", "Jar");
    let report = compare(&plain(1, "int m_Fee, int m_Tip"), &new);
    let moved = json!({"name": "m_Tip", "fate": "moved", "to": "Jar.m_Tip"});
    assert_eq!(members(&report)[1], moved);
}

#[test]
fn a_release_is_the_same_as_itself_whatever_its_reader_repairs() {
    for reads in [
        "m_A = math.clamp(m_A, 1, 9);",
        "if (m_A >= m_B) (m_A, m_B) = (m_B, m_A);",
        "int low = math.min(m_A, m_B); m_B = math.max(m_A, m_B); m_A = low;",
    ] {
        let reads = format!("r.Read(out m_A); r.Read(out m_B); {reads}");
        let source = meter(
            "public int m_A, m_B;",
            "w.Write(m_A); w.Write(m_B);",
            &reads,
        );
        let report = compare(&source, &source);
        let kept = json!([{"name": "m_A", "fate": "kept"}, {"name": "m_B", "fate": "kept"}]);
        assert_eq!(members(&report), kept, "{reads}");
        let ty = &report.comparisons[0].types[0];
        assert_eq!(
            (ty.change, ty.outcome),
            (Change::Same, Some(Outcome::Loads))
        );
    }
}

#[test]
fn a_layout_changes_with_any_branch_and_any_number_of_an_enum() {
    let with = |members: &str, more: [&str; 2]| {
        let reads = format!("r.Read(out int kind); m_Kind = (Kind)kind; {}", more[1]);
        let writes = format!("w.Write((int)m_Kind); {}", more[0]);
        format!(
            "enum Kind {{ {members} }} {}",
            meter("public Kind m_Kind;", &writes, &reads)
        )
    };
    let branch = [
        "if (m_Kind == Kind.C) w.Write(0);",
        "if (m_Kind == Kind.C) r.Read(out int _);",
    ];
    for (new, change) in [
        (with("A, B, C", ["", ""]), Change::Same),
        (
            with("A, B", ["", ""]).replace("m_Kind", "m_Sort"),
            Change::Same,
        ),
        (with("B, A", ["", ""]), Change::Layout),
        (with("A, B, C", branch), Change::Layout),
    ] {
        let report = compare(&with("A, B", ["", ""]), &new);
        assert_eq!(report.comparisons[0].types[0].change, change, "{new}");
    }
}

#[test]
fn a_renamed_type_is_one_type_and_is_lost_on_the_way_back() {
    let old = plain(1, "int m_Fee");
    let new = format!(
        "[FormerlySerializedAs(\"Meter\")] {}",
        old.replace("Meter", "Gauge")
    );
    let report = compare(&old, &new);
    let [ty] = &report.comparisons[0].types[..] else {
        panic!("{report:?}");
    };
    assert_eq!(
        (&*ty.name, ty.renamed_from.as_deref()),
        ("Gauge", Some("Meter"))
    );

    let back =
        check_rollback(&project(&old), &Release::from_source("new", &project(&new))).unwrap();
    assert_eq!(
        (&*back.types[0].name, back.types[0].outcome),
        ("Gauge", Some(Outcome::Fails))
    );
}

#[test]
fn nothing_is_said_to_load_that_was_not_run() {
    let sound = plain(1, "int m_Fee");
    let opaque_writer = sound.replace("w.Write(m_Fee)", "Elsewhere.Save(w)");
    let opaque_reader = sound.replace("r.Read(out m_Fee)", "Elsewhere.Load(r)");
    let faulty = sound.replace("r.Read(out m_Fee);", "");
    let opaque_migration = plain(2, "int m_Fee").replace(
        "r.Read(out m_Fee);",
        "r.Read(out m_Fee); if (version < 2) m_Fee = Elsewhere.Convert(m_Fee);",
    );
    for (old, new) in [
        (&sound, &opaque_migration),
        (&opaque_writer, &sound),
        (&sound, &opaque_reader),
        (&sound, &faulty),
    ] {
        let outcome = compare(old, new).comparisons[0].types[0].outcome;
        assert_eq!(outcome, Some(Outcome::Unknown), "{old}\n{new}");
    }
}

#[test]
fn each_release_is_judged_on_its_own() {
    let old = plain(1, "int m_Fee");
    let releases = pins(&[&old, &old]);
    for new in [
        old.replace("Meter", "Gauge"),
        old.replace("IComponentData", "ISharedComponentData"),
    ] {
        let report = check(&project(&new), &releases).unwrap();
        let [finding] = &report.findings[..] else {
            panic!("{report:?}");
        };
        assert_eq!(finding.releases().collect::<Vec<_>>(), ["1", "2"]);
        for comparison in &report.comparisons {
            let meter = comparison.types.iter().find(|ty| ty.name == "Meter");
            assert_eq!(meter.unwrap().outcome, Some(Outcome::Fails));
        }
    }

    // That the game drops one release's records is no reason to skip another's.
    let shared = old.replace("IComponentData", "ISharedComponentData");
    let report = check(&project(&plain(1, "long m_Fee")), &pins(&[&shared, &old])).unwrap();
    assert_eq!(
        findings(&report),
        "error kind-changed Meter; error layout-changed m_Fee"
    );
}
