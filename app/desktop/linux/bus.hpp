// A small D-Bus client: it makes and answers simple calls, and receives signals.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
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

/// If DBUS_SESSION_BUS_ADDRESS is unset, SDL and GLib would start a bus that outlives Lull. This
/// sets the variable to the usual address. Call it before either library uses D-Bus.
void forbid_starting_a_bus();

/// An argument of a D-Bus call, or a part of one.
struct BusValue {
  BusValue(const char* text) : BusValue(std::string_view(text)) {}
  BusValue(const std::string& text) : BusValue(std::string_view(text)) {}
  BusValue(std::string_view text);
  BusValue(bool truth) : signature("b"), plain(truth ? 1U : 0U) {}
  BusValue(std::uint8_t byte) : signature("y"), plain(byte) {}
  BusValue(std::int32_t number) : signature("i"), plain(number) {}
  BusValue(std::uint32_t number) : signature("u"), plain(number) {}
  BusValue(std::uint64_t number) : signature("t"), plain(number) {}

  /// There must be at least one item, and all must have the same type.
  static BusValue list(std::vector<BusValue> items);
  static BusValue pair(const BusValue& first, const BusValue& second);
  static BusValue variant(const BusValue& value);
  /// One entry of a dictionary of options, which is a `list` of these.
  static BusValue option(const char* name, const BusValue& value);

  std::string signature;
  std::variant<std::string, std::uint8_t, std::int32_t, std::uint32_t, std::uint64_t> plain;
  std::vector<BusValue> parts;

 private:
  BusValue(std::string type, std::vector<BusValue> within)
      : signature(std::move(type)), parts(std::move(within)) {}
};

class BusMessage {
 public:
  explicit BusMessage(DBusMessage* message);
  /// These convert from and to D-Bus's wire format, for values that `BusValue` can't express.
  static BusMessage from_bytes(std::string_view bytes);
  std::string to_bytes() const;

  bool is_call() const;
  bool is_error() const;
  /// Whether this is the reply to the call whose serial number `Bus::post` returned.
  bool answers(std::uint32_t serial) const;
  /// Whether this is that method or signal. A message with no interface matches any interface.
  bool is(const char* interface, std::string_view name) const;
  std::string_view member() const;
  std::string_view path() const;
  std::string_view sender() const;
  /// The first argument, if it is a boolean or an integer that is not negative. Variants are
  /// unwrapped.
  std::optional<std::uint64_t> number() const { return number_at(0); }
  /// Like `number`, for the argument with that index.
  std::optional<std::uint64_t> number_at(int index) const;
  /// The leading arguments that are strings or object paths. If the first argument is a list or a
  /// variant, this returns what is inside instead.
  std::vector<std::string_view> texts() const;
  /// The list of strings under that name, in the dictionary that is the second argument.
  std::vector<std::string_view> texts_named(std::string_view name) const;

 private:
  friend class Bus;
  std::shared_ptr<DBusMessage> message_;
};

/// A private connection to a bus. If there is no bus, calls get no reply and no messages come. In a
/// background job that is cancelled, a wait to connect, send or get a reply throws `Cancelled`.
class Bus {
 public:
  enum class Kind { session, system };
  using Arguments = std::initializer_list<BusValue>;

  explicit Bus(Kind kind = Kind::session) : kind_(kind) { reconnect(); }

  bool is_connected() const;
  /// Connects to a bus that has restarted, and returns false if there is none. The names and
  /// subscriptions of the old connection are lost.
  bool reconnect();
  /// This connection's unique name, such as ":1.42".
  std::string_view own_name() const { return own_name_; }

  /// Returns nothing after an error or a timeout. It never starts the service, which can be slow.
  std::optional<BusMessage> call(const BusObject& object, const char* method,
                                 Arguments arguments = {},
                                 std::chrono::milliseconds timeout = call_timeout);
  /// Like `call`, for methods that return a number.
  std::optional<std::uint64_t> call_for_number(const BusObject& object, const char* method,
                                               Arguments arguments = {});
  /// Returns the reply to a call, which may be an error, or nothing after the timeout.
  std::optional<BusMessage> send_and_wait(const BusMessage& call,
                                          std::chrono::milliseconds timeout);
  /// Sends a call without waiting, starting the service if need be. Returns the call's serial
  /// number, which identifies the reply among the messages from `take`.
  std::uint32_t post(const BusObject& object, const char* method, Arguments arguments = {});
  /// The id of the process that owns this service name, or nothing if the service is not running.
  std::optional<std::uint64_t> owner_of(const char* service);

  /// `filter` is appended to the match rule, as in ",arg0='name'".
  void subscribe(const char* interface, const char* signal, std::string_view filter = "");
  /// From now on `take` gives a copy of each message that matches one of these rules, whoever it is
  /// for, and nothing may be sent. Returns false if the bus refuses.
  bool become_monitor(std::vector<BusValue> rules);
  /// Returns the next message that has arrived, or nothing if there is none. It does not wait.
  std::optional<BusMessage> take();
  /// Waits at most 40 ms for the socket, so that the caller can check for cancellation in between.
  void wait_briefly();
  /// Discards all messages that have arrived, and returns whether there were any.
  bool discard_messages();
  /// The socket to wait on once `take` gives nothing. It is negative if there is no bus.
  int descriptor() const;

  void answer(const BusMessage& call, Arguments results = {});
  void refuse(const BusMessage& call);

 private:
  static constexpr std::chrono::milliseconds call_timeout{500};

  std::uint32_t send(const BusMessage& message, std::chrono::milliseconds timeout = call_timeout);
  std::optional<BusMessage> receive();

  Kind kind_;
  std::unique_ptr<DBusConnection, void (*)(DBusConnection*)> connection_{nullptr, nullptr};
  std::string own_name_;
  std::deque<BusMessage> unread_;  ///< what arrived while a call was waiting for its reply
};

}  // namespace lull::desktop
