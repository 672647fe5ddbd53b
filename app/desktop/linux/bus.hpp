// The little of D-Bus that Lull needs: simple calls, their answers, and signals.
#pragma once

#include <cstdint>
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

/// Where no session bus is named, libdbus would start one, which would outlive us. This names the
/// usual address instead. It must come before the first use of D-Bus, SDL's included.
void forbid_starting_a_bus();

/// An argument, or a part of one.
struct BusValue {
  BusValue(const char* text) : BusValue(std::string_view(text)) {}
  BusValue(const std::string& text) : BusValue(std::string_view(text)) {}
  BusValue(std::string_view text);
  BusValue(bool truth) : signature("b"), plain(truth ? 1U : 0U) {}
  BusValue(std::uint8_t byte) : signature("y"), plain(byte) {}
  BusValue(std::int32_t number) : signature("i"), plain(number) {}
  BusValue(std::uint32_t number) : signature("u"), plain(number) {}
  BusValue(std::uint64_t number) : signature("t"), plain(number) {}

  /// There must be some, all of one type.
  static BusValue list(std::vector<BusValue> items);
  static BusValue pair(const BusValue& first, const BusValue& second);
  static BusValue variant(const BusValue& value);
  /// A list of these is a table of options.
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

  bool is_call() const;
  bool is_error() const;
  /// `serial` is what `Bus::post` returned.
  bool answers(std::uint32_t serial) const;
  /// A call need not name its interface.
  bool is(const char* interface, std::string_view member) const;
  std::string_view path() const;
  std::string_view sender() const;
  /// The first argument, if it is a whole number or a truth value, bare or in variants.
  std::optional<std::uint64_t> number() const { return number_at(0); }
  /// Any argument, counted from 0, if it is such a number.
  std::optional<std::uint64_t> number_at(int index) const;
  /// The arguments that are text or an object's path, or those of the list that is its first
  /// argument.
  std::vector<std::string_view> texts() const;
  /// The list of that name in the table that is its second argument.
  std::vector<std::string_view> texts_named(std::string_view name) const;

 private:
  friend class Bus;
  std::shared_ptr<DBusMessage> message_;
};

/// Without a bus, every call has no answer and no message comes.
class Bus {
 public:
  enum class Kind { session, system };
  using Arguments = std::initializer_list<BusValue>;

  explicit Bus(Kind kind = Kind::session);
  ~Bus();
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;

  bool is_connected() const;
  /// To a bus that has started again. Its names and subscriptions are gone. False if there is none.
  bool reconnect();
  /// Such as ":1.42".
  std::string_view own_name() const;

  /// Never starts the service, since that can take many seconds.
  std::optional<BusMessage> call(const BusObject& object, const char* method,
                                 Arguments arguments = {});
  /// For methods that return a number.
  std::optional<std::uint64_t> ask(const BusObject& object, const char* method,
                                   Arguments arguments = {});
  /// Starts the service if need be, and does not wait: the answer comes by `take`.
  std::uint32_t post(const BusObject& object, const char* method, Arguments arguments = {});
  /// The id of the process that has this name.
  std::optional<std::uint64_t> owner_of(const char* service);

  /// `filter` adds to the rule, as ",arg0='name'" does.
  void subscribe(const char* interface, const char* signal, std::string_view filter = "");
  /// From now on `take` gives a copy of each message that fits one of these rules, whoever it is
  /// for, and nothing may be sent. False if the bus refuses.
  bool become_monitor(std::vector<BusValue> rules);
  /// The next signal or call that has come. Does not wait.
  std::optional<BusMessage> take();
  /// Whether anything came since the last call.
  bool signalled();
  /// To wait on once `take` gives nothing; negative if there is no bus.
  int descriptor() const;

  void answer(const BusMessage& call, Arguments results = {});
  void refuse(const BusMessage& call);

 private:
  std::uint32_t send(const BusMessage& message);
  void close();

  Kind kind_;
  DBusConnection* connection_ = nullptr;
};

}  // namespace lull::desktop
