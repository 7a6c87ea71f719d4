//! One pass over the XML of a project and its imports, which sets properties and collects items.

use std::sync::Arc;

use roxmltree::{Document, Node as Element};

use super::condition::{boolean, both, holds, not};
use super::items::Item;
use super::pattern::Pattern;
use super::properties::{MOST_MIB, UNKNOWN, is_known};
use super::{Csproj, Style, symbols};
use crate::project::files::{Finder, Node};
use crate::project::path;
use crate::project::text::STRAY_BYTE;
use crate::report::{Location, Unread};

/// Of elements in one another, and of imports.
const DEEPEST: usize = 64;

/// Where an element stands.
#[derive(Clone, Copy)]
struct Context<'a> {
    finder: &'a Finder<'a>,
    file: &'a str,
    text: &'a Arc<str>,
    /// Whether all that is around it is known to apply.
    is_certain: bool,
    is_in_target: bool,
    depth: usize,
}

impl Context<'_> {
    fn locate(self, element: Element<'_, '_>) -> Location {
        let start = element.range().start;
        let name = start..start + 1 + element.tag_name().name().len();
        Location::new(&self.finder.shown(self.file), self.text, name)
    }

    /// The context inside an element, unless that does not apply.
    fn inside(self, applies: Option<bool>) -> Option<Self> {
        applies.unwrap_or(true).then_some(Self {
            is_certain: self.is_certain && applies.is_some(),
            depth: self.depth + 1,
            ..self
        })
    }
}

impl Csproj {
    /// Evaluates a file, unless that has been done. False if it cannot be read.
    pub(super) fn import(
        &mut self,
        finder: &Finder<'_>,
        file: &Node,
        is_certain: bool,
        depth: usize,
    ) -> bool {
        if self.documents.contains(&file.real) {
            return true;
        }
        self.documents.push(file.real.clone());
        let text = match finder.read(file) {
            Ok(text) => text.content,
            Err(why) => {
                self.unread.push(finder.unread(&file.path, &why));
                return false;
            }
        };
        let context = Context {
            finder,
            file: &file.path,
            text: &text,
            is_certain,
            is_in_target: false,
            depth,
        };
        let document = parse(&text);
        match &document {
            Ok(document) => {
                let root = document.root_element();
                self.use_sdk(root.attribute("Sdk"));
                self.visit(root, context);
            }
            Err((at, cause)) => {
                let location = Location::new(&finder.shown(&file.path), &text, *at..*at);
                let message = format!("{cause}, so the project's files and symbols are unknown");
                self.unread.push(Unread::at(&location, message));
            }
        }
        document.is_ok()
    }

    fn use_sdk(&mut self, name: Option<&str>) {
        let Some(name) = name else { return };
        self.style = Style::Sdk;
        if name.starts_with("MSTest.Sdk") {
            self.properties.set("IsTestProject", "true");
        } else if name.starts_with("Microsoft.Build.NoTargets") {
            self.properties.set("EnableDefaultItems", "false");
        }
    }

    fn applies_now(&self, element: Element<'_, '_>, context: Context<'_>) -> Option<bool> {
        let is_of_file = matches!(
            element.tag_name().name(),
            "Import" | "ImportGroup" | "PropertyGroup"
        ) || element
            .parent()
            .is_some_and(|parent| parent.has_tag_name("PropertyGroup"));
        let folder = path::parent(if is_of_file { context.file } else { &self.path });
        let condition = element.attribute("Condition").unwrap_or_default();
        holds(condition, self.scope(context.finder, context.file), folder)
    }

    fn visit(&mut self, parent: Element<'_, '_>, context: Context<'_>) {
        if context.depth > DEEPEST {
            let message = format!("imports and choices nest more than {DEEPEST} deep");
            return self
                .unread
                .push(Unread::at(&context.locate(parent), message));
        }
        // In a `Choose`, whether no branch has been taken yet.
        let mut is_open = Some(true);
        for element in parent.children().filter(Element::is_element) {
            let name = element.tag_name().name();
            if name == "ItemGroup" {
                self.collect(element, context);
                continue;
            }
            let mut applies = self.applies_now(element, context);
            if matches!(name, "When" | "Otherwise") {
                (applies, is_open) = (both(is_open, applies), both(is_open, not(applies)));
            }
            let Some(inside) = context.inside(applies) else {
                continue;
            };
            match name {
                "PropertyGroup" => {
                    for property in element.children().filter(Element::is_element) {
                        self.assign(property, inside);
                    }
                }
                "Sdk" => self.use_sdk(element.attribute("Name")),
                "Import" if element.has_attribute("Sdk") => self.use_sdk(element.attribute("Sdk")),
                "Import" => self.follow(element, inside),
                "Choose" | "When" | "Otherwise" | "ImportGroup" => self.visit(element, inside),
                "Target" if may_precede_compiler(element) => {
                    let target = Context {
                        is_certain: false,
                        is_in_target: true,
                        ..inside
                    };
                    self.visit(element, target);
                }
                _ => {}
            }
        }
    }

    fn assign(&mut self, property: Element<'_, '_>, context: Context<'_>) {
        let name = property.tag_name().name();
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let is_fixed = is("Configuration")
            || (is("TargetFramework") && self.framework.is_some())
            // Targets run once all else is evaluated.
            || (context.is_in_target && !is("DefineConstants"));
        let inside = context.inside(self.applies_now(property, context));
        let Some(context) = inside.filter(|_| !is_fixed) else {
            return;
        };
        let texts = property.children().filter(Element::is_text);
        let text: String = texts.filter_map(|text| text.text()).collect();
        if self.properties.is_full() {
            let path = context.finder.shown(&self.path);
            let message = format!("{path}: its properties take more than {MOST_MIB} MiB");
            return self.unread.push(Unread::new(message));
        }
        let mut value = self.scope(context.finder, context.file).expand(text.trim());
        let before = self.properties.get(name);
        if !context.is_certain && value != before {
            value = if is("DefineConstants") {
                symbols::either(before, &value)
            } else {
                UNKNOWN.to_owned()
            };
        }
        if (is("DefineConstants") || is("TargetFramework")) && !is_known(&value) {
            (self.symbol_doubt).get_or_insert_with(|| context.locate(property));
        }
        if is("AssemblyName") && value.contains(STRAY_BYTE) {
            let message = "the assembly's name cannot be read".to_owned();
            (self.unread).push(Unread::at(&context.locate(property), message));
        }
        self.properties.set(name, value);
    }

    fn collect(&mut self, group: Element<'_, '_>, context: Context<'_>) {
        for element in group.children().filter(Element::is_element) {
            let kind = element.tag_name().name().to_ascii_lowercase();
            if !matches!(&*kind, "compile" | "projectreference" | "packagereference") {
                continue;
            }
            let attribute = |name| element.attribute(name).unwrap_or_default().to_owned();
            let metadata = |name| {
                let child = || {
                    element
                        .children()
                        .find(|child| child.has_tag_name(name))?
                        .text()
                };
                element.attribute(name).or_else(child)
            };
            let conditions = [group, element].map(|node| node.attribute("Condition"));
            self.items.push(Item {
                kind,
                include: attribute("Include"),
                exclude: attribute("Exclude"),
                remove: attribute("Remove"),
                is_tool: metadata("ReferenceOutputAssembly").and_then(boolean) == Some(false),
                conditions: conditions
                    .into_iter()
                    .flatten()
                    .map(str::to_owned)
                    .collect(),
                is_certain: context.is_certain,
                is_in_target: context.is_in_target,
                file: context.file.to_owned(),
                location: context.locate(element),
            });
        }
    }

    fn follow(&mut self, import: Element<'_, '_>, context: Context<'_>) {
        let (finder, written) = (
            context.finder,
            import.attribute("Project").unwrap_or_default(),
        );
        let list = self.scope(finder, context.file).expand(written);
        let name = path::name(written).rsplit(')').next().unwrap_or_default();
        let is_toolchain = ["Mod.props", "Mod.targets"]
            .iter()
            .any(|file| name.eq_ignore_ascii_case(file));
        let is_installed = is_toolchain
            || name.starts_with("Microsoft.")
            || written.contains("$(NuGetPackageRoot)")
            || (written.split(['/', '\\'])).any(|part| part == "packages");
        self.uses_toolchain |= is_toolchain;
        for pattern in Pattern::list(path::parent(context.file), &list) {
            let found = pattern.and_then(|pattern| match pattern.find(finder) {
                None if !pattern.has_wildcards() => Err("it is not there".to_owned()),
                found => Ok(found.unwrap_or_default()),
            });
            match found {
                Ok(mut found) => {
                    found.files.sort_by_key(|file| file.path.to_lowercase());
                    for file in &found.files {
                        self.import(finder, file, context.is_certain, context.depth);
                    }
                    let obstacles = found.obstacles.iter();
                    (self.unread).extend(obstacles.map(|(path, why)| finder.unread(path, why)));
                }
                Err(_) if is_installed => {}
                Err(cause) => {
                    let message =
                        format!("the import of `{written}` may add files or symbols, but {cause}");
                    self.unread
                        .push(Unread::at(&context.locate(import), message));
                }
            }
        }
    }
}

/// Whether a target hooks itself into the build, other than after its end.
fn may_precede_compiler(target: Element<'_, '_>) -> bool {
    let is_early = |after: &str| !after.contains("Build") || after.contains("BeforeBuild");
    target.has_attribute("BeforeTargets")
        || target.attribute("AfterTargets").is_some_and(is_early)
        || matches!(
            target.attribute("Name"),
            Some("BeforeBuild" | "BeforeCompile")
        )
}

/// The error has an offset and a cause.
fn parse(text: &str) -> Result<Document<'_>, (usize, String)> {
    // The parser recurses, so the depth is bounded first.
    let mut depth = 0usize;
    for tag in text.split('<').skip(1) {
        match tag.as_bytes() {
            [b'/', ..] => depth = depth.saturating_sub(1),
            [b'!' | b'?', ..] => {}
            _ => depth += usize::from(!tag.contains("/>")),
        }
        if depth > DEEPEST {
            return Err((0, format!("its elements nest more than {DEEPEST} deep")));
        }
    }
    let document = Document::parse(text).map_err(|error| {
        let lines = text
            .split_inclusive('\n')
            .take(error.pos().row as usize - 1);
        let cause = format!("it is not well-formed XML ({error})");
        (lines.map(str::len).sum(), cause)
    })?;
    if !document.root_element().has_tag_name("Project") {
        return Err((0, "its root is not `Project`".to_owned()));
    }
    match misplaced(document.root_element()) {
        Some(node) => Err((
            node.range().start,
            "MSBuild allows no such thing here".to_owned(),
        )),
        None => Ok(document),
    }
}

/// Text or an unknown element among the groups, as a lost `<` or a misspelt tag leaves.
fn misplaced<'a, 'input>(parent: Element<'a, 'input>) -> Option<Element<'a, 'input>> {
    let is_text = |node: &Element<'_, '_>| {
        node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty())
    };
    parent
        .children()
        .find_map(|node| match node.tag_name().name() {
            "" => Some(node).filter(is_text),
            "Choose" | "When" | "Otherwise" | "ImportGroup" => misplaced(node),
            "PropertyGroup" | "ItemGroup" => node.children().find(is_text),
            "Import"
            | "ItemDefinitionGroup"
            | "ProjectExtensions"
            | "Sdk"
            | "Target"
            | "UsingTask" => None,
            _ => Some(node),
        })
}
