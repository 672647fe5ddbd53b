// The little of D-Bus that Lull needs: simple calls, and waiting for signals.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <variant>

struct DBusConnection;

namespace lull::desktop {

struct BusObject {
  const char* service;
  const char* path;
  const char* interface;
};

/// Where no session bus is named, libdbus would start one, which would outlive us. This names the
/// usual address instead. It must come before the first use of D-Bus, SDL's included.
void forbid_starting_a_bus();

/// Without a session bus, every call has no answer and no signal comes.
class SessionBus {
 public:
  using Argument = std::variant<const char*, std::uint32_t>;

  SessionBus();
  ~SessionBus();
  SessionBus(const SessionBus&) = delete;
  SessionBus& operator=(const SessionBus&) = delete;

  /// For methods that return a whole number or a truth value, bare or in variants. Never starts the
  /// service, since that can take many seconds.
  std::optional<std::uint64_t> ask(const BusObject& object, const char* method,
                                   std::initializer_list<Argument> arguments = {});

  void subscribe(const BusObject& object, const char* signal);
  /// Whether a subscribed signal came since the last call. Does not wait.
  bool signalled();

 private:
  DBusConnection* connection_ = nullptr;
};

}  // namespace lull::desktop
