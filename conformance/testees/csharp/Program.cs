// A testee in C#. It answers one request a line; see docs/conformance.md.

using System.Text.Json.Nodes;
using Testee;

while (Console.ReadLine() is { } line)
{
    var request = JsonNode.Parse(line)!;
    var reply = (string)request["type"]! switch
    {
        "Game.Areas.Extractor" => Answer<Extractor>(request),
        "Game.Buildings.TransportDepot" => Answer<TransportDepot>(request),
        "Game.Events.WeatherPhenomenon" => Answer<WeatherPhenomenon>(request),
        "Game.Net.Curve" => Answer<Curve>(request),
        "Game.Net.Node" => Answer<Node>(request),
        "Game.Objects.UnderConstruction" => Answer<UnderConstruction>(request),
        "Game.Prefabs.PrefabRef" => Answer<PrefabRef>(request),
        "Game.Vehicles.Hearse" => Answer<Hearse>(request),
        _ => new JsonObject { ["skip"] = "unknown type" },
    };
    reply["id"] = (long)request["id"]!;
    Console.WriteLine(reply.ToJsonString());
}

static JsonObject Answer<T>(JsonNode request) where T : struct, ISerializable
{
    var version = long.Parse((string)request["version"]!);
    return (string)request["op"]! == "encode"
        ? Encode<T>(request["records"]!.AsArray(), version)
        : Decode<T>(Convert.FromHexString((string)request["hex"]!), version);
}

static JsonObject Encode<T>(JsonArray records, long version) where T : struct, ISerializable
{
    var bytes = new MemoryStream();
    var writer = new Writer(new BinaryWriter(bytes), version);
    foreach (var record in records)
    {
        Json.ToRecord<T>(record!).Serialize(writer);
    }
    return new JsonObject { ["hex"] = Convert.ToHexString(bytes.ToArray()).ToLowerInvariant() };
}

static JsonObject Decode<T>(byte[] input, long version) where T : struct, ISerializable
{
    var bytes = new MemoryStream(input);
    var reader = new Reader(new BinaryReader(bytes), version);
    var records = new JsonArray();
    try
    {
        while (bytes.Position < bytes.Length)
        {
            var record = new T();
            record.Deserialize(reader);
            records.Add(Json.FromRecord(record));
        }
    }
    catch (EndOfStreamException error)
    {
        return new JsonObject { ["error"] = error.Message };
    }
    return new JsonObject { ["records"] = records };
}
