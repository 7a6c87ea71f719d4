using Colossal.Serialization.Entities;
using Unity.Entities;
using Unity.Mathematics;
using Point = UnityEngine.Vector3;

namespace Murals
{
    public readonly struct Percent
    {
        private readonly byte m_Value;

        private Percent(byte value) => m_Value = value;

        public static implicit operator byte(Percent percent) => percent.m_Value;

        public static explicit operator Percent(byte value) => new(value);
    }

    public struct Panel : IComponentData, ISerializable, IEnableableComponent
    {
        public Point m_Corner;
        public int? m_Artist;
        public Percent m_Finished;
        private bool3 m_Sides;

        public bool3 Sides
        {
            readonly get => m_Sides;
            set => m_Sides = value;
        }

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write((float3)m_Corner);
            writer.Write(m_Artist.HasValue);
            if (m_Artist is int artist)
            {
                writer.Write(artist);
            }
            writer.Write((byte)m_Finished);
            writer.Write(Sides);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out float3 corner);
            m_Corner = corner;
            reader.Read(out bool signed);
            m_Artist = null;
            if (signed)
            {
                reader.Read(out int artist);
                m_Artist = artist;
            }
            reader.Read(out byte finished);
            m_Finished = (Percent)finished;
            reader.Read(out bool3 sides);
            Sides = sides;
        }
    }
}
