//! The catalogue's files, cut into items. `core/catalogue/README.md` gives their grammar.

use crate::version::{Context, Version};

/// Stands for the namespace of the file of systems, whose headings give their own.
const SYSTEMS: &str = "(systems)";

macro_rules! files {
    ($($namespace:ident)*) => {
        /// Each namespace below `Game`, and its file.
        const FILES: &[(&str, &str)] = &[
            ("", include_str!("../../catalogue/structs.txt")),
            (SYSTEMS, include_str!("../../catalogue/systems.txt")),
            $((
                stringify!($namespace),
                include_str!(concat!("../../catalogue/Game.", stringify!($namespace), ".txt")),
            )),*
        ];
    };
}

files! {
    Achievements Agents Areas Buildings Citizens City Common Companies Creatures Economy
    Effects Events Net Notifications Objects Pathfind Policies Prefabs Rendering Routes
    Simulation Tools Triggers UI Vehicles Zones
}

/// A heading, `KEYWORD NAME, ATTRIBUTE, ..`, and the indented lines below it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Item {
    pub(super) namespace: &'static str,
    pub(super) keyword: &'static str,
    pub(super) name: &'static str,
    attributes: &'static str,
    /// The rest of the file.
    below: &'static str,
}

/// Every item but those of the file of systems.
pub(super) fn all() -> impl Iterator<Item = Item> {
    let files = FILES.iter().filter(|(namespace, _)| *namespace != SYSTEMS);
    files.flat_map(|(namespace, text)| of_file(namespace, text))
}

pub(super) fn systems() -> impl Iterator<Item = Item> {
    let files = FILES.iter().filter(|(namespace, _)| *namespace == SYSTEMS);
    let items = files.flat_map(|(namespace, text)| of_file(namespace, text));
    items.filter(|item| item.keyword == "system")
}

fn of_file(namespace: &'static str, mut text: &'static str) -> impl Iterator<Item = Item> {
    std::iter::from_fn(move || {
        loop {
            let line;
            (line, text) = text.split_once('\n')?;
            if line.starts_with(char::is_lowercase) {
                let (keyword, rest) = line.split_once(' ')?;
                let (name, attributes) = rest.split_once(',').unwrap_or((rest, ""));
                return Some(Item {
                    namespace,
                    keyword,
                    name,
                    attributes,
                    below: text,
                });
            }
        }
    })
}

impl Item {
    /// The item that this one means by `name`: one of its namespace, `Namespace.Name`, or a struct.
    pub(super) fn resolve(self, name: &str) -> Option<Self> {
        let (namespace, name) = name.split_once('.').unwrap_or((self.namespace, name));
        let find = |namespace: &str| {
            let (namespace, text) = FILES.iter().find(|(it, _)| *it == namespace)?;
            of_file(namespace, text).find(|item| item.name == name)
        };
        find(namespace).or_else(|| find(""))
    }

    /// What follows `prefix` in the attribute that starts with it.
    pub(super) fn attribute(self, prefix: &str) -> Option<&'static str> {
        (self.attributes.split(',')).find_map(|it| it.trim().strip_prefix(prefix))
    }

    /// The newest known build, or the later one that brought the type. A field that needs a tag
    /// beyond these is in a record only if the save has that tag.
    pub(super) fn known_build(self) -> Context {
        let first_build = self
            .attribute("since ")
            .and_then(|build| build.parse().ok());
        (first_build.filter(|build: &Version| build.is_later_build()))
            .map_or_else(Context::current, Context::at)
    }

    /// Why no record of the type can be read, if none can.
    pub(super) fn why_unknown(self) -> Option<&'static str> {
        (self.attribute("layout unknown")).map(|_| "its layout is not known")
    }

    pub(super) fn lines(self) -> impl Iterator<Item = &'static str> {
        self.body().filter(|line| !line.starts_with('#'))
    }

    pub(super) fn comments(self) -> impl Iterator<Item = &'static str> {
        self.body().filter_map(|line| line.strip_prefix("# "))
    }

    fn body(self) -> impl Iterator<Item = &'static str> {
        self.below.lines().map_while(|it| it.strip_prefix("    "))
    }
}
