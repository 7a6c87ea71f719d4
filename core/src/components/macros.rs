//! What the generated files expand to. There are some 500 structs, so each gets as little as will do.

/// A struct with the fields given, which fill it. Those marked `gap` stand for the compiler's padding,
/// so that the struct's bytes can be read where they lie.
macro_rules! fields {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $(
                $($(#[$field_attribute:meta])* pub $field:ident)? $(gap $gap:ident)?
                : $type:ty $(= $default:expr)?,
            )*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct $name {
            $($($(#[$field_attribute])* pub $field)? $($gap)?: $type,)*
        }

        impl ::std::default::Default for $name {
            #[inline]
            fn default() -> Self {
                Self { $($($field)? $($gap)?: default_or!($($default)?),)* }
            }
        }

        impl ::std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))?)*
                    .finish()
            }
        }

        impl ::std::cmp::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                bytemuck::bytes_of(self) == bytemuck::bytes_of(other)
            }
        }

        impl ::std::cmp::Eq for $name {}
    };
}

macro_rules! default_or {
    () => {
        ::std::default::Default::default()
    };
    ($value:expr) => {
        $value
    };
}

/// Makes a struct the [`Component`](crate::Component) of the catalogue's type of this name.
macro_rules! catalogued {
    ($name:ident as $full_name:literal) => {
        impl $crate::Component for $name {
            #[inline]
            fn declaration() -> &'static $crate::Declaration {
                static FOUND: ::std::sync::OnceLock<&$crate::Declaration> =
                    ::std::sync::OnceLock::new();
                $crate::components::found(&FOUND, $full_name, size_of::<Self>())
            }

            #[inline]
            fn write_fields(&self, bytes: &mut [u8]) {
                bytes[..size_of::<Self>()].copy_from_slice(bytemuck::bytes_of(self));
            }

            #[inline]
            fn as_bytes(records: &[Self]) -> Option<&[u8]> {
                Some(bytemuck::cast_slice(records))
            }
        }

        $crate::__impl_for_component!($name);
    };
}
