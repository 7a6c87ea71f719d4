//! The Python testee reads saves, and the corpus alone catches each fault that is planted in it.

use std::fs;

use savegate_conformance::{KnownFailures, Layer, Report, Run, Status, Suite, Testee};
use savegate_core::Registry;

const TESTEE: &str = include_str!("../testees/python/testee.py");

/// Each fault's layer, the text that it replaces, and the text that is put there.
#[rustfmt::skip]
const FAULTS: [(Layer, &str, &str); 28] = [
    (Layer::Package, r#", ("Map", "displayName"))"#, ",)"),
    (Layer::Package, r#"package.read(entries[asset + "Data"])"#, "package.read(package.namelist()[2])"),
    (Layer::Package, "package = zipfile.ZipFile(file)", "package = zipfile.ZipFile(file); [delattr(it, 'CRC') for it in package.filelist]"),
    (Layer::Header, r#"read("H", header) if header else 0"#, r#"read("H", header)"#),
    (Layer::Header, "self.has_one_system_buffer = not header", "self.has_one_system_buffer = False"),
    (Layer::Header, "if self.buffer_format == 0:", "if self.has_one_system_buffer:"),
    (Layer::Header, "if self.buffer_format != 2:", "if False:"),
    (Layer::Framing, r#"decompress(bytes(frame)) if frame else b"""#, "decompress(bytes(frame) or take(1, frame))"),
    (Layer::Framing, "if len(plain) != size:", "if False:"),
    (Layer::Tables, r#"r", (?!.*\])""#, r#"", ""#),
    (Layer::Tables, r#"FORMER_NAMES.get(column.type["name"], column.type["name"])"#, r#"column.type["name"]"#),
    (Layer::Strings, "take((lead[0] >= 0xC0) + (lead[0] >= 0xE0), data)", "take(0, data)"),
    (Layer::Strings, r#"raw.decode("utf-8", "surrogatepass")"#, r#"raw.decode("utf-8", "replace")"#),
    (Layer::Columns, r#"bytearray() if stored["kind"] == TAG else read_block"#, "read_block"),
    (Layer::Columns, r#"stored["kind"] == TAG"#, r#"stored["kind"] & TAG"#),
    (Layer::Columns, "list(column.entities)", "list(range(len(column.entities)))"),
    (Layer::Columns, r#"for index in archetype["types"]:"#, r#"for index in sorted(archetype["types"]):"#),
    (Layer::Columns, r#"raise ValueError("a column has bytes left over")"#, "pass"),
    (Layer::Mask, ">> i % 8 & 1", ">> 7 - i % 8 & 1"),
    (Layer::Mask, "(len(entities) + 7) // 8", "len(entities) // 8 + 1"),
    (Layer::Mask, "if mask[i // 8] >> i % 8 & 1", "if not mask[i // 8] >> i % 8 & 1"),
    (Layer::Lengths, "range(read_count(lengths))", "range(read_count(lengths) or 1)"),
    (Layer::Lengths, "range(read_count(lengths))", "range(read('i', lengths))"),
    (Layer::Runs, "min(read_count(data), len(entities) - len(cells))", "min(read_count(data), 1)"),
    (Layer::Filter, "= sums[plane * rows : (plane + 1) * rows]", "= bytes(it & 0xFF for it in itertools.accumulate(data[plane * rows : (plane + 1) * rows]))"),
    (Layer::Filter, "unfilter(take(4 * len(entities), data), 4)", "take(4 * len(entities), data)"),
    (Layer::Filter, "take(4 * len(entities), data)", "take(4 * len(column.entities), data)"),
    (Layer::Filter, r#""Game.Net.Curve": 12"#, r#""Game.Net.Curve": 48"#),
];

fn against(run: &Run<'_>, (from, to): (&str, &str)) -> Report {
    assert!(TESTEE.contains(from), "{from}");
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("testee.py");
    fs::write(&script, TESTEE.replacen(from, to, 1)).unwrap();
    let python = if cfg!(windows) { "python" } else { "python3" };
    run.against(&mut Testee::new(format!(
        "{python} \"{}\"",
        script.display()
    )))
    .unwrap()
}

fn layers(report: &Report) -> Vec<Layer> {
    let cases = report.saves.iter().flat_map(|it| &it.cases);
    cases.filter_map(|case| case.layer).collect()
}

fn corpus() -> Suite {
    Suite::embedded(&Registry::default()).unwrap()
}

#[test]
#[ignore = "needs Python and zstd"]
fn the_corpus_catches_each_fault_and_names_its_layer_first() {
    let suite = corpus();
    let run = Run::new(&suite);
    assert!(against(&run, ("", "")).is_success());
    let missed: Vec<_> = (FAULTS.into_iter())
        .map(|(layer, from, to)| (to, layer, layers(&against(&run, (from, to)))))
        .filter(|(_, layer, blamed)| blamed.first() != Some(layer))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_generated_failure_is_shrunk_saved_and_can_be_excused() {
    let (suite, folder) = (corpus(), tempfile::tempdir().unwrap());
    let (_, from, to) = FAULTS[24];
    let run = Run::new(&suite).filter(["save/plain/"]).random(1000, 0);
    let report = against(&run, (from, to));
    let saves = report.saves.as_ref().unwrap();
    let finding = saves.cases.last().unwrap();
    assert_eq!(
        (&*finding.name, saves.count(Status::Failed)),
        ("save/random/filter", 1)
    );
    assert!(
        finding.about.contains("entity count 1,"),
        "{}",
        finding.about
    );

    saves.save(folder.path()).unwrap();
    let stored = Suite::open(&Registry::default(), folder.path()).unwrap();
    assert_eq!(
        layers(&against(&Run::new(&stored), (from, to))),
        [Layer::Filter]
    );

    let known = KnownFailures::of(&report);
    let run = run.known_failures(&known);
    assert!(against(&run, (from, to)).is_success());
    assert_eq!(against(&run, ("", "")).stale.len(), 1);
}

#[test]
#[ignore = "needs Python and zstd"]
fn what_a_testee_does_not_offer_is_not_asked_or_is_listed() {
    let suite = corpus();
    let run = Run::new(&suite).filter(["save/plain/"]);
    assert!(against(&run, (r#""saves": True, "#, "")).saves.is_none());

    let report = against(&run, (r#"("name", "tags", "#, r#"("tags", "#));
    assert!(report.is_success() && report.saves.unwrap().left_out.iter().eq(["name"]));

    let wrong_records = (r#"Field("m_State", "I")"#, r#"Field("m_State", "f")"#);
    assert_eq!(layers(&against(&run, wrong_records)), [Layer::Records]);
}
