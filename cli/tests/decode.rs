//! `savegate decode`

mod support;

use std::io::Read;
use std::process::{Command, Stdio};

use support::{savegate, savegate_with_input};

const SITE: &str = "{\"m_NewPrefab\":7,\"m_Progress\":171,\"m_Speed\":50}\n";

#[test]
fn takes_hex_as_people_paste_it() {
    for hex in [
        "07000000ab",
        "07 00 00 00\r\nAB\n",
        "07-00-00-00-AB",
        "0x07000000AB",
        "0x07, 0x00, 0X00, 0x00, 0xab",
    ] {
        let run = savegate(&[
            "decode",
            "underconstruction",
            "--at",
            "before:constructionSpeed",
            "--hex",
            hex,
        ]);
        assert_eq!(run.exits(0).stdout, SITE, "{hex}");
    }
}

#[test]
fn reads_a_file_standard_input_or_piped_hex() {
    let bytes = [7, 0, 0, 0, 171, 50];
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let name = "Game.Buildings.SetLevel, Game";
    assert_eq!(
        savegate(&["decode", name, file.path().to_str().unwrap()]).stdout,
        SITE
    );
    assert_eq!(
        savegate_with_input(&["decode", name, "-"], bytes).stdout,
        SITE
    );
    assert_eq!(
        savegate_with_input(&["decode", name], bytes.repeat(20_000)).stdout,
        SITE.repeat(20_000)
    );
    assert_eq!(
        savegate_with_input(&["decode", name, "--hex", "-"], "\u{feff}07000000ab32\r\n").stdout,
        SITE
    );
    assert_eq!(savegate(&["decode", name]).exits(0).stdout, "");
}

#[test]
fn bad_hex_is_refused_with_its_place() {
    savegate(&["decode", "hearse", "--hex", "00 0g"])
        .exits(1)
        .complains("character 5 ('g') is not a hex digit");
    savegate(&["decode", "hearse", "--hex", "0 7"])
        .exits(1)
        .complains("at character 1 has no pair");
    savegate(&["decode", "hearse", "--hex", "070"])
        .exits(1)
        .complains("at character 3 has no pair");
}

#[test]
fn the_wrong_version_gets_the_layout_that_would_fit() {
    savegate(&["decode", "hearse", "--hex", &"00".repeat(12)])
        .exits(1)
        .complains("Game.Vehicles.Hearse at 1.4.2f1 [5996.32957], record 0, field m_PathElementTime, byte 12")
        .complains("would fit the 12-byte layout (before reverseServiceRequests2)");
}

#[test]
fn a_call_that_cannot_be_carried_out_exits_2() {
    savegate(&["decode", "hearce"])
        .exits(2)
        .complains("did you mean `Hearse`?");
    savegate(&["decode", "hearse", "--at", "constructionSped"])
        .exits(2)
        .complains("did you mean `constructionSpeed`?");
    savegate(&["decode", "hearse", "no-such-file"])
        .exits(2)
        .complains("cannot read no-such-file");
    savegate(&["decode", "hearse", "."])
        .exits(2)
        .complains("it is a folder");
}

#[test]
fn what_is_beyond_the_known_builds_gets_a_warning() {
    savegate(&["decode", "hearse", "--at", "1.6.2f1"])
        .exits(0)
        .complains("is later than 1.4.2f1");
    savegate(&["decode", "hearse", "--tags", "FishResource,Fish\x1b"])
        .exits(0)
        .complains("Fish\\u{1b} is not a known");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, vec![0; 16 * 100_000]).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_savegate"))
        .args(["decode", "hearse"])
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn gives_what_the_game_loads_unless_asked_for_what_is_stored() {
    let owner = ["decode", "PathOwner", "--hex", "070000000100"];
    savegate(&owner).prints(r#"{"m_ElementIndex":7,"m_State":4}"#);
    savegate(&[&owner[..], &["--as-stored"]].concat())
        .prints(r#"{"m_ElementIndex":7,"m_State":1}"#);
    savegate(&[
        "decode",
        "Meter",
        "--source",
        "../samples/ParkingFees",
        "--as-stored",
        "--hex",
        "",
    ])
    .exits(2)
    .complains("cannot tell what is a repair");
}

#[test]
fn a_systems_block_is_one_record_and_a_resized_map_gets_a_warning() {
    savegate(&["decode", "ProductionChainDataSystem", "--hex", ""])
        .exits(0)
        .prints("{}\n");
    savegate(&["decode", "SimulationSystem", "--hex", "0100000002"])
        .exits(1)
        .complains("the record ends after 4 of the block's 5 bytes");
    savegate(&["decode", "AirPollutionSystem", "--hex", "01000000 0500"])
        .exits(0)
        .prints(r#"{"m_Map":[{"m_Pollution":5}]}"#)
        .complains("the game loads only 0 or 65536");
}
