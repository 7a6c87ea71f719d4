//! The macros that declare C# enums. The game validates none on load, so neither do these.

/// Declares a `[Flags]` enum as a set of bits, with the operations of the `bitflags` crate.
/// Bits that have no name are kept.
///
/// ```
/// savegate_core::flags! {
///     pub struct Doors: u8 {
///         Front = 1,
///         Rear = 2,
///     }
/// }
///
/// let doors = Doors::from_bits_retain(0x81) | Doors::Rear;
/// assert_eq!(format!("{doors:?}"), "Doors(Front | Rear | 0x80)");
/// assert_eq!((doors & !Doors::Front).bits(), 0x82);
/// ```
#[macro_export]
macro_rules! flags {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident: $integer:ident { $($member:ident = $value:expr),* $(,)? }
    ) => {
        $crate::__named_integer!($(#[$attribute])* $visibility $name: $integer { $($member)* } .flags());

        $crate::__private::bitflags::bitflags! {
            impl $name: $integer {
                $(
                    #[doc = concat!("`", stringify!($value), "`")]
                    const $member = $value;
                )*
                const _ = !0;
            }
        }

        impl ::std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(concat!(stringify!($name), "("))?;
                $crate::__private::bitflags::parser::to_writer(self, &mut *f)?;
                f.write_str(")")
            }
        }
    };
}

/// Declares a plain enum as an integer with named constants. Values that have no name are kept.
///
/// ```
/// savegate_core::enumeration! {
///     pub struct Fuel: u8 {
///         Diesel = 0,
///         Electric = 1,
///     }
/// }
///
/// assert_eq!(format!("{:?}, {:?}", Fuel(1), Fuel(9)), "Electric, Fuel(9)");
/// ```
#[macro_export]
macro_rules! enumeration {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident: $integer:ident { $($member:ident = $value:expr),* $(,)? }
    ) => {
        $crate::__named_integer!($(#[$attribute])* $visibility $name: $integer { $($member)* });

        #[allow(non_upper_case_globals)]
        impl $name {
            $(
                #[doc = concat!("`", stringify!($value), "`")]
                pub const $member: Self = Self($value);
            )*
        }

        impl ::std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                $(if *self == Self::$member {
                    return f.write_str(stringify!($member));
                })*
                write!(f, "{}({})", stringify!($name), self.0)
            }
        }
    };
}

/// What the two have in common: the struct, and its place among the field types.
#[doc(hidden)]
#[macro_export]
macro_rules! __named_integer {
    ($(#[$attribute:meta])* $visibility:vis $name:ident: $integer:ident { $($member:ident)* } $($refinement:tt)*) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[derive($crate::__private::bytemuck::Pod, $crate::__private::bytemuck::Zeroable)]
        #[bytemuck(crate = "::savegate_core::__private::bytemuck")]
        #[repr(transparent)]
        $visibility struct $name(
            /// The integer on the wire.
            pub $integer,
        );

        impl $crate::FieldType for $name {
            const BLANK: Self = Self(0);

            #[inline]
            fn shape() -> $crate::Shape {
                let $crate::Shape::Int(integer) = <$integer as $crate::FieldType>::shape() else {
                    unreachable!("`Self(0)` compiles only for an integer");
                };
                let members = [$((stringify!($member), Self::$member.0.into())),*];
                let shape = $crate::EnumShape::new(stringify!($name), integer, members);
                $crate::Shape::Enum(shape $($refinement)* .into())
            }
        }

        $crate::__impl_serde!($name, serialize_field, deserialize_field);
    };
}
