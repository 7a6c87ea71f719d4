//! Every rule has a section in `docs/rules.md`, and its example shows that rule and no other.

use std::collections::BTreeSet;
use std::fs;

use savegate_csharp::{Project, Release, Rule, check};

/// Makes a whole type of an example: an optional header, members, and the two methods' bodies.
fn project(example: &str) -> Project {
    let (header, rest) = match example.split_once('\n') {
        Some(parts) if example.starts_with("struct") || example.starts_with("class") => parts,
        _ => ("struct Example : IComponentData, ISerializable", example),
    };
    let body = rest
        .replace(
            "// Serialize",
            "public void Serialize<W>(W writer) where W : IWriter {",
        )
        .replace(
            "// Deserialize",
            "} public void Deserialize<R>(R reader) where R : IReader {",
        );
    let end = if body == rest { "" } else { "}" };
    let source = format!(
        "using System.Collections.Generic; using Colossal.Serialization.Entities; using Game;
        using Unity.Entities; using Unity.Mathematics; {header} {{ {body} {end} }}"
    );
    Project::from_sources([("Example.cs", source)]).unwrap()
}

#[test]
fn every_example_shows_its_rule() {
    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules.md")).unwrap();
    let mut documented = BTreeSet::new();
    for section in page.split("\n## ").skip(1) {
        let rule = Rule::named(section.lines().next().unwrap()).unwrap();
        let examples = section.split("```csharp\n").skip(1);
        let mut projects = examples.map(|rest| project(rest.split("```").next().unwrap()));
        let (first, second) = (projects.next().unwrap(), projects.next());
        let report = match second {
            Some(newer) => check(&newer, &[Release::from_source("old", &first)]),
            None => check(&first, &[]),
        }
        .unwrap();
        let mut found: Vec<Rule> = report.findings.iter().map(|found| found.rule).collect();
        found.dedup();
        assert_eq!(found, [rule], "{report:#?}");
        documented.insert(rule);
    }
    assert_eq!(documented, Rule::ALL.iter().copied().collect());
}
