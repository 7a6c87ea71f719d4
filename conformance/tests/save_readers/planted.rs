//! The corpus alone catches each fault that is planted in the reader.

use savegate_conformance::{KnownFailures, Layer, Origin, Run, Status, Suite};
use savegate_core::Registry;

use crate::{against, corpus, layers};

/// Each fault's layer, the text that it replaces, and the text that is put there.
#[rustfmt::skip]
const FAULTS: [(Layer, &str, &str); 31] = [
    (Layer::Package, r#", ("Map", "displayName"))"#, ",)"),
    (Layer::Package, r#"package.read(entries[asset + "Data"])"#, "package.read(package.namelist()[2])"),
    (Layer::Package, "package = zipfile.ZipFile(file)", "package = zipfile.ZipFile(file); [delattr(it, 'CRC') for it in package.filelist]"),
    (Layer::Header, r#"read("u16", header) if header else 0"#, r#"read("u16", header)"#),
    (Layer::Header, "self.has_one_system_buffer = not header", "self.has_one_system_buffer = False"),
    (Layer::Header, "if self.buffer_format == 0:", "if self.has_one_system_buffer:"),
    (Layer::Header, "if self.buffer_format != 2:", "if False:"),
    (Layer::Framing, r#"decompress(bytes(frame)) if frame else b"""#, "decompress(bytes(frame) or take(1, frame))"),
    (Layer::Framing, "if len(plain) != size:", "if False:"),
    (Layer::Tables, r#"r", (?!.*\])""#, r#"", ""#),
    (Layer::Tables, "current_name(column.type)", r#"column.type["name"]"#),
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
    (Layer::Lengths, "range(read_count(lengths))", "range(read('i32', lengths))"),
    (Layer::Runs, "min(read_count(data), len(entities) - len(cells))", "min(read_count(data), 1)"),
    (Layer::Filter, "= sums[plane * rows : (plane + 1) * rows]", "= bytes(it & 0xFF for it in itertools.accumulate(data[plane * rows : (plane + 1) * rows]))"),
    (Layer::Filter, "unfilter(take(4 * len(entities), data), 4)", "take(4 * len(entities), data)"),
    (Layer::Filter, "take(4 * len(entities), data)", "take(4 * len(column.entities), data)"),
    (Layer::Filter, "records.filter_stride(name, self.context)", "48 if name == 'Game.Net.Curve' else records.filter_stride(name, self.context)"),
    (Layer::Records, "return wire.read(type_[\"kind\"], data)", "return wire.read_block(data).decode() if type_['kind'] == 'string' else wire.read(type_['kind'], data)"),
    (Layer::Records, r#""factors":["$obsoleteCount"]"#, r#""factors":[0]"#),
    (Layer::Systems, r#"raise ValueError(f"{len(data)} bytes are left over")"#, "pass"),
];

#[test]
#[ignore = "needs Python and zstd"]
fn the_corpus_catches_each_fault_and_names_its_layer_first() {
    let run = Run::new(corpus()).strict(true);
    against(&run, &[]).assert_success();
    let missed: Vec<_> = (FAULTS.into_iter())
        .map(|(layer, from, to)| {
            (
                to,
                layer,
                layers(&against(&run, &[(from, to)]), Origin::Save),
            )
        })
        .filter(|(_, layer, blamed)| blamed.first() != Some(layer))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "needs Python and zstd"]
fn a_generated_failure_is_shrunk_saved_and_can_be_excused() {
    let (fault, folder) = ([(FAULTS[24].1, FAULTS[24].2)], tempfile::tempdir().unwrap());
    let run = Run::new(corpus()).random(600, 0);
    let report = against(&run, &fault);
    let [finding] = report.cases_of(Origin::GeneratedSave).collect::<Vec<_>>()[..] else {
        panic!("{:?}", layers(&report, Origin::GeneratedSave));
    };
    assert_eq!(finding.name, "save/random/filter");
    assert!(
        finding.about.contains("entity count 1,"),
        "{}",
        finding.about
    );

    report.save_findings(folder.path()).unwrap();
    let stored = Suite::open(&Registry::default(), folder.path()).unwrap();
    let replayed = against(&Run::new(&stored), &fault);
    assert_eq!(layers(&replayed, Origin::Save), [Layer::Filter]);

    let known = KnownFailures::of(&report.cases);
    let run = run.known_failures(&known);
    against(&run, &fault).assert_success();
    assert_eq!(against(&run, &[]).stale.len(), report.count(Status::Failed));
}

#[test]
#[ignore = "needs Python and zstd"]
fn records_that_are_wrong_outside_a_save_too_are_blamed() {
    let wrong_records = (
        "FORMER_NAMES = {",
        "TYPES['Game.Vehicles.Hearse']['definition']['fields'][0]['type']['kind'] = 'f32'\nFORMER_NAMES = {",
    );
    let report = against(&Run::new(corpus()).random(600, 0), &[wrong_records]);
    for origin in [Origin::Save, Origin::GeneratedSave] {
        assert_eq!(layers(&report, origin), [Layer::Records]);
    }
}
