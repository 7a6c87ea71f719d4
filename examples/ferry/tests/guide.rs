//! The guide shows this crate's files, so they must not drift apart.

#[test]
fn the_guide_shows_each_file_as_it_is() {
    let guide = include_str!("../../../docs/components.md");
    for file in [
        include_str!("../src/lib.rs"),
        include_str!("conformance.rs"),
        include_str!("../fuzz/fuzz_targets/round_trip.rs"),
        include_str!("../benches/ferry.rs"),
    ] {
        assert!(guide.contains(file), "the guide lacks:\n{file}");
    }
}
