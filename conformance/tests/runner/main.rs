//! The runner, against implementations in this process.

mod known;
mod large_blocks;
mod offers;
mod random;
mod released;
mod suite;

use std::sync::LazyLock;

use savegate_conformance::{Answer, Error, Implementation, Request, Suite};
use savegate_core::{Registry, Value};

fn embedded() -> &'static Suite {
    static SUITE: LazyLock<Suite> =
        LazyLock::new(|| Suite::embedded(&Registry::built_in()).unwrap());
    &SUITE
}

/// The built-in codec, with a say in each answer.
struct Altered<F>(Registry, F);

fn altered(alter: impl FnMut(&Request, Answer) -> Answer) -> impl Implementation {
    Altered(Registry::built_in(), alter)
}

impl<F: FnMut(&Request, Answer) -> Answer> Implementation for Altered<F> {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let answer = (&self.0).answer(request)?;
        Ok((self.1)(request, answer))
    }
}

/// Decodes each field through `change`, which is given its name.
fn misreading(change: impl Fn(&Request, &str, &mut Value)) -> impl Implementation {
    altered(move |request, mut answer| {
        if let Answer::Records(records) = &mut answer {
            for record in records {
                for (member, value) in request.schema.members().iter().zip(record.values_mut()) {
                    change(request, member.name(), value);
                }
            }
        }
        answer
    })
}

/// Skips every type but these.
fn offering(names: &'static [&str], mut inner: impl Implementation) -> impl Implementation {
    altered(move |request, _| {
        if names.iter().any(|name| request.type_name.ends_with(name)) {
            inner.answer(request).unwrap()
        } else {
            Answer::Skip("not yet".into())
        }
    })
}

/// Knows three types, and gives `m_Speed` no default, so it is wrong before `constructionSpeed`.
fn without_default_speed() -> impl Implementation {
    let faulty = misreading(|request, field, value| {
        let is_old = request.context.version() < savegate_core::gates::constructionSpeed.version();
        if field == "m_Speed" && is_old {
            *value = Value::Int(0);
        }
    });
    offering(&[".UnderConstruction", ".Hearse", ".Net.Node"], faulty)
}
