#include "app/desktop/linux/bus.hpp"

#include <dbus/dbus.h>
#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/handle.hpp"

namespace lull::desktop {
namespace {

using Message = Handle<DBusMessage, dbus_message_unref>;

constexpr int longest_wait_ms = 500;

std::optional<std::uint64_t> first_number(DBusMessage& reply) {
  DBusMessageIter item;
  dbus_message_iter_init(&reply, &item);
  while (dbus_message_iter_get_arg_type(&item) == DBUS_TYPE_VARIANT) {
    DBusMessageIter outer = item;
    dbus_message_iter_recurse(&outer, &item);
  }
  const int type = dbus_message_iter_get_arg_type(&item);
  if (type != DBUS_TYPE_BOOLEAN && type != DBUS_TYPE_UINT32 && type != DBUS_TYPE_UINT64) {
    return std::nullopt;
  }
  DBusBasicValue value{};
  dbus_message_iter_get_basic(&item, &value);
  return type == DBUS_TYPE_UINT64 ? value.u64 : value.u32;
}

}  // namespace

void forbid_starting_a_bus() {
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  const auto address = fmt::format("unix:path={}/bus", folder == nullptr ? "" : folder);
  setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 0);
}

SessionBus::SessionBus() : connection_(dbus_bus_get_private(DBUS_BUS_SESSION, nullptr)) {
  if (connection_ != nullptr) dbus_connection_set_exit_on_disconnect(connection_, 0);
}

SessionBus::~SessionBus() {
  if (connection_ == nullptr) return;
  dbus_connection_close(connection_);
  dbus_connection_unref(connection_);
}

std::optional<std::uint64_t> SessionBus::ask(const BusObject& object, const char* method,
                                             std::initializer_list<Argument> arguments) {
  if (connection_ == nullptr) return std::nullopt;
  const Message call(
      dbus_message_new_method_call(object.service, object.path, object.interface, method));
  dbus_message_set_auto_start(call.get(), 0);
  DBusMessageIter list;
  dbus_message_iter_init_append(call.get(), &list);
  for (const Argument& argument : arguments) {
    const int type = argument.index() == 0 ? DBUS_TYPE_STRING : DBUS_TYPE_UINT32;
    std::visit([&](const auto& value) { dbus_message_iter_append_basic(&list, type, &value); },
               argument);
  }
  const Message reply(
      dbus_connection_send_with_reply_and_block(connection_, call.get(), longest_wait_ms, nullptr));
  return reply ? first_number(*reply) : std::nullopt;
}

void SessionBus::subscribe(const BusObject& object, const char* signal) {
  if (connection_ == nullptr) return;
  const auto rule =
      fmt::format("type='signal',interface='{}',member='{}'", object.interface, signal);
  dbus_bus_add_match(connection_, rule.c_str(), nullptr);
}

bool SessionBus::signalled() {
  if (connection_ == nullptr) return false;
  dbus_connection_read_write(connection_, 0);
  bool any = false;
  while (Message(dbus_connection_pop_message(connection_))) any = true;
  return any;
}

}  // namespace lull::desktop
