//! The kinds of fault.

use std::fmt;

macro_rules! rules {
    ($($rule:ident $name:literal $summary:literal $fix:literal)*) => {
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

            /// What a finding advises, unless it knows better.
            pub(crate) fn usual_fix(self) -> &'static str {
                match self {
                    $(Self::$rule => $fix,)*
                }
            }
        }
    };
}

rules! {
    WrittenNotRead "written-not-read" "A value is written, and the reader passes over it."
        "Read it at the same place, into `out _` if it is no longer needed."
    ReadNotWritten "read-not-written" "A value is read that the writer does not write."
        "Write it at the same place, under a new version if a release has shipped without it."
    ConditionalWrite "conditional-write" "A value is written only at times, and the reader cannot tell when."
        "Always write it, or write a bool first and test that in the reader."
    VersionMismatch "version-mismatch" "The version that is written sends the reader to another layout."
        "Write the version whose layout the writer has, or correct the reader's test."
    TypeMismatch "type-mismatch" "A value is written as one type and read as another."
        "Use one type on both sides. `Write` goes by the type of its expression."
    OrderMismatch "order-mismatch" "Values are read in another order than they are written."
        "Read in the writer's order, which is the one that players' saves hold."
    MissingLength "missing-length" "A collection is saved without its length."
        "Write the count first, and size the collection from it when reading."
    ValueLost "value-lost" "A member is saved and read, but does not get its value back."
        "Read into the member, or assign it what was read."
    NarrowingCast "narrowing-cast" "A value is saved in a type that cannot hold it."
        "Save it in a type that holds every value, under a new version."
    EntityAsNumber "entity-as-number" "An entity is saved or loaded as a number, which the game does not remap."
        "Use `Write(Entity)` and `Read(out Entity)`."
    StaleVersion "stale-version" "A version that was loaded is written back in front of a newer layout."
        "Write the newest version as a constant."
    Throws "throws" "Saving or loading throws an exception."
        "Give the member a value first. A struct loads from zero, with no constructor run."
    NothingSerialized "nothing-serialized" "A type writes no bytes, which the game refuses."
        "Declare a tag as `IEmptySerializable`, or write at least a version."
    StrideMismatch "stride-mismatch" "A record's size does not fit the stride that the type declares."
        "Return the record's size from `GetStride`, or declare plain `ISerializable`."
    MissingInterface "missing-interface" "A type has serializer methods, but no interface that makes the game call them."
        "Declare `ISerializable` on a component, and `IDefaultSerializable` on a system."
    WrongInterface "wrong-interface" "A type's interface keeps the game from calling its serializer methods."
        "Declare `ISerializable`, and not `IEmptySerializable`."
    FieldNotSaved "field-not-saved" "A member is neither saved nor assigned on load."
        "Save it under a new version, or assign it in `Deserialize` if it starts afresh."
    LayoutChanged "layout-changed" "What an older release saved is no longer read as it was written."
        "Keep reading the older layout, and give the new one a version of its own."
    TypeNotFound "type-not-found" "A type that an older release saved is no longer found under its name."
        "Add `[FormerlySerializedAs]` to the type that took its place, or accept the break."
    KindChanged "kind-changed" "A type is now stored as another kind, so the game drops its older data."
        "Keep the old type, add a new one, and move the data across after loading."
    Unsettled "unsettled" "A member changes again with every save and load."
        "Make the reader undo just what the writer does, and run a migration only for older versions."
    MeaningChanged "meaning-changed" "A saved value, such as an enum's member, is loaded as another."
        "Give each member its old number back, or map the old numbers under a new version."
    PreviousCity "previous-city" "A system keeps a value of the city that it held before."
        "Reset the member in `Deserialize` and in `SetDefaults`, or else in `OnGamePreload`."
    ValueChanged "value-changed" "A member loads with another value, and nothing in the reader explains that."
        "Make the reader undo just what the writer does."
    SaveChangesState "save-changes-state" "Saving changes what the next save writes."
        "Leave the members as they are while saving, or work on a copy."
    PrefabReference "prefab-reference" "A reference to a prefab is saved, which does not survive a load."
        "Save the prefab's `PrefabID` or its name, and look it up after loading."
    TempAllocator "temp-allocator" "A member keeps memory that lasts for one frame."
        "Allocate it with `Allocator.Persistent`, and dispose of it in `OnDestroy`."
    DuplicateAlias "duplicate-alias" "Two types claim the same former name."
        "Keep the attribute on the one type that loads the old data."
    NewMemberZero "new-member-zero" "An older save leaves a new member zero, where a new instance starts with another value."
        "Assign the member its starting value in the branch for the older version."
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
