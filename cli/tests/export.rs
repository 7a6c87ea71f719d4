//! `savegate export`

mod support;

use std::fs;

use savegate_core::Build;
use savegate_save::{Builder, Header};
use support::{savegate, savegate_with_input};

const CURRENT: &str = "../save/tests/saves/current.cok";
const SHORT_COLUMN: &str = "../save/tests/saves/damaged/short-column.cok";

#[test]
fn rows_are_json_lines_that_encode_takes() {
    let run = savegate(&["export", CURRENT, "hearse"]).exits(0);
    assert_eq!(
        run.stdout.lines().next().unwrap(),
        r#"{"entity":6,"m_State":822403157,"m_TargetCorpse":null,"m_TargetRequest":60,"m_PathElementTime":-5515.955}"#
    );
    let encoded = savegate_with_input(&["encode", "Hearse"], run.bytes).exits(0);
    assert_eq!(encoded.bytes.len(), 560);
}

#[test]
fn csv_has_a_column_for_each_lane() {
    let run = savegate(&["export", CURRENT, "Game.Net.Node", "--format", "csv"]).exits(0);
    assert!(run.stdout.starts_with(
        "entity,m_Position.x,m_Position.y,m_Position.z,\
         m_Rotation.x,m_Rotation.y,m_Rotation.z,m_Rotation.w\n\
         105,-4031.8835,-1785.4204,-6075.1426,-4111.1294,976.11346,2435.9634,-5375.8105\n"
    ));
    savegate(&["export", CURRENT, "Node", "--decimal-comma"]).prints("\n105;-4031,8835;");
    savegate(&["export", CURRENT, "Curve", "--format", "csv"]).prints("m_Bezier.a.z,m_Bezier.b.x");
    savegate(&["export", CURRENT, "Hearse", "--format", "csv"]).prints("\n6,822403157,,60,");
}

#[test]
fn a_type_is_found_under_its_former_name_and_a_tag_needs_no_layout() {
    let launch = "../save/tests/saves/launch-former-name.cok";
    savegate(&["export", launch, "UnderConstruction"])
        .exits(0)
        .prints(r#""m_Speed":50}"#);
    let locked = savegate(&["export", CURRENT, "locked"]).exits(0).stdout;
    assert!(locked.starts_with("{\"entity\":0}\n{\"entity\":2}\n"));
}

#[test]
fn a_type_that_cannot_be_read_is_explained() {
    savegate(&["export", CURRENT, "Herse"])
        .exits(2)
        .complains("did you mean `Hearse`");
    savegate(&["export", CURRENT, "Meter"])
        .exits(2)
        .complains("has Acme.Parking.Meter, but its layout");
    let run = savegate(&["export", "../samples/town.cok", "Extractor"]).exits(0);
    assert_eq!(run.complains("does not list Extractor").stdout, "");
}

#[test]
fn a_file_appears_whole_or_not_at_all_and_is_never_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let [save, sheet] =
        ["city.cok", "rows.CSV"].map(|name| folder.path().join(name).display().to_string());
    fs::copy(SHORT_COLUMN, &save).unwrap();

    savegate(&["export", &save, "PrefabRef", "-o", &sheet]).exits(0);
    let written = fs::read_to_string(&sheet).unwrap();
    assert!(written.starts_with("entity,m_Prefab\n"));

    savegate(&["export", &save, "Hearse", "-o", &sheet])
        .exits(1)
        .complains("expected 256 bytes");
    savegate(&["export", &save, "PrefabRef", "-o", &save])
        .exits(2)
        .complains("it is the input");
    assert_eq!(fs::read_to_string(&sheet).unwrap(), written);
    assert_eq!(fs::read(&save).unwrap(), fs::read(SHORT_COLUMN).unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_damaged_save_gives_rows_only_on_request() {
    let mut package = fs::read(CURRENT).unwrap();
    let in_last_system = package
        .windows(4)
        .rposition(|it| it == b"PK\x03\x04")
        .unwrap()
        - 2;
    package[in_last_system] ^= 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("city.cok").display().to_string();
    fs::write(&path, package).unwrap();

    assert_eq!(
        savegate(&["export", &path, "Hearse"])
            .exits(1)
            .complains("checksum")
            .stdout,
        ""
    );
    let run = savegate(&["export", &path, "Hearse", "--salvage"])
        .exits(0)
        .complains("warning");
    assert_eq!(run.stdout.lines().count(), 35);
    savegate(&["export", SHORT_COLUMN, "Hearse", "--salvage"])
        .exits(0)
        .prints(r#"{"entity":133,"#)
        .complains("16 entities are left out: 22 to 37");
}

#[test]
fn names_come_from_the_table_of_assets_and_from_the_player() {
    let export = |more: &[&str]| {
        savegate(&[&["export", "../samples/town.cok", "--names"], more].concat()).exits(0)
    };
    let fountain = "BuildingPrefab:Copper Fountain";
    export(&["PrefabRef"]).prints(&format!(
        r#""m_Prefab_name":"{fountain}","prefab":"{fountain}","name":"Wishing Well"}}"#
    ));
    export(&["CustomName", "--format", "csv"]).prints(&format!(
        "entity,prefab,name\n5977,{fountain},Wishing Well\n"
    ));
    export(&["PathElement"])
        .prints(r#""m_Target":250,"m_Target_name":null,"#)
        .prints(r#"}],"prefab":"CarPrefab:Hearse","name":null}"#);
}

#[test]
fn raw_gives_the_bytes_of_what_is_not_known() {
    let export =
        |more: &[&str]| savegate(&[&["export", "../samples/town.cok", "--raw"], more].concat());
    assert_eq!(export(&["tariffsystem"]).exits(0).bytes, [5; 2048]);
    export(&["Sign", "--format", "jsonl"])
        .exits(0)
        .prints(r#"{"archetype":2,"first_entity":6,"entities":234,"kind":2,"hex":"000001000200"#);
    export(&["Zeppelin"])
        .exits(2)
        .complains("lists no type or system");
}

#[test]
fn a_save_without_its_last_bytes_is_salvaged_whole() {
    let (town, folder) = ("../samples/town.cok", tempfile::tempdir().unwrap());
    let (bytes, cut) = (std::fs::read(town).unwrap(), folder.path().join("cut.cok"));
    std::fs::write(&cut, &bytes[..bytes.len() - 22]).unwrap();
    let (cut, place) = (
        cut.to_str().unwrap(),
        format!("cut short at byte {}", bytes.len() - 22),
    );
    savegate(&["export", cut, "Citizen"])
        .exits(1)
        .complains("--salvage");
    let salvaged = savegate(&["export", cut, "Citizen", "--salvage"]).exits(0);
    assert_eq!(
        salvaged.stdout,
        savegate(&["export", town, "Citizen"]).stdout
    );
    savegate(&["inspect", cut])
        .exits(1)
        .prints("5,978 entities")
        .complains(&place);
    savegate(&["verify", cut]).exits(1).prints(&place);
}

#[test]
fn a_system_is_one_row_and_a_large_map_needs_json() {
    savegate(&["export", "../samples/town.cok", "namesystem"])
        .exits(0)
        .prints(r#"{"entity":null,"m_Names":[{"Key":5977,"Value":"Wishing Well"}]}"#);

    let sides = [300u32; 2].map(u32::to_le_bytes).concat();
    let mut builder = Builder::new(Header::of(Build::ALL[4]));
    let snow = [sides, vec![0; 4 * 300 * 300]].concat();
    builder
        .add_system("Game.Simulation.SnowSystem, Game", &snow)
        .unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    builder.write_stream(&file).unwrap();
    let export = |format| {
        savegate(&[
            "export",
            file.path().to_str().unwrap(),
            "SnowSystem",
            "--format",
            format,
        ])
    };
    assert_eq!(
        export("jsonl").exits(0).json()["cells"]
            .as_array()
            .unwrap()
            .len(),
        90_000
    );
    export("csv").exits(2).complains("--format jsonl");
}
