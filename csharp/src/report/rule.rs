//! The kinds of fault.

use std::fmt;

macro_rules! rules {
    ($($rule:ident $name:literal $summary:literal)*) => {
        /// A kind of fault. Its name never changes, so scripts and accepted breaks can rely on it.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = $summary] $rule,)*
        }

        impl Rule {
            /// Every rule.
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            /// The stable name, such as `order-mismatch`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$rule => $name,)*
                }
            }

            /// What the rule reports, in one sentence.
            pub fn summary(self) -> &'static str {
                match self {
                    $(Self::$rule => $summary,)*
                }
            }
        }
    };
}

rules! {
    WrittenNotRead "written-not-read" "A value is written, and the reader passes over it."
    ReadNotWritten "read-not-written" "A value is read that the writer does not write."
    ConditionalWrite "conditional-write" "A value is written only at times, and the reader cannot tell when."
    VersionMismatch "version-mismatch" "The version that is written sends the reader to another layout."
    TypeMismatch "type-mismatch" "A value is written as one type and read as another."
    OrderMismatch "order-mismatch" "Values are read in another order than they are written."
    MissingLength "missing-length" "A collection is saved without its length."
    ValueLost "value-lost" "A member is saved and read, but does not get its value back."
    NarrowingCast "narrowing-cast" "A value is saved in a type that cannot hold it."
    EntityAsNumber "entity-as-number" "An entity is saved or loaded as a number, which the game does not remap."
    StaleVersion "stale-version" "A version that was loaded is written back in front of a newer layout."
    Throws "throws" "Saving or loading throws an exception."
    NothingSerialized "nothing-serialized" "A type writes no bytes, which the game refuses."
    StrideMismatch "stride-mismatch" "A record's size does not fit the stride that the type declares."
    MissingInterface "missing-interface" "A type has serializer methods, but no interface that makes the game call them."
    WrongInterface "wrong-interface" "A type's interface keeps the game from calling its serializer methods."
    FieldNotSaved "field-not-saved" "A member is neither saved nor assigned on load."
    LayoutChanged "layout-changed" "What an older release saved is no longer read as it was written."
    TypeNotFound "type-not-found" "A type that an older release saved is no longer found under its name."
    KindChanged "kind-changed" "A type is now stored as another kind, so the game drops its older data."
}

impl Rule {
    /// The rule of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
