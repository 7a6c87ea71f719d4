use arbitrary::{Arbitrary, Unstructured};
use savegate_core::generate::Contexts;
use savegate_core::properties::{Case, Violation};

use crate::subject::Subject;
use crate::{Bytes, Property, RoundTrip};

/// All of [`RoundTrip`] holds for bytes of any length that no generator has shaped.
#[derive(Debug)]
pub struct AnyBytes(RoundTrip);

impl Arbitrary<'_> for AnyBytes {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let subject: &Subject = entropy.arbitrary()?;
        let mut context = || Contexts::ANY.in_era(Some(entropy.choose(&subject.eras)?), entropy);
        let case = Case {
            type_name: subject.reference.name.clone(),
            from: context()?,
            to: context()?,
            records: Vec::new(),
            bytes: Bytes::arbitrary(entropy)?.0,
        };
        Ok(Self(RoundTrip {
            subject,
            case,
            copies: 0,
        }))
    }
}

impl Property for AnyBytes {
    fn check(&self) -> Result<(), Violation> {
        self.0.check()
    }
}
