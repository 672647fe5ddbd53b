#include "app/desktop/linux/gio.hpp"

#include <dlfcn.h>
#include <gio/gio.h>

#include <memory>
#include <stdexcept>

#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/trash.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {
namespace {

/// Returns null if GIO is not installed. Such a system has none of these settings either.
void* gio_library() {
  static void* const library = dlopen("libgio-2.0.so.0", RTLD_NOW);
  return library;
}

#define GIO(function) reinterpret_cast<decltype(&(function))>(dlsym(gio_library(), #function))

template <typename T, typename Release>
std::shared_ptr<T> own(T* object, Release release) {
  return object == nullptr ? nullptr : std::shared_ptr<T>(object, release);
}

std::shared_ptr<GVariant> own(GVariant* value) { return own(value, GIO(g_variant_unref)); }

std::optional<std::string> text_of(const std::shared_ptr<GVariant>& value) {
  if (!value) return std::nullopt;
  return own(GIO(g_variant_print)(value.get(), TRUE), GIO(g_free)).get();
}

std::shared_ptr<GVariant> parse(const std::string& text) {
  auto value = own(GIO(g_variant_parse)(nullptr, text.c_str(), nullptr, nullptr, nullptr));
  if (!value) throw std::runtime_error(formatted("{} is not a setting's value", in_quotes(text)));
  return value;
}

std::pair<std::string, std::string> halves_of(const std::string& key) {
  const std::size_t space = key.find(' ');
  return {key.substr(0, space), key.substr(space + 1)};
}

/// Returns null if the schema or key is missing, because GLib aborts a program that asks for one.
std::shared_ptr<GSettings> settings_with(const std::string& key) {
  if (gio_library() == nullptr) return nullptr;
  const auto [schema_name, name] = halves_of(key);
  GSettingsSchemaSource* const source = GIO(g_settings_schema_source_get_default)();
  if (source == nullptr) return nullptr;
  const auto schema = own(GIO(g_settings_schema_source_lookup)(source, schema_name.c_str(), TRUE),
                          GIO(g_settings_schema_unref));
  if (!schema || GIO(g_settings_schema_has_key)(schema.get(), name.c_str()) == FALSE)
    return nullptr;
  return own(GIO(g_settings_new_full)(schema.get(), nullptr, nullptr), GIO(g_object_unref));
}

/// `getter` names a function that has the signature of g_settings_get_value.
std::optional<std::string> read_setting(const std::string& key, const char* getter) {
  const auto settings = settings_with(key);
  if (!settings) return std::nullopt;
  const auto get = reinterpret_cast<decltype(&g_settings_get_value)>(dlsym(gio_library(), getter));
  return text_of(own(get(settings.get(), halves_of(key).second.c_str())));
}

/// Xfconf's values can have any type, so GLib converts them to and from D-Bus's wire format.
BusMessage xfconf_message(const char* method, const std::string& arguments) {
  const auto message = own(GIO(g_dbus_message_new_method_call)(
                               "org.xfce.Xfconf", "/org/xfce/Xfconf", "org.xfce.Xfconf", method),
                           GIO(g_object_unref));
  GIO(g_dbus_message_set_body)(message.get(), parse(arguments).get());
  GIO(g_dbus_message_set_serial)(message.get(), 1);  // libdbus won't parse a message without one
  gsize size = 0;
  const auto bytes =
      own(GIO(g_dbus_message_to_blob)(message.get(), &size, {}, nullptr), GIO(g_free));
  return BusMessage::from_bytes({reinterpret_cast<const char*>(bytes.get()), size});
}

/// Calls Xfce's settings service. `more` holds the arguments after the key, each preceded by a
/// comma. Returns null if the property is missing.
std::shared_ptr<GDBusMessage> call_xfconf(const char* method, const std::string& key,
                                          std::string_view more) {
  if (gio_library() == nullptr)
    throw std::runtime_error("can't reach Xfce's settings: GLib's GIO library is missing");
  Bus bus;
  if (!bus.is_connected())
    throw std::runtime_error("can't reach Xfce's settings: there is no session bus");
  const auto [channel, property] = halves_of(key);
  const auto answer = bus.send_and_wait(
      xfconf_message(method, formatted("('{}', '{}'{})", channel, property, more)),
      std::chrono::seconds(5));
  if (!answer) throw std::runtime_error("can't use Xfce's settings: Xfconf did not answer");
  std::string bytes = answer->to_bytes();
  GError* raw_error = nullptr;
  auto reply = own(GIO(g_dbus_message_new_from_blob)(reinterpret_cast<guchar*>(bytes.data()),
                                                     bytes.size(), {}, &raw_error),
                   GIO(g_object_unref));
  if (reply) GIO(g_dbus_message_to_gerror)(reply.get(), &raw_error);
  const auto error = own(raw_error, GIO(g_error_free));
  if (!error) return reply;
  if (std::string_view(error->message).find("NotFound") != std::string_view::npos) return nullptr;
  throw std::runtime_error(formatted("can't use Xfce's settings: {}", error->message));
}

}  // namespace

std::optional<std::string> gsettings_value(const std::string& key) {
  return read_setting(key, "g_settings_get_value");
}

std::optional<std::string> gsettings_user_value(const std::string& key) {
  return read_setting(key, "g_settings_get_user_value");
}

std::optional<std::string> gsettings_default_value(const std::string& key) {
  return read_setting(key, "g_settings_get_default_value");
}

void set_gsettings_value(const std::string& key, const std::optional<std::string>& value) {
  if (const auto settings = settings_with(key)) {
    const std::string name = halves_of(key).second;
    if (value) {
      GIO(g_settings_set_value)(settings.get(), name.c_str(), parse(*value).get());
    } else {
      GIO(g_settings_reset)(settings.get(), name.c_str());
    }
    GIO(g_settings_sync)();
  }
  // GLib does not report a write that fails later, so the value is read back.
  if (gsettings_user_value(key) != value)
    throw std::runtime_error(formatted("the desktop refused a change to {}", key));
}

std::optional<std::string> xfconf_value(const std::string& key) {
  const auto reply = call_xfconf("GetProperty", key, "");
  if (!reply) return std::nullopt;
  const auto box =
      own(GIO(g_variant_get_child_value)(GIO(g_dbus_message_get_body)(reply.get()), 0));
  return text_of(own(GIO(g_variant_get_variant)(box.get())));
}

void set_xfconf_value(const std::string& key, const std::optional<std::string>& value) {
  value ? call_xfconf("SetProperty", key, formatted(", <{}>", *value))
        : call_xfconf("ResetProperty", key, ", false");
}

std::optional<double> number_in(const std::optional<std::string>& value) {
  return value ? parse_number(split(*value, ' ').back()) : std::nullopt;
}

std::vector<std::string> texts_in(const std::optional<std::string>& value) {
  if (!value) return {};
  const auto list = parse(*value);
  gsize count = 0;
  const auto items = own(GIO(g_variant_get_strv)(list.get(), &count), GIO(g_free));
  return {items.get(), items.get() + count};
}

std::string gsettings_list_of(const std::vector<std::string>& texts) {
  std::vector<const char*> items(texts.size() + 1);
  std::ranges::transform(texts, items.begin(), &std::string::c_str);
  return text_of(own(GIO(g_variant_new_strv)(items.data(), -1))).value();
}

std::optional<std::string> path_of_uri(const std::string& uri) {
  if (gio_library() == nullptr) return std::nullopt;
  char* named_host = nullptr;
  const auto path = own(GIO(g_filename_from_uri)(uri.c_str(), &named_host, nullptr), GIO(g_free));
  const auto host = own(named_host, GIO(g_free));
  const bool is_here = !host || std::string_view(host.get()) == "localhost";
  return path && is_here ? std::optional<std::string>(path.get()) : std::nullopt;
}

void move_to_trash(const std::filesystem::path& path) {
  if (gio_library() == nullptr) throw std::runtime_error("GLib is not installed");
  // Asks for a local file, because GIO's default would load GVfs, which needs a session bus.
  const auto file =
      own(GIO(g_vfs_get_file_for_path)(GIO(g_vfs_get_local)(), path.c_str()), GIO(g_object_unref));
  GError* raw_error = nullptr;
  GIO(g_file_trash)(file.get(), nullptr, &raw_error);
  if (const auto error = own(raw_error, GIO(g_error_free)))
    throw std::runtime_error(error->message);
}

std::optional<std::filesystem::path> special_folder(Media media) {
  if (gio_library() == nullptr) return std::nullopt;
  const char* const folder = GIO(g_get_user_special_dir)(
      media == Media::pictures ? G_USER_DIRECTORY_PICTURES : G_USER_DIRECTORY_VIDEOS);
  return folder == nullptr ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

}  // namespace lull::desktop
