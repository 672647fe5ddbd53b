// The little of D-Bus that Lull needs: simple calls, their answers, and signals.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

struct DBusConnection;
struct DBusMessage;

namespace lull::desktop {

struct BusObject {
  const char* service;
  const char* path;
  const char* interface;
};

inline constexpr BusObject bus_itself{"org.freedesktop.DBus", "/org/freedesktop/DBus",
                                      "org.freedesktop.DBus"};
/// Programs ask it to keep the screen on.
inline constexpr BusObject screensaver_service{
    "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"};

/// Where no session bus is named, libdbus would start one, which would outlive us. This names the
/// usual address instead. It must come before the first use of D-Bus, SDL's included.
void forbid_starting_a_bus();

class BusMessage {
 public:
  explicit BusMessage(DBusMessage* message);

  bool is_call() const;
  /// A call need not name its interface.
  bool is(const char* interface, std::string_view member) const;
  std::string_view path() const;
  std::string_view sender() const;
  /// The first argument, if it is a whole number or a truth value, bare or in variants.
  std::optional<std::uint64_t> number() const;
  /// The arguments that are text, or those of the list that is its first argument.
  std::vector<std::string_view> texts() const;

 private:
  friend class Bus;
  std::shared_ptr<DBusMessage> message_;
};

/// Without a bus, every call has no answer and no message comes.
class Bus {
 public:
  enum class Kind { session, system };
  using Arguments = std::initializer_list<std::variant<const char*, std::uint32_t, std::uint64_t>>;

  explicit Bus(Kind kind = Kind::session);
  ~Bus();
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;

  /// Never starts the service, since that can take many seconds.
  std::optional<BusMessage> call(const BusObject& object, const char* method,
                                 Arguments arguments = {});
  /// For methods that return a number.
  std::optional<std::uint64_t> ask(const BusObject& object, const char* method,
                                   Arguments arguments = {});
  /// The id of the process that has this name.
  std::optional<std::uint64_t> owner_of(const char* service);

  /// `filter` adds to the rule, as ",arg0='name'" does.
  void subscribe(const char* interface, const char* signal, std::string_view filter = "");
  /// The next signal or call that has come. Does not wait.
  std::optional<BusMessage> take();
  /// Whether anything came since the last call.
  bool signalled();
  /// To wait on once `take` gives nothing; negative if there is no bus.
  int descriptor() const;

  void answer(const BusMessage& call, Arguments results = {});
  void refuse(const BusMessage& call);

 private:
  void send(const BusMessage& message);

  DBusConnection* connection_ = nullptr;
};

}  // namespace lull::desktop
