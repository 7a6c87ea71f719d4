use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Build, Context, ErrorKind, Gate, Stamp, Version, gates, tags};

fn parse(text: &str) -> i64 {
    text.parse::<Version>().unwrap().packed()
}

fn refusal(text: &str) -> String {
    let error = text.parse::<Version>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnknownVersion);
    error.to_string()
}

fn written(stamp: Stamp) -> Vec<u8> {
    let mut writer = Writer::new();
    stamp.write(&mut writer);
    writer.into_bytes()
}

#[test]
fn there_are_270_gates_in_order_and_two_pairs_share_a_version() {
    let names: HashSet<_> = gates::ALL
        .iter()
        .map(|gate| gate.name().to_lowercase())
        .collect();
    let versions: HashSet<_> = gates::ALL.iter().map(|gate| gate.version()).collect();
    assert_eq!((names.len(), versions.len()), (270, 268));
    assert!(gates::ALL.is_sorted_by_key(|gate| gate.version()));
}

#[test]
fn the_label_outranks_the_date() {
    let (earlier, later) = (gates::stormWater, gates::parkingLaneImprovement2);
    assert!(earlier.version() < later.version());
    let date = |gate: Gate| gate.version().packed() & 0xffff_ffff;
    assert!(date(earlier) > date(later));
}

#[test]
fn every_spelling_of_a_version_parses() {
    for (text, packed) in [
        ("current", 306283262256119997),
        (" Current ", 306283262256119997),
        ("constructionSpeed", 292772463337422165),
        ("CONSTRUCTIONSPEED", 292772463337422165),
        ("before:constructionSpeed", 292772463337422164),
        ("1.2.3f1", 297293655168337143),
        ("1.2.3f1 (809.31437) [5705.17655]", 297293655168337143),
        ("1.2.3f1 [5705.17656]", 297293655168337144),
        ("1.2.3f1 (809.31437)", 297293655168337143),
        ("1.6.2f1 (767.21d1) [6300.26419]", 315290461530777395),
        ("0.10.0a4 [3828.24429]", 45037113216098157),
        ("292772463337422165", 292772463337422165),
        ("0", 0),
        ("-1", -1),
    ] {
        assert_eq!(parse(text), packed, "{text}");
    }
}

#[test]
fn the_label_of_an_unknown_build_means_its_last_instant() {
    assert_eq!(parse("1.1.2f1"), 0x0410_2301_ffff_ffff);
    assert_eq!(parse("1.2.4f1"), parse("1.2.4f1 [65535.65535]"));
}

#[test]
fn every_release_letter_has_its_number() {
    for (number, letter) in (1..).zip("abfpe".chars()) {
        let text = format!("0.0.0{letter}0 [0.0]");
        assert_eq!(parse(&text), number << 40);
        assert_eq!(Version::from_packed(number << 40).to_string(), text);
    }
    assert_eq!(Version::from_packed(6 << 40).label(), None);
    assert_eq!(Version::from_packed(77).to_string(), "77");
}

#[test]
fn a_part_too_wide_for_its_bits_is_refused() {
    assert_eq!(parse("31.63.255e255 [65535.65535]"), 0x7fff_f5ff_ffff_ffff);
    for text in [
        "64.0.0f1",
        "1.64.0f1",
        "1.0.256f1",
        "1.0.0f256",
        "1.0.0f1 [65536.0]",
        "1.0.0f1 [0.65536]",
        "1.0.0f1 (65536.1)",
        "1.0.0f1 (1.xyz)",
        "1.0.0x1",
        "1.2.3",
        "9223372036854775808",
        "",
    ] {
        assert!(refusal(text).contains("is not a version"), "{text}");
    }
}

#[test]
fn a_misspelt_gate_gets_a_suggestion() {
    assert!(refusal("constructionSped").contains("constructionSpeed"));
    assert!(refusal("before:constructionSped").contains("constructionSpeed"));
    assert!(refusal("curent").contains("current"));
}

#[test]
fn neighbours_stop_at_the_ends() {
    let version = Version::from_packed(10);
    assert_eq!(
        (version.previous().packed(), version.next().packed()),
        (9, 11)
    );
    assert_eq!(Version::from_packed(i64::MIN).previous().packed(), i64::MIN);
    assert_eq!(Version::from_packed(i64::MAX).next().packed(), i64::MAX);
}

#[test]
fn stamps_print_as_the_game_prints_them() {
    let texts: Vec<_> = Build::ALL
        .iter()
        .map(|build| build.stamp().to_string())
        .collect();
    assert_eq!(
        texts,
        [
            "1.1.11f1 (650.29823) [5619.27167]",
            "1.2.3f1 (809.31437) [5705.17655]",
            "1.3.3f1 (1166.34240) [5841.24389]",
            "1.3.5f1 (1335.36469) [5962.14277]",
            "1.4.2f1 (1382.37156) [5996.32957]",
            "1.6.0f1 (419.d6c6) [6216.19404]",
            "1.6.2f1 (767.21d1) [6300.26419]",
            "1.6.3f1 (1064.3599) [6354.19879]",
            "1.6.4f1 (1097.158a) [6360.18886]",
        ]
    );
}

#[test]
fn a_stamp_is_13_bytes_and_keeps_them_all() {
    let bytes = [9, 1, 2, 3, 4, 5, 6, 7, 8, 0x11, 0x12, 0x13, 0x14];
    let mut reader = Reader::new(&bytes);
    let stamp = Stamp::read(&mut reader).unwrap();
    assert!(reader.is_empty());
    assert_eq!(stamp.version().packed(), 0x0807_0605_0403_0201);
    assert_eq!(stamp.extra(), 0x1413_1211);
    assert_eq!(written(stamp), bytes);
    assert_eq!(written(Stamp::new(stamp.version(), 0))[0], 1);

    for length in 0..bytes.len() {
        let error = Stamp::read(&mut Reader::new(&bytes[..length])).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Truncated);
    }
}

#[test]
fn a_stamp_of_format_0_is_4_bytes_and_has_no_version() {
    let mut reader = Reader::new(&[0, 1, 2, 3, 4]);
    let stamp = Stamp::read(&mut reader).unwrap();
    assert_eq!(reader.rest(), [4]);
    assert_eq!((stamp.version(), stamp.extra()), (Version::ZERO, 0));
    assert_eq!(written(stamp), [0, 1, 2, 3]);
}

#[test]
fn stamps_compare_by_their_signed_version_alone() {
    let stamp = |packed, extra| Stamp::new(Version::from_packed(packed), extra);
    assert_eq!(stamp(5, 1), stamp(5, 2));
    assert_ne!(stamp(5, 1), stamp(6, 1));
    assert!(stamp(5, 9) < stamp(6, 1));
    assert!(stamp(-1, 0) < stamp(0, 0));

    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(stamp(5, 1)), hasher.hash_one(stamp(5, 2)));
    assert_ne!(hasher.hash_one(stamp(5, 1)), hasher.hash_one(stamp(6, 1)));
}

#[test]
fn a_version_implies_the_tags_of_the_newest_build_at_or_before_it() {
    let count = |version| Context::at(version).tags().len();
    let first_tagged: Version = "1.3.3f1".parse().unwrap();
    assert_eq!(count(Version::ZERO), 0);
    assert_eq!(count(first_tagged.previous()), 0);
    assert_eq!(count(first_tagged), 12);
    assert_eq!(count(Version::CURRENT.previous()), 12);
    assert_eq!(count(Version::CURRENT), 33);
    assert_eq!(count(Version::from_packed(i64::MAX)), tags::ALL.len());

    let current = Context::current();
    assert_eq!(current.version(), Version::CURRENT);
    assert_eq!(current.tags().next(), Some("ShortLaneOptimization"));
    assert_eq!(current.tags().last(), Some("BicycleDataMigration"));
}

#[test]
fn given_tags_are_kept_whether_known_or_not_and_match_exactly() {
    let context = Context::new(Version::CURRENT, ["FromTheFuture"]);
    assert!(context.has_tag("FromTheFuture"));
    assert!(!context.has_tag("fromthefuture"));
    assert!(!context.has_tag(tags::FishResource.name()));
}

#[test]
fn another_stores_stamp_of_the_newest_known_build_is_not_later() {
    let later = |text: &str| text.parse::<Version>().unwrap().is_later_build();
    assert!(!later("1.4.2f1 (1.1) [9000.1]") && !later("1.3.3f1"));
    assert!(later("1.4.2f2 (1.1) [1.1]") && later("1.6.0f1"));
}
