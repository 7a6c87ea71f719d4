using System;
using Colossal.Serialization.Entities;
using Unity.Entities;

namespace Permits
{
    public enum PermitKind { None, Demolition, Extension, Heritage = 300 }

    public struct Permit : IComponentData, ISerializable
    {
        public PermitKind m_Kind;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter => writer.Put(m_Kind);

        public void Deserialize<TReader>(TReader reader) where TReader : IReader => m_Kind = reader.Take<PermitKind>();
    }

    internal static class Enums
    {
        public static void Put<T>(this IWriter writer, T value) where T : Enum
        {
            writer.Write((byte)Convert.ToInt32(value));
        }

        public static T Take<T>(this IReader reader) where T : Enum
        {
            reader.Read(out byte raw);
            return (T)Enum.ToObject(typeof(T), raw);
        }
    }
}
