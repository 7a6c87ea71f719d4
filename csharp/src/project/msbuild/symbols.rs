//! The symbols that `#if` sees.

use std::collections::BTreeSet;

use super::properties::{UNKNOWN, is_known};

/// The versions of each framework, as its symbols spell them.
const FRAMEWORK: [&str; 15] = [
    "20", "30", "35", "40", "45", "451", "452", "46", "461", "462", "47", "471", "472", "48", "481",
];
const STANDARD: [&str; 9] = [
    "1_0", "1_1", "1_2", "1_3", "1_4", "1_5", "1_6", "2_0", "2_1",
];
const CORE: [&str; 7] = ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"];
const NEWEST: u8 = 30;

/// Stands before a symbol that may be defined. It starts with [`UNKNOWN`], so the whole is unknown too.
const POSSIBLE: &str = "\u{1}\u{2}";

/// The value of `DefineConstants`, taken apart.
#[derive(Debug, Default)]
pub(in crate::project) struct Symbols {
    pub defined: Vec<String>,
    /// Those that a build may define too. An empty name stands for any.
    possible: Vec<String>,
}

impl Symbols {
    pub(super) fn new(constants: &str) -> Self {
        let (defined, possible): (Vec<_>, Vec<_>) =
            split(constants).partition(|symbol| is_known(symbol));
        let name = |entry: &str| entry.strip_prefix(POSSIBLE).unwrap_or_default().to_owned();
        Self {
            defined: defined.into_iter().map(str::to_owned).collect(),
            possible: possible.into_iter().map(name).collect(),
        }
    }

    /// Whether only a build knows if it is defined. No release defines `DEBUG` by surprise.
    pub(in crate::project) fn is_in_doubt(&self, symbol: &str) -> bool {
        let may_be = |name: &String| name == symbol || (name.is_empty() && symbol != "DEBUG");
        self.possible.iter().any(may_be) && !self.defined.iter().any(|name| name == symbol)
    }
}

/// A value of `DefineConstants` that may be either of two. What only one has is marked.
pub(super) fn either(one: &str, other: &str) -> String {
    let [one, other] = [one, other].map(|list| split(list).collect::<BTreeSet<_>>());
    let mark = |symbol: &&str| match *symbol {
        symbol if is_known(symbol) => format!("{POSSIBLE}{symbol}"),
        marked => marked.to_owned(),
    };
    let shared = one.intersection(&other).map(ToString::to_string);
    let symbols: Vec<_> = (shared.chain(one.symmetric_difference(&other).map(mark))).collect();
    symbols.join(";")
}

fn split(constants: &str) -> impl Iterator<Item = &str> {
    let symbols = constants.split(|it: char| it == ';' || it == ',' || it.is_whitespace());
    symbols.filter(|symbol| !symbol.is_empty())
}

/// What the .NET SDK defines for a target framework such as `net48`, with `;` between them.
pub(super) fn of_framework(framework: &str) -> String {
    if !is_known(framework) {
        return UNKNOWN.to_owned();
    }
    let name = framework.trim().split('-').next().unwrap_or_default();
    let name = name.to_ascii_uppercase().replace('.', "_");
    let named = |prefix: &str, versions: &[&str]| -> Vec<_> {
        versions
            .iter()
            .map(|version| format!("{prefix}{version}"))
            .collect()
    };
    let mut core = named("NETCOREAPP", &CORE);
    core.extend((5..=NEWEST).map(|major| format!("NET{major}_0")));
    let is_modern = core[CORE.len()..].contains(&name);
    let families = [
        ("NETFRAMEWORK", named("NET", &FRAMEWORK)),
        ("NETSTANDARD", named("NETSTANDARD", &STANDARD)),
        ("NETCOREAPP", core),
    ];
    let symbols = families.into_iter().find_map(|(family, versions)| {
        let reached = &versions[..=versions.iter().position(|version| *version == name)?];
        let mut symbols = vec![family.to_owned(), name.clone()];
        symbols.extend(
            reached
                .iter()
                .map(|version| format!("{version}_OR_GREATER")),
        );
        symbols.extend(is_modern.then(|| "NET".to_owned()));
        Some(symbols)
    });
    symbols.unwrap_or_default().join(";")
}
