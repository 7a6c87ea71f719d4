using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Colossal.Serialization.Entities;
using Unity.Entities;

namespace Probes;

public struct BinaryStreams : IComponentData, ISerializable
{
    public Operands In;

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        var results = In.Begin(writer);
        var stream = new MemoryStream();
        var output = new BinaryWriter(stream);
        output.Write(-7); output.Write(2.5f); output.Write((short)-300); output.Write(true); output.Write("Höhe"); output.Write(-1e9); output.Write(ulong.MaxValue);
        string text = Convert.ToBase64String(stream.ToArray());
        writer.Write(text);
        var input = new BinaryReader(new MemoryStream(Convert.FromBase64String(text)));
        writer.Write(input.ReadInt32()); writer.Write(input.ReadSingle()); writer.Write(input.ReadInt16()); writer.Write(input.ReadBoolean());
        writer.Write(input.ReadString()); writer.Write(input.ReadDouble()); writer.Write(input.ReadUInt64());
        writer.End(results);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => In.Load(reader);
}

public struct ReleaseNumbers : IComponentData, ISerializable
{
    public Operands In;

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        var results = In.Begin(writer);
        var release = System.Version.Parse("1.10.2");
        writer.Write(release.ToString());
        writer.Write(release > new System.Version(1, 9));
        writer.Write(release == new System.Version("1.10.2"));
        writer.Write(new System.Version(1, 10) < new System.Version(1, 10, 0));
        writer.Write(System.Version.TryParse("1", out _));
        writer.Write(TimeSpan.FromMinutes(90).TotalHours);
        writer.End(results);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => In.Load(reader);
}

public struct Separators : IComponentData, ISerializable
{
    public Operands In;

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        var results = In.Begin(writer);
        string entry = "12=a=b,,c";
        writer.Write(entry.IndexOf('=')); writer.Write(entry.LastIndexOf('=')); writer.Write(entry.StartsWith('1'));
        writer.Write(entry.Split('=', 2)[1]);
        writer.Write(entry.Split(new[] { ',' }, StringSplitOptions.RemoveEmptyEntries).Length);
        writer.End(results);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => In.Load(reader);
}

public struct GridsAndMethodGroups : IComponentData, ISerializable
{
    public Operands In;

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        var results = In.Begin(writer);
        var grid = new int[2, 3];
        grid[1, 0] = -4;
        grid[0, 2] = 5;
        writer.Write(grid.GetLength(0)); writer.Write(grid.GetLength(1));
        var cells = new List<int>();
        foreach (int cell in grid) cells.Add(cell);
        int Twice(int cell) => 2 * cell;
        cells.Select(Twice).ToList().ForEach(cell => writer.Write(cell));
        writer.End(results);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => In.Load(reader);
}

public struct ChangeInForEach : IComponentData, ISerializable
{
    public Operands In;

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        var results = In.Begin(writer);
        var cells = new List<int> { 1, 2 };
        foreach (int cell in cells) cells.Remove(cell);
        writer.End(results);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => In.Load(reader);
}
