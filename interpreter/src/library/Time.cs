namespace System
{
    [Lanes] struct TimeSpan : IComparable<TimeSpan>
    {
        long Ticks;
        const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000, TicksPerHour = 36000000000, TicksPerDay = 864000000000;
        static readonly TimeSpan Zero = default, MinValue = new TimeSpan(long.MinValue), MaxValue = new TimeSpan(long.MaxValue);
        TimeSpan(long ticks) { Ticks = ticks; }
        TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds) { }
        TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0)
        {
            long count = (days * 86400L + hours * 3600L + minutes * 60L + seconds) * 1000 + milliseconds;
            Require.InRange(Math.Abs(count) <= long.MaxValue / TicksPerMillisecond);
            Ticks = count * TicksPerMillisecond;
        }
        static TimeSpan FromTicks(long ticks) { return new TimeSpan(ticks); }
        // The game's runtime rounds to whole milliseconds.
        static TimeSpan FromMilliseconds(double count)
        {
            if (count != count) throw new ArgumentException();
            double rounded = count + (count < 0 ? -0.5 : 0.5);
            if (Math.Abs(rounded) > long.MaxValue / TicksPerMillisecond) throw new OverflowException();
            return new TimeSpan((long)rounded * TicksPerMillisecond);
        }
        static TimeSpan FromSeconds(double count) { return FromMilliseconds(count * 1000); }
        static TimeSpan FromMinutes(double count) { return FromMilliseconds(count * 60000); }
        static TimeSpan FromHours(double count) { return FromMilliseconds(count * 3600000); }
        static TimeSpan FromDays(double count) { return FromMilliseconds(count * 86400000); }
        int Days { get { return (int)(Ticks / TicksPerDay); } }
        int Hours { get { return (int)(Ticks / TicksPerHour % 24); } }
        int Minutes { get { return (int)(Ticks / TicksPerMinute % 60); } }
        int Seconds { get { return (int)(Ticks / TicksPerSecond % 60); } }
        int Milliseconds { get { return (int)(Ticks / TicksPerMillisecond % 1000); } }
        double TotalMilliseconds { get { return Math.Clamp(Ticks * (1.0 / TicksPerMillisecond), long.MinValue / TicksPerMillisecond, long.MaxValue / TicksPerMillisecond); } }
        double TotalSeconds { get { return Ticks * (1.0 / TicksPerSecond); } }
        double TotalMinutes { get { return Ticks * (1.0 / TicksPerMinute); } }
        double TotalHours { get { return Ticks * (1.0 / TicksPerHour); } }
        double TotalDays { get { return Ticks * (1.0 / TicksPerDay); } }
        int CompareTo(TimeSpan other) { return Ticks.CompareTo(other.Ticks); }
        TimeSpan Add(TimeSpan other) { return this + other; }
        TimeSpan Subtract(TimeSpan other) { return this - other; }
        static TimeSpan operator +(TimeSpan a, TimeSpan b) { return new TimeSpan(checked(a.Ticks + b.Ticks)); }
        static TimeSpan operator -(TimeSpan a, TimeSpan b) { return new TimeSpan(checked(a.Ticks - b.Ticks)); }
        static TimeSpan operator -(TimeSpan a) { return Zero - a; }
        static bool operator <(TimeSpan a, TimeSpan b) { return a.Ticks < b.Ticks; }
        static bool operator <=(TimeSpan a, TimeSpan b) { return a.Ticks <= b.Ticks; }
        static bool operator >(TimeSpan a, TimeSpan b) { return a.Ticks > b.Ticks; }
        static bool operator >=(TimeSpan a, TimeSpan b) { return a.Ticks >= b.Ticks; }

        // Only the constant format, `-d.hh:mm:ss.fffffff`, is followed.
        string ToString() { return ToString("c", null); }
        string ToString(string format, IFormatProvider provider = null)
        {
            if (format is not (null or "" or "c")) return Native.Unknown<string>();
            long fraction = Math.Abs(Ticks % TicksPerSecond);
            return (Ticks < 0 ? "-" : "") + (Days == 0 ? "" : $"{Math.Abs(Days)}.")
                + $"{Math.Abs(Hours):D2}:{Math.Abs(Minutes):D2}:{Math.Abs(Seconds):D2}" + (fraction == 0 ? "" : $".{fraction:D7}");
        }
        static TimeSpan Parse(string text, IFormatProvider provider = null)
        {
            int start = Require.NotNull(text).StartsWith('-') ? 1 : 0, hours = text.IndexOf(':') - 2;
            if (hours < start || !(text.HasShape(hours, "00:00:00") || text.HasShape(hours, "00:00:00.0000000"))) return Native.Unknown<TimeSpan>();
            int days = 0;
            if (hours > start && (text[hours - 1] != '.' || !int.TryParse(text.Substring(start, hours - 1 - start), out days))) return Native.Unknown<TimeSpan>();
            long sign = 1 - 2 * start, rest = text.NumberAt(hours, 2) * TicksPerHour + text.NumberAt(hours + 3, 2) * TicksPerMinute + text.NumberAt(hours + 6, 2) * TicksPerSecond;
            return new TimeSpan(sign * (days * TicksPerDay + rest + (text.Length > hours + 8 ? text.NumberAt(hours + 9, 7) : 0)));
        }
        static TimeSpan ParseExact(string text, string format, IFormatProvider provider) { return format == "c" ? Parse(text) : Native.Unknown<TimeSpan>(); }
        static bool TryParse(string text, out TimeSpan value) { value = Parse(text ?? ""); return Native.IsKnown(value) || Native.Unknown<bool>(); }
        static bool TryParse(string text, IFormatProvider provider, out TimeSpan value) { return TryParse(text, out value); }
    }

    enum DateTimeKind { Unspecified, Utc, Local }

    [Lanes] struct DateTime : IEquatable<DateTime>, IComparable<DateTime>
    {
        // The ticks, below two bits for the kind. `ToBinary` gives a local time in UTC, and the
        // player's time zone is not known: so 2 marks a local time from there, and 3 any other.
        long binary;
        const long TickBits = (1L << 62) - 1, MostTicks = 3155378975999999999;
        static readonly DateTime MinValue = default, MaxValue = new DateTime(MostTicks);
        DateTime(long ticks, DateTimeKind kind = default)
        {
            Require.InRange(ticks >= 0 && ticks <= MostTicks);
            binary = kind == DateTimeKind.Unspecified ? ticks : ticks | (kind == DateTimeKind.Utc ? 1L : 3L) << 62;
        }
        DateTime(int year, int month, int day, int hour = 0, int minute = 0, int second = 0, DateTimeKind kind = default)
            : this(DaysBefore(year, month) * TimeSpan.TicksPerDay + new TimeSpan(day - 1, hour, minute, second).Ticks, kind)
        {
            Require.InRange(Year == year && Month == month && Day == day && Hour == hour && Minute == minute && Second == second);
        }
        // Years are counted from March here, so that a leap day comes last.
        static long DaysBefore(int year, int month)
        {
            long months = year * 12L + month - 3, years = months / 12;
            return years * 365 + years / 4 - years / 100 + years / 400 + (153 * (months % 12) + 2) / 5 - 306;
        }
        long MonthsSinceYearZero()
        {
            long days = Ticks / TimeSpan.TicksPerDay + 306, inEra = days % 146097, years = (inEra - inEra / 1460 + inEra / 36524 - inEra / 146096) / 365;
            return (days / 146097 * 400 + years) * 12 + (5 * (inEra - years * 365 - years / 4 + years / 100) + 2) / 153 + 2;
        }
        int Year { get { return (int)(MonthsSinceYearZero() / 12); } }
        int Month { get { return (int)(MonthsSinceYearZero() % 12) + 1; } }
        int Day { get { return (int)(Ticks / TimeSpan.TicksPerDay - DaysBefore(Year, Month)) + 1; } }
        int Hour { get { return TimeOfDay.Hours; } }
        int Minute { get { return TimeOfDay.Minutes; } }
        int Second { get { return TimeOfDay.Seconds; } }
        TimeSpan TimeOfDay { get { return new TimeSpan(Ticks % TimeSpan.TicksPerDay); } }
        DateTime Date { get { return this - TimeOfDay; } }
        long Ticks { get { return binary >> 62 == -2 ? Native.Unknown<long>() : binary & TickBits; } }
        DateTimeKind Kind { get { return binary < 0 ? DateTimeKind.Local : (DateTimeKind)(binary >> 62); } }
        static DateTime Now { get { return Native.Unknown<DateTime>(); } }
        static DateTime UtcNow { get { return Now; } }
        static DateTime SpecifyKind(DateTime value, DateTimeKind kind) { return new DateTime(value.Ticks, kind); }
        DateTime ToUniversalTime() { return Kind == DateTimeKind.Utc ? this : Native.Unknown<DateTime>(); }
        long ToBinary() { return binary >> 62 == -1 ? Native.Unknown<long>() : binary; }
        static DateTime FromBinary(long data)
        {
            if (data >> 62 == -1) return Native.Unknown<DateTime>();
            if (data >= 0 && (data & TickBits) > MostTicks) throw new ArgumentException();
            return new DateTime { binary = data };
        }
        DateTime AddTicks(long ticks) { return new DateTime(Ticks + ticks, Kind); }
        DateTime AddSeconds(double count) { return this + TimeSpan.FromSeconds(count); }
        DateTime AddMinutes(double count) { return this + TimeSpan.FromMinutes(count); }
        DateTime AddHours(double count) { return this + TimeSpan.FromHours(count); }
        DateTime AddDays(double count) { return this + TimeSpan.FromDays(count); }
        static DateTime operator +(DateTime a, TimeSpan b) { return a.AddTicks(b.Ticks); }
        static DateTime operator -(DateTime a, TimeSpan b) { return a.AddTicks(-b.Ticks); }
        static TimeSpan operator -(DateTime a, DateTime b) { return new TimeSpan(a.Ticks - b.Ticks); }
        static bool operator ==(DateTime a, DateTime b) { return a.binary == b.binary || a.Ticks == b.Ticks; }
        static bool operator !=(DateTime a, DateTime b) { return !(a == b); }
        static bool operator <(DateTime a, DateTime b) { return a.Ticks < b.Ticks; }
        static bool operator <=(DateTime a, DateTime b) { return a.Ticks <= b.Ticks; }
        static bool operator >(DateTime a, DateTime b) { return a.Ticks > b.Ticks; }
        static bool operator >=(DateTime a, DateTime b) { return a.Ticks >= b.Ticks; }
        bool Equals(DateTime other) { return this == other; }
        int CompareTo(DateTime other) { return Ticks.CompareTo(other.Ticks); }
        int GetHashCode() { return Ticks.GetHashCode(); }

        // Only the round-trip format is followed, and only where no time zone has a say.
        string ToString() { return Native.Unknown<string>(); }
        string ToString(string format, IFormatProvider provider = null)
        {
            if (format is not ("o" or "O") || Kind == DateTimeKind.Local) return Native.Unknown<string>();
            return $"{Year:D4}-{Month:D2}-{Day:D2}T{Hour:D2}:{Minute:D2}:{Second:D2}.{Ticks % TimeSpan.TicksPerSecond:D7}" + (Kind == DateTimeKind.Utc ? "Z" : "");
        }
        static DateTime Parse(string text, IFormatProvider provider = null, DateTimeStyles styles = default)
        {
            bool isUtc = Require.NotNull(text).HasShape(0, "0000-00-00T00:00:00.0000000Z");
            if (styles != DateTimeStyles.RoundtripKind || !(isUtc || text.HasShape(0, "0000-00-00T00:00:00.0000000"))) return Native.Unknown<DateTime>();
            var whole = new DateTime(text.NumberAt(0, 4), text.NumberAt(5, 2), text.NumberAt(8, 2), text.NumberAt(11, 2), text.NumberAt(14, 2), text.NumberAt(17, 2));
            return new DateTime(whole.Ticks + text.NumberAt(20, 7), isUtc ? DateTimeKind.Utc : DateTimeKind.Unspecified);
        }
        static DateTime ParseExact(string text, string format, IFormatProvider provider, DateTimeStyles styles = default)
        {
            return format is "o" or "O" ? Parse(text, provider, styles) : Native.Unknown<DateTime>();
        }
        static bool TryParse(string text, IFormatProvider provider, DateTimeStyles styles, out DateTime value)
        {
            value = Parse(text ?? "", provider, styles);
            return Native.IsKnown(value) || Native.Unknown<bool>();
        }
    }
}
