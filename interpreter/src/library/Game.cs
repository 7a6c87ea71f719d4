// A type of the same name in the source takes the place of one in the `Game` namespace.
// The fields, readers and writers of the `partial` structs come from the catalogue: see `game_types.rs`.
namespace Game
{
    // Any name is a member of these two, so that gates and tags of later builds can be followed.
    static class Version { }
    enum FormatTags { }

    class GameSystemBase : Colossal.Entities.COSystemBase
    {
        virtual void OnGamePreload(Purpose purpose, GameMode mode) { }
        virtual void OnGameLoaded(Context serializationContext) { }
        virtual void OnGameLoadingComplete(Purpose purpose, GameMode mode) { }
    }

    [Flags] enum GameMode { None, Other, Game, Editor = 4, GameOrEditor = 6, MainMenu = 8, All = 15 }

    static class GameModeExtensions
    {
        static bool IsGame(this GameMode mode) { return (mode & GameMode.Game) != 0; }
        static bool IsEditor(this GameMode mode) { return (mode & GameMode.Editor) != 0; }
        static bool IsGameOrEditor(this GameMode mode) { return (mode & GameMode.GameOrEditor) != 0; }
    }
}

namespace Colossal.Entities { class COSystemBase : Unity.Entities.SystemBase { } }
namespace Colossal.PSI.Common { partial struct AchievementId { AchievementId(int id) { this.id = id; } } }

namespace Colossal.UI.Binding
{
    class ValueBinding<T>
    {
        T value;
        ValueBinding(string group, string name, T initial, object writer = null, object comparer = null) { value = initial; }
        void Update(T next) { value = next; }
    }

    interface IJsonWritable { }
    interface IJsonReadable { }
}

namespace Game.UI { class UISystemBase : GameSystemBase { } }
namespace Game.UI.InGame { class InfoSectionBase : UISystemBase { } }
namespace Game.UI.Tooltip { class TooltipSystemBase : GameSystemBase { } }
namespace Game.Tools { class ToolBaseSystem : GameSystemBase { } class ObjectToolBaseSystem : ToolBaseSystem { } }

namespace Game.Serialization
{
    interface IPreDeserialize { void PreDeserialize(Context context); }
    interface IPostDeserialize { void PostDeserialize(Context context); }
    interface IPreSerialize { void PreSerialize(Context context); }
    class PreDeserialize<T> : GameSystemBase { }
    class PostDeserialize<T> : GameSystemBase { }
    class PreSerialize<T> : GameSystemBase { }
}

namespace Colossal.Mathematics
{
    [Lanes] struct Bezier4x3
    {
        float3 a, b, c, d;
        Bezier4x3(float3 a, float3 b, float3 c, float3 d) { this.a = a; this.b = b; this.c = c; this.d = d; }
    }

    struct Bezier4x1 { float a, b, c, d; }
    struct Bezier4x2 { float2 a, b, c, d; }
    struct Line2 { float2 a, b; struct Segment { float2 a, b; } }
    struct Line3 { float3 a, b; struct Segment { float3 a, b; } }
    struct Triangle3 { float3 a, b, c; }
    struct Quad2 { float2 a, b, c, d; }
    struct Quad3 { float3 a, b, c, d; }
    struct Circle2 { float radius; float2 position; }
    partial struct Sphere3 { Sphere3(float radius, float3 position) { this.radius = radius; this.position = position; } }
    partial struct Bounds1 { Bounds1(float min, float max) { this.min = min; this.max = max; } }
    partial struct Bounds2 { Bounds2(float2 min, float2 max) { this.min = min; this.max = max; } }
    partial struct Bounds3 { Bounds3(float3 min, float3 max) { this.min = min; this.max = max; } }
}

namespace Game.Rendering
{
    struct ColorSet
    {
        Color m_Channel0, m_Channel1, m_Channel2;
        ColorSet(Color all) { m_Channel0 = m_Channel1 = m_Channel2 = all; }
        ref Color this[int index] { get { return ref Native.Lane<ColorSet, Color>(ref this, index); } }
    }
}

namespace Game.Prefabs
{
    struct PrefabID : ISerializable
    {
        string m_Type, m_Name;
        Hash128 m_Hash;
        PrefabID(string type, string name, Hash128 hash = default) { m_Type = type; m_Name = name; m_Hash = hash; }
        string GetName() { return m_Name; }
        void Serialize<W>(W writer) where W : IWriter
        {
            writer.Write(m_Type);
            writer.Write(m_Name);
            if (writer.context.format.Has(FormatTags.PrefabIDHash)) writer.Write(m_Hash);
        }
        void Deserialize<R>(R reader) where R : IReader
        {
            reader.Read(out m_Type);
            reader.Read(out m_Name);
            if (reader.context.format.Has(FormatTags.PrefabIDHash)) reader.Read(out m_Hash);
        }
    }

    struct PrefabRef : ISerializable
    {
        Entity m_Prefab;
        PrefabRef(Entity prefab) { m_Prefab = prefab; }
        static implicit operator Entity(PrefabRef reference) { return reference.m_Prefab; }
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Prefab); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Prefab); }
    }
}

namespace Game.Economy
{
    static class EconomyUtils
    {
        static int ResourceCount { get { return 41; } }
        static int GetResourceIndex(Resource resource) { return Rules.bit_number(resource); }
        static Resource GetResource(int index) { return Rules.bit_number((sbyte)index); }
    }
}

namespace Game.Zones { partial struct ZoneType { static ZoneType None { get { return default; } } } }
namespace Game.Objects { partial struct Transform { Transform(float3 position, quaternion rotation) { m_Position = position; m_Rotation = rotation; } } }
namespace Game.Common { partial struct Owner { Owner(Entity owner) { m_Owner = owner; } } }
namespace Game.Companies { partial struct Workplaces { ref int this[int level] { get { return ref Native.Lane<Workplaces, int>(ref this, level); } } } }

namespace Game.Pathfind
{
    // The game packs both into one private number. Apart, the owner can be traced as an entity.
    struct PathNode : ISerializable
    {
        Entity m_Owner;
        uint m_Key;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Owner, true); writer.Write(m_Key); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Owner); reader.Read(out m_Key); }
    }
}

namespace Game.Net
{
    struct Curve : ISerializable
    {
        Bezier4x3 m_Bezier;
        // The game works it out on load. The chord stands in for the arc.
        float m_Length { get { return Native.Allows(StandIns.Formats) ? math.length(m_Bezier.d - m_Bezier.a) : Native.Unknown<float>(); } set { } }
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Bezier); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Bezier); }
    }

    struct Node : ISerializable
    {
        float3 m_Position;
        quaternion m_Rotation;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Position); writer.Write(m_Rotation); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Position); reader.Read(out m_Rotation); }
    }
}

namespace Savegate.Library
{
    // The conversions and repairs that the catalogue names. An overload undoes a conversion.
    using Game.Economy;

    static class Rules
    {
        static Resource bit_number(sbyte bit) { return (Resource)(bit < 0 ? 0UL : 1UL << bit); }
        static sbyte bit_number(Resource resource)
        {
            sbyte bit = -1;
            for (ulong rest = (ulong)resource; rest != 0; rest >>= 1) bit++;
            return resource <= Resource.Last && bit_number(bit) == resource ? bit : (sbyte)-1;
        }
        static float nearest_f32(int whole) { return whole; }
        static double nearest_f64(long whole) { return whole; }
        static void at_least_zero(ref int amount) { amount = math.max(amount, 0); }
        static void nan_to_zero(ref float amount) { if (float.IsNaN(amount)) amount = 0; }
        static float4 middle_twice(float3 old) { return old.xyyz; }
        static void track_sides(ref uint old, ref CompositionFlags.Side left, ref CompositionFlags.Side right)
        {
            left = (old & 8192) != 0 ? CompositionFlags.Side.PrimaryTrack : 0;
            right = (old & 4096) != 0 ? CompositionFlags.Side.PrimaryTrack : 0;
        }
        static void clamp_stock(ref Resource resource, ref int amount) { if (resource != Resource.Money) amount = math.clamp(amount, 0, 1000000); }
        static void reset_if_lost(ref float3 position, ref quaternion rotation)
        {
            bool isOnMap = math.all(math.abs(position) <= 100000f);
            bool isRotation = math.all(math.isfinite(rotation.value)) && math.any(rotation.value != 0f);
            if (!isOnMap || !isRotation) { position = default; rotation = quaternion.identity; }
        }
    }
}
