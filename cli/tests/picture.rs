//! `savegate export -o FILE.png`

mod support;

use std::fs;
use std::io::Cursor;

use savegate_core::{Build, Context};
use savegate_save::{Builder, Header};
use support::{Run, savegate};
use tempfile::tempdir;

const TOWN: &str = "../samples/town.cok";

/// Its width, and each pixel from the top left.
fn grey(png: &[u8]) -> (u32, Vec<u16>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.bit_depth, png::BitDepth::Sixteen);
    let pixels = bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes);
    (frame.width, pixels.collect())
}

/// Exports the only system of a save, whose block is these words.
fn export(system: &str, words: &[u32], more: &[&str]) -> Run {
    let build = Build::at_or_before(Context::current().version()).unwrap();
    let (mut builder, folder) = (Builder::new(Header::of(build)), tempdir().unwrap());
    let block: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    (builder.add_system(&format!("Game.Simulation.{system}, Game"), &block)).unwrap();
    let path = folder.path().join("City.SaveGameData");
    builder
        .write_stream(fs::File::create(&path).unwrap())
        .unwrap();
    savegate(
        &[
            &["export", path.to_str().unwrap(), system, "--format", "png"],
            more,
        ]
        .concat(),
    )
}

#[test]
fn the_heightmap_keeps_every_bit_with_north_at_the_top() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("height.PNG");
    savegate(&[
        "export",
        TOWN,
        "terrainsystem",
        "-o",
        file.to_str().unwrap(),
    ])
    .exits(0);
    let (width, pixels) = grey(&fs::read(file).unwrap());
    let row = savegate(&["export", TOWN, "TerrainSystem"]).json();
    let samples: Vec<u16> = serde_json::from_value(row["m_Heightmap"]["samples"].clone()).unwrap();
    assert_eq!(width, 512);
    assert!(pixels.chunks(512).eq(samples.chunks(512).rev()));
}

#[test]
fn other_numbers_are_stretched_and_the_scale_is_said() {
    let cells = [-1.0, 0.0, f32::INFINITY, 3.0].map(f32::to_bits);
    let run = export("LandValueSystem", &[&[4][..], &cells].concat(), &[])
        .exits(0)
        .complains("m_Map.m_LandValue, with black for -1 and white for 3")
        .complains("not finite: 1");
    assert_eq!(grey(&run.bytes), (2, vec![0, 65535, 0, 16384]));
}

#[test]
fn a_field_is_picked_by_its_words() {
    let resources = |more| export("NaturalResourceSystem", &[1, 1, 7 << 16 | 2, 3, 4], more);
    let first = resources(&[]).complains("--field picks another: m_Map.m_Fertility.m_Used, ");
    assert_eq!(grey(&first.bytes).1, [1]);
    assert_eq!(grey(&resources(&["--field", "M_ORE"]).bytes).1, [2]);
    assert_eq!(grey(&resources(&["--field", "m_Ore.m_Used"]).bytes).1, [7]);
    resources(&["--field", "m_Or"])
        .exits(2)
        .complains("m_Map.m_Ore.m_Base");
}

#[test]
fn the_layers_of_the_wind_lie_one_above_another() {
    let block = [&[64][..], &[0; 64 * 4 + 2]].concat();
    let (width, pixels) = grey(&export("WindSimulationSystem", &block, &[]).exits(0).bytes);
    assert_eq!((width, pixels.len()), (2, 64));
}

#[test]
fn what_has_no_picture_is_refused() {
    export("LandValueSystem", &[3, 0, 0, 0], &[])
        .exits(1)
        .complains("sides of its 3 cells");
    export("LandValueSystem", &[0], &[])
        .exits(2)
        .complains("no grid with cells");
    export("LandValueSystem", &[1, 0], &["--raw"])
        .exits(2)
        .complains("none of --raw");
    savegate(&["export", TOWN, "Hearse", "--format", "png"])
        .exits(2)
        .complains("no grid");
    savegate(&["export", TOWN, "Hearse", "--field", "m_State"])
        .exits(2)
        .complains("for a picture");
}
