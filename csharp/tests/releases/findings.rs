//! Faults that only an older release shows, in other forms than those of `fixtures/open`.

use savegate_core::Version;
use savegate_csharp::{Release, check};

use crate::support::{compare, findings, meter, pinned, plain, project, system, versioned};

#[track_caller]
fn assert_findings(old: &str, cases: &[(String, &str)]) {
    assert_eq!(findings(&compare(old, old)), "");
    for (new, expected) in cases {
        assert_eq!(findings(&compare(old, new)), *expected, "{new}");
    }
}

#[test]
fn a_gate_hides_a_new_member_only_from_a_game_that_lacked_it() {
    let old = Release::from_source("1", &project(&plain(1, "int m_Fee")));
    for test in [
        "r.context.version >= Game.Version.constructionSpeed",
        "r.context.format.Has(Game.FormatTags.FishResource)",
    ] {
        let new = plain(1, "int m_Fee, int m_Tip").replace(
            "r.Read(out m_Tip)",
            &format!("if ({test}) r.Read(out m_Tip)"),
        );
        for (game, expected) in [
            (None, "warning layout-changed m_Tip"),
            (Some(Version::CURRENT), "error layout-changed m_Tip"),
            (Some("1.0.9f1".parse().unwrap()), ""),
        ] {
            let release = game.into_iter().fold(old.clone(), Release::for_game);
            let report = check(&project(&new), &[pinned(&release)]).unwrap();
            assert_eq!(findings(&report), expected, "{test} in {game:?}");
        }
    }
}

#[test]
fn a_reset_that_every_load_starts_with_excuses_no_dropped_value() {
    let with = |old_branch: &str| {
        let reads = format!("if (version < 2) {{ {old_branch} }} else r.Read(out m_Ore);");
        let component = versioned(2, "public long m_Ore;", "w.Write(m_Ore);", &reads);
        system(&component, "m_Ore = 0;").replace(
            "r.Read(out int v",
            "SetDefaults(r.context); r.Read(out int v",
        )
    };
    assert_findings(
        &system(&plain(1, "int m_Ore"), "m_Ore = 0;"),
        &[
            (with("r.Read(out int _);"), "error value-lost m_Ore"),
            (with("r.Skip(4);"), "warning value-lost m_Ore"),
            (with("r.Read(out int _); m_Ore = 0;"), ""),
            (with("m_Ore = 0; r.Read(out int _);"), ""),
        ],
    );
}

#[test]
fn an_enum_that_is_saved_by_name_keeps_its_names() {
    let with = |members: &str, parse: &str| {
        let reads = format!("r.Read(out string name); m_Fuel = {parse};");
        let component = meter("public Fuel m_Fuel;", "w.Write(m_Fuel.ToString());", &reads);
        format!("enum Fuel {{ {members} }} {component}")
    };
    let strict = "(Fuel)Enum.Parse(typeof(Fuel), name)";
    let lenient = "Enum.TryParse(name, out Fuel fuel) ? fuel : Fuel.Diesel";
    let mapped = format!("name == \"Gas\" ? Fuel.Petrol : {lenient}");
    assert_findings(
        &with("Diesel, Gas", strict),
        &[
            (with("Gas, Diesel, Coal", strict), ""),
            (with("Diesel", strict), "error throws m_Fuel"),
            (
                with("Diesel, Petrol", lenient),
                "warning meaning-changed m_Fuel",
            ),
            (with("Diesel, Petrol", &mapped), ""),
            (with("Diesel", lenient), ""),
        ],
    );
}

#[test]
fn a_new_member_is_not_left_zero_against_its_constructions() {
    let with = |members: &str, otherwise: &str| {
        versioned(
            2,
            &format!("public int m_Fee; public bool m_IsOn; {members}"),
            "w.Write(m_Fee); w.Write(m_IsOn);",
            &format!("r.Read(out m_Fee); if (version >= 2) r.Read(out m_IsOn); {otherwise}"),
        )
    };
    let factory = "public static Meter Usual => new Meter { m_IsOn = true };";
    assert_findings(
        &plain(1, "int m_Fee"),
        &[
            (with(factory, ""), "warning new-member-zero m_IsOn"),
            (with(factory, "else m_IsOn = false;"), ""),
            (with("public void Start() { m_IsOn = true; }", ""), ""),
        ],
    );
}

#[test]
fn a_value_keeps_its_meaning_under_one_version() {
    let scaled = |version, factor: u8, old_branch: &str| {
        let reads =
            format!("r.Read(out long scaled); m_Fee = (int)(scaled / {factor}); {old_branch}");
        versioned(
            version,
            "public int m_Fee;",
            &format!("w.Write(m_Fee * {factor}L);"),
            &reads,
        )
    };
    assert_findings(
        &scaled(1, 10, ""),
        &[
            (scaled(1, 100, ""), "warning meaning-changed m_Fee"),
            (
                scaled(2, 100, "if (version < 2) m_Fee = (int)(scaled / 10);"),
                "",
            ),
        ],
    );
}

#[test]
fn a_payload_is_compared_by_its_members() {
    let with = |version, property: &str, old_branch: &str| {
        let component = versioned(
            version,
            "public State m_State = new State();",
            "w.Write(JsonConvert.SerializeObject(m_State));",
            &format!(
                "m_State = new State(); r.Read(out string json); {old_branch}
                m_State = JsonConvert.DeserializeObject<State>(json);"
            ),
        );
        let system = system(&component, "m_State = new State();");
        format!("class State {{ public int Year; {property} }} {system}")
    };
    let reserve = "public string Reserve = \"\";";
    let unassigned = "if (version < 2) { JsonConvert.DeserializeObject<State>(json); return; }";
    assert_findings(
        &with(1, reserve, ""),
        &[
            (with(1, "", ""), ""),
            (with(1, "public int Reserve;", ""), "error throws Meter"),
            (
                with(1, "public string Savings = \"\";", ""),
                "warning value-lost m_State.Savings",
            ),
            (
                with(2, reserve, unassigned),
                "error value-lost m_State.Year",
            ),
        ],
    );
}

#[test]
fn every_type_that_claims_a_former_name_twice_is_reported() {
    let claiming = |alias: &str, name: &str| {
        let component = plain(1, "int m_Fee").replace("Meter", name);
        format!("[FormerlySerializedAs(\"{alias}\")] {component}")
    };
    let outcome =
        |other: &str| findings(&check(&project(&(claiming("Old", "A") + other)), &[]).unwrap());
    assert_eq!(
        outcome(&claiming("Old", "B")),
        "error duplicate-alias A; error duplicate-alias B"
    );
    assert_eq!(outcome(&claiming("Old, Mod", "B")), "");
    assert_eq!(
        outcome(&system(&claiming("Old", "Meter"), "m_Fee = 0;")),
        ""
    );
}
