//! However a project is damaged, its fault is found or the report says what could not be read.
//!
//! Damage that leaves a valid project without the fault, such as a cut between two types, is no
//! damage that anything could see, and is not made here.

use std::collections::BTreeMap;

use fastrand::Rng;
use savegate_csharp::{ErrorKind, Project, Verdict, check};

/// The fault is in a linked file, behind a symbol that an import defines.
const FILES: [(&str, &str); 4] = [
    (
        "Directory.Build.props",
        "<Project>\n<Import Project=\"Symbols.props\" />\n</Project>",
    ),
    (
        "Symbols.props",
        "<Project>\n<PropertyGroup>\n<DefineConstants>KIOSKS</DefineConstants>\n</PropertyGroup>\n</Project>",
    ),
    (
        "Mod/Mod.csproj",
        "<Project Sdk=\"Microsoft.NET.Sdk\">\n<ItemGroup>\n<Compile Include=\"../Shared/Kiosk.cs\" />\n</ItemGroup>\n</Project>",
    ),
    (
        "Shared/Kiosk.cs",
        r#"namespace Parks {
#region Helpers
static class Names { static string Of ( int kind ) { if ( kind > 0 ) { return "kiosk" ; } return "" ; } }
#endregion
#if KIOSKS
public struct Kiosk : IComponentData , ISerializable {
public int m_Open ;
public int m_Close ;
public void Serialize < W > ( W writer ) where W : IWriter {
writer . Write ( m_Open ) ;
writer . Write ( m_Close ) ;
}
public void Deserialize < R > ( R reader ) where R : IReader {
reader . Read ( out m_Close ) ;
reader . Read ( out m_Open ) ;
}
}
#endif
class Last { void Run ( ) { } }
}"#,
    ),
];

const DEBRIS: [&str; 18] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "\"",
    "@\"",
    "'",
    "/*",
    "<",
    "\0",
    " struct ",
    " return ",
    "\n#if DEBUG\n",
    "\n#else\n",
    "\n#endif\n",
    "\n#region\n",
    "\n<<<<<<< HEAD\n",
];

fn damage(path: &str, text: &str, random: &mut Rng) -> Option<Vec<u8>> {
    let is_source = path.contains("Kiosk");
    let places: Vec<_> = (text.match_indices([' ', '\n']).map(|(at, _)| at)).collect();
    let at = *random.choice(&places).unwrap();
    let (before, after) = text.split_at(at);
    let damaged = match random.u8(..8) {
        0 if path != "Directory.Build.props" && path != "Mod/Mod.csproj" => return None,
        1 => before.to_owned(),
        2 => format!("{before}{}", "\0".repeat(after.len())),
        3 => {
            return Some(
                text.chars()
                    .flat_map(|it| u32::from(it).to_le_bytes())
                    .collect(),
            );
        }
        4 => {
            let marks = text.match_indices(['{', '}', '(', ')', '"', '#', '<', '>', ':']);
            let (at, _) = random.choice(marks.collect::<Vec<_>>()).unwrap();
            format!("{}{}", &text[..at], &text[at + 1..])
        }
        5 if is_source => {
            let word = random
                .choice(["namespace", "struct", "class", "#if", "#endif"])
                .unwrap();
            text.replacen(word, &word[..word.len() - 1], 1)
        }
        _ => format!("{before}{}{after}", random.choice(DEBRIS).unwrap()),
    };
    Some(damaged.into_bytes())
}

#[test]
fn a_planted_fault_is_found_or_the_report_says_what_could_not_be_read() {
    let mut outcomes = BTreeMap::new();
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        // Half of the time it is the C#.
        let victim = random.usize(..6).min(3);
        let (path, text) = FILES[victim];
        let damaged = damage(path, text, &mut random);
        let files = FILES.iter().filter_map(|&(other, text)| match &damaged {
            _ if other != path => Some((other, text.into())),
            damaged => damaged.clone().map(|bytes| (other, bytes)),
        });
        let outcome = match Project::from_sources(files) {
            Err(error) if error.kind() == ErrorKind::Unread => "unread",
            project => {
                let report = check(&project.unwrap(), &[]).unwrap();
                let is = |verdict| {
                    report
                        .types
                        .iter()
                        .any(|ty| ty.name.ends_with("Kiosk") && ty.verdict == verdict)
                };
                match () {
                    () if !report.unread.is_empty() => "unread",
                    () if is(Verdict::Faulty) => "found",
                    () if is(Verdict::NotChecked) => "not checked",
                    () => panic!(
                        "seed {seed} hides the fault:\n{}",
                        String::from_utf8_lossy(&damaged.unwrap_or_default())
                    ),
                }
            }
        };
        *outcomes.entry(outcome).or_insert(0) += 1;
    }
    assert!(
        outcomes.contains_key("found") && outcomes.contains_key("unread"),
        "{outcomes:?}"
    );
}

#[test]
fn without_damage_the_fault_is_found_and_all_is_read() {
    let report = check(&Project::from_sources(FILES).unwrap(), &[]).unwrap();
    assert_eq!((report.count(Verdict::Faulty), report.unread.len()), (1, 0));
}
