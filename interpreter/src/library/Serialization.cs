// The overloads that store a value lane by lane are in `templates.rs`.
namespace Colossal.Serialization.Entities
{
    interface ISerializable
    {
        void Serialize<TWriter>(TWriter writer) where TWriter : IWriter;
        void Deserialize<TReader>(TReader reader) where TReader : IReader;
    }

    interface IDefaultSerializable : ISerializable { void SetDefaults(Context context); }
    interface IStrideSerializable : ISerializable { int GetStride(Context context); }
    interface IEmptySerializable { }
    interface IJobSerializable { }
    interface ISerializeAsEnabled { }

    enum Purpose { SaveGame, NewGame, LoadGame, SaveMap, NewMap, LoadMap, Cleanup }

    [Context] class Context
    {
        extern Colossal.Version version { get; }
        extern Purpose purpose { get; }
        extern ContextFormat format { get; }
    }

    [Context] class ContextFormat
    {
        extern bool Has<T>(T tag);
    }

    struct WriterBlock { int start; }
    struct ReaderBlock { int end; }

    [Writer] class EntityWriterData
    {
        W GetWriter<W>() { return Native.Retype<EntityWriterData, W>(this); }
        W GetWriter<W>(NativeList<byte> bytes) { return Native.Retype<StreamBuffer, W>(new StreamBuffer { bytes = bytes }); }
    }

    [Reader] class EntityReaderData
    {
        R GetReader<R>() { return Native.Retype<EntityReaderData, R>(this); }
        R GetReader<R>(NativeArray<byte> bytes, NativeReference<int> position) { return Native.Retype<StreamBuffer, R>(new StreamBuffer { bytes = bytes, position = position.Value }); }
    }

    // A reader or a writer over bytes in memory: see `machine/intrinsics/buffer.rs`.
    class StreamBuffer { IEnumerable<byte> bytes; int position; }

    [Writer] partial interface IWriter
    {
        extern Context context { get; }
        extern int Position();
        extern void Patch(int position, int value);

        void Write(Entity entity, bool ignoreVersion) { Write(entity); }
        void Write(bool2 lanes) { Write(new bool4(lanes.x, lanes.y, false, false)); }
        void Write(bool3 lanes) { Write(new bool4(lanes.x, lanes.y, lanes.z, false)); }
        void Write(bool4 lanes) { Write((byte)((lanes.x ? 1 : 0) | (lanes.y ? 2 : 0) | (lanes.z ? 4 : 0) | (lanes.w ? 8 : 0))); }
        void Write(NativeList<int> items) { Write(items.Length); Write(items.AsArray()); }
        void Write(NativeList<Entity> items) { Write(items.Length); Write(items.AsArray()); }
        void Write(NativeArray<byte> bytes, int stride)
        {
            int rows = bytes.Length / stride;
            byte previous = 0;
            for (int at = 0; at < bytes.Length; at++)
            {
                byte next = bytes[at % rows * stride + at / rows];
                Write((byte)(next - previous));
                previous = next;
            }
        }
        void Write<T>(T value) where T : ISerializable { value.Serialize(this); }
        void Write<T>(NativeArray<T> items) where T : struct, ISerializable { foreach (var item in items) Write(item); }

        WriterBlock Begin() { Write(0); return new WriterBlock { start = Position() }; }
        bool End(WriterBlock block) { return End(block, out int _); }
        bool End(WriterBlock block, out int size) { size = Position() - block.start; Patch(block.start - 4, size); return size != 0; }
    }

    [Reader] partial interface IReader
    {
        extern Context context { get; }
        extern int Position();
        extern void Skip(int size);

        void Read(out bool2 lanes) { Read(out bool4 all); lanes = all.xy; }
        void Read(out bool3 lanes) { Read(out bool4 all); lanes = all.xyz; }
        void Read(out bool4 lanes) { Read(out byte bits); lanes = new bool4((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0); }
        void Read(NativeList<int> items) { Read(out int count); items.SetCount(count); Read(items.AsArray()); }
        void Read(NativeList<Entity> items) { Read(out int count); items.SetCount(count); Read(items.AsArray()); }
        void Read(NativeArray<byte> bytes, int stride)
        {
            int rows = bytes.Length / stride;
            byte sum = 0;
            for (int at = 0; at < bytes.Length; at++)
            {
                Read(out byte difference);
                bytes[at % rows * stride + at / rows] = sum += difference;
            }
        }
        void Read<T>(out T value) where T : struct, ISerializable { value = default; value.Deserialize(this); }
        void Read<T>(T value) where T : class, ISerializable { value.Deserialize(this); }
        void Read<T>(NativeArray<T> items) where T : struct, ISerializable { for (int i = 0; i < items.Length; i++) Read(out items[i]); }

        ReaderBlock Begin() { return Begin(out int _); }
        ReaderBlock Begin(out int size) { Read(out size); return new ReaderBlock { end = Position() + size }; }
        bool End(ReaderBlock block) { int left = block.end - Position(); if (left != 0) Skip(left); return left == 0; }
    }

    // Stands in for the argument of a generic type that is checked on its own.
    struct AnyStruct : ISerializable
    {
        int value;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(value); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out value); }
    }

    class AnyClass : ISerializable
    {
        int value;
        void Serialize<W>(W writer) where W : IWriter { writer.Write(value); }
        void Deserialize<R>(R reader) where R : IReader { reader.Read(out value); }
    }
}

namespace Colossal
{
    struct Version : ISerializable
    {
        long packed;
        int extra;
        Version(long packed, int extra = 0) { this.packed = packed; this.extra = extra; }
        Version(byte format, long packed, int extra) : this(packed, extra) { }
        Version(string text) : this(ParseVersion(text)) { }
        static extern long ParseVersion(string text);
        static bool operator ==(Version a, Version b) { return a.packed == b.packed; }
        static bool operator !=(Version a, Version b) { return a.packed != b.packed; }
        static bool operator <(Version a, Version b) { return a.packed < b.packed; }
        static bool operator <=(Version a, Version b) { return a.packed <= b.packed; }
        static bool operator >(Version a, Version b) { return a.packed > b.packed; }
        static bool operator >=(Version a, Version b) { return a.packed >= b.packed; }
        int CompareTo(Version other) { return this < other ? -1 : this > other ? 1 : 0; }
        void Serialize<W>(W writer) where W : IWriter { writer.Write((byte)1); writer.Write(packed); writer.Write(extra); }
        void Deserialize<R>(R reader) where R : IReader
        {
            reader.Read(out byte format);
            if (format == 0) { reader.Skip(3); return; }
            reader.Read(out packed);
            reader.Read(out extra);
        }
    }

    [Lanes] struct Hash128
    {
        uint4 value;
        static readonly Hash128 Empty = default;
        Hash128(uint4 words) { value = words; }
        Hash128(uint x, uint y, uint z, uint w) { value = new uint4(x, y, z, w); }
        bool isValid { get { return math.any(value != 0u); } }
        static implicit operator Hash128(Guid guid) { return new Hash128(guid.value); }
        static implicit operator Guid(Hash128 hash) { return new Guid { value = hash.value }; }
    }
}
