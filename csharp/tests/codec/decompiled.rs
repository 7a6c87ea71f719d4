//! The idioms that decompilers print, and the gates and tags that such a tree declares.

use savegate_core::{Context, Version};

use crate::support::{both_ways, decode_at, fixtures, history, registry};

#[test]
fn declared_gates_and_tags_select_and_name_the_layouts() {
    let project = fixtures(&["game/decompiled"]);
    let gate = project
        .gates()
        .into_iter()
        .find(|gate| gate.name() == "kiteTails")
        .unwrap();
    assert_eq!(gate.version(), Version::from_packed(310800000000000000));
    assert!(project.tags().iter().any(|tag| tag.name() == "KiteColors"));

    let registry = registry(&project);
    let kite = registry.find("Kite").unwrap();
    let whens: Vec<String> = kite.history().iter().map(ToString::to_string).collect();
    assert_eq!(
        whens,
        [
            "before kiteTails, without KiteColors",
            "since kiteTails, through kiteReels, without KiteColors",
            "after kiteReels, without KiteColors",
            "after kiteReels, with KiteColors",
        ]
    );
    assert_eq!(
        decode_at(
            kite,
            "05000000 0000803f 0300 01020304",
            &Context::new(gate.version(), ["KiteColors"])
        )
        .unwrap(),
        r#"{"m_Flyer":5,"m_Tail":1.0,"m_Flags":3,"m_Color":[1,2,3,4],"m_Reel":{"m_Length":0}}"#
    );
}

#[test]
fn casts_of_the_reader_and_of_references_are_followed() {
    let registry = registry(&fixtures(&["game/decompiled"]));
    let windsock = registry.find("Windsock").unwrap();
    both_ways(
        windsock,
        "0000803f 00000040 01000000 09",
        r#"{"m_Wind":[1.0,2.0],"m_Flags":1,"m_Reel":{"m_Length":9}}"#,
    );
    assert_eq!(history(windsock).len(), 4);
}

#[test]
fn a_record_may_decide_its_own_size() {
    let registry = registry(&fixtures(&["game/decompiled"]));
    let gust = registry.find("Gust").unwrap();
    both_ways(
        gust,
        "00000000",
        r#"{"m_Strength":0.0,"m_Direction":[0.0,0.0,0.0]}"#,
    );
    both_ways(
        gust,
        "0000803f 00000040 00000000 00000000",
        r#"{"m_Strength":1.0,"m_Direction":[2.0,0.0,0.0]}"#,
    );
    assert_eq!(history(gust), ["always: m_Strength@0 *m_Direction"]);
}
