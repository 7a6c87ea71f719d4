using System;
using System.Collections.Generic;
using System.Linq;

/// <summary>The awkward values of each type, on all of which a case is run.</summary>
internal static class Edges
{
    private static readonly double[] s_Reals =
    [
        0, -0.0, 0.1, 0.5, -0.5, 1.5, -1.5, 2.5, 255.5, -300.5, 70000.5, 2147483647.5, -2147483648.5, 3e9, -3e9, 5000000513, 9.3e18, -1e19,
        2e19, 1e30, double.NaN, double.PositiveInfinity, double.NegativeInfinity,
    ];

    private static readonly Array[] s_Tables =
    [
        new[] { false, true },
        new byte[] { 0, 1, 2, 3, 7, 200 },
        new short[] { short.MinValue, -1, 0, 3 },
        new[] { int.MinValue, -1, 0, 1, 2, 3, 5, 32, int.MaxValue },
        new[] { long.MinValue, -1, 0, 1, 12345678901, 638000000000000000, 3155378976000000000, 1L << 62 | 5, long.MinValue | 638000000000000000, long.MaxValue },
        new[] { '\0', ' ', ',', 'a', '\u001f', '\u00a0', 'é', '\u200b', '\ud83d' },
        s_Reals,
        s_Reals.Select(real => (float)real).ToArray(),
        new[]
        {
            null, "", " ", "a", "A", "b", "B", "ab", "aB", "a b", "a-b", "a_b", "abc0", "x,y,,z", ",", "ss", "ß", "Höhe", "Ho", "o\u0308", "a\u00adb", "東京", "🚌", "\ud83d", "x\ude8c",
            "\0a\0", "\u00a0a\u3000", "\ta\u001f", "\ufeffa", "0", "-0", "+7", " 42 ", "42\0", "\u00a042", "4 2", "-1", "300", "1f", "99999999999", "1,000", "1.5", "1.2.3", "1.-2",
            "true", " TRUE\0", "Bus", "bus", " Bus , Tram ", "Bus,", "QUJD", "QQ==", "QQ=", "Q Q\n==", "QQ==QQ==",
        },
        new[]
        {
            "", "00", "41", "0141", "054142", "efbbbf41", "fffe4100", "c3a9", "c080", "e282ac", "e282", "e241", "e08080", "eda080", "eda0bdedba8c", "f09f9a8c", "f09f9a",
            "f09f41", "f0808080", "f4908080", "f580", "8080", "ffffffff0f", "ffffffffff01", "000102030405060708090a0b0c0d0e0f",
        }.Select(hex => Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray()).ToArray(),
    ];

    public static IEnumerable<object[]> Combinations(Type[] types) => types.Length == 0
        ? [[]]
        : from first in s_Tables.Single(table => table.GetType().GetElementType() == types[0]).Cast<object>()
          from rest in Combinations([.. types.Skip(1)])
          select (object[])[first is byte[] bytes ? bytes.Clone() : first, .. rest];
}
