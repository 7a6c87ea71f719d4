//! Which members of a type each library maps, and under which keys.

use crate::ir::Constant;
use crate::lower::Program;
use crate::model::{Collection, Env, FieldId, FunctionId, Ty, TypeId};
use crate::syntax::ast::{Attribute, CONSTRUCTOR, Modifier, Modifiers};

/// The library that maps, numbered as in the library's `Format`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Newtonsoft,
    Colossal,
    Unity,
    Xml,
}

impl Format {
    pub(super) fn numbered(number: Option<u64>) -> Self {
        match number {
            Some(1) => Self::Colossal,
            Some(2) => Self::Unity,
            Some(3) => Self::Xml,
            _ => Self::Newtonsoft,
        }
    }

    /// The attributes that leave a member out.
    fn excluding(self) -> &'static [&'static str] {
        match self {
            Self::Newtonsoft => &["JsonIgnore", "IgnoreDataMember", "NonSerialized"],
            Self::Colossal => &["Exclude", "NonSerialized"],
            Self::Unity => &["NonSerialized"],
            Self::Xml => &["XmlIgnore"],
        }
    }

    /// The attributes that take a member in, even if it is not public.
    fn including(self) -> &'static [&'static str] {
        match self {
            Self::Newtonsoft => &["JsonProperty", "JsonRequired", "DataMember"],
            Self::Colossal => &["Include"],
            Self::Unity => &["SerializeField"],
            Self::Xml => &[],
        }
    }

    /// The attributes whose text is the key of a member, or the name of an enum's member.
    fn naming(self) -> &'static [&'static str] {
        match self {
            Self::Newtonsoft => &["JsonProperty", "DataMember", "EnumMember"],
            Self::Colossal | Self::Unity => &[],
            Self::Xml => &["XmlElement", "XmlAttribute", "XmlArray", "XmlEnum"],
        }
    }
}

/// The attributes and interfaces by which a mod's own code takes part in the mapping.
const CUSTOMISING: &[&str] = &[
    "JsonConverter",
    "JsonExtensionData",
    "TypeConverter",
    "OnSerializing",
    "OnDeserializing",
    "OnDeserialized",
    "BeforeEncode",
    "AfterDecode",
    "IXmlSerializable",
    "ISerializationCallbackReceiver",
];

pub(super) struct Contract {
    pub members: Vec<Member>,
    /// What makes an instance. Its parameters take the members of their names.
    pub constructor: Option<FunctionId>,
}

pub(super) struct Member {
    pub key: String,
    pub name: String,
    pub ty: Ty,
    pub access: Access,
    /// Whether the library assigns it. If not, it may still fill a collection that is there.
    pub is_settable: bool,
    /// Whether an enum in it is written by name, though the library writes numbers.
    pub names_enums: bool,
    pub is_customised: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Access {
    Field(FieldId),
    Property {
        get: FunctionId,
        set: Option<FunctionId>,
    },
}

/// A field or a property, as it is declared.
struct Declared<'p> {
    name: &'p str,
    ty: Ty,
    access: Access,
    env: Env,
    modifiers: Modifiers,
    attributes: &'p [Attribute],
    is_property: bool,
    /// Those of its setter, or of the field itself, unless it cannot be assigned.
    setter: Option<Modifiers>,
}

fn find<'a>(attributes: &'a [Attribute], names: &[&str]) -> Option<&'a Attribute> {
    (attributes.iter()).find(|attribute| names.contains(&attribute.name.as_str()))
}

fn names_enums(program: &Program, attributes: &[Attribute]) -> bool {
    find(attributes, &["JsonConverter"]).is_some_and(|converter| {
        let mut words = program.source(converter.span).words(converter.span);
        words.any(|word| word == "StringEnumConverter")
    })
}

/// The first text among the arguments of the first of these attributes.
fn text_of(program: &Program, env: &Env, from: &[Attribute], names: &[&str]) -> Option<String> {
    let mut arguments = find(from, names)?.arguments.iter();
    arguments.find_map(
        |argument| match program.attribute_argument(env, argument)? {
            Constant::Text(text) => Some(text.to_string()),
            _ => None,
        },
    )
}

/// The name of the element that holds a whole document of this type.
pub(super) fn root_name(program: &Program, ty: Ty) -> String {
    let own = program.holder(ty).and_then(|id| {
        program.def(id).parts.iter().find_map(|part| {
            let named = |name| text_of(program, &Env::new(id, part), &part.attributes, &[name]);
            named("XmlRoot").or_else(|| named("XmlType"))
        })
    });
    own.unwrap_or_else(|| match program.item_type(ty) {
        Some(item) if item != ty => format!("ArrayOf{}", program.type_name(item)).replace(' ', ""),
        _ => program.type_name(ty).replace(' ', ""),
    })
}

/// The name under which each member of an enum is written.
pub(super) fn enum_names(program: &Program, format: Format, ty: Ty) -> Vec<(String, u64)> {
    let renamed = |name| {
        let field = program.field(program.field_named(program.holder(ty)?, name)?);
        text_of(program, &field.env, &field.decl.attributes, format.naming())
    };
    let members = program.known_members(ty);
    members
        .map(|(name, bits)| (renamed(name).unwrap_or_else(|| name.to_owned()), bits))
        .collect()
}

/// Whether an enum is always written by name.
pub(super) fn is_written_by_name(program: &Program, format: Format, ty: Ty) -> bool {
    let mut parts = program.def_of(ty).into_iter().flat_map(|def| &def.parts);
    matches!(format, Format::Colossal | Format::Xml)
        || parts.any(|part| names_enums(program, &part.attributes))
}

impl Contract {
    /// `None` if the mod's own code takes part, or a part of the type is not in the source.
    pub(super) fn of(program: &Program, format: Format, ty: Ty) -> Option<Self> {
        let id = program.holder(ty)?;
        let classes = (program.lineage(id).iter().copied())
            .filter(|&owner| owner == id || program.base_class(id).is_some());
        let parts = || (classes.clone()).flat_map(|owner| &program.def(owner).parts);
        let is_customised = parts().any(|part| {
            let mut methods = part.methods.iter();
            find(&part.attributes, CUSTOMISING).is_some()
                || methods.any(|method| {
                    method.name.starts_with("ShouldSerialize")
                        || (!method.name.contains("et_")
                            && find(&method.attributes, CUSTOMISING).is_some())
                })
        });
        let mut missing = program.missing_bases(id);
        if is_customised
            || program.missing_base_class(id).is_some()
            || missing.any(|(name, _)| CUSTOMISING.contains(&name.as_str()))
            || program.is_named(ty, "Object")
        {
            return None;
        }
        let says = |wanted: &str| {
            let mut attributes = parts().flat_map(|part| &part.attributes);
            format == Format::Newtonsoft
                && attributes.any(|attribute| {
                    let mut words = program.source(attribute.span).words(attribute.span);
                    words.any(|word| word == wanted)
                })
        };
        let choice = match () {
            () if program.def(id).is_library() || says("Fields") => Choice::Fields,
            () if says("OptIn") || says("DataContract") => Choice::Marked,
            () => Choice::Public,
        };
        let constructor = constructor(program, format, id).filter(|_| choice != Choice::Fields);
        let mut members: Vec<Member> = Vec::new();
        for declared in classes.flat_map(|owner| declarations(program, owner)) {
            if members.iter().all(|nearer| nearer.name != declared.name) {
                members.extend(declared.member(program, format, choice, constructor));
            }
        }
        Some(Self {
            members,
            constructor,
        })
    }
}

/// Which members of a type take part.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Public,
    /// Only those with an attribute that says so.
    Marked,
    Fields,
}

fn constructor(program: &Program, format: Format, id: TypeId) -> Option<FunctionId> {
    let all = program.methods(id, CONSTRUCTOR);
    let all: Vec<_> = all.filter(|it| !it.decl.modifiers.is_static()).collect();
    let bare = all.iter().find(|it| it.decl.parameters.is_empty());
    let marked = (all.iter()).find(|it| find(&it.decl.attributes, &["JsonConstructor"]).is_some());
    let mut public = (all.iter()).filter(|it| it.decl.modifiers.has(Modifier::Public));
    let only = public.next().filter(|_| public.next().is_none());
    let chosen = match format {
        Format::Newtonsoft if program.is_struct(Ty::Named(id)) && marked.is_none() => {
            // A struct is filled in as it is, unless nothing in it can be assigned.
            let mut fields = declarations(program, id).into_iter();
            only.filter(|_| fields.all(|field| field.setter.is_none()))
        }
        Format::Newtonsoft => marked.or(only).or(bare),
        _ => bare,
    };
    Some(program.specialize(chosen?, Vec::new()))
}

/// The fields and the properties that a type itself declares for its instances.
fn declarations(program: &Program, owner: TypeId) -> Vec<Declared<'_>> {
    let setter = |name: &str| program.methods(owner, &format!("set_{name}")).next();
    let fields = program.declared_fields(owner).iter().map(|&id| {
        let field = program.field(id);
        let is_property = field.has(Modifier::Property);
        Declared {
            name: field.name(),
            ty: field.ty,
            access: Access::Field(id),
            env: field.env.clone(),
            modifiers: field.decl.modifiers,
            attributes: &field.decl.attributes,
            is_property,
            setter: if is_property {
                setter(field.name()).map(|method| method.decl.modifiers)
            } else {
                Some(field.decl.modifiers).filter(|own| !own.has(Modifier::Readonly))
            },
        }
    });
    let methods = program.def(owner).parts.iter().flat_map(|it| &it.methods);
    let properties = methods.filter_map(|decl| {
        let name = decl.name.strip_prefix("get_")?;
        let is_computed = decl.body.is_some()
            && decl.parameters.is_empty()
            && !decl.modifiers.has(Modifier::Explicit)
            && program.field_named(owner, name).is_none();
        let getter = program.methods(owner, &decl.name).next();
        let get = program.specialize(&getter.filter(|_| is_computed)?, Vec::new());
        let setter = setter(name);
        let set = (setter.as_ref()).map(|method| program.specialize(method, Vec::new()));
        Some(Declared {
            name,
            ty: program.function(get).returns,
            access: Access::Property { get, set },
            env: program.function(get).env.clone(),
            modifiers: decl.modifiers,
            attributes: &decl.attributes,
            is_property: true,
            setter: setter.map(|method| method.decl.modifiers),
        })
    });
    let all = fields.chain(properties);
    all.filter(|declared| !declared.modifiers.is_static())
        .collect()
}

impl Declared<'_> {
    fn member(
        &self,
        program: &Program,
        format: Format,
        choice: Choice,
        constructor: Option<FunctionId>,
    ) -> Option<Member> {
        let is_marked = find(self.attributes, format.including()).is_some();
        let is_stored = matches!(self.access, Access::Field(_));
        let takes_part = match choice {
            Choice::Fields => is_stored,
            Choice::Marked => is_marked,
            Choice::Public => is_marked || self.modifiers.has(Modifier::Public),
        };
        if !takes_part || find(self.attributes, format.excluding()).is_some() {
            return None;
        }
        let is_settable = match self.setter {
            _ if is_stored && choice == Choice::Fields => true,
            Some(setter) => is_marked || !setter.has(Modifier::Restricted),
            None => is_marked && !self.is_property,
        };
        let mut parameters = (constructor.into_iter())
            .flat_map(|constructor| &program.function(constructor).decl.parameters);
        let is_filled = (program.item_type(self.ty)).is_some()
            && program.collection(self.ty) != Some(Collection::Array);
        let is_written = match format {
            _ if choice == Choice::Fields => is_stored,
            Format::Unity => {
                is_settable && (is_marked || !self.is_property) && unity_takes(program, self.ty)
            }
            Format::Xml => is_settable || is_filled,
            // A property that is only worked out from others brings nothing back.
            _ => {
                is_stored
                    || self.setter.is_some()
                    || is_filled
                    || parameters.any(|parameter| parameter.name.eq_ignore_ascii_case(self.name))
            }
        };
        let mut key = text_of(program, &self.env, self.attributes, format.naming())
            .unwrap_or_else(|| self.name.to_owned());
        if format == Format::Xml && find(self.attributes, &["XmlAttribute"]).is_some() {
            key.insert(0, '@');
        }
        let names_enums = names_enums(program, self.attributes);
        is_written.then(|| Member {
            key,
            name: self.name.to_owned(),
            ty: self.ty,
            access: self.access,
            is_settable,
            names_enums,
            is_customised: !names_enums && find(self.attributes, CUSTOMISING).is_some(),
        })
    }
}

/// `JsonUtility` passes over a member of any other type without a word.
fn unity_takes(program: &Program, ty: Ty) -> bool {
    let is_list = program.is_named(ty, "List") || program.is_named(ty, "Array");
    let held = program.item_type(ty).filter(|_| is_list).unwrap_or(ty);
    program.def_of(held).is_none_or(|definition| {
        if definition.is_library() {
            let is_of_dotnet = definition.full_name.starts_with("System.");
            !is_of_dotnet || held == program.string()
        } else {
            program.is_enum(held) || definition.attributes("Serializable").next().is_some()
        }
    })
}
