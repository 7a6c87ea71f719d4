using System;
using System.Collections.Generic;
using System.Linq;

namespace Cases;

public static class Queries
{
    private static List<int> Three() => [1, 2, 3];

    public static int First(byte count) => Three().Take(count).First();
    public static int Last(byte count) => Three().Skip(count).Last();
    public static int ElementAt(int index) => Three().ToArray().ElementAt(index);
    public static (int[], int[]) Cut(int count) => (Three().Skip(count).ToArray(), Three().Take(count).ToArray());
    public static int[] Range(int start, short count) => Enumerable.Range(start, count).ToArray();
    public static int Sum(int a, int b) => new[] { a, b }.Sum();
    public static float SumOfSingles(float a) => new[] { 0.1f, a, 0.1f, 0.7f }.Sum();
    public static int? SumWithNull() => new int?[] { 1, null }.Sum();
    public static int Max(byte count) => Three().Take(count).Max();
    public static (double, double) Extremes(double a, double b) => (new[] { a, b }.Min(), new[] { a, b }.Max());
    public static string MaxOfNothing() => new string[0].Max();
    public static int[] Ordered() => new[] { 13, 21, 3, 11 }.OrderBy(x => x % 10).Concat(new[] { 13, 21, 3, 11 }.OrderByDescending(x => x % 10)).ToArray();
    public static int[] OrderedByTuple() => Three().OrderBy(x => (x % 2, -x)).ToArray();
    public static int[] Distinct(int a) => new[] { 2, a, 2, 1 }.Distinct().Reverse().ToArray();
    public static int RepeatedKey(int a) => new[] { 1, a }.ToDictionary(x => x).Count;

    public static int NeverRun() { int calls = 0; var query = Three().Select(x => ++calls); return calls; }
    public static int RunTwice() { int calls = 0; var query = Three().Select(x => ++calls); return query.Sum() + query.Sum(); }
    public static int StopsEarly(byte limit) { int calls = 0; Three().Any(x => ++calls > limit); Three().Select(x => ++calls).Where(x => x > 0).First(); return calls; }
    public static int SparesTheRest() => new[] { 1, 0 }.Select(x => 6 / x).Take(1).Sum();
    public static List<int> Interleaved() { var log = new List<int>(); foreach (int x in Three().Select(x => { log.Add(x); return -x; })) log.Add(x); return log; }
    public static int SeesLaterItems() { var list = Three(); IEnumerable<int> query = list.Where(x => x > 1).OrderBy(x => x); list.Add(4); return query.Count(); }
    public static int SeesLaterVariable() { int limit = 0; var query = Three().Where(x => x > limit); limit = 2; return query.Count(); }
    public static int EmptyAfterClear() { var list = Three(); var query = list.Select(x => x); list.Clear(); list.AddRange(query); return list.Count; }
    public static int OutlivesItsMethod(byte limit) => Above(limit).Count();
    private static IEnumerable<int> Above(int limit) => Three().Where(x => x > limit);
    public static int[] VariableOfEachTurn() { IEnumerable<int> query = Three(); foreach (int gone in new[] { 1, 3 }) query = query.Where(x => x != gone); return query.ToArray(); }
    public static int[] VariableOfTheLoop() { var all = new List<Func<int>>(); for (int i = 0; i < 2; i++) { int own = i; all.Add(() => 10 * i + own); } return all.Select(it => it()).ToArray(); }
    public static int SharedVariable() { var (up, read) = Counter(); up(); up(); return read(); }
    private static (Action, Func<int>) Counter() { int count = 0; Action up = () => count++; Func<int> read = () => count; return (up, read); }
    public static int Recursive(byte n) { Func<int, int> sum = null; sum = k => k == 0 ? 0 : sum(k - 1) + k; return sum(n % 8); }
    public static int Nested() { int total = 0; Three().ForEach(a => Three().ForEach(b => total += a * b)); return total; }
}
