using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Unity.Entities;

/// <summary>A value as JSON, as it is now. Mono has no library for that.</summary>
internal sealed class Json(object value)
{
    private readonly string m_Text = Of(value);

    public static string Of(object value) => value switch
    {
        null => "null",
        Json json => json.m_Text,
        Entity entity => Of(entity == Entity.Null ? null : entity.Position),
        Enum => Of(Convert.ToUInt64(value)),
        bool truth => truth ? "true" : "false",
        float or double when Convert.ToDouble(value) == 0 => 1 / Convert.ToDouble(value) < 0 ? "-0.0" : "0.0",
        float or double => Convert.ToDouble(value).ToString("G17"),
        char or string => $"\"{string.Concat(value.ToString().Select(unit => $"\\u{(int)unit:x4}"))}\"",
        IList items => $"[{string.Join(",", items.Cast<object>().Select(Of))}]",
        Dictionary<string, object> fields => $"{{{string.Join(",", fields.Select(it => $"\"{it.Key}\":{Of(it.Value)}"))}}}",
        _ when value.GetType().IsPrimitive => value.ToString(),
        _ when value.GetType().Namespace != "Probes" => Of(Values.Fields(value.GetType()).Select(lane => lane.GetValue(value)).ToList()),
        // The storage of an automatic property is named <Property>k__BackingField.
        _ => Of(Values.Fields(value.GetType()).ToDictionary(field => field.Name.TrimStart('<').Split('>')[0], field => field.GetValue(value))),
    };

    /// <summary>Numbers as the bits that the interpreter holds, and strings as lists of units.</summary>
    public static object Bits(object value) => value switch
    {
        null => null,
        // Which NaN an operation gives depends on the processor.
        float.NaN => 0xffc00000L,
        double.NaN => -1L << 51,
        float number => (long)(uint)BitConverter.SingleToInt32Bits(number),
        double number => BitConverter.DoubleToInt64Bits(number),
        ulong number => (long)number,
        IEnumerable items => items.Cast<object>().Select(Bits).ToList(),
        ITuple parts => Enumerable.Range(0, parts.Length).Select(i => Bits(parts[i])).ToList(),
        _ => Convert.ToInt64(value),
    };
}
