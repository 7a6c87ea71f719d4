//! Every way that we know to get a declaration wrong.
//!
//! Faults that change nothing are never made: a gate moves only to one of another value, and a
//! fault that only a decoder can have is not put into an encoder.

use savegate_core::wire::Reader;
use savegate_core::{Shape, Version, gates};

use crate::model::{Field, Quirk, Table};

pub(crate) struct Faulty {
    pub(crate) name: String,
    pub(crate) table: Table,
    pub(crate) affects_encoding: bool,
    /// The field that the finding must name.
    pub(crate) culprit: Option<String>,
}

pub(crate) fn all(sound: &Table) -> Vec<Faulty> {
    let mut faults = vec![Faulty {
        name: "trailing bytes accepted".to_owned(),
        table: Table {
            accepts_trailing_bytes: true,
            ..sound.clone()
        },
        affects_encoding: false,
        culprit: None,
    }];
    for (index, field) in sound.fields.iter().enumerate() {
        let is_retired = field.name == "(retired)";
        let mut add = |what: String, affects_encoding, change: &dyn Fn(&mut Vec<Field>)| {
            let mut table = sound.clone();
            change(&mut table.fields);
            // Retired bytes show only in the fields that they displace.
            let culprit = (!is_retired).then(|| field.name.clone());
            faults.push(Faulty {
                name: format!("{}: {what}", field.name),
                table,
                affects_encoding,
                culprit,
            });
        };

        for (at, &(gate, is_since)) in field.gates.iter().enumerate() {
            add(format!("gate {at} dropped"), true, &|fields| {
                _ = fields[index].gates.remove(at);
            });
            let [earlier, later] = neighbours(gate);
            for (what, wrong) in [
                ("inverted", (gate, !is_since)),
                ("strict", (gate.next(), is_since)),
                ("moved earlier", (earlier, is_since)),
                ("moved later", (later, is_since)),
            ] {
                add(format!("gate {at} {what}"), true, &|fields| {
                    fields[index].gates[at] = wrong;
                });
            }
        }
        for other in index + 1..sound.fields.len() {
            add(
                format!("swapped with {}", sound.fields[other].name),
                true,
                &|fields| fields.swap(index, other),
            );
        }
        for width in [1, 2, 4, 8]
            .into_iter()
            .filter(|width| *width != field.width)
        {
            add(format!("{width} bytes wide"), true, &|fields| {
                fields[index].width = width;
            });
        }

        if is_retired {
            let next = &sound.fields[index + 1].name;
            add("kept".to_owned(), true, &|fields| {
                fields[index].quirk = Quirk::StandsFor(next.clone());
            });
            for place in (0..sound.fields.len()).filter(|place| *place != index) {
                add(format!("read at place {place}"), true, &|fields| {
                    let retired = fields.remove(index);
                    fields.insert(place, retired);
                });
            }
            continue;
        }
        for quirk in quirks(field) {
            add(format!("{quirk:?}"), quirk != Quirk::OtherSign, &|fields| {
                fields[index].quirk = quirk.clone();
            });
        }
        for byte in [0, 1] {
            let wrong = field.shape.read(&mut Reader::new(&[byte; 64])).unwrap();
            if !field.gates.is_empty() && wrong != field.default {
                add(format!("default {wrong}"), false, &|fields| {
                    fields[index].default = wrong.clone();
                });
            }
        }
    }
    faults
}

fn neighbours(gate: Version) -> [Version; 2] {
    let all = gates::ALL.iter().map(|gate| gate.version());
    [
        all.clone().filter(|other| *other < gate).max(),
        all.filter(|other| *other > gate).min(),
    ]
    .map(Option::unwrap)
}

fn quirks(field: &Field) -> Vec<Quirk> {
    match &field.shape {
        _ if field.is_float() => vec![Quirk::CanonicalNan],
        Shape::Entity => vec![Quirk::OtherSign, Quirk::NullAsZero],
        Shape::Enum(shape) => {
            let known = shape.members().fold(0, |bits, (_, value)| bits | value);
            vec![Quirk::OtherSign, Quirk::Masked(known.try_into().unwrap())]
        }
        _ => vec![Quirk::OtherSign],
    }
}
