//! Offering the saves in the game's own folders.

use std::cmp::Reverse;
use std::env;
use std::io;
use std::path::PathBuf;

use indicatif::HumanDuration;

use super::find::{Walker, modified};
use crate::exit::Failure;
use crate::shell;
use crate::style::printable;

/// Where the game keeps its saves, below a Windows user's own folder.
const GAME_FOLDER: &str = "AppData/LocalLow/Colossal Order/Cities Skylines II/Saves";
/// Where Steam is installed on Linux, below the user's own folder.
const LINUX_STEAM_FOLDERS: [&str; 3] = [
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
];
/// These two are below Steam's folder and each of its users'. 949230 is the game's id.
const PROTON_HOME: &str = "steamapps/compatdata/949230/pfx/drive_c/users/steamuser";
const CLOUD_FOLDER: &str = "949230/remote";
const MOST_OFFERED: usize = 15;

/// Lists the saves in the game's own folders, newest first, and on a terminal asks for one.
pub(crate) fn offer() -> Result<PathBuf, Failure> {
    let (mut walker, mut saves) = (Walker::default(), Vec::new());
    for folder in game_folders().iter().filter(|folder| folder.is_dir()) {
        saves.extend(walker.saves_in(folder));
    }
    if saves.is_empty() {
        let cause = "name a SAVE; there is none in the game's own folder or in Steam's";
        return Err(Failure::Unable(cause.to_owned()));
    }
    saves.sort_by_cached_key(|path| Reverse(modified(path)));

    anstream::eprintln!("The game's saves, newest first:");
    for (number, path) in (1..).zip(saves.iter().take(MOST_OFFERED)) {
        let age = modified(path).and_then(|time| time.elapsed().ok());
        let age = HumanDuration(age.unwrap_or_default()).to_string();
        let path = printable(&shell::quoted(&path.to_string_lossy()));
        anstream::eprintln!("{number:3}  {age:>10} ago  {path}");
    }
    if let rest @ 1.. = saves.len().saturating_sub(MOST_OFFERED) {
        anstream::eprintln!("     and {rest} older");
    }
    let chosen = shell::is_interactive().then(ask);
    (chosen
        .flatten()
        .and_then(|index| saves.into_iter().nth(index)))
    .ok_or_else(|| Failure::Unable("name a SAVE, such as one of these".to_owned()))
}

fn game_folders() -> Vec<PathBuf> {
    // The separators become the system's own.
    let below = |folder: &PathBuf, rest: &str| folder.join(rest.split('/').collect::<PathBuf>());
    let home = env::home_dir().unwrap_or_default();
    let on_windows = env::var_os("ProgramFiles(x86)").map(|folder| below(&folder.into(), "Steam"));
    let on_linux = LINUX_STEAM_FOLDERS.map(|steam| below(&home, steam));

    let mut folders = vec![below(&home, GAME_FOLDER)];
    for steam in on_windows.iter().chain(&on_linux) {
        folders.push(below(&below(steam, PROTON_HOME), GAME_FOLDER));
        let users = steam.join("userdata").read_dir().into_iter().flatten();
        folders.extend(
            users
                .flatten()
                .map(|user| below(&user.path(), CLOUD_FOLDER)),
        );
    }
    folders
}

fn ask() -> Option<usize> {
    anstream::eprint!("Which one? [1] ");
    match io::stdin().lines().next()?.ok()?.trim() {
        "" => Some(0),
        number => number.parse::<usize>().ok()?.checked_sub(1),
    }
}
