//! The words that every finding of a rule shares.

use super::draft::Draft;
use crate::report::Rule;
use crate::subject::Role;

impl Draft {
    /// What the player will see.
    pub(super) fn consequence(&self, role: Role) -> String {
        let (noun, spread) = match role {
            Role::System => ("system", "the system keeps the wrong values"),
            _ => (
                "component",
                "this record and the ones after it hold wrong values",
            ),
        };
        let when = match (self.rule, &self.release) {
            (Rule::StaleVersion, _) => {
                "An older save loads, but the next save made from it does not: "
            }
            (Rule::LayoutChanged | Rule::Throws, Some(_)) => "With an older save, ",
            _ => "",
        };
        let mismatch = format!("\"Data size mismatch when deserializing {noun}\"");
        let what = match self.rule {
            _ if self.is_noticed => format!("the game logs {mismatch}, and {spread}"),
            Rule::NothingSerialized => {
                format!("saving fails with \"Nothing serialized for {noun}\"")
            }
            Rule::StrideMismatch => {
                "saving fails with \"Serialization stride mismatch\"".to_owned()
            }
            Rule::Throws => {
                "the game logs the exception, and the data is not saved or not loaded".to_owned()
            }
            Rule::MissingInterface => "nothing is saved, and nothing is logged".to_owned(),
            Rule::WrongInterface if role == Role::System => {
                "the game logs an error, and a new city inherits the last one's data".to_owned()
            }
            Rule::WrongInterface => {
                "every member is zero after a load, and nothing is logged".to_owned()
            }
            Rule::FieldNotSaved | Rule::ValueLost => {
                "the value is lost on every load, and nothing is logged".to_owned()
            }
            Rule::EntityAsNumber => {
                "after a load it refers to another entity or to none, and nothing is logged"
                    .to_owned()
            }
            Rule::TypeNotFound => {
                "the game logs \"Not serializable type\" and drops what older saves hold".to_owned()
            }
            Rule::KindChanged => "what older saves hold is dropped or scrambled".to_owned(),
            _ => "wrong values are loaded, and nothing is logged".to_owned(),
        };
        let sentence = format!("{when}{what}.");
        sentence[..1].to_uppercase() + &sentence[1..]
    }
}

pub(super) fn usual_fix(rule: Rule) -> &'static str {
    match rule {
        Rule::WrittenNotRead => {
            "Read it at the same place, into `out _` if it is no longer needed."
        }
        Rule::ReadNotWritten => {
            "Write it at the same place, under a new version if a release has shipped without it."
        }
        Rule::ConditionalWrite => {
            "Always write it, or write a bool first and test that in the reader."
        }
        Rule::VersionMismatch => {
            "Write the version whose layout the writer has, or correct the reader's test."
        }
        Rule::TypeMismatch => {
            "Use one type on both sides. `Write` goes by the type of its expression."
        }
        Rule::OrderMismatch => {
            "Read in the writer's order, which is the one that players' saves hold."
        }
        Rule::MissingLength => {
            "Write the count first, and size the collection from it when reading."
        }
        Rule::ValueLost => "Read into the member, or assign it what was read.",
        Rule::NarrowingCast => "Save it in a type that holds every value, under a new version.",
        Rule::EntityAsNumber => "Use `Write(Entity)` and `Read(out Entity)`.",
        Rule::StaleVersion => "Write the newest version as a constant.",
        Rule::Throws => {
            "Give the member a value first. A struct loads from zero, with no constructor run."
        }
        Rule::NothingSerialized => {
            "Declare a tag as `IEmptySerializable`, or write at least a version."
        }
        Rule::StrideMismatch => {
            "Return the record's size from `GetStride`, or declare plain `ISerializable`."
        }
        Rule::MissingInterface => {
            "Declare `ISerializable` on a component, and `IDefaultSerializable` on a system."
        }
        Rule::WrongInterface => "Declare `ISerializable`, and not `IEmptySerializable`.",
        Rule::FieldNotSaved => {
            "Save it under a new version, or assign it in `Deserialize` if it starts afresh."
        }
        Rule::LayoutChanged => {
            "Keep reading the older layout, and give the new one a version of its own."
        }
        Rule::TypeNotFound => {
            "Add `[FormerlySerializedAs]` to the type that took its place, or accept the break."
        }
        Rule::KindChanged => {
            "Keep the old type, add a new one, and move the data across after loading."
        }
    }
}
