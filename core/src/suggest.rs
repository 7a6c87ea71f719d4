//! Suggestions for misspelt names.

/// "; did you mean `X`?" for the candidate nearest to `given`, or nothing if none is near.
pub(crate) fn did_you_mean<'a>(
    given: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    const NEAR_PERCENT: usize = 60;
    let given = given.to_lowercase();
    let likeness = |name: &str| {
        let edits = strsim::osa_distance(&given, &name.to_lowercase());
        100usize.saturating_sub(100 * edits / given.len().max(name.len()).max(1))
    };
    candidates
        .into_iter()
        // The distance is quadratic, and a much longer text cannot be near.
        .filter(|name| given.len() <= 2 * name.len())
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= NEAR_PERCENT)
        .max_by_key(|(likeness, _)| *likeness)
        .map(|(_, name)| format!("; did you mean `{name}`?"))
        .unwrap_or_default()
}
