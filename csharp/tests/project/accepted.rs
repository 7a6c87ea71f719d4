//! `accepted.toml`

use savegate_csharp::{ErrorKind, Project, Verdict, check};

use crate::support::{SDK, component, folder, report, verdicts};

#[test]
fn a_list_of_accepted_breaks_that_cannot_be_used_is_an_error() {
    let entry = |rule, reason| {
        format!("format = 1\n[[accept]]\ntype = 'Toll'\nrule = '{rule}'\nreason = '{reason}'")
    };
    for (text, kind, cause) in [
        (String::new(), ErrorKind::Damaged, "format"),
        (
            "format = 2\nnew = 1".to_owned(),
            ErrorKind::NewerFormat,
            "format 2",
        ),
        (
            "format = 1\n[[accept]]\ntpye = 'Toll'".to_owned(),
            ErrorKind::Damaged,
            "line 3",
        ),
        (entry("typo", "Why not"), ErrorKind::Damaged, "\"typo\""),
        (entry("type-mismatch", " "), ErrorKind::Damaged, "no reason"),
    ] {
        let project = folder(&[
            ("Toll.cs", &component("Toll", "float")),
            (".savegate/accepted.toml", &text),
        ]);
        let error = check(&Project::open(&project).unwrap(), &[]).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(
            error.cause().contains(cause) && error.path().unwrap().ends_with("accepted.toml"),
            "{error}"
        );
    }
}

#[test]
fn an_acceptance_covers_only_what_it_names() {
    let entry = |field| {
        format!(
            "format = 1\n[[accept]]\ntype = 'Toll'\nrule = 'type-mismatch'\nfield = '{field}'\nreason = 'Meant'"
        )
    };
    for (field, verdict, accepted) in [("m_Fee", Verdict::Ok, 1), ("m_Other", Verdict::Faulty, 0)] {
        let project = folder(&[
            ("Toll.cs", &component("Toll", "float")),
            (".savegate/accepted.toml", &entry(field)),
        ]);
        let report = report(&project);
        assert_eq!(
            (report.types[0].verdict, report.accepted.len()),
            (verdict, accepted)
        );
    }
}

#[test]
fn a_list_is_found_from_above_and_from_below_and_covers_only_its_own_projects() {
    let list = "format = 1\n[[accept]]\ntype = 'Toll'\nrule = 'type-mismatch'\nreason = 'Meant'";
    let faulty = component("Toll", "float");
    let repository = |place| {
        folder(&[
            ("A/A.csproj", SDK),
            ("A/Toll.cs", &faulty),
            ("B/B.csproj", SDK),
            ("B/Toll.cs", &faulty),
            ("C/Fare.cs", &component("Fare", "int")),
            (place, list),
        ])
    };
    let root = repository("A/.savegate/accepted.toml");
    assert_eq!(
        verdicts(&report(&root))[..2],
        [("Toll", Verdict::Ok), ("Toll", Verdict::Faulty)]
    );
    let root = repository(".savegate/accepted.toml");
    assert_eq!(report(root.path().join("B")).accepted.len(), 1);
    assert_eq!(report(root.path().join("C")).notes, [""; 0]);
}
