using System;
using Colossal.Serialization.Entities;
using Game;
using UnityEngine;

namespace Almanacs
{
    public partial class AlmanacSystem : GameSystemBase, IDefaultSerializable
    {
        public int m_Year;
        public float m_Rain;

        protected override void OnUpdate() { }

        public void SetDefaults(Context context) => m_Year = 0;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(2);
            WriterBlock block = writer.Begin();
            writer.Write(m_Rain);
            writer.End(block);
            writer.Write(m_Year);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            try
            {
                reader.Read(out int version);
                if (version > 2)
                {
                    throw new NotSupportedException();
                }
                ReaderBlock block = reader.Begin(out int size);
                if (version == 1)
                {
                    reader.Skip(size);
                    m_Rain = 0f;
                }
                else
                {
                    reader.Read(out m_Rain);
                }
                reader.End(block);
                reader.Read(out m_Year);
            }
            catch (NotSupportedException error)
            {
                Debug.LogError($"Cannot load the almanac: {error.Message}");
                SetDefaults(reader.context);
            }
        }
    }
}
