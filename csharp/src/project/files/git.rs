//! The files of a git revision, read from the object store so that the work tree is never touched.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use super::tree::{Content, Tree};
use super::{Obstacle, path};
use crate::error::{Error, ErrorKind};

const SHALLOW: &str = "; this is a shallow clone, so fetch its tags: run `git fetch --unshallow \
    --tags`, or give actions/checkout `fetch-depth: 0`";

/// The files of a revision, with submodules at their recorded commits, and the folder that is meant.
pub(in crate::project) fn read_revision(
    folder: &Path,
    name: &str,
) -> Result<(Tree, String), Error> {
    let git = |cause: String| Error::new(ErrorKind::Git, cause);
    let store = Store::WorkTree(folder.to_owned());
    let place = store
        .text(&["rev-parse", "--show-cdup", "--show-prefix"])
        .map_err(|error| {
            git(format!(
                "{name:?} is no folder, and git cannot look for it: {error}"
            ))
        })?;
    let (up, prefix) = place.split_once('\n').unwrap_or_default();
    let here = path::join(Tree::TOP, prefix.trim_end_matches('\n'));
    let with_folder = || {
        let (revision, folder) = name.rsplit_once(':')?;
        let start = if folder.starts_with("./") || folder.starts_with("../") {
            &here
        } else {
            Tree::TOP
        };
        Some((
            store.commit(revision)?,
            path::join(start, &format!("./{folder}")),
        ))
    };
    let found = store.commit(name).map(|commit| (commit, here.clone()));
    let (commit, wanted) = found.or_else(with_folder).ok_or_else(|| {
        let advice = if is_shallow(folder) { SHALLOW } else { "" };
        git(format!(
            "{name:?} is neither a folder nor a git revision{advice}"
        ))
    })?;
    let mut tree = Tree::default();
    Store::WorkTree(folder.join(up)).collect(commit.trim(), Tree::TOP, &mut tree)?;
    Ok((tree, wanted))
}

/// The tags that match a pattern, in the order of the versions in their names.
pub(in crate::project) fn list_tags(folder: &Path, pattern: &str) -> Result<Vec<String>, Error> {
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
        let advice = if is_shallow(folder) { SHALLOW } else { "" };
        let cause = format!("no git tag matches {pattern:?}{advice}");
        return Err(Error::new(ErrorKind::Git, cause));
    }
    Ok(listing.lines().map(str::to_owned).collect())
}

pub(in crate::project) fn is_revision(folder: &Path, name: &str) -> bool {
    Store::WorkTree(folder.to_owned()).commit(name).is_some()
}

pub(in crate::project) fn is_shallow(folder: &Path) -> bool {
    let answer = Store::WorkTree(folder.to_owned()).text(&["rev-parse", "--is-shallow-repository"]);
    answer.is_ok_and(|answer| answer.trim() == "true")
}

/// The files below a folder that are in git's index.
pub(super) fn tracked(folder: &str) -> Result<Vec<String>, Error> {
    let store = Store::WorkTree(format!("{folder}/").into());
    let listing = store.text(&["ls-files", "-z", "--recurse-submodules"])?;
    let files = listing.split_terminator('\0');
    Ok(files.map(|file| format!("{folder}/{file}")).collect())
}

/// Where git finds a repository's objects.
#[derive(Clone)]
pub(super) enum Store {
    WorkTree(PathBuf),
    /// A submodule that was cloned once, but is not checked out.
    Bare(PathBuf),
}

impl Store {
    fn commit(&self, revision: &str) -> Option<String> {
        let commit = format!("{revision}^{{commit}}");
        self.text(&["rev-parse", "--verify", "--end-of-options", &commit])
            .ok()
    }

    fn collect(&self, commit: &str, folder: &str, tree: &mut Tree) -> Result<(), Error> {
        let listing = self.text(&["ls-tree", "-r", "-z", commit])?;
        let index = tree.stores.len();
        tree.stores.push(self.clone());
        let (mut links, mut targets) = (Vec::new(), Vec::new());
        for (entry, path) in listing.split('\0').filter_map(|row| row.split_once('\t')) {
            let full = format!("{folder}/{path}");
            match entry.split(' ').collect::<Vec<_>>()[..] {
                ["120000", _, id] => {
                    links.push(full);
                    targets.push(id);
                }
                [_, "blob", id] => tree.add(&full, Content::Blob(index, id.to_owned())),
                [_, "commit", recorded] => match self.submodule(commit, path, recorded) {
                    Some(store) => store.collect(recorded, &full, tree)?,
                    None => tree.add(&full, Content::MissingSubmodule),
                },
                _ => {}
            }
        }
        for (link, target) in links.iter().zip(self.blobs(&targets)) {
            // One that cannot be read leads to itself, and so nowhere.
            let target = target.unwrap_or_else(|_| link.clone().into_bytes());
            tree.add(
                link,
                Content::Link(String::from_utf8_lossy(&target).into_owned()),
            );
        }
        Ok(())
    }

    /// The content of each object, in order.
    pub(super) fn blobs(&self, ids: &[&str]) -> Vec<Result<Vec<u8>, Obstacle>> {
        if ids.is_empty() {
            return Vec::new();
        }
        let reply = self.run(&["cat-file", "--batch"], (ids.join("\n") + "\n").as_bytes());
        let (mut rest, cause) = match &reply {
            Ok(reply) => (&reply[..], "git lacks its content"),
            Err(error) => (&[][..], error.cause()),
        };
        let next = |_| next_blob(&mut rest).ok_or_else(|| Obstacle::Other(cause.to_owned()));
        ids.iter().map(next).collect()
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
        let failed = |error: io::Error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound => "git is not installed, or not on the PATH".to_owned(),
                _ => format!("could not run git: {error}"),
            };
            Error::new(ErrorKind::Git, cause)
        };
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
            .env_remove("GIT_INDEX_FILE")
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
        // The later lines hold git's own advice, such as how to trust a folder of another owner.
        let words: Vec<_> = complaint.split_whitespace().collect();
        let cause = format!("git says \"{}\"", words.join(" "));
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
