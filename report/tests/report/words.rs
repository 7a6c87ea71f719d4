//! What the page says.

use std::fs;

use savegate_core::{Component, Registry, component};
use savegate_report::{Page, Subject};
use savegate_save::{Kind, NewColumn, Save};
use serde_json::json;
use walkdir::WalkDir;

use crate::support::{City, TOWN, between, dangling, hostile, page, page_of, subject};

const SAVES: &str = "../save/tests/saves";

#[test]
fn each_kind_of_save_has_its_verdict_and_its_next_step() {
    let town = fs::read(TOWN).unwrap();
    let mut flipped = town.clone();
    flipped[town.len() / 2] ^= 1;
    let file = |path: &str| fs::read(path).unwrap();
    for (bytes, verdict, step) in [
        (
            City::new("Empty").bytes(),
            "all of this save was checked",
            "If it does not load",
        ),
        (
            town.clone(),
            "some data of ParkingFees and StreetSigns could not be checked",
            "authors of the mods",
        ),
        (
            dangling().bytes(),
            "There are warnings below",
            "If it does not load",
        ),
        (
            town[..town.len() / 2].to_vec(),
            "cut short",
            "fetch it again",
        ),
        (flipped, "damaged or changed", "fetch it again"),
        (
            town[..town.len() - 22].to_vec(),
            "packed in a way",
            "repair &#34;My City.cok&#34; -o",
        ),
        (b"Dear diary".to_vec(), "not a save", "the right file"),
        (
            file(&format!("{SAVES}/damaged/short-column.cok")),
            "is damaged",
            "Load an earlier save",
        ),
        (
            file(&format!("{SAVES}/newer-build.cok")),
            "warnings",
            "a newer savegate",
        ),
    ] {
        let page = page_of(&subject("My City.cok", &bytes), None);
        assert!(page.verdict().contains(verdict), "{}", page.verdict());
        let html = page.to_string();
        assert!(between(&html, "<ol>", "</ol>").contains(step), "{verdict}");
    }
}

#[test]
fn a_mod_whose_data_does_not_fit_is_named_with_its_author() {
    component! {
        pub struct Booth as "Tolls.Booth, Tolls" {
            pub price as "m_Price": u32,
        }
    }
    let mut city = City::new("Tolled");
    let column = NewColumn::opaque("Tolls.Booth, Tolls", Kind::COMPONENT, &[0; 3]);
    city.builder.add_archetype(1, &[column]).unwrap();
    let mut registry = Registry::built_in();
    registry.insert(Booth::declaration());
    let html = Page::new(&city.subject(), None, &registry).to_string();
    assert!(html.contains("Ask the author of Tolls"));
    assert!(html.contains("fault: mismatch, Tolls.Booth, assembly Tolls, archetype 0"));
}

#[test]
fn a_name_that_a_shell_would_act_on_is_kept_out_of_the_command() {
    let town = fs::read(TOWN).unwrap();
    let html = page_of(&subject("$(x) %y%.cok", &town[..town.len() - 22]), None).to_string();
    assert!(between(&html, "<pre>", "</pre>").contains("NAME OF THE SAVE"));
}

#[test]
fn the_sample_shows_what_it_needs_and_who_owns_it() {
    let html = page(TOWN).to_string();
    let needs = between(&html, "id=\"needs\"", "</section>");
    for text in [
        "HarbourPack",
        "ParkingFees",
        "1.0.0.0, 1.1.0.0",
        "9 are in use",
    ] {
        assert!(needs.contains(text), "{text}");
    }
    assert!(between(needs, "missing-assets", "</details>").contains("Copper Fountain"));
    assert!(between(&html, "id=\"coverage\"", "</section>").contains("StreetSigns.Sign"));

    // `inventory` counts the same bytes in a pass of its own.
    let chart = between(&html, "id=\"owners\"", "</section>");
    let save = Save::open(TOWN).unwrap();
    let mods = &save.inventory().assemblies()[1..];
    assert_eq!(mods.len(), 2);
    for owner in mods {
        let bar = between(chart, owner.name.unwrap(), "</th>");
        assert!(bar.contains(&format!("100% * {} /", owner.bytes)), "{bar}");
    }
}

#[test]
fn a_save_that_does_not_open_still_gives_its_name_and_mods() {
    let mut town = fs::read(TOWN).unwrap();
    town.truncate(1200);
    let subject = subject("Cut.cok", &town);
    assert!(subject.save().is_err());
    let html = page_of(&subject, None).to_string();
    for text in ["Sample Town", "StreetSigns", "nothing in it was checked"] {
        assert!(html.contains(text), "{text}");
    }
}

#[test]
fn every_test_save_gives_a_page_with_the_faults_that_verify_finds() {
    let files = WalkDir::new(SAVES)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    let saves: Vec<_> = files
        .filter(|it| it.extension() == Some("cok".as_ref()))
        .collect();
    assert!(saves.len() > 10);
    for path in saves {
        let bytes = fs::read(&path).unwrap();
        for length in [bytes.len(), bytes.len() * 9 / 10, bytes.len() / 2] {
            let subject = subject("City.cok", &bytes[..length]);
            let is_sound =
                (subject.save()).is_ok_and(|it| it.verify(&Registry::built_in()).is_sound());
            let html = page_of(&subject, Some(&Subject::open(&path, &[]))).to_string();
            assert_eq!(!html.contains("<span class=\"severity\">fault"), is_sound);
            assert!(!html.contains("alice"), "{path:?}");
        }
    }
}

#[test]
fn the_bug_report_names_no_folder_file_or_city() {
    // A message may quote the name of an entry, which can have folders in it.
    let mut city = dangling();
    city.metadata.name = "alice".into();
    let mut bytes = city.bytes();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    let html = page_of(&subject("alice.cok", &bytes), None).to_string();
    assert!(between(&html, "id=\"findings\"", "</section>").contains("alice"));
    let report = between(&html, "id=\"bug-report-text\">", "</pre>");
    assert!(
        report.contains("fault: checksum") && !report.contains("alice"),
        "{report}"
    );
}

#[test]
fn names_stay_text() {
    let html = page_of(&hostile().subject(), Some(&dangling().subject())).to_string();
    for section in [
        "needs", "owners", "coverage", "findings", "changes", "verdict",
    ] {
        let section = between(&html, &format!("id=\"{section}\""), "</section>");
        assert!(section.contains("&#60;img src=x&#62;"), "{section}");
    }
    assert!(!html.contains("<img") && !html.contains('\u{202e}'));
}

#[test]
fn two_saves_show_what_changed() {
    let city = |version: &str, record: &[u8], assets: &[&str]| {
        let id = |name: &&str| json!({ "m_Type": "Prop", "m_Name": name });
        let table = json!({ "live": [], "obsolete": assets.iter().map(id).collect::<Vec<_>>() });
        let mut city = City::new("Twice").with_system("Prefabs.PrefabSystem", &table);
        city.metadata.mods = vec![format!("Tolls, Version={version}")];
        let column = NewColumn::opaque("Tolls.Booth, Tolls", Kind::COMPONENT, record);
        city.builder.add_archetype(1, &[column]).unwrap();
        city.subject()
    };
    let (before, after) = (city("1.0", &[0; 4], &[]), city("2.0", &[0; 8], &["Bench"]));
    let changes = |earlier| {
        let html = page_of(&after, Some(earlier)).to_string();
        between(&html, "id=\"changes\"", "</section>").to_owned()
    };
    let found = changes(&before);
    assert!(between(&found, "went missing", "</details>").contains("Bench (Prop)"));
    assert!(
        found.contains("Tolls: 1.0 became 2.0") && found.contains("records of 4 bytes became 8")
    );
    assert!(changes(&after).contains("No mod or asset came or went"));
    assert!(changes(&subject("Old.cok", b"")).contains("The earlier save does not open"));
}
