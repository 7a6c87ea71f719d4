//! Every way that we know to get a type wrong.

use savegate_core::{Schema, Shape, tags};
use savegate_fuzz::subject::Subject;
use savegate_reference::{Action, Expression, Number, Scalar, Step, Term, gates};

use crate::model::{Change, Code, Quirk};

pub(crate) struct Fault {
    pub(crate) name: String,
    /// The field that it lies in, if any.
    pub(crate) field: Option<String>,
    pub(crate) affects_encoding: bool,
    edit: Box<dyn Fn(&mut Code) + Send + Sync>,
}

impl Fault {
    pub(crate) fn planted_in(&self, subject: &Subject) -> Code {
        let mut code = Code::sound(subject);
        (self.edit)(&mut code);
        code
    }
}

pub(crate) fn all(subject: &Subject) -> Vec<Fault> {
    let mut faults = vec![Fault {
        name: "trailing bytes accepted".to_owned(),
        field: None,
        affects_encoding: false,
        edit: Box::new(|code| code.quirk = Some(Quirk::AcceptsTrailingBytes)),
    }];
    for index in 0..subject.reference.read.len() {
        faults.extend(of_step(subject, index));
    }
    of_values(subject.codec.schema(), &[], None, &mut faults);
    faults
}

type Edit = Box<dyn Fn(&mut Vec<Step>) + Send + Sync>;

fn of_step(subject: &Subject, index: usize) -> Vec<Fault> {
    let (steps, lanes) = (&subject.reference.read, &subject.reference.lanes);
    let step = &steps[index];
    let mut edits: Vec<(String, Edit)> = Vec::new();
    let mut replace = |what: String, change: &dyn Fn(&mut Step)| {
        let mut changed = step.clone();
        change(&mut changed);
        edits.push((what, Box::new(move |steps| steps[index] = changed.clone())));
    };

    // A testee may leave out the game's repairs, and so is not held to them.
    let lane = match &step.action {
        Action::Set { role, .. } if role == "repair" => return Vec::new(),
        Action::Set { lanes, .. } => Some(lanes.start),
        Action::Wire { lane, .. } => *lane,
    };
    for (at, term) in step.when.iter().enumerate() {
        replace(format!("condition {at} dropped"), &|it| {
            it.when.remove(at);
        });
        for (what, wrong) in wrong_terms(term) {
            replace(format!("condition {at} {what}"), &|it| {
                it.when[at] = wrong.clone();
            });
        }
    }
    if let Some(test) = &step.test {
        replace("test dropped".to_owned(), &|it| it.test = None);
        let inverted = Expression::Op("not".to_owned(), vec![test.clone()]);
        replace("test inverted".to_owned(), &|it| {
            it.test = Some(inverted.clone());
        });
    }
    match step.action {
        Action::Set { .. } => replace("set to zero".to_owned(), &|it| {
            if let Action::Set { value, .. } = &mut it.action {
                *value = Expression::Literal(Number::Int(0));
            }
        }),
        Action::Wire { scalar, .. } => {
            for wrong in other_widths(scalar) {
                replace(format!("stored as {wrong:?}"), &|it| {
                    if let Action::Wire { scalar, .. } = &mut it.action {
                        *scalar = wrong;
                    }
                });
            }
            let is_wire = |other: &usize| matches!(steps[*other].action, Action::Wire { .. });
            for other in (index + 1..steps.len()).filter(is_wire) {
                let swap: Edit = Box::new(move |steps| steps.swap(index, other));
                edits.push((format!("swapped with step {other}"), swap));
            }
        }
    }

    let path = lane.map(|lane| lanes[lane].path.as_str());
    let fault = |(what, edit): (String, Edit)| Fault {
        name: format!("step {index} ({}): {what}", path.unwrap_or("retired")),
        field: path.and_then(|it| it.split('.').next()).map(str::to_owned),
        affects_encoding: matches!(step.action, Action::Wire { .. }),
        edit: Box::new(move |code| edit(&mut code.steps.read)),
    };
    edits.into_iter().map(fault).collect()
}

fn wrong_terms(term: &Term) -> Vec<(&'static str, Term)> {
    match *term {
        Term::Version(least, wanted) => {
            let all = || gates().map(|(_, version)| version);
            let earlier = all().filter(|it| *it < least - 1).max();
            let later = all().filter(|it| *it > least).min();
            let moved = [
                ("strict", Some(least + 1)),
                ("moved earlier", earlier),
                ("moved later", later),
            ];
            (moved
                .into_iter()
                .filter_map(|(what, to)| Some((what, Term::Version(to?, wanted)))))
            .chain([("inverted", Term::Version(least, !wanted))])
            .collect()
        }
        Term::Tag(ref name, wanted) => {
            let at = tags::ALL.iter().position(|it| it.name() == name).unwrap();
            let next = tags::ALL[(at + 1) % tags::ALL.len()].name().to_owned();
            vec![
                ("inverted", Term::Tag(name.clone(), !wanted)),
                ("taken for the next tag", Term::Tag(next, wanted)),
            ]
        }
    }
}

fn other_widths(scalar: Scalar) -> Vec<Scalar> {
    let widths = [1, 2, 4, 8]
        .into_iter()
        .filter(|it| usize::from(*it) != scalar.size());
    match scalar {
        Scalar::F32 => vec![Scalar::F64],
        Scalar::F64 => vec![Scalar::F32],
        Scalar::Signed(_) | Scalar::Entity => widths.map(Scalar::Signed).collect(),
        Scalar::Unsigned(_) | Scalar::Bool => widths.map(Scalar::Unsigned).collect(),
    }
}

fn of_values(schema: &Schema, outer: &[usize], field: Option<&str>, faults: &mut Vec<Fault>) {
    for (index, member) in schema.members().iter().enumerate() {
        let (path, field) = ([outer, &[index]].concat(), field.unwrap_or(member.name()));
        let mut shape = member.shape();
        while let Shape::Array(item, _) = shape {
            shape = item;
        }
        let changes = match shape {
            Shape::Record(inner) => {
                of_values(inner, &path, Some(field), faults);
                continue;
            }
            Shape::F32 | Shape::F64 => &[Change::CanonicalNan][..],
            Shape::Entity => &[Change::NullAsZero],
            Shape::Enum(_) => &[Change::OtherSign, Change::UnknownBitsMasked],
            Shape::Int(_) => &[Change::OtherSign],
            _ => &[],
        };
        faults.extend(changes.iter().map(|&change| {
            let quirk = Quirk::Changes(path.clone(), change);
            Fault {
                name: format!("{field} {path:?}: {change:?}"),
                field: Some(field.to_owned()),
                affects_encoding: change != Change::OtherSign,
                edit: Box::new(move |code| code.quirk = Some(quirk.clone())),
            }
        }));
    }
}
