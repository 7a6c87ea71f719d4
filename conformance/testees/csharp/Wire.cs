// The reader and writer that components serialize through.

namespace Testee;

/// <summary>A position in the save's entity list. The default is null, which is -1 on the wire.</summary>
public readonly struct Entity(int number)
{
    private readonly int m_NumberPlusOne = unchecked(number + 1);

    public int Number => unchecked(m_NumberPlusOne - 1);
}

public record struct Float3(float X, float Y, float Z);

public record struct Quaternion(float X, float Y, float Z, float W);

public record struct Bezier4x3(Float3 A, Float3 B, Float3 C, Float3 D);

public interface ISerializable
{
    void Serialize<TWriter>(TWriter writer) where TWriter : IWriter;

    void Deserialize<TReader>(TReader reader) where TReader : IReader;
}

public interface IReader
{
    long Version { get; }

    void Read(out byte value);

    void Read(out uint value);

    void Read(out float value);

    void Read(out Entity value);

    void Read(out Float3 value);
}

public interface IWriter
{
    long Version { get; }

    void Write(byte value);

    void Write(uint value);

    void Write(float value);

    void Write(Entity value);

    void Write(Float3 value);
}

/// <summary>Throws <see cref="EndOfStreamException"/> when the bytes end inside a value.</summary>
public readonly struct Reader(BinaryReader input, long version) : IReader
{
    public long Version => version;

    public void Read(out byte value) => value = input.ReadByte();

    public void Read(out uint value) => value = input.ReadUInt32();

    public void Read(out float value) => value = input.ReadSingle();

    public void Read(out Entity value) => value = new Entity(input.ReadInt32());

    public void Read(out Float3 value) => value = new Float3(input.ReadSingle(), input.ReadSingle(), input.ReadSingle());
}

public readonly struct Writer(BinaryWriter output, long version) : IWriter
{
    public long Version => version;

    public void Write(byte value) => output.Write(value);

    public void Write(uint value) => output.Write(value);

    public void Write(float value) => output.Write(value);

    public void Write(Entity value) => output.Write(value.Number);

    public void Write(Float3 value)
    {
        output.Write(value.X);
        output.Write(value.Y);
        output.Write(value.Z);
    }
}
