namespace System.IO
{
    class Stream
    {
        virtual int ReadByte() { return Native.Unknown<int>(); }
        virtual void WriteByte(byte value) { Native.Unknown<int>(); }
        void Write(byte[] bytes, int start, int count) { Require.Part(bytes, start, count); for (int i = 0; i < count; i++) WriteByte(bytes[start + i]); }
        int Read(byte[] bytes, int start, int count)
        {
            Require.Part(bytes, start, count);
            int taken = 0;
            for (int next; taken < count && (next = ReadByte()) >= 0; taken++) bytes[start + taken] = (byte)next;
            return taken;
        }
        void CopyTo(Stream target) { for (int next; (next = ReadByte()) >= 0;) target.WriteByte((byte)next); }
        void Flush() { }
        void Close() { }
        void Dispose() { }
    }

    class MemoryStream : Stream
    {
        IList<byte> bytes = new List<byte>();
        long Position;
        // One over a part of an array can neither grow nor give out its buffer.
        bool isFixed, isReadOnly;
        int start, count;
        MemoryStream(int capacity = 0) { Require.InRange(capacity >= 0); }
        MemoryStream(byte[] content, bool writable = true) : this(content, 0, Require.NotNull(content).Length, writable) { }
        MemoryStream(byte[] content, int index, int count, bool writable = true)
        {
            Require.Part(content, index, count);
            (bytes, start, this.count, isFixed, isReadOnly) = (content, index, count, true, !writable);
        }
        long Length { get { return isFixed ? count : bytes.Count; } }
        override int ReadByte() { return Position < Length ? bytes[start + (int)Position++] : -1; }
        override void WriteByte(byte value)
        {
            if (isReadOnly || (isFixed && Position >= Length)) throw new NotSupportedException();
            long gap = Position - Length;
            if (gap < 0) bytes[start + (int)Position] = value;
            else { for (; gap > 0; gap--) bytes.AppendItem(0); bytes.AppendItem(value); }
            Position++;
        }
        long Seek(long offset, SeekOrigin origin)
        {
            offset += origin == SeekOrigin.Begin ? 0 : origin == SeekOrigin.End ? Length : Position;
            return Position = offset >= 0 ? offset : throw new IOException();
        }
        byte[] ToArray() { return isFixed ? bytes.Skip(start).Take(count).ToArray() : bytes.ToArray(); }
        // How far the real one reaches past the bytes depends on how they were written.
        byte[] GetBuffer() { return isFixed ? throw new UnauthorizedAccessException() : Native.Allows(StandIns.Formats) ? ToArray() : Native.Unknown<byte[]>(); }
    }

    enum SeekOrigin { Begin, Current, End }

    // The methods for each type of number are in `templates.rs`.
    partial class BinaryWriter
    {
        Stream BaseStream;
        Encoding encoding;
        BinaryWriter(Stream output, Encoding encoding = null, bool leaveOpen = false) { BaseStream = output; this.encoding = Encoding.Of(encoding, true); }
        void Put(ulong bits, int size) { for (int i = 0; i < size; i++) BaseStream.WriteByte((byte)(bits >> 8 * i)); }
        void Write(bool value) { Put(value ? 1UL : 0UL, 1); }
        void Write(char unit) { Write(unit >> 11 == 0x1b ? throw new ArgumentException() : encoding.GetBytes(unit.ToString())); }
        void Write(byte[] bytes) { Write(bytes, 0, bytes.Length); }
        void Write(byte[] bytes, int start, int count) { BaseStream.Write(bytes, start, count); }
        void Write(string text)
        {
            byte[] bytes = encoding.GetBytes(text);
            int length = bytes.Length;
            for (; length >= 0x80; length >>= 7) Write((byte)(length | 0x80));
            Write((byte)length);
            Write(bytes);
        }
        void Flush() { }
        void Close() { }
        void Dispose() { }
    }

    partial class BinaryReader
    {
        Stream BaseStream;
        Encoding encoding;
        BinaryReader(Stream input, Encoding encoding = null, bool leaveOpen = false) { BaseStream = input; this.encoding = Encoding.Of(encoding, false); }
        ulong Take(int size)
        {
            ulong bits = 0;
            for (int i = 0; i < size; i++)
            {
                int next = BaseStream.ReadByte();
                if (next < 0) throw new EndOfStreamException();
                bits |= (ulong)next << 8 * i;
            }
            return bits;
        }
        bool ReadBoolean() { return Take(1) != 0; }
        byte[] ReadBytes(int count)
        {
            Require.InRange(count >= 0);
            var bytes = new byte[0];
            for (int next; bytes.Length < count && (next = BaseStream.ReadByte()) >= 0;) bytes.AppendItem((byte)next);
            return bytes;
        }
        string ReadString()
        {
            int length = 0, next = 0x80;
            for (int shift = 0; next >= 0x80; shift += 7) length |= shift < 35 ? ((next = ReadByte()) & 0x7f) << shift : throw new FormatException();
            byte[] bytes = length >= 0 ? ReadBytes(length) : throw new IOException();
            if (bytes.Length < length) throw new EndOfStreamException();
            return encoding.GetStreamed(bytes);
        }
        void Close() { }
        void Dispose() { }
    }

    class TextWriter
    {
        virtual void Put(string text) { Native.Unknown<int>(); }
        void Write<T>(T value) { Put($"{value}"); }
        void WriteLine<T>(T value) { Put($"{value}{Environment.NewLine}"); }
        void WriteLine() { Put(Environment.NewLine); }
        void Flush() { }
        void Close() { }
        void Dispose() { }
    }

    class StreamWriter : TextWriter
    {
        BinaryWriter bytes;
        StreamWriter(Stream output, Encoding encoding = null, int bufferSize = 0, bool leaveOpen = false)
        {
            bytes = new BinaryWriter(output, encoding);
            if (bytes.encoding.hasMark && (output as MemoryStream)?.Position is null or 0) Put("\ufeff");
        }
        override void Put(string text) { bytes.Write(bytes.encoding.GetBytes(text)); }
    }

    class StringWriter : TextWriter
    {
        StringBuilder builder;
        StringWriter(StringBuilder builder = null) { this.builder = builder ?? new StringBuilder(); }
        override void Put(string text) { builder.Append(text); }
        StringBuilder GetStringBuilder() { return builder; }
        string ToString() { return builder.text; }
    }

    class TextReader
    {
        string rest;
        string ReadToEnd() { string all = rest; rest = ""; return all; }
        string ReadLine()
        {
            if (rest == "") return null;
            string[] parts = rest.Replace("\r\n", "\n").Replace('\r', '\n').Split('\n', 2);
            rest = rest.Substring(parts[0].Length);
            rest = rest.Substring(rest.StartsWith("\r\n", StringComparison.Ordinal) ? 2 : Math.Min(1, rest.Length));
            return parts[0];
        }
        void Close() { }
        void Dispose() { }
    }

    class StringReader : TextReader { StringReader(string text) { rest = Require.NotNull(text); } }

    class StreamReader : TextReader
    {
        StreamReader(Stream input, Encoding encoding = null, bool detectsEncoding = true, int bufferSize = 0, bool leaveOpen = false)
        {
            var all = new MemoryStream();
            input.CopyTo(all);
            byte[] bytes = all.ToArray();
            // A mark of UTF-16 overrules the encoding.
            rest = bytes.Length > 1 && bytes[0] >= 0xfe ? Native.Unknown<string>() : Encoding.Of(encoding, false).GetStreamed(bytes);
            if (rest.StartsWith('\ufeff')) rest = rest.Substring(1);
        }
    }
}

// A stand-in gives back what it was given, and makes it no smaller.
namespace System.IO.Compression
{
    enum CompressionMode { Decompress, Compress }
    enum CompressionLevel { Optimal, Fastest, NoCompression }

    class DeflateStream : Stream
    {
        Stream inner;
        DeflateStream(Stream stream, CompressionMode mode, bool leaveOpen = false) { inner = Native.Allows(StandIns.Formats) ? stream : Native.Unknown<Stream>(); }
        DeflateStream(Stream stream, CompressionLevel level, bool leaveOpen = false) : this(stream, CompressionMode.Compress) { }
        override int ReadByte() { return inner.ReadByte(); }
        override void WriteByte(byte value) { inner.WriteByte(value); }
    }

    class GZipStream : DeflateStream
    {
        GZipStream(Stream stream, CompressionLevel level, bool leaveOpen = false) : this(stream, CompressionMode.Compress) { }
        GZipStream(Stream stream, CompressionMode mode, bool leaveOpen = false) : base(stream, mode)
        {
            if (mode == CompressionMode.Compress) { stream.WriteByte(0x1f); stream.WriteByte(0x8b); }
            else if (stream.ReadByte() is not (0x1f or -1) || stream.ReadByte() is not (0x8b or -1)) throw new InvalidDataException();
        }
    }
}

namespace System
{
    static partial class Convert
    {
        static object ChangeType<T>(T value, Type type, IFormatProvider provider = null) { return Native.ChangeType<T, object>(value, type); }
        static string ToString<T>(T value, IFormatProvider provider = null) { return Native.Format(value, null, provider); }
        static string ToBase64String(byte[] bytes)
        {
            var text = new List<char>();
            for (int bit = 0; bit < 8 * bytes.Length; bit += 6)
            {
                int pair = bytes[bit / 8] << 8 | (bit / 8 + 1 < bytes.Length ? bytes[bit / 8 + 1] : 0);
                int digit = pair >> 10 - bit % 8 & 63;
                text.Add((char)(digit + (digit < 26 ? 'A' : digit < 52 ? 'a' - 26 : digit < 62 ? '0' - 52 : digit == 62 ? '+' - 62 : '/' - 63)));
            }
            while (text.Count % 4 != 0) text.Add('=');
            return new string(text.ToArray());
        }
        static byte[] FromBase64String(string text)
        {
            var bytes = new List<byte>();
            int held = 0, count = 0, digits = 0, padding = 0;
            foreach (int c in Require.NotNull(text))
            {
                if (c is ' ' or '\t' or '\r' or '\n') continue;
                if (c == '=') { padding++; continue; }
                if (padding > 0 || c is not (>= 'a' and <= 'z' or >= 'A' and <= 'Z' or >= '/' and <= '9' or '+')) throw new FormatException();
                digits++;
                held = (count == 0 ? 0 : held << 6) | c - (c >= 'a' ? 'a' - 26 : c >= 'A' ? 'A' : c >= '0' ? '0' - 52 : c == '+' ? '+' - 62 : '/' - 63);
                if ((count += 6) >= 8) bytes.Add((byte)(held >> (count -= 8)));
            }
            if (padding > 2 || (digits + padding) % 4 != 0) throw new FormatException();
            return bytes.ToArray();
        }
    }
}
