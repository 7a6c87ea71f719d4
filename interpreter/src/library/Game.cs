// A type of the same name in the source takes the place of one in the `Game` namespace.
namespace Game
{
    // Any name is a member of these two, so that gates and tags of later builds can be followed.
    static class Version { }
    enum FormatTags { }

    class GameSystemBase : Colossal.Entities.COSystemBase { }
}

namespace Colossal.Entities { class COSystemBase : Unity.Entities.SystemBase { } }
namespace Colossal.UI.Binding { class ValueBinding<T>
    {
        T value;
        ValueBinding(string group, string name, T initial, object writer = null, object comparer = null) { value = initial; }
        void Update(T next) { value = next; }
    }

    interface IJsonWritable { } interface IJsonReadable { } }
namespace Game.UI { class UISystemBase : GameSystemBase { } }
namespace Game.UI.InGame { class InfoSectionBase : UISystemBase { } }
namespace Game.UI.Tooltip { class TooltipSystemBase : GameSystemBase { } }
namespace Game.Tools { class ToolBaseSystem : GameSystemBase { } class ObjectToolBaseSystem : ToolBaseSystem { } }
namespace Game.Serialization { interface IPreDeserialize { } interface IPostDeserialize { } interface IPreSerialize { } }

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
    struct Sphere3 { float radius; float3 position; }
    struct Bounds1 { float min, max; Bounds1(float min, float max) { this.min = min; this.max = max; } }
    struct Bounds2 { float2 min, max; Bounds2(float2 min, float2 max) { this.min = min; this.max = max; } }
    struct Bounds3 { float3 min, max; Bounds3(float3 min, float3 max) { this.min = min; this.max = max; } }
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
            writer.Write(m_Type ?? "");
            writer.Write(m_Name ?? "");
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
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Prefab); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Prefab); }
    }

    struct CompositionFlags : ISerializable
    {
        uint m_General, m_Left, m_Right;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_General); writer.Write(m_Left); writer.Write(m_Right); }
        void Deserialize<R>(R reader) where R : IReader
        {
            reader.Read(out m_General);
            if (reader.context.version < Version.compositionFlagRefactoring) { this = Native.Unknown<CompositionFlags>(); return; }
            reader.Read(out m_Left);
            reader.Read(out m_Right);
        }
    }

    struct ResourceStack : ISerializable
    {
        Economy.Resource m_Resource;
        int m_Amount;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(Economy.ResourceBits.Number(m_Resource)); writer.Write(m_Amount); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out sbyte bit); m_Resource = Economy.ResourceBits.Named(bit); reader.Read(out m_Amount); }
    }
}

namespace Game.Economy
{
    static class ResourceBits
    {
        static sbyte Number(Resource resource) { sbyte bit = -1; for (ulong rest = (ulong)resource; rest != 0; rest >>= 1) bit++; return bit; }
        static Resource Named(sbyte bit) { return (Resource)(bit < 0 ? 0UL : 1UL << bit); }
    }

    static class EconomyUtils
    {
        static int GetResourceIndex(Resource resource) { return ResourceBits.Number(resource); }
        static Resource GetResource(int index) { return ResourceBits.Named((sbyte)index); }
    }

    struct Resources : ISerializable
    {
        Resource m_Resource;
        int m_Amount;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(ResourceBits.Number(m_Resource)); writer.Write(m_Amount); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out sbyte bit); m_Resource = ResourceBits.Named(bit); reader.Read(out m_Amount); }
    }
}

namespace Game.Zones
{
    struct ZoneType : ISerializable
    {
        ushort m_Index;
        static ZoneType None { get { return default; } }
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Index); }
        void Deserialize<R>(R reader) where R : IReader
        {
            if (reader.context.version >= Version.cornerBuildings) { reader.Read(out m_Index); return; }
            reader.Read(out byte narrow);
            m_Index = narrow;
        }
    }
}

namespace Game.Objects
{
    struct Transform : ISerializable
    {
        float3 m_Position;
        quaternion m_Rotation;
        Transform(float3 position, quaternion rotation) { m_Position = position; m_Rotation = rotation; }
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Position); writer.Write(m_Rotation); }
        void Deserialize<R>(R reader) where R : IReader
        {
            reader.Read(out m_Position);
            reader.Read(out m_Rotation);
            bool isOnMap = math.all(math.abs(m_Position) <= 100000f);
            bool isRotation = math.all(math.isfinite(m_Rotation.value)) && math.any(m_Rotation.value != 0f);
            if (!isOnMap || !isRotation) this = new Transform(default, quaternion.identity);
        }
    }
}

namespace Game.Common
{
    struct Owner : ISerializable
    {
        Entity m_Owner;
        Owner(Entity owner) { m_Owner = owner; }
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Owner); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Owner); }
    }
}

namespace Game.Pathfind
{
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
    struct Edge : ISerializable
    {
        Entity m_Start, m_End;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_Start); writer.Write(m_End); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_Start); reader.Read(out m_End); }
    }

    struct Curve : ISerializable
    {
        Bezier4x3 m_Bezier;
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

    struct Lane : ISerializable
    {
        PathNode m_StartNode, m_MiddleNode, m_EndNode;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(m_StartNode); writer.Write(m_MiddleNode); writer.Write(m_EndNode); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out m_StartNode); reader.Read(out m_MiddleNode); reader.Read(out m_EndNode); }
    }
}

namespace Game.Companies
{
    struct Workplaces : ISerializable
    {
        int m_Uneducated, m_PoorlyEducated, m_Educated, m_WellEducated, m_HighlyEducated;
        ref int this[int level] { get { return ref Native.Lane<Workplaces, int>(ref this, level); } }
        void Serialize<W>(W writer) where W : IWriter { for (int i = 0; i < 5; i++) writer.Write(this[i]); }
        void Deserialize<R>(R reader) where R : IReader { for (int i = 0; i < 5; i++) reader.Read(out this[i]); }
    }
}

namespace Game.City
{
    struct StatisticsEvent : ISerializable
    {
        StatisticType m_Statistic;
        int m_Parameter;
        float m_Change;
        void Serialize<W>(W writer) where W : IWriter { writer.Write((int)m_Statistic); writer.Write(m_Parameter); writer.Write(m_Change); }
        void Deserialize<R>(R reader) where R : IReader
        {
            reader.Read(out int statistic);
            m_Statistic = (StatisticType)statistic;
            reader.Read(out m_Parameter);
            if (reader.context.version >= Version.statisticPrecisionFix) { reader.Read(out m_Change); return; }
            reader.Read(out int whole);
            m_Change = whole;
        }
    }
}
