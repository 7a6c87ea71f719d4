use savegate_core::wire::Reader;
use savegate_core::{
    Codec, Context, Era, Error, ErrorKind, FromSource, Gate, Integer, Layout, Loss, Record,
    RecordCodec, Registry, Schema, Shape, Slot, SourceLine, Threshold, TypeName, Value, gates,
    tags, wire::Writer,
};

fn layout(size: usize) -> Layout {
    let byte = Shape::Int(Integer::U8);
    let slots = vec![
        Slot::new("a", byte.clone(), 0..1),
        Slot::retired(Shape::Array(byte.into(), size - 1), 1..size),
    ];
    Layout::new(slots, vec![("b".to_owned(), Value::Int(7))])
}

fn always(layout: Layout) -> Era {
    Era::new(None, None, Vec::new(), layout)
}

#[test]
fn a_layout_is_made_of_slots() {
    let layout = layout(3);
    let slots: Vec<_> = layout
        .slots()
        .iter()
        .map(|slot| (slot.name(), slot.is_retired()))
        .collect();
    assert_eq!(slots, [("a", false), ("(retired)", true)]);
    assert_eq!(layout.absent().collect::<Vec<_>>(), [("b", &Value::Int(7))]);
    assert_eq!((layout.size(), layout.varies_from()), (3, None));
    assert_eq!(layout.varying_from(1).varies_from(), Some(1));
}

#[test]
fn an_era_includes_the_contexts_between_its_thresholds_that_have_its_tags() {
    let (first, last) = (gates::constructionProgress, gates::constructionSpeed);
    let era = Era::new(
        Some(Threshold::at(first)),
        Some(Threshold::after(last)),
        vec![(tags::FishResource, false)],
        layout(2),
    );
    assert_eq!(
        era.to_string(),
        "since constructionProgress, through constructionSpeed, without FishResource"
    );
    let versions = [
        first.version().previous(),
        first.version(),
        last.version(),
        last.version().next(),
    ];
    assert_eq!(
        versions.map(|it| era.includes(&Context::at(it))),
        [false, true, true, false]
    );
    assert!(!era.includes(&Context::new(first.version(), ["FishResource"])));
}

#[test]
fn an_era_is_written_only_with_tags_in_their_order_and_after_the_untagged_builds() {
    let (early, late) = (tags::TradeCostFix, tags::CargoPortCleanup);
    let newest = gates::ALL.iter().max_by_key(|it| it.version()).copied();
    let old = Some(gates::constructionSpeed);
    let last_untagged = Some(Gate::new("lastUntagged", "1.2.3f1".parse().unwrap()));
    for (before, tags, is_written) in [
        (old, vec![(early, false)], true),
        (old, vec![(early, true)], false),
        (last_untagged, vec![(early, true)], false),
        (newest, vec![(early, true)], true),
        (None, vec![(early, true), (late, true)], true),
        (None, vec![(early, true), (late, false)], true),
        (None, vec![(early, false), (late, true)], false),
    ] {
        let era = Era::new(None, before.map(Threshold::at), tags.clone(), layout(2));
        assert_eq!(
            (era.is_written(), era.tags()),
            (is_written, &tags[..]),
            "{era}"
        );
    }
}

#[test]
fn a_context_keeps_its_tags_at_another_version() {
    let version = gates::constructionSpeed.version();
    let moved = Context::new(version.next(), ["FishResource"]).with_version(version);
    assert_eq!(moved, Context::new(version, ["FishResource"]));
}

#[test]
fn an_own_version_is_put_in_words() {
    for (range, words) in [
        (2..=2, "v 2"),
        (2..=4, "v 2 to 4"),
        (i128::MIN..=1, "v up to 1"),
        (5..=i128::MAX, "v from 5"),
    ] {
        let era = always(layout(2)).with_own_version("v", range.clone());
        assert_eq!(
            (era.to_string().as_str(), era.own_version()),
            (words, Some(("v", range)))
        );
    }
}

/// Fails in this way on line 9, and has once had layouts of 2 bytes, one of which varies.
struct Failing(ErrorKind, TypeName, Schema);

impl Codec for Failing {
    fn type_name(&self) -> &TypeName {
        &self.1
    }

    fn schema(&self) -> &Schema {
        &self.2
    }

    fn at(&self, _: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(self)
    }

    fn history(&self) -> Vec<Era> {
        vec![always(layout(2)), always(layout(2).varying_from(1))]
    }

    fn source(&self) -> Option<&dyn FromSource> {
        Some(self)
    }
}

impl FromSource for Failing {
    fn line(&self) -> SourceLine {
        SourceLine::new("Mod/T.cs", 4)
    }

    fn left_out(&self) -> Vec<String> {
        vec!["m_Hidden".to_owned()]
    }

    fn obstacle(&self) -> Option<Error> {
        Some(Error::new(self.0, "no"))
    }
}

impl RecordCodec for &Failing {
    fn read(&mut self, _: &mut Reader<'_>) -> Result<Record, Error> {
        Err(Error::new(self.0, "no").at_source(SourceLine::new("Mod/T.cs", 9)))
    }

    fn write(&mut self, _: &Record, _: Loss, _: &mut Writer) -> Result<(), Error> {
        Ok(())
    }
}

#[test]
fn an_error_names_its_source_line_and_only_a_cut_one_names_fixed_layouts() {
    let fail = |kind| {
        Failing(kind, TypeName::new("T"), Schema::from_iter([]))
            .decode(&[0; 2], &Context::current())
            .unwrap_err()
    };
    let error = fail(ErrorKind::Truncated);
    assert!(
        error
            .to_string()
            .ends_with(": no (Mod/T.cs:9); the length would fit the 2-byte layout (always)"),
        "{error}"
    );
    assert_eq!(
        error.source_line().map(|it| (it.file(), it.line())),
        Some(("Mod/T.cs", 9))
    );
    assert_eq!(fail(ErrorKind::Unsupported).fitting_layouts(), []);
}

#[test]
fn a_codec_answers_for_its_source() {
    let codec: &dyn Codec = &Failing(
        ErrorKind::Unsupported,
        TypeName::new("T"),
        Schema::from_iter([]),
    );
    assert_eq!(
        codec.source().unwrap().line(),
        SourceLine::new("Mod/T.cs", 4)
    );
    assert_eq!(codec.source().unwrap().left_out(), ["m_Hidden"]);
    assert_eq!(
        codec.source().unwrap().obstacle().map(|it| it.kind()),
        Some(ErrorKind::Unsupported)
    );
}

#[test]
fn a_built_in_type_has_no_source_and_lacks_nothing() {
    assert!(
        Registry::built_in()
            .iter()
            .all(|codec| codec.source().is_none())
    );
}
