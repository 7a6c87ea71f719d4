//! How a record's lanes show in JSON.

use crate::{Action, Number, Scalar, Type};

/// One scalar of a record's JSON.
#[derive(Debug, Clone, Copy)]
pub enum View {
    /// A lane, as this type.
    Lane(usize, Scalar),
    /// A path node's owner, and the lane after it, as one number.
    SearchKey(usize),
}

impl Type {
    /// The scalars of the field at `path`, which has no lane's index. None if there is no such field.
    pub fn views(&self, path: &str) -> Vec<View> {
        let owner = format!("{path}.owner");
        let view = |(index, lane): (usize, &crate::Lane)| {
            if lane.path == owner {
                return Some(View::SearchKey(index));
            }
            let scalar = if lane.is_enum {
                Scalar::Unsigned(self.enum_size(index) as u8)
            } else {
                lane.scalar
            };
            (lane.path == path).then_some(View::Lane(index, scalar))
        };
        self.lanes.iter().enumerate().filter_map(view).collect()
    }

    /// An enum shows at its own width, unless it is always stored at a narrower one.
    fn enum_size(&self, index: usize) -> usize {
        let own = self.lanes[index].scalar.size();
        let stored = self.read.iter().filter_map(|step| match step.action {
            Action::Wire {
                lane,
                is_bit_number: true,
                ..
            } if lane == Some(index) => Some(own),
            Action::Wire { lane, scalar, .. } if lane == Some(index) => Some(scalar.size()),
            _ => None,
        });
        stored.max().map_or(own, |widest| widest.min(own))
    }
}

impl View {
    /// Its value in `record`.
    pub fn get(self, record: &[Number]) -> Number {
        match self {
            Self::Lane(lane, scalar) => scalar.of_bits(record[lane].bits()),
            Self::SearchKey(owner) => {
                Number::Int((record[owner].int() + 1) << 32 | record[owner + 1].int())
            }
        }
    }

    /// Gives it the value with these bits, in a record of type `of`.
    pub fn set(self, of: &Type, record: &mut [Number], bits: u64) {
        let mut set = |lane: usize, bits| record[lane] = of.lanes[lane].scalar.of_bits(bits);
        match self {
            Self::Lane(lane, _) => set(lane, bits),
            Self::SearchKey(owner) => {
                set(owner, (bits >> 32).wrapping_sub(1));
                set(owner + 1, bits);
            }
        }
    }
}
