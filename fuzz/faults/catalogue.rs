//! Faults in the catalogue's lines. `core/catalogue/README.md` gives their grammar.

use std::fmt;
use std::rc::Rc;

use savegate_core::{Gate, gates, tags};

use crate::fault::{Fault, Kind, Switch};

const INDENT: &str = "    ";

/// The headings that have no steps below them.
const WITHOUT_STEPS: [&str; 4] = ["#", "enum", "flags", "tag"];

/// Each primitive, with one of another width.
const WIDTHS: [(&str, &str); 16] = [
    ("bool", "u16"),
    ("u8", "u16"),
    ("i8", "i16"),
    ("u16", "u8"),
    ("i16", "i32"),
    ("u32", "u16"),
    ("i32", "i16"),
    ("u64", "u32"),
    ("i64", "i32"),
    ("f32", "f64"),
    ("f64", "f32"),
    ("Entity", "i64"),
    ("float2", "float3"),
    ("float3", "float4"),
    ("float4", "float3"),
    ("quaternion", "float3"),
];

/// The words of a condition, each with its opposite and with the comparison that is off by one.
const COMPARISONS: [[&str; 3]; 4] = [
    ["since", "before", "after"],
    ["before", "since", "through"],
    ["after", "through", "since"],
    ["through", "after", "before"],
];

/// Every fault of one file.
pub(crate) fn faults(namespace: &str, file: &Rc<str>) -> Vec<Fault> {
    let offset_of = |line: &str| line.as_ptr().addr() - file.as_ptr().addr();
    let (all_lines, mut all) = (file.lines().collect::<Vec<_>>(), Vec::new());
    for item in all_lines.chunk_by(|_, next| next.starts_with(INDENT)) {
        let mut heading = item[0].split([' ', ',']);
        let is_type = heading
            .next()
            .is_some_and(|word| !WITHOUT_STEPS.contains(&word));
        let Some(name) = heading.next().filter(|_| is_type) else {
            continue;
        };
        let is_of_systems = namespace == "systems" || name == "PrefabID";
        let body = item[1..].iter().map(|line| line.trim_start());
        let lines: Vec<&str> = body.filter(|line| !line.starts_with('#')).collect();
        let mut add = |kind, sound: &[&str], faulty: &[String]| {
            let last = sound[sound.len() - 1];
            let range = offset_of(sound[0])..offset_of(last) + last.len();
            // A line cannot be empty, but it can be a note.
            let text = faulty.join(&format!("\n{INDENT}"));
            let text = if text.is_empty() { "#".into() } else { text };
            let (sound, faulty) = (sound.join("; "), faulty.join("; "));
            all.push(Fault {
                kind: if is_of_systems { Kind::System } else { kind },
                name: format!("{namespace}.{name}: `{sound}` to `{faulty}`"),
                switch: Switch::Text(file.clone(), range, text),
            });
        };
        for text in &lines {
            for (kind, faulty) in Line::parse(text).faults(&lines) {
                add(kind, &[text], &faulty);
            }
        }
        for pair in lines.windows(2) {
            if Line::parse(pair[0]).can_swap_with(&Line::parse(pair[1])) {
                add(Kind::Order, pair, &[pair[1].into(), pair[0].into()]);
            }
        }
    }
    all
}

/// `HEAD [CONDITIONS] else DEFAULT`
#[derive(Clone)]
struct Line {
    head: String,
    conditions: Vec<String>,
    default: Option<String>,
}

/// A kind of fault, and the lines that take the place of one.
type Change = (Kind, Vec<String>);

impl Line {
    fn parse(text: &str) -> Self {
        let (text, default) =
            (text.split_once(" else ")).map_or((text, None), |(text, value)| (text, Some(value)));
        let (head, conditions) = match text.rsplit_once(" [") {
            Some((head, rest)) if rest.starts_with(char::is_lowercase) => (head, rest),
            _ => (text, ""),
        };
        let conditions = conditions.trim_end_matches(']').split_terminator(", ");
        Self {
            head: head.to_owned(),
            conditions: conditions.map(str::to_owned).collect(),
            default: default.map(str::to_owned),
        }
    }

    /// `siblings` are all the lines of its type.
    fn faults(&self, siblings: &[&str]) -> Vec<Change> {
        let mut changes = match self.field() {
            // No record shows the stride of a save's filter.
            "filter" => return Vec::new(),
            "convert" => vec![(Kind::Conversion, Vec::new())],
            "repair" => vec![(Kind::Repair, Vec::new())],
            // The words of a refusal are free text.
            "refuse" | "unknown" => Vec::new(),
            _ if self.is_list() || self.head.starts_with(char::is_numeric) => {
                let counted = |head| self.changed(Kind::Width, |line| line.head = head);
                with_wrong_numbers(&self.head)
                    .into_iter()
                    .map(counted)
                    .collect()
            }
            _ => [self.wrong_defaults(siblings), self.wrong_types()].concat(),
        };
        for (index, condition) in self.conditions.iter().enumerate() {
            let Some((kind, replacements)) = wrong_conditions(condition) else {
                continue;
            };
            changes.push(self.changed(kind, |line| drop(line.conditions.remove(index))));
            for wrong in replacements {
                let mut faulty = self.clone();
                faulty.conditions[index] = wrong;
                changes.push((kind, vec![faulty.to_string()]));
                if kind != Kind::Guard && self.can_split() {
                    changes.push((kind, by_direction(&faulty, self)));
                    changes.push((kind, by_direction(self, &faulty)));
                }
            }
        }
        changes
    }

    fn wrong_defaults(&self, siblings: &[&str]) -> Vec<Change> {
        if self.default.is_some() {
            return vec![self.changed(Kind::Default, |line| line.default = None)];
        }
        if let Some((field, value)) = self.head.split_once(" = ") {
            let blank = self.changed(Kind::Default, |line| {
                line.head = format!("{field} = default");
            });
            return Vec::from_iter((value != "default").then_some(blank));
        }
        // Another line of the field would cover its default up.
        let is_alone = (siblings.iter().filter(|line| line.contains(self.field()))).count() == 1;
        let one = match self.primitive() {
            _ if self.conditions.is_empty() || !is_alone || !self.is_kept() => None,
            Some("bool") => Some("true"),
            Some(vector) if vector.starts_with("float") || vector == "quaternion" => None,
            scalar => scalar.map(|_| "1"),
        };
        let with_default =
            |one: &str| self.changed(Kind::Default, |line| line.default = Some(one.into()));
        Vec::from_iter(one.map(with_default))
    }

    fn wrong_types(&self) -> Vec<Change> {
        if let Some((head, _)) = self.head.split_once(" by ") {
            return vec![self.changed(Kind::Conversion, |line| line.head = head.into())];
        }
        let Some(sound) = self.primitive() else {
            return Vec::new();
        };
        let other_widths = WIDTHS.iter().filter(|(name, _)| *name == sound);
        let mut wrong: Vec<String> = other_widths.map(|(_, other)| (*other).into()).collect();
        match sound.split_at(1) {
            // Only a field's own type has a sign that shows.
            _ if !self.is_kept() || self.head.contains(" as ") => {}
            ("u", bits) => wrong.push(format!("i{bits}")),
            ("i", bits) => wrong.push(format!("u{bits}")),
            _ => {}
        }
        let stem = self.head.trim_end_matches(sound);
        let retyped =
            |other| self.changed(Kind::Width, |line| line.head = format!("{stem}{other}"));
        wrong.iter().map(retyped).collect()
    }

    fn changed(&self, kind: Kind, change: impl FnOnce(&mut Self)) -> Change {
        let mut faulty = self.clone();
        change(&mut faulty);
        (kind, vec![faulty.to_string()])
    }

    /// The first word: a field's path, or a keyword.
    fn field(&self) -> &str {
        self.head.split([' ', ':']).next().unwrap_or_default()
    }

    /// The primitive that it reads, if it reads one.
    fn primitive(&self) -> Option<&'static str> {
        let (_, last_word) = self.head.rsplit_once(' ')?;
        let mut names = WIDTHS.iter().map(|(name, _)| *name);
        names.find(|name| *name == last_word)
    }

    fn is_list(&self) -> bool {
        self.head.contains(" of ") || self.head.contains(", ")
    }

    fn is_kept(&self) -> bool {
        self.field() != "retired" && !self.field().starts_with('$')
    }

    /// Whether it can be written as two lines, one for each direction.
    fn can_split(&self) -> bool {
        let has_direction = |condition: &String| condition.starts_with("as ");
        self.primitive().is_some() && !self.is_list() && !self.conditions.iter().any(has_direction)
    }

    /// Whether both read a value whenever either does.
    fn can_swap_with(&self, next: &Self) -> bool {
        let reads = |line: &Self| line.head.contains(": ") && !line.head.contains(" = ");
        reads(self)
            && reads(next)
            && (self.is_kept() || next.is_kept())
            && self.conditions == next.conditions
    }
}

/// One line for the game's reader, and another for its writer and for reading as stored.
fn by_direction(loading: &Line, storing: &Line) -> Vec<String> {
    let (mut loading, mut storing) = (loading.clone(), storing.clone());
    loading.conditions.push("as loaded".into());
    storing.conditions.push("as stored".into());
    // Only the first line declares the field.
    if storing.field() != "retired" {
        let wire = storing
            .head
            .find(" as ")
            .map(|start| &storing.head[start..]);
        storing.head = format!("{}{}", storing.field(), wire.unwrap_or_default());
        storing.default = None;
    }
    vec![loading.to_string(), storing.to_string()]
}

fn wrong_conditions(condition: &str) -> Option<(Kind, Vec<String>)> {
    let (word, subject) = condition.split_once(' ')?;
    if word == "if" {
        return Some((Kind::Guard, with_wrong_numbers(condition)));
    }
    if let Some(index) = tags::ALL.iter().position(|tag| tag.name() == subject) {
        let opposite = if word == "with" { "without" } else { "with" };
        let other = tags::ALL[index.checked_sub(1).unwrap_or(1)].name();
        let wrong = vec![format!("{opposite} {subject}"), format!("{word} {other}")];
        return Some((Kind::Tag, wrong));
    }
    let [_, opposite, off_by_one] = COMPARISONS.iter().find(|[sound, ..]| *sound == word)?;
    let version = Gate::named(subject)?.version();
    let earlier = gates::ALL.iter().rfind(|gate| gate.version() < version);
    let later = gates::ALL.iter().find(|gate| gate.version() > version);
    let mut wrong = vec![
        format!("{opposite} {subject}"),
        format!("{off_by_one} {subject}"),
    ];
    wrong.extend((earlier.into_iter().chain(later)).map(|gate| format!("{word} {}", gate.name())));
    Some((Kind::Gate, wrong))
}

/// The text with each of its numbers off by one, either way. A zero stays: there is no `> 1`.
fn with_wrong_numbers(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_inclusive([' ', ',']).collect();
    let mut wrong = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let digits = word.trim_end_matches([' ', ',']);
        if let Ok(number @ 1..) = digits.parse::<u32>() {
            for other in [number - 1, number + 1] {
                let other = word.replace(digits, &other.to_string());
                wrong.push(
                    [&words[..index], &[&other], &words[index + 1..]]
                        .concat()
                        .concat(),
                );
            }
        }
    }
    wrong
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        if !self.conditions.is_empty() {
            write!(f, " [{}]", self.conditions.join(", "))?;
        }
        (self.default.iter()).try_for_each(|value| write!(f, " else {value}"))
    }
}
