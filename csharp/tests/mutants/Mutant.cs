// What a planted fault does to a value. An overload that changes it says so through `Took`.
static class Mutant
{
    static T Took<T>(T value) { T changed; changed = value; return changed; }

    public static T Reset<T>(T value) => Took(default(T));
    public static string Reset(string value) => Took("");

    public static T Shift<T>(T value) => value;
    public static byte Shift(byte value) => Took((byte)(value + 1));
    public static short Shift(short value) => Took((short)(value + 1));
    public static ushort Shift(ushort value) => Took((ushort)(value + 1));
    public static int Shift(int value) => Took(value + 1);
    public static uint Shift(uint value) => Took(value + 1);
    public static long Shift(long value) => Took(value + 1);
    public static float Shift(float value) => Took(value + 1);
    public static double Shift(double value) => Took(value + 1);

    public static T Negate<T>(T value) => value;
    public static bool Negate(bool value) => Took(!value);
    public static short Negate(short value) => Took((short)-value);
    public static int Negate(int value) => Took(-value);
    public static long Negate(long value) => Took(-value);
    public static float Negate(float value) => Took(-value);
    public static double Negate(double value) => Took(-value);

    public static T Scale<T>(T value) => value;
    public static byte Scale(byte value) => Took((byte)(value * 2));
    public static short Scale(short value) => Took((short)(value * 2));
    public static ushort Scale(ushort value) => Took((ushort)(value * 2));
    public static int Scale(int value) => Took(value * 2);
    public static uint Scale(uint value) => Took(value * 2);
    public static long Scale(long value) => Took(value * 2);
    public static float Scale(float value) => Took(value * 2);
    public static double Scale(double value) => Took(value * 2);

    // Gives the neighbour's value, if that is of the same type.
    public static T Neighbour<T, U>(T value, U other) => (object)other is T same ? Took(same) : value;
}
