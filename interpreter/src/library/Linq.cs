// What every sequence can do. A query is worked out each time that its items are asked for.
namespace System.Collections.Generic
{
    interface IEnumerable<T>
    {
        // These are not known of a query, only of its `Items()`.
        extern int Count { get; }
        extern ref T this[int index] { get; }
        extern void AppendItem(T item);
        extern void InsertItem(T item, int index);
        extern void RemoveAt(int index);
        extern void SetCount(int count);
        extern int FindItem<K>(K key, bool inPairs);
        // How often it has changed, by which `foreach` notices a change and throws.
        extern int CountChanges();
        extern void RequireChanges(int count);
        extern void NoteChange();

        IEnumerable<T> Items() { return this; }
        IEnumerator<T> GetEnumerator() { return new ItemCursor<T> { items = this, changes = CountChanges() }; }

        int Length { get { return Count; } }
        int Count() { return Items().Count; }
        int Count(Func<T, bool> test) { int count = 0; foreach (var item in this) if (test(item)) count++; return count; }
        int IndexOf(T item) { return FindItem(item, false); }
        bool Contains(T item) { return Items().FindItem(item, false) >= 0; }
        bool Any() { return GetEnumerator().MoveNext(); }
        bool Any(Func<T, bool> test) { return Where(test).Any(); }
        bool All(Func<T, bool> test) { return !Any(item => !test(item)); }
        T First() { var each = GetEnumerator(); return each.MoveNext() ? each.Current : throw new InvalidOperationException(); }
        T First(Func<T, bool> test) { return Where(test).First(); }
        T FirstOrDefault() { var each = GetEnumerator(); return each.MoveNext() ? each.Current : default; }
        T FirstOrDefault(Func<T, bool> test) { return Where(test).FirstOrDefault(); }
        T Last() { var all = Items(); return all.Count > 0 ? all[all.Count - 1] : throw new InvalidOperationException(); }
        T LastOrDefault() { return Reverse().FirstOrDefault(); }
        T ElementAt(int index) { var all = Items(); Require.InRange(index >= 0 && index < all.Count); return all[index]; }
        T[] ToArray() { var all = new T[0]; foreach (var item in this) all.AppendItem(item); return all; }
        List<T> ToList() { return new List<T>(this); }
        HashSet<T> ToHashSet() { return new HashSet<T>(this); }
        Dictionary<K, T> ToDictionary<K>(Func<T, K> key) { return ToDictionary(key, item => item); }
        Dictionary<K, V> ToDictionary<K, V>(Func<T, K> key, Func<T, V> value)
        {
            var map = new Dictionary<K, V>();
            foreach (var item in this) map.Add(key(item), value(item));
            return map;
        }
        void CopyTo(IEnumerable<T> target, int start = 0)
        {
            Require.InRange(start >= 0);
            if (target.Count - start < Count) throw new ArgumentException();
            for (int i = 0; i < Count; i++) target[start + i] = this[i];
        }

        T Sum()
        {
            T sum = (T)0;
            double wide = 0;
            bool isSingle = typeof(T) == typeof(float);
            foreach (var item in this) if (isSingle) wide += item; else sum = checked(sum + (item == null ? 0 : item));
            return isSingle ? (T)wide : sum;
        }
        R Sum<R>(Func<T, R> map) { return Select(map).Sum(); }
        T Max() { return Extreme(1); }
        T Min() { return Extreme(-1); }
        R Max<R>(Func<T, R> map) { return Select(map).Max(); }
        R Min<R>(Func<T, R> map) { return Select(map).Min(); }
        T Extreme(int sign)
        {
            var all = Items();
            T best = default(T) == null ? all.FirstOrDefault() : all.First();
            foreach (var item in all) if (item != null && (best == null || Native.Compare(item, best) * sign > 0)) best = item;
            return best;
        }

        IEnumerable<T> AsEnumerable() { return this; }
        IEnumerable<T> Where(Func<T, bool> test) { return new Query<T>(() => new FilterCursor<T> { source = GetEnumerator(), test = test }); }
        IEnumerable<R> Select<R>(Func<T, R> map) { return new Query<R>(() => new MapCursor<T, R> { source = GetEnumerator(), map = map }); }
        IEnumerable<R> OfType<R>() { return Where(item => (object)item is R).Select(item => (R)(object)item); }
        IEnumerable<R> Cast<R>() { return Select(item => (R)item); }
        IEnumerable<T> Take(int count) { return new Query<T>(() => new HeadCursor<T> { source = GetEnumerator(), left = count }); }
        IEnumerable<T> Skip(int count) { return new Query<T>(() => { long left = count; return Where(_ => left-- <= 0).GetEnumerator(); }); }
        IEnumerable<T> Distinct() { return new Query<T>(() => { var seen = new HashSet<T>(); return Where(item => seen.Add(item)).GetEnumerator(); }); }
        IEnumerable<T> Concat(IEnumerable<T> rest) { return new Query<T>(() => new ChainCursor<T> { source = GetEnumerator(), rest = rest }); }
        IEnumerable<T> Reverse() { return new Query<T>(() => Items().Reversed().GetEnumerator()); }
        Ordered<T> OrderBy<K>(Func<T, K> key) { return new Ordered<T>(this, items => items.Sorted(key, false)); }
        Ordered<T> OrderBy(Func<T, string> key, StringComparer comparer) { return Native.Allows(StandIns.Formats) ? OrderBy(key) : Native.Unknown<Ordered<T>>(); }
        Ordered<T> OrderByDescending<K>(Func<T, K> key) { return new Ordered<T>(this, items => items.Sorted(key, true)); }

        List<T> Reversed() { var all = new List<T>(); for (int i = Count - 1; i >= 0; i--) all.AppendItem(this[i]); return all; }
        List<T> Sorted<K>(Func<T, K> key, bool isDescending)
        {
            var keys = new List<K>();
            var sorted = new List<T>();
            foreach (var item in this) keys.AppendItem(key(item));
            foreach (int index in Native.Order(keys, isDescending)) sorted.AppendItem(this[index]);
            return sorted;
        }
    }

    static class Enumerable
    {
        static IEnumerable<T> Empty<T>() { return new List<T>(); }
        static IEnumerable<T> Repeat<T>(T item, int count) { return Range(0, count).Select(_ => item); }
        static IEnumerable<int> Range(int start, int count)
        {
            Require.InRange(count >= 0 && (long)start + count - 1 <= int.MaxValue);
            var all = new List<int>();
            for (int i = 0; i < count; i++) all.AppendItem(start + i);
            return all;
        }
    }

    interface IEnumerator<T>
    {
        bool MoveNext() { return Native.Unknown<bool>(); }
        T Current { get { return Native.Unknown<T>(); } }
        void Dispose() { }
    }
}

namespace Savegate.Library
{
    class Query<T> : IEnumerable<T>
    {
        Func<IEnumerator<T>> start;
        Query(Func<IEnumerator<T>> start) { this.start = start; }
        IEnumerator<T> GetEnumerator() { return start(); }
        IEnumerable<T> Items() { var all = new List<T>(); for (var each = start(); each.MoveNext();) all.AppendItem(each.Current); return all; }
    }

    // Sorts are stable, so the last key is sorted by first.
    class Ordered<T> : Query<T>
    {
        IEnumerable<T> source;
        Func<IEnumerable<T>, IEnumerable<T>> sort;
        Ordered(IEnumerable<T> source, Func<IEnumerable<T>, IEnumerable<T>> sort) : base(() => sort(source.Items()).GetEnumerator()) { this.source = source; this.sort = sort; }
        Ordered<T> ThenBy<K>(Func<T, K> key) { return new Ordered<T>(source, items => sort(items.Sorted(key, false))); }
        Ordered<T> ThenByDescending<K>(Func<T, K> key) { return new Ordered<T>(source, items => sort(items.Sorted(key, true))); }
    }

    class Cursor<T> : IEnumerator<T>
    {
        T current;
        T Current { get { return current; } }
    }

    class ItemCursor<T> : Cursor<T>
    {
        IEnumerable<T> items;
        int changes, taken;
        bool MoveNext()
        {
            items.RequireChanges(changes);
            bool hasNext = taken < items.Count;
            current = hasNext ? items[taken++] : default;
            return hasNext;
        }
    }

    class FilterCursor<T> : Cursor<T>
    {
        IEnumerator<T> source;
        Func<T, bool> test;
        bool MoveNext() { while (source.MoveNext()) if (test(current = source.Current)) return true; return false; }
    }

    class MapCursor<S, T> : Cursor<T>
    {
        IEnumerator<S> source;
        Func<S, T> map;
        bool MoveNext() { bool hasNext = source.MoveNext(); if (hasNext) current = map(source.Current); return hasNext; }
    }

    class HeadCursor<T> : IEnumerator<T>
    {
        IEnumerator<T> source;
        long left;
        T Current { get { return source.Current; } }
        bool MoveNext() { return left-- > 0 && source.MoveNext(); }
    }

    class ChainCursor<T> : IEnumerator<T>
    {
        IEnumerator<T> source;
        IEnumerable<T> rest;
        T Current { get { return source.Current; } }
        bool MoveNext()
        {
            if (source.MoveNext()) return true;
            if (rest == null) return false;
            source = rest.GetEnumerator();
            rest = null;
            return source.MoveNext();
        }
    }
}
