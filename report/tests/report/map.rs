//! What the map shows, and where.

use std::f32::consts::FRAC_PI_8;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex::Regex;
use savegate_save::{Kind, NewColumn};
use serde_json::{Value as Json, json};

use crate::support::{City, TOWN, between, dangling, page};

/// The rows of the first picture after `start`, from the top, as the opacity and red of each pixel.
fn picture(html: &str, start: &str) -> Vec<Vec<(u8, u8)>> {
    let data = between(between(html, start, "</svg>"), "base64,", "\"");
    let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(data).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let rows = reader.next_frame(&mut pixels).unwrap().line_size;
    let row = |row: &[u8]| row.chunks(4).map(|it| (it[3], it[0])).collect();
    pixels.chunks(rows).map(row).collect()
}

/// The data of all the paths in a group.
fn path(html: &str, class: &str) -> String {
    let group = between(html, &format!("<g class=\"{class}\""), "</g>");
    let paths = group.split("<path").skip(1);
    paths.map(|path| between(path, "d=\"", "\"")).collect()
}

fn road(bezier: &Json) -> Json {
    json!({
        "Net.Edge": { "m_Start": null, "m_End": null },
        "Net.Curve": { "m_Bezier": bezier },
        "Net.TrainTrack": null,
    })
}

#[test]
fn the_samples_buildings_stand_on_dry_land_north_of_the_sea() {
    let html = page(TOWN).to_string();
    let water = picture(&html, "id=\"water\"");
    let is_wet = |x: f32, y: f32| {
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
        let [x, y] = [x, y].map(|metres| ((metres + 7168.0) / 14.0) as usize);
        water[y][x].0 > 0
    };
    assert!(is_wet(0.0, 2000.0) && !is_wet(-1000.0, -2000.0));
    let corner = Regex::new("M(\\S+) ([^l]+)l").unwrap();
    let homes = path(&html, "lot home");
    let corners: Vec<_> = corner.captures_iter(&homes).collect();
    assert!(corners.len() > 1000);
    assert!(
        !corners
            .iter()
            .any(|it| is_wet(it[1].parse().unwrap(), it[2].parse().unwrap()))
    );
    assert_eq!(path(&html, "lot missing").matches('M').count(), 1);
    assert!(!html.contains("id=\"not-drawn\""));
}

#[test]
fn slopes_that_face_the_north_west_are_lit_and_the_area_is_the_terrains() {
    // A peak in the middle of 3 by 3 cells.
    let heights = |samples: &[u16]| json!({ "width": samples.len().isqrt(), "height": samples.len().isqrt(), "samples": samples });
    let terrain = json!({
        "oldMapReference": "", "mapReference": "0".repeat(32),
        "worldHeightmap": heights(&[]), "m_Heightmap": heights(&[0, 0, 0, 0, 900, 0, 0, 0, 0]),
        "heightScaleOffset": [4096, 0], "playableOffset": [-100, 200], "playableArea": [300, 300],
        "worldOffset": [0, 0], "worldSize": [0, 0], "worldHeightMinMax": [0, 0],
    });
    let html = City::new("Peak")
        .with_system("Simulation.TerrainSystem", &terrain)
        .html();
    assert!(html.contains("data-area=\"-100.0 -500.0 300.0 300.0\""));
    let shade = picture(&html, "id=\"shade\"");
    let [north, west, east, south] = [(0, 1), (1, 0), (1, 2), (2, 1)].map(|(y, x)| shade[y][x].1);
    assert!(north.min(west) > 128 && east.max(south) < 128, "{shade:?}");
    assert_eq!(shade[0][0].0, 0);
}

#[test]
fn a_layer_shows_what_is_left_with_north_at_the_top() {
    let amount = |base: u16, used: u16| json!({ "m_Base": base, "m_Used": used });
    let cell = |ore| json!({ "m_Fertility": amount(0, 0), "m_Ore": ore, "m_Oil": amount(0, 0), "m_Fish": amount(0, 0) });
    let cells = [
        amount(900, 200),
        amount(0, 0),
        amount(500, 500),
        amount(0, 0),
    ]
    .map(cell);
    let resources = json!({ "m_Map": cells });
    let html = City::new("Mine")
        .with_system("Simulation.NaturalResourceSystem", &resources)
        .html();
    let ore = picture(&html, "<g data-layer=\"Ore\"");
    assert_eq!([ore[0][0].0, ore[1][1].0], [0, 0]);
    assert!(ore[1][0].0 > 200);
    assert!(between(&html, "<strong>Ore", "</p>").contains("</span> 700"));
    assert!(between(&html, "<strong>Oil", "</p>").contains("There is none"));
}

#[test]
fn a_road_follows_its_curve_and_a_building_its_rotation() {
    let (sine, cosine) = FRAC_PI_8.sin_cos();
    let bezier = json!([[0, 9, 10], [20, 9, 30], [40, 9, 50], [60, 9, -70]]);
    let html = City::new("Turned")
        .with_building([100.0, 200.0], [0.0, sine, 0.0, cosine], None)
        .with(&road(&bezier))
        .html();
    assert_eq!(
        path(&html, "net track"),
        "M0.0 -10.0C20.0 -30.0 40.0 -50.0 60.0 70.0"
    );
    // It faces the north-east, so its right side runs to the south-east.
    assert_eq!(
        path(&html, "lot building"),
        "M88.7 -200.0l11.3 11.3 11.3 -11.3 -11.3 -11.3z"
    );
}

#[test]
fn an_entity_with_a_finding_is_marked() {
    let html = dangling().html();
    assert_eq!(html.matches("<circle").count(), 1);
    assert!(between(&html, "href=\"#finding-1\"", "</a>").contains("cx=\"3000\" cy=\"-2000\""));
}

#[test]
fn every_entity_that_a_warning_counts_is_marked() {
    // Three objects at x = 1, 2 and 3, of which the first and the last are at fault.
    let transform = |x: f32| [x, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0].map(f32::to_le_bytes);
    let transforms = [1.0, 2.0, 3.0].map(transform).concat().concat();
    for (name, wrong) in [
        ("Game.Common.Owner, Game", 99),
        ("Game.Prefabs.PrefabRef, Game", -1),
    ] {
        let references = [wrong, 0, wrong].map(i32::to_le_bytes).concat();
        let columns = [
            ("Game.Objects.Transform, Game", &transforms),
            (name, &references),
        ];
        let columns = columns.map(|(name, bytes)| NewColumn::opaque(name, Kind::COMPONENT, bytes));
        let mut city = City::new("Three");
        city.builder.add_archetype(3, &columns).unwrap();
        let html = city.html();
        let marked = [1, 2, 3].map(|x| html.contains(&format!("<circle cx=\"{x}\"")));
        assert_eq!(marked, [true, false, true], "{name}");
    }
}

#[test]
fn what_cannot_be_drawn_is_said_and_the_rest_is_drawn() {
    let mut city = dangling().with(&road(&json!(vec![[1e9, 0.0, 0.0]; 4])));
    let columns = [
        ("Game.Net.Edge, Game", &[255; 8][..]),
        ("Game.Net.Curve, Game", &[0; 47]),
    ];
    let columns = columns.map(|(name, bytes)| NewColumn::opaque(name, Kind::COMPONENT, bytes));
    city.builder.add_archetype(1, &columns).unwrap();
    city.builder
        .add_system("Game.Simulation.WaterSystem, Game", &[1; 9])
        .unwrap();
    let html = city.html();
    assert_eq!(path(&html, "lot building").matches('M').count(), 2);
    let gaps = between(&html, "id=\"not-drawn\"", "</div>");
    for gap in [
        "Terrain: the save does not have it",
        "Water: Game.Simulation.WaterSystem",
        "1 road or building: Game.Net.Curve",
        "1 road or building: the position is on no map",
        "Air pollution, Ground pollution, ",
    ] {
        assert!(gaps.contains(gap), "{gap}: {gaps}");
    }
}
