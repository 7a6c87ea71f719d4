//! The filter against its definition.

use savegate_core::filter;

fn by_definition(rows: &[u8], stride: usize) -> Vec<u8> {
    let count = rows.len() / stride;
    let transposed = |at: usize| rows[at % count * stride + at / count];
    (0..rows.len())
        .map(|at| transposed(at).wrapping_sub(at.checked_sub(1).map_or(0, transposed)))
        .collect()
}

#[test]
fn it_holds_at_every_stride_on_both_sides_of_a_vector_and_a_tile() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut output = vec![7; 99];
    for stride in (1..=34).chain([48, 100]) {
        for count in [0, 1, 15, 16, 17, 47, 2047, 2048, 2049, 4200, 2] {
            let mut rows = vec![0; count * stride];
            rng.fill(&mut rows);
            let filtered = by_definition(&rows, stride);
            filter::apply(&rows, stride, &mut output).unwrap();
            assert!(output == filtered, "applied to {count} rows of {stride}");
            filter::undo(&filtered, stride, &mut output).unwrap();
            assert!(output == rows, "undone on {count} rows of {stride}");
        }
    }
}

#[test]
fn part_of_a_row_and_a_stride_of_zero_are_refused() {
    for (bytes, stride) in [(&[0; 16][..], 12), (&[0; 4], 0), (&[], 0)] {
        assert!(filter::undo(bytes, stride, &mut Vec::new()).is_err());
        assert!(filter::apply(bytes, stride, &mut Vec::new()).is_err());
    }
}
