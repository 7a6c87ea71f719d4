//! Readers that answer less than they should, and must not pass for that.

use savegate_conformance::{Report, Run, Status, Untested};

use crate::{against, corpus};

/// Runs the saves with a line of Python that changes each `reply` before it is printed.
fn replying(filter: &str, line: &str) -> Report {
    let print = "print(json.dumps(reply)";
    let changed = format!("{line}\n        {print}");
    against(&Run::new(corpus()).filter([filter]), &[(print, &changed)])
}

fn first_detail(report: &Report) -> &str {
    assert!(!report.is_success());
    let failed = report
        .cases
        .iter()
        .find(|case| case.status == Status::Failed);
    &failed.unwrap().fault.as_ref().unwrap().detail
}

#[test]
#[ignore = "needs Python and zstd"]
fn what_is_not_offered_is_not_asked_or_is_listed() {
    assert!(
        replying("save/plain/", "del reply['saves']")
            .saves
            .is_none()
    );

    let report = replying("save/plain/", "reply.get('tables', {}).pop('name', 0)");
    report.assert_success();
    assert!(report.saves.unwrap().left_out.iter().eq(["name"]));
}

#[test]
#[ignore = "needs Python and zstd"]
fn empty_tables_fail() {
    let hollow = "if 'tables' in reply: reply['tables'] = {'types': [{}]}";
    assert!(first_detail(&replying("save/plain/", hollow)).starts_with("types[0] is empty"));
    let empty = "if 'tables' in reply: reply['tables'] = {}";
    assert!(first_detail(&replying("save/plain/", empty)).starts_with("the answer is empty"));
}

#[test]
#[ignore = "needs Python and zstd"]
fn rows_of_the_wrong_shape_fail() {
    for (save, row, cause) in [
        (
            "plain",
            "{'entity': r.pop('entity'), 'items': [r]}",
            "must not have `items`",
        ),
        (
            "buffer",
            "{'entity': r['entity'], **r['items'][0]} if len(r['items']) == 1 else r",
            "belong in `items`",
        ),
        ("buffer", "{**r, 'junk': 1}", "other keys beside `items`"),
    ] {
        let line = format!("if 'rows' in reply: reply['rows'] = [{row} for r in reply['rows']]");
        let report = replying(&format!("save/{save}/"), &line);
        assert!(first_detail(&report).contains(cause), "{cause}");
    }
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_reader_that_skips_every_damaged_save_or_every_save_fails() {
    let report = replying(
        "save/",
        "if 'error' in reply: reply['skip'] = reply.pop('error')",
    );
    assert_eq!(report.untested, ["tables", "rows"].map(Untested::Refusals));

    let report = replying(
        "save/",
        "reply = {'id': reply['id'], 'saves': True, 'skip': 'no zstd'}",
    );
    assert!(report.untested.contains(&Untested::Saves));
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_reader_that_does_not_offer_systems_is_not_asked_what_they_hold() {
    let line = "del reply['systems']; assert not request.get('type', '').endswith('System')";
    let report = replying("save/system-", line);
    report.assert_success();
    let reasons = report
        .cases
        .iter()
        .filter_map(|case| case.skip_reason.as_ref());
    assert_eq!(
        reasons
            .filter(|reason| reason.contains(r#""systems":true"#))
            .count(),
        5
    );
}
