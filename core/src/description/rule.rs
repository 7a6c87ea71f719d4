//! Running plain Rust functions on fields of many images.
#![expect(
    clippy::inline_always,
    reason = "an offset is constant only once inlined"
)]

use bytemuck::{Pod, bytes_of, pod_read_unaligned};

/// Changes the operands at the given offsets in each image, given the images and their size.
type Pass = fn(&mut [u8], usize, &[usize]);

/// A conversion or a repair. [`rule!`] makes one from functions of a tuple of operands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rule {
    pub(crate) operand_sizes: &'static [usize],
    pub(crate) load: Pass,
    /// Undoes `load` as nearly as it can. A repair is never undone.
    pub(crate) store: Option<Pass>,
    /// Whether `store` gives only one of many old forms that load alike.
    pub(crate) is_approximate: bool,
    /// The paths of the two functions, by which a compiled loop calls them.
    pub(crate) load_path: &'static str,
    pub(crate) store_path: &'static str,
}

impl Rule {
    pub(crate) const fn operand_sizes_of<O: Operands>(_: fn(&mut O)) -> &'static [usize] {
        O::SIZES
    }
}

/// `rule!(repair)`, or `rule!(load, store)`.
macro_rules! rule {
    (@pass $function:expr) => {
        |images, size, offsets| $crate::description::for_each_image($function, images, size, offsets)
    };
    (@new $load:expr, $store:expr, $store_path:expr) => {
        $crate::description::Rule {
            operand_sizes: $crate::description::Rule::operand_sizes_of($load),
            load: rule!(@pass $load),
            store: $store,
            is_approximate: false,
            load_path: stringify!($load),
            store_path: $store_path,
        }
    };
    ($load:expr) => { rule!(@new $load, None, "") };
    ($load:expr, $store:expr) => { rule!(@new $load, Some(rule!(@pass $store)), stringify!($store)) };
}
pub(crate) use rule;

pub(crate) fn for_each_image<O: Operands>(
    change: impl Fn(&mut O),
    images: &mut [u8],
    image_size: usize,
    offsets: &[usize],
) {
    for image in images.chunks_exact_mut(image_size) {
        apply(&change, image, offsets);
    }
}

/// Changes the operands at `offsets` in one image.
#[inline(always)]
pub(crate) fn apply<O: Operands>(change: impl Fn(&mut O), image: &mut [u8], offsets: &[usize]) {
    let mut operands = O::read(image, offsets);
    change(&mut operands);
    operands.write(image, offsets);
}

/// A tuple of values that lie in an image.
pub(crate) trait Operands {
    const SIZES: &'static [usize];

    fn read(image: &[u8], offsets: &[usize]) -> Self;
    fn write(&self, image: &mut [u8], offsets: &[usize]);
}

macro_rules! operands {
    ($($index:tt $type:ident)+) => {
        impl<$($type: Pod),+> Operands for ($($type,)+) {
            const SIZES: &'static [usize] = &[$(size_of::<$type>()),+];

            #[inline(always)]
            fn read(image: &[u8], offsets: &[usize]) -> Self {
                ($(pod_read_unaligned(&image[offsets[$index]..][..size_of::<$type>()]),)+)
            }

            #[inline(always)]
            fn write(&self, image: &mut [u8], offsets: &[usize]) {
                $(image[offsets[$index]..][..size_of::<$type>()]
                    .copy_from_slice(bytes_of(&self.$index));)+
            }
        }
    };
}

operands!(0 A);
operands!(0 A 1 B);
operands!(0 A 1 B 2 C);
