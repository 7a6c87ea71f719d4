//! What a fault does in the game.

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
            (
                Rule::LayoutChanged
                | Rule::Throws
                | Rule::MeaningChanged
                | Rule::ValueLost
                | Rule::NewMemberZero,
                Some(_),
            ) => "With an older save, ",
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
            Rule::Unsettled => "the value changes on every load, and nothing is logged".to_owned(),
            Rule::PreviousCity => {
                "one city's data gets into another's save, and nothing is logged".to_owned()
            }
            Rule::ValueLost if self.release.is_some() => {
                "the value is lost, and nothing is logged".to_owned()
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
            Rule::SaveChangesState => {
                "every autosave changes the running city, and nothing is logged".to_owned()
            }
            Rule::PrefabReference => {
                "after a load it refers to another prefab or to none, and nothing is logged"
                    .to_owned()
            }
            Rule::TempAllocator => {
                "from the next frame on the member holds whatever took its memory".to_owned()
            }
            Rule::DuplicateAlias => {
                "the game throws while it builds its serializers, so nothing is saved or loaded"
                    .to_owned()
            }
            Rule::NewMemberZero => "the member is zero, and nothing is logged".to_owned(),
            Rule::KindChanged => "what older saves hold is dropped or scrambled".to_owned(),
            _ => "wrong values are loaded, and nothing is logged".to_owned(),
        };
        let sentence = format!("{when}{what}.");
        sentence[..1].to_uppercase() + &sentence[1..]
    }
}
