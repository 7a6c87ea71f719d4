//! Readers with the limits that real ones have, each of which is blamed on its own layer.

use savegate_conformance::Layer::{Columns, Filter, Header, Package, Strings};
use savegate_conformance::{KnownFailures, Origin, Run, Status};

use crate::{against, corpus, layers};

type Change = (&'static str, &'static str);

const NO_MAPS: Change = (r#", ("Map", "displayName"))"#, ",)");
const NO_OLD_HEADER: Change = (
    "self.entities = 0",
    "self.entities = 0 if self.tags else int('an old header')",
);
const ONLY_ASCII_TYPES: Change = (
    "self.systems = [",
    "[it['name'].encode('ascii') for it in self.types]; self.systems = [",
);
/// It takes the filtered types to have the kind that every known build gives them.
const FIXED_KINDS: Change = (
    "if kind & ENABLEABLE:",
    "kind = dict(Net=34, Areas=36, Prefabs=34)[name.split('.')[1]] if name.endswith(('.Node', '.Curve', '.PrefabRef')) else kind
        if kind & ENABLEABLE:",
);
const NO_RUNNING_SUM: Change = ("itertools.accumulate(data)", "data");
/// Enough for a dozen saves, which have every package, build and type.
const CASES: usize = 600;

#[test]
#[ignore = "needs Python and zstd"]
fn a_reader_is_blamed_for_the_layers_that_it_lacks_and_no_other() {
    let run = Run::new(corpus()).random(CASES, 3);
    let report = against(
        &run,
        &[NO_MAPS, NO_OLD_HEADER, ONLY_ASCII_TYPES, FIXED_KINDS],
    );
    for origin in [Origin::Save, Origin::GeneratedSave] {
        assert_eq!(layers(&report, origin), [Package, Header, Strings]);
    }
    assert_eq!(report.count(Status::Advisory), 2);
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_save_that_needs_an_old_header_is_blamed_on_the_header() {
    let report = against(&Run::new(corpus()), &[NO_OLD_HEADER]);
    assert_eq!(layers(&report, Origin::Save), [Header]);
    let case = report
        .cases
        .iter()
        .find(|case| case.name == "save/filter-old-stride/tables");
    assert_eq!(case.unwrap().status, Status::Failed);
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_fault_that_most_saves_show_hides_no_other() {
    let numbers_from_zero = ("list(column.entities)", "list(range(len(column.entities)))");
    let run = Run::new(corpus()).random(CASES, 1);
    let report = against(&run, &[numbers_from_zero, NO_MAPS, NO_RUNNING_SUM]);
    assert_eq!(
        layers(&report, Origin::GeneratedSave),
        [Package, Columns, Filter]
    );
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_list_from_one_seed_holds_at_others() {
    let limits = [NO_MAPS, NO_OLD_HEADER, ONLY_ASCII_TYPES];
    let known = KnownFailures::of(&against(&Run::new(corpus()).random(CASES, 0), &limits).cases);
    assert!(known.to_string().contains("save/random/strings"));
    // The last is a single save, which cannot show all three faults.
    for (count, seed) in [(CASES, 3), (CASES, 4), (1, 5)] {
        let run = Run::new(corpus())
            .random(count, seed)
            .known_failures(&known);
        against(&run, &limits).assert_success();
    }
}
