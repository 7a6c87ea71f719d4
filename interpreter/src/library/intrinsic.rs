//! The library's `extern` methods, which do what C# cannot express.

macro_rules! intrinsics {
    ($($intrinsic:ident $(= $($alias:literal)|+)?,)*) => {
        /// Each stands for the methods of its own name, and of the names after it.
        #[derive(Debug, Clone, Copy)]
        pub enum Intrinsic {
            $($intrinsic,)*
        }

        impl Intrinsic {
            pub(crate) fn named(method: &str) -> Option<Self> {
                match method {
                    $(stringify!($intrinsic) $($(| $alias)+)? => Some(Self::$intrinsic),)*
                    _ => None,
                }
            }
        }
    };
}

intrinsics! {
    // Readers and writers.
    Read, Write, Skip, Patch, Position, Has,
    Context = "get_context", Version = "get_version", Purpose = "get_purpose",
    // Collections.
    Count = "get_Count", Item = "get_Item", ItemToSet, AppendItem, InsertItem, RemoveAt, SetCount,
    FindItem, Order, CountChanges, RequireChanges, NoteChange, View, Allocate,
    // The running game, and what stands in for it.
    Ask, Allows, Dump, Bind,
    // Numbers and enums.
    Reinterpret, Alias, ChangeType, Compare, Round, Floor, Sqrt, BoxEnum, GetUnderlyingType,
    EnumValues = "GetValues",
    // Strings.
    Format, TryParse, ParseAs, ParseVersion, ByteCount, UnitCount, UnitAt, Slice, Find,
    Characters, FromCharacters, TypeName,
    // Any value.
    Retype = "get_format", Unknown, IsKnown, AreEqual, Hash, Invoke, Lane, TypeOf,
}
