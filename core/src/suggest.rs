//! Suggestions for misspelt names.

/// "; did you mean `X`?" for the candidate nearest to `given`, or nothing if none is near.
pub(crate) fn did_you_mean<'a>(
    given: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    const NEAR: f64 = 0.6;
    let given = given.to_lowercase();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&given, &name.to_lowercase());
    candidates
        .into_iter()
        // The distance is quadratic, and a much longer text cannot be near.
        .filter(|name| given.len() <= 2 * name.len())
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= NEAR)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| format!("; did you mean `{name}`?"))
        .unwrap_or_default()
}
