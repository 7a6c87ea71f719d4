using System.Collections.Generic;
using Colossal.Serialization.Entities;
using Game;
using Unity.Collections;
using Unity.Entities;

namespace Transit
{
    public class Departure : ISerializable
    {
        public ushort Minute { get; set; }
        public string Headsign { get; set; } = string.Empty;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(Minute);
            writer.Write(Headsign ?? "");
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out ushort minute);
            reader.Read(out string headsign);
            (Minute, Headsign) = (minute, headsign);
        }
    }

    public partial class TimetableSystem : GameSystemBase, IDefaultSerializable
    {
        public Dictionary<int, List<Departure>> m_Lines = new();
        public HashSet<string> m_Closed = new();
        public NativeList<Entity> m_Depots;
        public NativeHashMap<int, float> m_Fares;

        protected override void OnCreate()
        {
            base.OnCreate();
            m_Depots = new NativeList<Entity>(Allocator.Persistent);
            m_Fares = new NativeHashMap<int, float>(8, Allocator.Persistent);
        }

        protected override void OnUpdate() { }

        public void SetDefaults(Context context)
        {
            m_Lines.Clear();
            m_Closed.Clear();
            m_Depots.Clear();
            m_Fares.Clear();
        }

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(m_Lines.Count);
            foreach (var (line, departures) in m_Lines)
            {
                writer.Write(line);
                writer.Write(departures.Count);
                foreach (var departure in departures)
                {
                    writer.Write(departure);
                }
            }
            writer.Write(m_Closed.Count);
            foreach (string stop in m_Closed)
            {
                writer.Write(stop);
            }
            writer.Write(m_Depots);
            writer.Write(m_Fares.Count);
            foreach (var fare in m_Fares)
            {
                writer.Write(fare.Key);
                writer.Write(fare.Value);
            }
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            SetDefaults(reader.context);
            reader.Read(out int lines);
            for (int i = 0; i < lines; i++)
            {
                reader.Read(out int line);
                reader.Read(out int count);
                var departures = m_Lines[line] = new List<Departure>(count);
                while (departures.Count < count)
                {
                    var departure = new Departure();
                    reader.Read(departure);
                    departures.Add(departure);
                }
            }
            reader.Read(out int closed);
            for (; closed > 0; closed--)
            {
                reader.Read(out string stop);
                m_Closed.Add(stop);
            }
            reader.Read(m_Depots);
            reader.Read(out int fares);
            for (int i = 0; i < fares; i++)
            {
                reader.Read(out int zone);
                reader.Read(out float fare);
                m_Fares.TryAdd(zone, fare);
            }
        }
    }
}
