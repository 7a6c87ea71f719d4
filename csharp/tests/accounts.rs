//! What `check` says became of each member.

use savegate_csharp::{AccountKind, Project, Report, Verdict, check};

fn report(members: &str, writer: &str, reader: &str) -> Report {
    let source = format!(
        "struct Idle : IComponentData {{ }}
        class Example : GameSystemBase, IDefaultSerializable {{
            {members}
            public void SetDefaults(Context context) {{ }}
            public void Serialize<W>(W writer) where W : IWriter {{ {writer} }}
            public void Deserialize<R>(R reader) where R : IReader {{ {reader} }}
        }}"
    );
    check(
        &Project::from_sources([("Example.cs", source)]).unwrap(),
        &[],
    )
    .unwrap()
}

fn accounts(report: &Report) -> Vec<(&str, AccountKind)> {
    let members = report.types[0].members.iter();
    members
        .map(|account| (&*account.member, account.kind))
        .collect()
}

#[test]
fn every_member_gets_one_account() {
    let report = report(
        "public int a, b, c, d, e, f;",
        "writer.Write(a); writer.Write(b); writer.Write(c); writer.Write(d);",
        "reader.Read(out a); reader.Read(out b); reader.Read(out c); reader.Read(out d);
        b = math.clamp(b, 0, 30); c = a * 2; d = 0; e = 0;",
    );
    let expected = [
        ("a", AccountKind::Restored),
        ("b", AccountKind::Repaired),
        ("c", AccountKind::Derived),
        ("d", AccountKind::Changed),
        ("e", AccountKind::NotSaved),
        ("f", AccountKind::NotSaved),
    ];
    assert_eq!(accounts(&report), expected);
    assert_eq!(report.findings[0].field.as_deref(), Some("d"));
    assert_eq!(report.unsaved_components[0].name, "Idle");
}

#[test]
fn an_unknown_value_is_never_equal() {
    let report = report(
        "int a;",
        "writer.Write(a);",
        "reader.Read(out a); a = Other.Mend(a);",
    );
    assert_eq!(accounts(&report), [("a", AccountKind::NotFollowed)]);
    assert_eq!(report.types[0].verdict, Verdict::NotChecked);
}

#[test]
fn only_a_test_of_the_items_or_a_high_limit_explains_their_loss() {
    let conditions = [
        ("true", AccountKind::Restored),
        ("item > 0", AccountKind::Repaired),
        ("i < 100", AccountKind::Repaired),
        ("i < 2", AccountKind::Changed),
        ("i != 0", AccountKind::Changed),
    ];
    for (condition, kind) in conditions {
        let report = report(
            "public List<int> items = new();",
            "writer.Write(items.Count); foreach (int item in items) writer.Write(item);",
            &format!(
                "items.Clear(); reader.Read(out int count);
                for (int i = 0; i < count; i++) {{ reader.Read(out int item); if ({condition}) items.Add(item); }}"
            ),
        );
        assert_eq!(accounts(&report)[0], ("items", kind), "{condition}");
    }
}
