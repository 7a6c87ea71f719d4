//! The macro that declares a component.

/// Declares a component: its struct, layouts, decoder, encoder and generator.
///
/// List the fields in wire order, as `Deserialize` reads them. Each has the game's name for it, a
/// [`FieldType`](crate::FieldType) or another declared struct, and in brackets the conditions under which it is stored:
///
/// | Condition | C# |
/// | --- | --- |
/// | `since GATE`, `before GATE` | `version >= GATE`, `version < GATE` |
/// | `after GATE`, `through GATE` | `version > GATE`, `version <= GATE` |
/// | `with TAG`, `without TAG` | `format.Has(TAG)`, `!format.Has(TAG)` |
/// | `since_version N`, `before_version N` | `ownVersion >= N`, `ownVersion < N` |
///
/// The last two ask about a version that the type stores itself. A line such as `version 2: i32`
/// declares that, above the fields that ask. It is written as 2, and a later one is refused.
///
/// An absent field decodes as zero or a null entity, or as the value after `else`. A `retired`
/// field is read and dropped, and written as zeros. After the type's name come any number of
/// `formerly "NAME"`, then `filtered STRIDE` if a save passes its columns through the byte filter.
///
/// A struct encodes faster if it is marked `unpadded`, last of all, which lets its bytes be read
/// where they lie. That compiles only if the compiler adds no padding, so fill any gap with a line
/// such as `padding gap: [u8; 2]`, which declares a private field.
///
/// ```
/// use savegate_core::wire::Bool;
/// use savegate_core::{Component, Context, Entity, Registry, component, flags, gates, tags};
///
/// flags! {
///     pub struct FerryFlags: u16 {
///         Boarding = 1,
///         Full = 2,
///     }
/// }
///
/// component! {
///     /// A ferry between two piers.
///     pub struct Ferry as "Harbours.Ferry, Harbours", formerly "Harbours.Boat, Harbours" {
///         pub pier as "m_Pier": Entity,
///         pub flags as "m_Flags": FerryFlags,
///         retired: f32 [before gates::economyFix],
///         pub seats as "m_Seats": u8 [since gates::economyFix] else 40,
///         pub takes_bikes as "m_TakesBikes": Bool [with tags::BicycleDataMigration],
///     }
/// }
///
/// let old = Context::at("1.0.12f1".parse()?);
/// let ferries = Ferry::decode(&[9, 0, 0, 0, 2, 0, 0, 0, 128, 63], &old)?;
/// assert_eq!((ferries[0].flags, ferries[0].seats), (FerryFlags::Full, 40));
/// assert_eq!(Ferry::encode(&ferries, &Context::current())?, [9, 0, 0, 0, 2, 0, 40, 0]);
///
/// // It can be found by name like a built-in type.
/// let mut registry = Registry::built_in();
/// registry.insert(Ferry::declaration());
/// assert_eq!(registry.find("boat")?.type_name().full(), "Harbours.Ferry");
///
/// // With the `arbitrary` feature, it has their generator and their properties too.
/// # #[cfg(feature = "arbitrary")] {
/// let mut entropy = arbitrary::Unstructured::new(b"any bytes will do, such as a fuzzer's");
/// let ferry: Ferry = entropy.arbitrary().unwrap();
/// assert_eq!(Ferry::from_record(&ferry.to_record())?, ferry);
/// savegate_core::properties::all(&Ferry::declaration(), &mut entropy).unwrap();
/// # }
/// # Ok::<(), savegate_core::Error>(())
/// ```
#[macro_export]
macro_rules! component {
    // `$never` matches nothing. It is there because an option can only be expanded by a variable.
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident as $type_name:literal
        $(, formerly $former_name:literal)*
        $(, filtered $stride:literal)?
        $(, unpadded $($never:lifetime)?)?
        {
            $(
                $($(#[$field_attribute:meta])* pub $field:ident as $field_name:literal)? $(retired)? $(padding $padding:ident)?
                $(version $newest:literal)?
                : $type:ty $([$($condition:ident $subject:expr),+] $(else $when_absent:expr)?)?
            ),+ $(,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, $crate::__private::bytemuck::AnyBitPattern)]
        $(#[derive($crate::__private::bytemuck::NoUninit $($never)?)])?
        #[bytemuck(crate = "::savegate_core::__private::bytemuck")]
        #[repr(C)]
        $visibility struct $name {
            $($(
                $(#[$field_attribute])*
                #[doc = concat!("The game's `", $field_name, "`.")]
                pub $field: $type,
            )? $($padding: $type,)?)+
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))?)+
                    .finish()
            }
        }

        impl $crate::Component for $name {
            fn declaration() -> &'static $crate::Declaration {
                use $crate::__private::{Field, When};
                static DECLARATION: ::std::sync::OnceLock<$crate::Declaration> = ::std::sync::OnceLock::new();
                const { assert!(size_of::<$name>() > 0, "a component needs a field that is not retired") };
                DECLARATION.get_or_init(|| $crate::Declaration::of_struct(
                    $crate::TypeName::new($type_name) $(.formerly($former_name))*,
                    None $(.or(Some($stride)))?,
                    size_of::<Self>(),
                    ::std::vec![$(
                        Field::new::<$type>(
                            When::default() $($(.$condition($subject))+)?,
                            None $($(.or(Some($when_absent)))?)?,
                        )
                        $(.member($field_name, ::std::mem::offset_of!(Self, $field)))?
                        $(.padding(stringify!($padding)))?
                        $(.version::<$type>($newest))?
                    ),+],
                ))
            }

            $(
                #[inline]
                fn as_bytes(records: &$($never)? [Self]) -> Option<&[u8]> {
                    Some($crate::__private::bytemuck::cast_slice(records))
                }
            )?

            #[inline]
            fn write_fields(&self, bytes: &mut [u8]) {
                $($(
                    let offset = ::std::mem::offset_of!(Self, $field);
                    $crate::__private::Part::write(&self.$field, &mut bytes[offset..]);
                )?)+
            }
        }

        impl ::std::default::Default for $name {
            #[inline]
            fn default() -> Self {
                Self {
                    $(
                        $($field: $crate::__private::Part::blank(),)?
                        $($padding: $crate::__private::Part::blank(),)?
                    )+
                }
            }
        }

        impl ::std::cmp::PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                true $($(&& $crate::__private::Part::is_same(&self.$field, &other.$field))?)+
            }
        }

        impl ::std::cmp::Eq for $name {}

        $crate::__impl_for_component!($name);
    };
}

/// What a struct gets once it is a [`Component`](crate::Component).
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_for_component {
    ($name:ident) => {
        impl $crate::__private::Part for $name {
            #[inline]
            fn blank() -> Self {
                ::std::default::Default::default()
            }

            #[inline]
            fn content() -> $crate::__private::Content {
                $crate::__private::Content::Nested(<Self as $crate::Component>::declaration())
            }

            #[inline]
            fn write(&self, bytes: &mut [u8]) {
                $crate::Component::write_fields(self, bytes);
            }

            #[inline]
            fn is_same(&self, other: &Self) -> bool {
                self == other
            }
        }

        $crate::__impl_arbitrary!($name);
        $crate::__impl_serde!($name, serialize_struct, deserialize_struct);
    };
}

// Two definitions, because a `cfg` inside a macro would test the features of the calling crate.
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_arbitrary {
    ($name:ident) => {
        impl $crate::__private::arbitrary::Arbitrary<'_> for $name {
            #[inline]
            fn arbitrary(
                entropy: &mut $crate::__private::arbitrary::Unstructured<'_>,
            ) -> $crate::__private::arbitrary::Result<Self> {
                $crate::generate::component(entropy)
            }
        }
    };
}

#[cfg(not(feature = "arbitrary"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_arbitrary {
    ($name:ident) => {};
}
