#include "app/desktop/linux/bus.hpp"

#include <dbus/dbus.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace lull::desktop {
namespace {

constexpr int longest_wait_ms = 500;

std::string_view text_or_empty(const char* text) { return text == nullptr ? "" : text; }

/// The first argument, or the first thing within it if it is that kind of container.
DBusMessageIter first_item(DBusMessage& message, int container) {
  DBusMessageIter item;
  dbus_message_iter_init(&message, &item);
  while (dbus_message_iter_get_arg_type(&item) == container) {
    DBusMessageIter outer = item;
    dbus_message_iter_recurse(&outer, &item);
  }
  return item;
}

DBusMessage* with_arguments(DBusMessage* message, Bus::Arguments arguments) {
  constexpr std::array types{DBUS_TYPE_STRING, DBUS_TYPE_UINT32, DBUS_TYPE_UINT64};
  DBusMessageIter list;
  dbus_message_iter_init_append(message, &list);
  for (const auto& argument : arguments) {
    const int type = types[argument.index()];
    std::visit([&](const auto& value) { dbus_message_iter_append_basic(&list, type, &value); },
               argument);
  }
  return message;
}

}  // namespace

void forbid_starting_a_bus() {
  const auto address =
      fmt::format("unix:path={}/bus", text_or_empty(std::getenv("XDG_RUNTIME_DIR")));
  setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 0);
}

BusMessage::BusMessage(DBusMessage* message) : message_(message, dbus_message_unref) {}

bool BusMessage::is_call() const {
  return dbus_message_get_type(message_.get()) == DBUS_MESSAGE_TYPE_METHOD_CALL;
}

bool BusMessage::is(const char* interface, std::string_view member) const {
  const std::string_view own = text_or_empty(dbus_message_get_interface(message_.get()));
  return (own.empty() || own == interface) &&
         text_or_empty(dbus_message_get_member(message_.get())) == member;
}

std::string_view BusMessage::path() const {
  return text_or_empty(dbus_message_get_path(message_.get()));
}

std::string_view BusMessage::sender() const {
  return text_or_empty(dbus_message_get_sender(message_.get()));
}

std::optional<std::uint64_t> BusMessage::number() const {
  DBusMessageIter item = first_item(*message_, DBUS_TYPE_VARIANT);
  const int type = dbus_message_iter_get_arg_type(&item);
  if (type != DBUS_TYPE_BOOLEAN && type != DBUS_TYPE_UINT32 && type != DBUS_TYPE_UINT64) {
    return std::nullopt;
  }
  DBusBasicValue value{};
  dbus_message_iter_get_basic(&item, &value);
  return type == DBUS_TYPE_UINT64 ? value.u64 : value.u32;
}

std::vector<std::string_view> BusMessage::texts() const {
  std::vector<std::string_view> all;
  for (DBusMessageIter item = first_item(*message_, DBUS_TYPE_ARRAY);
       dbus_message_iter_get_arg_type(&item) == DBUS_TYPE_STRING; dbus_message_iter_next(&item)) {
    DBusBasicValue value{};
    dbus_message_iter_get_basic(&item, &value);
    all.emplace_back(value.str);
  }
  return all;
}

Bus::Bus(Kind kind)
    : connection_(dbus_bus_get_private(kind == Kind::session ? DBUS_BUS_SESSION : DBUS_BUS_SYSTEM,
                                       nullptr)) {
  if (connection_ != nullptr) dbus_connection_set_exit_on_disconnect(connection_, 0);
}

Bus::~Bus() {
  if (connection_ == nullptr) return;
  dbus_connection_close(connection_);
  dbus_connection_unref(connection_);
}

std::optional<BusMessage> Bus::call(const BusObject& object, const char* method,
                                    Arguments arguments) {
  if (connection_ == nullptr) return std::nullopt;
  const BusMessage question(with_arguments(
      dbus_message_new_method_call(object.service, object.path, object.interface, method),
      arguments));
  dbus_message_set_auto_start(question.message_.get(), 0);
  DBusMessage* const reply = dbus_connection_send_with_reply_and_block(
      connection_, question.message_.get(), longest_wait_ms, nullptr);
  return reply == nullptr ? std::nullopt : std::optional(BusMessage(reply));
}

std::optional<std::uint64_t> Bus::ask(const BusObject& object, const char* method,
                                      Arguments arguments) {
  const std::optional<BusMessage> reply = call(object, method, arguments);
  return reply ? reply->number() : std::nullopt;
}

std::optional<std::uint64_t> Bus::owner_of(const char* service) {
  return ask(bus_itself, "GetConnectionUnixProcessID", {service});
}

void Bus::subscribe(const char* interface, const char* signal, std::string_view filter) {
  const auto rule =
      fmt::format("type='signal',interface='{}',member='{}'{}", interface, signal, filter);
  call(bus_itself, "AddMatch", {rule.c_str()});
}

std::optional<BusMessage> Bus::take() {
  if (connection_ == nullptr) return std::nullopt;
  dbus_connection_read_write(connection_, 0);
  DBusMessage* const message = dbus_connection_pop_message(connection_);
  return message == nullptr ? std::nullopt : std::optional(BusMessage(message));
}

bool Bus::signalled() {
  bool any = false;
  while (take()) any = true;
  return any;
}

int Bus::descriptor() const {
  int file = -1;
  return connection_ != nullptr && dbus_connection_get_unix_fd(connection_, &file) != 0 ? file : -1;
}

void Bus::answer(const BusMessage& call, Arguments results) {
  send(BusMessage(with_arguments(dbus_message_new_method_return(call.message_.get()), results)));
}

void Bus::refuse(const BusMessage& call) {
  send(BusMessage(dbus_message_new_error(call.message_.get(), DBUS_ERROR_UNKNOWN_METHOD,
                                         "Lull has no such method")));
}

void Bus::send(const BusMessage& message) {
  dbus_connection_send(connection_, message.message_.get(), nullptr);
  dbus_connection_flush(connection_);
}

}  // namespace lull::desktop
