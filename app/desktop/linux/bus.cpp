// Implements bus.hpp with libdbus. Its blocking calls can't be cancelled, so this file polls.
#include "app/desktop/linux/bus.hpp"

#include <dbus/dbus.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "app/base/clock.hpp"
#include "app/desktop/linux/environment.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/handle.hpp"
#include "engine/core/unicode.hpp"

namespace lull::desktop {
namespace {

constexpr std::chrono::seconds hello_timeout(25);  // as in libdbus's own dbus_bus_register
constexpr int cancellation_poll_ms = 40;

std::string address_of(Bus::Kind kind) {
  const bool is_session = kind == Bus::Kind::session;
  const auto named = variable(is_session ? "DBUS_SESSION_BUS_ADDRESS" : "DBUS_SYSTEM_BUS_ADDRESS");
  if (!named.empty()) return std::string(named);
  return is_session ? formatted("unix:path={}/bus", variable("XDG_RUNTIME_DIR"))
                    : "unix:path=/var/run/dbus/system_bus_socket";
}

void close_connection(DBusConnection* connection) {
  dbus_connection_close(connection);
  dbus_connection_unref(connection);
}

std::string_view text_or_empty(const char* text) { return text == nullptr ? "" : text; }

DBusMessageIter first_argument(DBusMessage& message) {
  DBusMessageIter item;
  dbus_message_iter_init(&message, &item);
  return item;
}

/// Steps into the item for as long as it is a container of that type, and returns what is inside.
DBusMessageIter within(DBusMessageIter item, int container) {
  while (dbus_message_iter_get_arg_type(&item) == container) {
    DBusMessageIter outer = item;
    dbus_message_iter_recurse(&outer, &item);
  }
  return item;
}

/// Collects strings and object paths, up to the first item of another type.
std::vector<std::string_view> texts_from(DBusMessageIter item) {
  std::vector<std::string_view> all;
  const auto is_text = [&] {
    const int type = dbus_message_iter_get_arg_type(&item);
    return type == DBUS_TYPE_STRING || type == DBUS_TYPE_OBJECT_PATH;
  };
  for (; is_text(); dbus_message_iter_next(&item)) {
    DBusBasicValue value{};
    dbus_message_iter_get_basic(&item, &value);
    all.emplace_back(value.str);
  }
  return all;
}

void append(DBusMessageIter& list, const BusValue& value) {
  const char code = value.signature.front();
  if (code == DBUS_TYPE_STRING) {
    const char* const text = std::get<std::string>(value.plain).c_str();
    dbus_message_iter_append_basic(&list, code, &text);
  } else if (value.parts.empty()) {
    std::visit([&](const auto& number) { dbus_message_iter_append_basic(&list, code, &number); },
               value.plain);
  } else {
    const int type = code == '(' ? DBUS_TYPE_STRUCT : code == '{' ? DBUS_TYPE_DICT_ENTRY : code;
    const char* const contents = type == code ? value.parts.front().signature.c_str() : nullptr;
    DBusMessageIter inner;
    dbus_message_iter_open_container(&list, type, contents, &inner);
    for (const BusValue& part : value.parts) append(inner, part);
    dbus_message_iter_close_container(&list, &inner);
  }
}

DBusMessage* with_arguments(DBusMessage* message, Bus::Arguments arguments) {
  DBusMessageIter list;
  dbus_message_iter_init_append(message, &list);
  for (const BusValue& argument : arguments) append(list, argument);
  return message;
}

BusMessage make_call(const BusObject& object, const char* method, Bus::Arguments arguments) {
  return BusMessage(with_arguments(
      dbus_message_new_method_call(object.service, object.path, object.interface, method),
      arguments));
}

}  // namespace

void forbid_starting_a_bus() {
  setenv("DBUS_SESSION_BUS_ADDRESS", address_of(Bus::Kind::session).c_str(), 0);
}

/// Invalid UTF-8 is masked, because libdbus aborts a program that sends it.
BusValue::BusValue(std::string_view text)
    : signature("s"), plain(with_invalid_bytes_masked(text)) {}

BusValue BusValue::list(std::vector<BusValue> items) {
  std::string type = "a" + items.at(0).signature;
  return {std::move(type), std::move(items)};
}

BusValue BusValue::pair(const BusValue& first, const BusValue& second) {
  return {"(" + first.signature + second.signature + ")", {first, second}};
}

BusValue BusValue::variant(const BusValue& value) { return {"v", {value}}; }

BusValue BusValue::option(const char* name, const BusValue& value) {
  return {"{sv}", {name, variant(value)}};
}

BusMessage::BusMessage(DBusMessage* message) : message_(message, dbus_message_unref) {}

BusMessage BusMessage::from_bytes(std::string_view bytes) {
  const Handle<DBusMessage, dbus_message_unref> parsed(
      dbus_message_demarshal(bytes.data(), static_cast<int>(bytes.size()), nullptr));
  if (!parsed) throw std::runtime_error("D-Bus can't carry that value");
  return BusMessage(dbus_message_copy(parsed.get()));  // a copy gets a new serial number when sent
}

std::string BusMessage::to_bytes() const {
  char* bytes = nullptr;
  int size = 0;
  dbus_message_marshal(message_.get(), &bytes, &size);
  const Handle<char, dbus_free> owned(bytes);
  return {bytes, bytes + size};
}

bool BusMessage::is_call() const {
  return dbus_message_get_type(message_.get()) == DBUS_MESSAGE_TYPE_METHOD_CALL;
}

bool BusMessage::is_error() const {
  return dbus_message_get_type(message_.get()) == DBUS_MESSAGE_TYPE_ERROR;
}

bool BusMessage::answers(std::uint32_t serial) const {
  return dbus_message_get_reply_serial(message_.get()) == serial;
}

bool BusMessage::is(const char* interface, std::string_view name) const {
  const std::string_view own = text_or_empty(dbus_message_get_interface(message_.get()));
  return (own.empty() || own == interface) && member() == name;
}

std::string_view BusMessage::member() const {
  return text_or_empty(dbus_message_get_member(message_.get()));
}

std::string_view BusMessage::path() const {
  return text_or_empty(dbus_message_get_path(message_.get()));
}

std::string_view BusMessage::sender() const {
  return text_or_empty(dbus_message_get_sender(message_.get()));
}

std::optional<std::uint64_t> BusMessage::number_at(int index) const {
  DBusMessageIter item = first_argument(*message_);
  for (int i = 0; i < index; ++i) dbus_message_iter_next(&item);
  item = within(item, DBUS_TYPE_VARIANT);
  const int type = dbus_message_iter_get_arg_type(&item);
  constexpr std::array types{DBUS_TYPE_BOOLEAN, DBUS_TYPE_INT32, DBUS_TYPE_UINT32,
                             DBUS_TYPE_UINT64};
  if (std::ranges::count(types, type) == 0) return std::nullopt;
  DBusBasicValue value{};
  dbus_message_iter_get_basic(&item, &value);
  if (type == DBUS_TYPE_INT32 && value.i32 < 0) return std::nullopt;
  return type == DBUS_TYPE_UINT64 ? value.u64 : value.u32;
}

std::vector<std::string_view> BusMessage::texts() const {
  return texts_from(within(within(first_argument(*message_), DBUS_TYPE_VARIANT), DBUS_TYPE_ARRAY));
}

std::vector<std::string_view> BusMessage::texts_named(std::string_view name) const {
  DBusMessageIter table = first_argument(*message_);
  dbus_message_iter_next(&table);
  for (DBusMessageIter entry = within(table, DBUS_TYPE_ARRAY);
       dbus_message_iter_get_arg_type(&entry) == DBUS_TYPE_DICT_ENTRY;
       dbus_message_iter_next(&entry)) {
    DBusMessageIter item = within(entry, DBUS_TYPE_DICT_ENTRY);
    if (texts_from(item) != std::vector{name}) continue;
    dbus_message_iter_next(&item);
    return texts_from(within(within(item, DBUS_TYPE_VARIANT), DBUS_TYPE_ARRAY));
  }
  return {};
}

bool Bus::reconnect() {
  unread_.clear();
  connection_ = {dbus_connection_open_private(address_of(kind_).c_str(), nullptr),
                 close_connection};
  const auto reply = send_and_wait(make_call(bus_itself, "Hello", {}), hello_timeout);
  own_name_ = reply && !reply->is_error() ? reply->texts().at(0) : "";
  if (own_name_.empty()) connection_.reset();
  return connection_ != nullptr;
}

bool Bus::is_connected() const {
  return connection_ && dbus_connection_get_is_connected(connection_.get()) != 0;
}

std::optional<BusMessage> Bus::call(const BusObject& object, const char* method,
                                    Arguments arguments, std::chrono::milliseconds timeout) {
  const BusMessage message = make_call(object, method, arguments);
  dbus_message_set_auto_start(message.message_.get(), 0);
  std::optional<BusMessage> reply = send_and_wait(message, timeout);
  return reply && !reply->is_error() ? reply : std::nullopt;
}

std::optional<BusMessage> Bus::send_and_wait(const BusMessage& call,
                                             std::chrono::milliseconds timeout) {
  const Nanos deadline = steady_now() + timeout;
  for (const std::uint32_t serial = send(call, timeout);; wait_briefly()) {
    while (std::optional<BusMessage> message = receive()) {
      if (message->answers(serial)) return message;
      unread_.push_back(*message);
    }
    if (!is_connected() || steady_now() >= deadline) return std::nullopt;
    stop_if_cancelled();
  }
}

std::optional<std::uint64_t> Bus::call_for_number(const BusObject& object, const char* method,
                                                  Arguments arguments) {
  const std::optional<BusMessage> reply = call(object, method, arguments);
  return reply ? reply->number() : std::nullopt;
}

std::uint32_t Bus::post(const BusObject& object, const char* method, Arguments arguments) {
  return send(make_call(object, method, arguments));
}

std::optional<std::uint64_t> Bus::owner_of(const char* service) {
  return call_for_number(bus_itself, "GetConnectionUnixProcessID", {service});
}

void Bus::subscribe(const char* interface, const char* signal, std::string_view filter) {
  const auto rule =
      formatted("type='signal',interface='{}',member='{}'{}", interface, signal, filter);
  call(bus_itself, "AddMatch", {rule});
}

bool Bus::become_monitor(std::vector<BusValue> rules) {
  constexpr BusObject monitoring{bus_itself.service, bus_itself.path,
                                 "org.freedesktop.DBus.Monitoring"};
  constexpr std::uint32_t no_flags = 0;
  return call(monitoring, "BecomeMonitor", {BusValue::list(std::move(rules)), no_flags})
      .has_value();
}

std::optional<BusMessage> Bus::take() {
  if (unread_.empty()) return receive();
  BusMessage message = std::move(unread_.front());
  unread_.pop_front();
  return message;
}

std::optional<BusMessage> Bus::receive() {
  if (!connection_) return std::nullopt;
  dbus_connection_read_write(connection_.get(), 0);
  DBusMessage* const message = dbus_connection_pop_message(connection_.get());
  return message == nullptr ? std::nullopt : std::optional(BusMessage(message));
}

void Bus::wait_briefly() {
  if (connection_) dbus_connection_read_write(connection_.get(), cancellation_poll_ms);
}

bool Bus::discard_messages() {
  bool any = false;
  while (take()) any = true;
  return any;
}

int Bus::descriptor() const {
  int file = -1;
  return connection_ && dbus_connection_get_unix_fd(connection_.get(), &file) != 0 ? file : -1;
}

void Bus::answer(const BusMessage& call, Arguments results) {
  send(BusMessage(with_arguments(dbus_message_new_method_return(call.message_.get()), results)));
}

void Bus::refuse(const BusMessage& call) {
  send(BusMessage(dbus_message_new_error(call.message_.get(), DBUS_ERROR_UNKNOWN_METHOD,
                                         "Lull has no such method")));
}

/// Waits until the message has been written or the time is up. The first message of a connection
/// also waits for authentication.
std::uint32_t Bus::send(const BusMessage& message, std::chrono::milliseconds timeout) {
  const Nanos deadline = steady_now() + timeout;
  std::uint32_t serial = 0;
  if (connection_) dbus_connection_send(connection_.get(), message.message_.get(), &serial);
  while (is_connected() && dbus_connection_has_messages_to_send(connection_.get()) != 0 &&
         steady_now() < deadline) {
    stop_if_cancelled();
    wait_briefly();
  }
  return serial;
}

}  // namespace lull::desktop
