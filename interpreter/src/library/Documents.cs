// JSON and XML by the members of what is mapped: see `machine/intrinsics/document`.
namespace Savegate.Library
{
    enum Format { Newtonsoft, Colossal, Unity, Xml }
}

namespace Newtonsoft.Json
{
    enum Formatting { None, Indented }
    enum ObjectCreationHandling { Auto, Reuse, Replace }
    enum DefaultValueHandling { Include, Ignore, Populate, IgnoreAndPopulate }
    enum TypeNameHandling { None, Objects, Arrays, All, Auto }

    // A setting that is not declared here makes no difference to what comes back.
    [Stateless] class JsonSerializerSettings
    {
        ObjectCreationHandling ObjectCreationHandling;
        DefaultValueHandling DefaultValueHandling;
        TypeNameHandling TypeNameHandling;
        IList<object> Converters = new List<object>();
        object ContractResolver, PreserveReferencesHandling, ConstructorHandling, Error;

        static bool AreFollowed(object option)
        {
            if (!Native.IsKnown(option)) return false;
            if (option is JsonSerializerSettings settings)
            {
                return settings.DefaultValueHandling == 0 && settings.TypeNameHandling == 0
                    && settings.Converters.All(AreFollowed) && AreFollowed(settings.ContractResolver)
                    && AreFollowed(settings.PreserveReferencesHandling) && AreFollowed(settings.ConstructorHandling) && AreFollowed(settings.Error);
            }
            return option is null or Formatting or StringEnumConverter or CamelCasePropertyNamesContractResolver;
        }
    }

    static class JsonConvert
    {
        static string SerializeObject(object value, object formatting = null, object settings = null)
        {
            return Native.Dump(Format.Newtonsoft, value, JsonSerializerSettings.AreFollowed(formatting) && JsonSerializerSettings.AreFollowed(settings));
        }
        static T DeserializeObject<T>(string value, object settings = null) { return (T)Bind(value, typeof(T), null, settings); }
        static object DeserializeObject(string value, Type type, object settings = null) { return Bind(value, type, null, settings); }
        static void PopulateObject(string value, object target, object settings = null) { Bind(value, Require.NotNull(target).GetType(), target, settings); }
        static object Bind(string text, Type type, object target, object settings)
        {
            bool isFollowed = JsonSerializerSettings.AreFollowed(settings);
            bool replaces = isFollowed && settings is JsonSerializerSettings { ObjectCreationHandling: ObjectCreationHandling.Replace };
            return Native.Bind(Format.Newtonsoft, isFollowed ? text : Native.Unknown<string>(), type, target, replaces);
        }
    }
}

// These two change the text, and not what comes back.
namespace Newtonsoft.Json.Converters { class StringEnumConverter { } }
namespace Newtonsoft.Json.Serialization { class CamelCasePropertyNamesContractResolver { } }

namespace Colossal.Json
{
    class Variant
    {
        string text;
        T Make<T>() { return (T)Native.Bind(Format.Colossal, text, typeof(T), null, true); }
        void Make<T>(out T item) { item = Make<T>(); }
    }

    static class JSON
    {
        static string Dump(object data, object options = null) { return Native.Dump(Format.Colossal, data, true); }
        static Variant Load(string json) { return new Variant { text = json }; }
        static T MakeInto<T>(Variant data) { return data.Make<T>(); }
        static void MakeInto<T>(Variant data, out T item) { item = data.Make<T>(); }
    }
}

namespace UnityEngine
{
    static class JsonUtility
    {
        static string ToJson(object obj, bool prettyPrint = false) { return obj == null ? "" : Native.Dump(Format.Unity, obj, true); }
        static T FromJson<T>(string json) { return (T)FromJson(json, typeof(T)); }
        static object FromJson(string json, Type type) { return Native.Bind(Format.Unity, json ?? "", type, null, true); }
        static void FromJsonOverwrite(string json, object target) { Native.Bind(Format.Unity, json ?? "", target.GetType(), target, true); }
    }
}

namespace System.Xml
{
    [Stateless] class XmlWriterSettings { }
    [Stateless] class XmlReaderSettings { }

    // These two only carry a whole document to a serializer, or from it.
    class XmlWriter
    {
        TextWriter output;
        static XmlWriter Create(TextWriter output, XmlWriterSettings settings = null) { return new XmlWriter { output = output }; }
        static XmlWriter Create(StringBuilder output, XmlWriterSettings settings = null) { return Create(new StringWriter(output)); }
        static XmlWriter Create(Stream output, XmlWriterSettings settings = null) { return Create(new StreamWriter(output)); }
        void Flush() { }
        void Close() { }
        void Dispose() { }
    }

    class XmlReader
    {
        TextReader input;
        static XmlReader Create(TextReader input, XmlReaderSettings settings = null) { return new XmlReader { input = input }; }
        static XmlReader Create(Stream input, XmlReaderSettings settings = null) { return Create(new StreamReader(input)); }
        void Close() { }
        void Dispose() { }
    }
}

namespace System.Xml.Serialization
{
    [Stateless] class XmlSerializer
    {
        Type type;
        bool isPlain;
        XmlSerializer(Type type, params object[] overrides) { this.type = type; isPlain = overrides.All(item => item is string); }
        void Serialize(TextWriter output, object value, object namespaces = null) { output.Write(Native.Dump(Format.Xml, value, isPlain)); }
        void Serialize(Stream output, object value, object namespaces = null) { Serialize(new StreamWriter(output), value); }
        void Serialize(XmlWriter output, object value, object namespaces = null) { Serialize(output.output, value); }
        object Deserialize(TextReader input) { string text = input.ReadToEnd(); return Native.Bind(Format.Xml, isPlain ? text : Native.Unknown<string>(), type, null, false); }
        object Deserialize(Stream input) { return Deserialize(new StreamReader(input)); }
        object Deserialize(XmlReader input) { return Deserialize(input.input); }
        bool CanDeserialize(XmlReader input) { return true; }
    }
}
