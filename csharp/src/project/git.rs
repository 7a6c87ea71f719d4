//! The C# of a git revision, read from the object store so that the work tree is never touched.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use super::tree::{RawFile, Tree, is_wanted};
use crate::error::{Error, ErrorKind};

/// Reads what `folder` held at `revision`, with submodules at their recorded commits.
pub(super) fn read_revision(folder: &Path, revision: &str) -> Result<Tree, Error> {
    let store = Store::WorkTree(folder.to_owned());
    let wanted = format!("{revision}^{{commit}}");
    let commit = store
        .text(&["rev-parse", "--verify", "--end-of-options", &wanted])
        .map_err(|error| {
            let cause = format!("{revision:?} is neither a folder nor a git revision: {error}");
            Error::new(ErrorKind::Git, cause)
        })?;
    let mut tree = Tree::default();
    store.collect(commit.trim(), "", &mut tree)?;
    Ok(tree)
}

/// The tags that match a pattern, in the order of the versions in their names.
pub(super) fn list_tags(folder: &Path, pattern: &str) -> Result<Vec<String>, Error> {
    let store = Store::WorkTree(folder.to_owned());
    let listing = store.text(&[
        "tag",
        "--list",
        "--no-column",
        "--sort=version:refname",
        "--",
        pattern,
    ])?;
    if listing.is_empty() {
        return Err(Error::new(
            ErrorKind::Git,
            format!("no git tag matches {pattern:?}"),
        ));
    }
    Ok(listing.lines().map(str::to_owned).collect())
}

/// Where git finds a repository's objects.
enum Store {
    WorkTree(PathBuf),
    /// A submodule that was cloned once, but is not checked out.
    Bare(PathBuf),
}

impl Store {
    fn collect(&self, commit: &str, prefix: &str, tree: &mut Tree) -> Result<(), Error> {
        let listing = self.text(&["ls-tree", "-r", "-z", commit])?;
        let (mut paths, mut request) = (Vec::new(), String::new());
        for (entry, path) in listing.split('\0').filter_map(|row| row.split_once('\t')) {
            let full = format!("{prefix}{path}");
            let is_hidden = path.split('/').any(|part| part.starts_with('.'));
            match entry.split(' ').collect::<Vec<_>>()[..] {
                ["100644" | "100755", _, blob] if is_wanted(path) && !is_hidden => {
                    paths.push(full);
                    request.extend([blob, "\n"]);
                }
                [_, "commit", recorded] => match self.submodule(commit, path, recorded) {
                    Some(store) => store.collect(recorded, &format!("{full}/"), tree)?,
                    None => tree.missing.push(full),
                },
                _ => {}
            }
        }
        let reply = self.run(&["cat-file", "--batch"], request.as_bytes())?;
        let mut rest = &reply[..];
        for path in paths {
            let bytes = next_blob(&mut rest).ok_or_else(|| {
                Error::new(ErrorKind::Git, format!("git lacks {path} at {commit}"))
            })?;
            tree.files.push(RawFile { path, bytes });
        }
        Ok(())
    }

    /// A store that has the submodule's `recorded` commit.
    fn submodule(&self, commit: &str, path: &str, recorded: &str) -> Option<Self> {
        let checked_out = match self {
            Self::WorkTree(folder) if folder.join(path).join(".git").exists() => {
                Some(Self::WorkTree(folder.join(path)))
            }
            _ => None,
        };
        let has_commit = |store: &Self| store.text(&["cat-file", "-e", recorded]).is_ok();
        checked_out
            .filter(has_commit)
            .or_else(|| self.kept_submodules(commit).into_iter().find(has_commit))
    }

    /// Git keeps a submodule's objects under its name, which need not be its path.
    fn kept_submodules(&self, commit: &str) -> Vec<Self> {
        let settings = format!("{commit}:.gitmodules");
        let keys = self.text(&["config", "--blob", &settings, "--name-only", "--list"]);
        let (Ok(keys), Ok(home)) = (keys, self.text(&["rev-parse", "--absolute-git-dir"])) else {
            return Vec::new();
        };
        keys.lines()
            .filter_map(|key| key.strip_prefix("submodule.")?.strip_suffix(".path"))
            .filter(|name| !name.contains(".."))
            .map(|name| Self::Bare(Path::new(home.trim()).join("modules").join(name)))
            .collect()
    }

    fn text(&self, arguments: &[&str]) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.run(arguments, &[])?).into_owned())
    }

    fn run(&self, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>, Error> {
        let failed = |error| Error::new(ErrorKind::Git, format!("could not run git: {error}"));
        let mut command = Command::new("git");
        match self {
            Self::WorkTree(folder) => command.arg("-C").arg(folder),
            // The work tree that its configuration names may be gone.
            Self::Bare(folder) => command
                .args([OsStr::new("-C"), folder.as_os_str()])
                .args(["--git-dir=.", "--work-tree=."]),
        };
        let mut child = command
            .args(arguments)
            // A commit hook sets these, and they would send every command to one repository.
            .env_remove("GIT_DIR")
            .env_remove("GIT_WORK_TREE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        let stdin = child.stdin.take();
        let output = thread::scope(|scope| {
            // If git stops reading, its status says why.
            scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
            child.wait_with_output()
        })
        .map_err(failed)?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        let cause = format!(
            "git says {:?}",
            complaint.lines().next().unwrap_or_default()
        );
        Err(Error::new(ErrorKind::Git, cause))
    }
}

/// Takes `ID blob SIZE\nCONTENT\n` off the front of a reply.
fn next_blob(reply: &mut &[u8]) -> Option<Vec<u8>> {
    let header = reply.split_off(..=reply.iter().position(|&byte| byte == b'\n')?)?;
    let size: usize = str::from_utf8(header)
        .ok()?
        .split_whitespace()
        .nth(2)?
        .parse()
        .ok()?;
    Some(reply.split_off(..=size)?[..size].to_vec())
}
