//! Paths as text with `/` between the parts, which is how projects and git spell them on every platform.

use std::iter;
use std::path::{MAIN_SEPARATOR, Path};

pub(super) fn text(path: &Path) -> String {
    let text = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    text.trim_end_matches('/').to_owned()
}

/// Where `path` leads from an absolute folder, with no `.` or `..` left. It may have either separator.
pub(super) fn join(folder: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let is_absolute = matches!(
        path.as_bytes(),
        [b'/', ..] | [_, b':'] | [_, b':', b'/', ..]
    );
    let whole = if is_absolute {
        path
    } else {
        format!("{folder}/{path}")
    };
    // Two slashes start the path of a network share.
    let (share, whole) = whole.split_at(usize::from(whole.starts_with("//")));
    let mut parts = Vec::new();
    for (index, part) in whole.split('/').enumerate() {
        match part {
            _ if index == 0 => parts.push(part),
            ".." if parts.len() > 1 => _ = parts.pop(),
            "" | "." | ".." => {}
            _ => parts.push(part),
        }
    }
    share.to_owned() + &parts.join("/")
}

/// The deepest folder that holds both paths, if they are on one drive.
pub(super) fn common<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    ancestors(path).find(|ancestor| is_within(folder, ancestor))
}

/// The way from a folder to a path, or the path itself if there is none.
pub(super) fn relative(folder: &str, path: &str) -> String {
    let Some(common) = common(folder, path) else {
        return path.to_owned();
    };
    let up = folder[common.len()..].matches('/').map(|_| "..");
    let down = path[common.len()..].split('/').skip(1);
    up.chain(down).collect::<Vec<_>>().join("/")
}

/// The path itself, then each folder above it.
pub(super) fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0))
}

/// Whether a path is the folder, or lies below it.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub(super) fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

pub(super) fn name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub(super) fn stem(path: &str) -> &str {
    let name = name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn has_extension(path: &str, wanted: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

#[cfg(test)]
mod tests {
    use super::{join, relative};

    #[test]
    fn a_path_is_joined_and_taken_apart_again() {
        for (folder, spelt, absolute, back) in [
            ("/a/Mod", r".\x//y.cs", "/a/Mod/x/y.cs", "x/y.cs"),
            ("/a/Mod", r"..\Mod2\y.cs", "/a/Mod2/y.cs", "../Mod2/y.cs"),
            ("/a", "../../../y.cs", "/y.cs", "../y.cs"),
            ("C:/a", r"C:\a\b\", "C:/a/b", "b"),
            ("C:/a", r"D:\y.cs", "D:/y.cs", "D:/y.cs"),
            ("//nas/a", "y.cs", "//nas/a/y.cs", "y.cs"),
        ] {
            assert_eq!(join(folder, spelt), absolute);
            assert_eq!(relative(folder, absolute), back);
        }
    }
}
