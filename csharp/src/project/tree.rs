//! The files that a folder or a revision holds, before any is understood.

/// A file as it was found. Its path is relative, with `/` between the parts.
#[derive(Debug)]
pub(super) struct RawFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// The files of one version of a mod.
#[derive(Debug, Default)]
pub(super) struct Tree {
    pub files: Vec<RawFile>,
    /// Submodules whose content is not at hand.
    pub missing: Vec<String>,
}

/// Whether a file is C#, or a project that says how C# is built.
pub(super) fn is_wanted(path: &str) -> bool {
    let is_output = |part: &str| {
        ["bin", "obj"]
            .iter()
            .any(|name| part.eq_ignore_ascii_case(name))
    };
    (has_extension(path, "cs") || has_extension(path, "csproj")) && !path.split('/').any(is_output)
}

pub(super) fn has_extension(path: &str, wanted: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}
