//! Generated C#, in the proportions of real projects: few serializers among much other code.

use savegate_core::gates;

/// A file's name and text.
pub(crate) type File = (String, String);

const USINGS: &str = "\
using System;
using System.Collections.Generic;
using Colossal.Serialization.Entities;
using Game;
using Unity.Collections;
using Unity.Entities;
using Unity.Mathematics;
";

const FIELD_TYPES: [&str; 7] = ["int", "float", "Entity", "byte", "float3", "bool", "ushort"];

/// `scale` times a mod with the size of the largest that was tried (128 files, 1.4 MB) and the
/// most serializable types of any (23).
pub(crate) fn large_mod(scale: usize) -> Vec<File> {
    let file = |index: usize| {
        let code = match index % 128 {
            0..20 => versioned_component(index),
            20..23 => saved_system(index, index - 20),
            _ => other_system(index, 16),
        };
        (
            format!("File{index}.cs"),
            format!("{USINGS}\nnamespace Mod\n{{{code}}}\n"),
        )
    };
    (0..128 * scale).map(file).collect()
}

/// 4,200 files as a decompiler prints them, with as many data components as the game has (480).
pub(crate) fn decompiled_game() -> Vec<File> {
    let file = |index: usize| {
        let code = match index {
            0..480 => decompiled_component(index),
            _ => other_system(index, index % 17),
        };
        let namespace = format!("Game.Area{}", index % 40);
        (
            format!("File{index}.cs"),
            format!("{USINGS}\nnamespace {namespace};\n{code}"),
        )
    };
    (0..4200).map(file).collect()
}

/// Between 2 and 12 fields, each as its position and its type.
fn for_fields(index: usize, line: impl Fn(usize, &str) -> String) -> String {
    let field = |at| line(at, FIELD_TYPES[(index + at) % FIELD_TYPES.len()]) + "\n";
    (0..2 + index % 11).map(field).collect()
}

fn versioned_component(index: usize) -> String {
    let members = for_fields(index, |at, ty| format!("public {ty} m_Field{at};"));
    let writes = for_fields(index, |at, _| format!("writer.Write(m_Field{at});"));
    let reads = for_fields(index, |at, _| {
        format!(
            "if (version >= {}) reader.Read(out m_Field{at});",
            1 + at / 4
        )
    });
    format!(
        r#"
    public struct Component{index} : IComponentData, ISerializable
    {{
        private const int kVersion = 3;
        {members}
        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {{
            writer.Write(kVersion);
            {writes}
        }}

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {{
            reader.Read(out int version);
            if (version > kVersion) throw new NotSupportedException($"Version {{version}} is too new");
            {reads}
        }}
    }}
"#
    )
}

fn saved_system(index: usize, item: usize) -> String {
    format!(
        r"
    public partial class Store{index} : GameSystemBase, IDefaultSerializable
    {{
        public Dictionary<string, Component{item}> m_Items = new();

        public void SetDefaults(Context context) => m_Items.Clear();

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {{
            writer.Write(m_Items.Count);
            foreach (var item in m_Items)
            {{
                writer.Write(item.Key);
                writer.Write(item.Value);
            }}
        }}

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {{
            m_Items.Clear();
            reader.Read(out int count);
            for (int i = 0; i < count; i++)
            {{
                reader.Read(out string name);
                reader.Read(out Component{item} item);
                m_Items[name] = item;
            }}
        }}
    }}
"
    )
}

fn decompiled_component(index: usize) -> String {
    let members = for_fields(index, |at, ty| format!("public {ty} m_Field{at};"));
    let writes = for_fields(index, |at, ty| {
        format!("{ty} field{at} = m_Field{at}; ((IWriter)writer).Write(field{at});")
    });
    let reads = for_fields(index, |at, ty| {
        let read =
            format!("ref {ty} field{at} = ref m_Field{at}; ((IReader)reader).Read(ref field{at});");
        if !index.is_multiple_of(3) || at.is_multiple_of(2) {
            return read;
        }
        let gate = gates::ALL[(index + 31 * at) % gates::ALL.len()].name();
        format!("if (((Context)(ref context)).version >= Version.{gate}) {{ {read} }}")
    });
    format!(
        r"
public struct Component{index} : IComponentData, IQueryTypeParameter, ISerializable
{{
    {members}
    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {{
        {writes}
    }}

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {{
        //IL_0003: Unknown result type (might be due to invalid IL or missing references)
        Context context = ((IReader)reader).context;
        {reads}
    }}
}}
"
    )
}

/// A system that has nothing to do with saving.
fn other_system(index: usize, methods: usize) -> String {
    let method = |at| {
        format!(
            r#"
        private ComponentLookup<Owner> m_Owners{at};

        /// <summary>Weighs the entities of one chunk.</summary>
        private float Weigh{at}(in ArchetypeChunk chunk, NativeList<Entity> found, float limit = 0.5f)
        {{
            float total = 0f;
            NativeArray<Entity> entities = chunk.GetNativeArray(m_EntityType);
            for (int i = 0; i < entities.Length; i++)
            {{
                if (m_Owners{at}.TryGetComponent(entities[i], out var owner) && total < limit * {at})
                {{
                    total += math.max(0f, math.distance(m_Origin, m_Places[owner.m_Owner].xz));
                    found.Add(entities[i]);
                }}
            }}
            Log.Debug($"{{nameof(Weigh{at})}} found {{found.Length}} of {{entities.Length}}");
            return total;
        }}
"#
        )
    };
    let methods: String = (0..methods).map(method).collect();
    format!("\n    public partial class System{index} : GameSystemBase\n    {{{methods}    }}\n")
}
