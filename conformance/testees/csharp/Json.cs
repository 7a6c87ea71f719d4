// Components to and from savegate's JSON, by their public fields.

using System.Text.Json.Nodes;

namespace Testee;

public static class Json
{
    public static JsonObject FromRecord<T>(T record) where T : struct =>
        new(typeof(T).GetFields().Select(field => KeyValuePair.Create(field.Name, FromValue(field.GetValue(record)!))));

    public static T ToRecord<T>(JsonNode json) where T : struct
    {
        object boxed = new T();
        foreach (var field in typeof(T).GetFields())
        {
            field.SetValue(boxed, ToValue(field.FieldType, json[field.Name]));
        }
        return (T)boxed;
    }

    private static JsonNode? FromValue(object value) => value switch
    {
        float x when float.IsNaN(x) => $"NaN(0x{BitConverter.SingleToUInt32Bits(x):x8})",
        float x when float.IsInfinity(x) => x > 0 ? "Infinity" : "-Infinity",
        float x => x,
        Entity { Number: -1 } => null,
        Entity entity => entity.Number,
        Float3 v => FromValues(v.X, v.Y, v.Z),
        Quaternion q => FromValues(q.X, q.Y, q.Z, q.W),
        Bezier4x3 b => FromValues(b.A, b.B, b.C, b.D),
        _ => Convert.ToUInt32(value),
    };

    private static JsonArray FromValues(params object[] values) => new([.. values.Select(FromValue)]);

    private static object ToValue(Type type, JsonNode? json) => type.Name switch
    {
        nameof(Entity) => new Entity((int?)json ?? -1),
        nameof(Single) => ToFloat(json),
        nameof(Byte) => (byte)json!,
        nameof(Float3) => ToFloat3(json),
        nameof(Quaternion) => new Quaternion(ToFloat(json![0]), ToFloat(json[1]), ToFloat(json[2]), ToFloat(json[3])),
        nameof(Bezier4x3) => new Bezier4x3(ToFloat3(json![0]), ToFloat3(json[1]), ToFloat3(json[2]), ToFloat3(json[3])),
        _ => Enum.ToObject(type, (uint)json!),
    };

    private static Float3 ToFloat3(JsonNode? json) => new(ToFloat(json![0]), ToFloat(json[1]), ToFloat(json[2]));

    private static float ToFloat(JsonNode? json) => json!.ToString() switch
    {
        ['N', ..] nan => BitConverter.UInt32BitsToSingle(Convert.ToUInt32(nan["NaN(".Length..^1], 16)),
        var text => float.Parse(text),
    };
}
