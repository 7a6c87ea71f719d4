//! The loop over groups of records.
//!
//! Each function takes some fact about the group as an argument too, which its caller gives as a
//! constant. Once they are all inlined, each combination is a loop of its own.
#![expect(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]

use std::mem::MaybeUninit;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u8x64};

use super::plan::{Form, Group, Step};

/// The forms of step that suit a level. Of two that cost the same, the later is the better.
pub(super) fn forms(level: Level) -> &'static [Form] {
    #[inline(always)]
    fn of<S: Simd>(_: S) -> &'static [Form] {
        match S::u8s::LEN {
            64 => &[Form::Halved, Form::Doubled, Form::Wide],
            32 => &[Form::Crossing, Form::Split, Form::Adjacent, Form::Repeated],
            _ => &[Form::Split],
        }
    }
    dispatch!(level, simd => of(simd))
}

/// Fills whole groups from the start while their vectors stay in bounds. Returns how many, and
/// whether their input holds the required values.
#[inline(never)]
pub(super) fn fill(
    level: Level,
    group: &Group,
    input: &[u8],
    output: &mut [MaybeUninit<u8>],
) -> (usize, bool) {
    let work = Work {
        group,
        input,
        output,
    };
    dispatch!(level, simd => work.with_level(simd))
}

struct Work<'a> {
    group: &'a Group,
    input: &'a [u8],
    output: &'a mut [MaybeUninit<u8>],
}

impl Work<'_> {
    #[inline(always)]
    fn with_level<S: Simd>(self, simd: S) -> (usize, bool) {
        match (S::u8s::LEN, self.group.form) {
            (64, Form::Wide) => self.with_form(simd, Form::Wide),
            (64, Form::Halved) => self.with_form(simd, Form::Halved),
            (64, Form::Doubled) => self.with_form(simd, Form::Doubled),
            (32, Form::Adjacent) => self.with_form(simd, Form::Adjacent),
            (32, Form::Crossing) => self.with_form(simd, Form::Crossing),
            (32, Form::Repeated) => self.with_form(simd, Form::Repeated),
            (..64, Form::Split) => self.with_form(simd, Form::Split),
            _ => unreachable!("the group was planned for another level"),
        }
    }

    #[inline(always)]
    fn with_form<S: Simd>(self, simd: S, form: Form) -> (usize, bool) {
        if self.group.has_checks {
            self.with_checks(simd, form, true)
        } else {
            self.with_checks(simd, form, false)
        }
    }

    /// Arrays unroll the loop. Processors that lack AVX2 are too few to repay the time that this
    /// takes to compile.
    #[inline(always)]
    fn with_checks<S: Simd>(self, simd: S, form: Form, checks: bool) -> (usize, bool) {
        let is_unrolled = S::u8s::LEN > 16 || cfg!(target_arch = "aarch64");
        match self.group.steps[..] {
            [a, b, c] if is_unrolled => self.run(simd, form, checks, [a, b, c]),
            [a, b, c, d] if is_unrolled => self.run(simd, form, checks, [a, b, c, d]),
            ref steps => self.run(simd, form, checks, steps),
        }
    }

    #[inline(always)]
    fn run<S: Simd>(
        self,
        simd: S,
        form: Form,
        checks: bool,
        steps: impl AsRef<[Step]>,
    ) -> (usize, bool) {
        let (mut input, mut output, steps) = (self.input, self.output, steps.as_ref());
        // Worked out here, so that the compiler sees every step to be in bounds.
        let (advance, reach) = (self.group.advance, self.group.reach(form, steps));
        let mut wrong = Wrong {
            double: u8x32::splat(simd, 0),
            wide: u8x64::splat(simd, 0),
        };
        let mut groups = 0;
        while let (Some(from), Some(to)) =
            (input.get(..reach.input), output.get_mut(..reach.output))
        {
            for step in steps {
                shuffle(simd, form, step, from, to, &mut wrong);
            }
            input = &input[advance.input..];
            output = &mut output[advance.output..];
            groups += 1;
        }
        // Unless it is asked for, the compiler leaves the checking out.
        let lanes = [wrong.double.as_slice(), wrong.wide.as_slice()];
        (
            groups,
            !checks || lanes.iter().all(|it| **it == [0; 64][..it.len()]),
        )
    }
}

/// The bits so far that differ from their required values, for each size of vector.
struct Wrong<S: Simd> {
    double: u8x32<S>,
    wide: u8x64<S>,
}

#[inline(always)]
fn shuffle<S: Simd>(
    simd: S,
    form: Form,
    step: &Step,
    from: &[u8],
    to: &mut [MaybeUninit<u8>],
    wrong: &mut Wrong<S>,
) {
    let bytes = |index: usize| &from[step.load_at[index]..][..form.load_size()];
    let mut store = |bytes: &[u8]| {
        to[step.store_at..][..form.store_size()].write_copy_of_slice(&bytes[..form.store_size()]);
    };
    if let Form::Wide | Form::Halved | Form::Doubled = form {
        let table = |table| u8x64::load_array_ref(simd, table);
        let loaded = match form {
            Form::Doubled => u8x32::from_slice(simd, bytes(0)).combine(u8x32::splat(simd, 0)),
            _ => u8x64::from_slice(simd, bytes(0)),
        };
        wrong.wide |= loaded & table(&step.checked) ^ table(&step.required);
        let picked = loaded.swizzle_dyn(table(&step.picks)) & table(&step.kept);
        return store((picked | table(&step.constants)).as_slice());
    }

    let table = |table: &[u8]| u8x32::from_slice(simd, &table[..32]);
    let block = |index| u8x16::from_slice(simd, bytes(index));
    let loaded = match form {
        Form::Split => block(0).combine(block(1)),
        Form::Repeated => u8x32::block_splat(block(0)),
        _ => table(bytes(0)),
    };
    wrong.double |= loaded & table(&step.checked) ^ table(&step.required);
    let picked = match form {
        Form::Crossing => loaded.swizzle_dyn_precise(table(&step.picks)),
        _ => pick_within_blocks(loaded, table(&step.picks), table(&step.kept)),
    };
    store((picked | table(&step.constants)).as_slice());
}

/// The lanes that `picks` names within each block, and zero in those that are not `kept`.
#[inline(always)]
fn pick_within_blocks<S: Simd>(loaded: u8x32<S>, picks: u8x32<S>, kept: u8x32<S>) -> u8x32<S> {
    // This instruction is defined to give zero for a pick with its high bit set. The portable
    // swizzle is not, so it needs the mask.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = loaded.simd.level().as_avx2() {
        use std::arch::x86_64::_mm256_shuffle_epi8;
        fearless_simd::kernel!(
            #[inline(always)]
            fn shuffle(avx2: Avx2, loaded: [u8; 32], picks: [u8; 32]) -> [u8; 32] {
                let (loaded, picks) = (bytemuck::cast(loaded), bytemuck::cast(picks));
                bytemuck::cast(_mm256_shuffle_epi8(loaded, picks))
            }
        );
        return shuffle(avx2, loaded.into(), picks.into()).simd_into(loaded.simd);
    }
    loaded.swizzle_dyn_within_blocks(picks) & kept
}
