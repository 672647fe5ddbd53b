// file_dialog.hpp by way of the desktop portal, which shows each desktop's own dialog.
#include "app/desktop/file_dialog.hpp"

#include <poll.h>

#include <chrono>
#include <stdexcept>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/os/path.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject chooser{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                            "org.freedesktop.portal.FileChooser"};
constexpr const char* request_interface = "org.freedesktop.portal.Request";
constexpr const char* token = "lull";

/// While the portal starts, it waits 25 seconds for each of its backends that fails to start.
constexpr std::chrono::minutes portal_start_timeout(2);
constexpr int cancellation_poll_ms = 50;

constexpr const char* no_dialog =
    "there is no file dialog here; install xdg-desktop-portal and your desktop's backend for it, "
    "or drop the file on the window";
constexpr const char* lost_dialog =
    "the file dialog has stopped; try again, or drop the file on the window";

/// Returns a pattern such as "*.[pP][nN][gG]", because the portal's patterns are case-sensitive.
std::string pattern_for(std::string_view extension) {
  std::string pattern = "*.";
  for (const char c : extension) {
    const bool is_letter = c >= 'a' && c <= 'z';
    pattern +=
        is_letter ? std::string{'[', c, static_cast<char>(c - 'a' + 'A'), ']'} : std::string{c};
  }
  return pattern;
}

BusValue filters_for(const FileQuestion& question) {
  constexpr std::uint32_t by_name = 0;
  std::vector<BusValue> patterns;
  patterns.reserve(question.extensions.size());
  for (const std::string& extension : question.extensions)
    patterns.push_back(BusValue::pair(by_name, pattern_for(extension)));
  // The portal refuses a filter without a name.
  const std::string kind = question.kind.empty() ? either_of(question.extensions) : question.kind;
  return BusValue::list(
      {BusValue::pair(kind, BusValue::list(patterns)),
       BusValue::pair("All files", BusValue::list({BusValue::pair(by_name, "*")}))});
}

/// A path need not be valid UTF-8, so the portal takes it as bytes, with a zero at the end.
BusValue bytes_of(const std::string& folder) {
  std::error_code unknown;
  const std::string path = fs::absolute(to_path(folder), unknown).string() + '\0';
  std::vector<BusValue> bytes;
  bytes.reserve(path.size());
  for (const char byte : path) bytes.emplace_back(static_cast<std::uint8_t>(byte));
  return BusValue::list(bytes);
}

BusValue options_for(const FileQuestion& question) {
  std::vector options{BusValue::option("handle_token", token),
                      question.extensions.empty()
                          ? BusValue::option("directory", true)
                          : BusValue::option("filters", filters_for(question))};
  if (!question.start_folder.empty())
    options.push_back(BusValue::option("current_folder", bytes_of(question.start_folder)));
  return BusValue::list(options);
}

/// One open dialog, which has a bus connection of its own.
class Request {
 public:
  explicit Request(const FileQuestion& question) {
    if (!bus_.is_connected()) throw std::runtime_error(no_dialog);
    // The request's path follows from our name, so it is known before the portal answers.
    path_ = formatted("{}/request/{}/{}", chooser.path,
                      replace_all(bus_.own_name().substr(1), ".", "_"), token);
    bus_.subscribe(request_interface, "Response");
    bus_.subscribe(bus_itself.interface, "NameOwnerChanged",
                   formatted(",arg0='{}',arg2=''", chooser.service));
    const std::string parent = question.parent ? formatted("x11:{:x}", *question.parent) : "";
    call_ = bus_.post(chooser, "OpenFile", {parent, question.title, options_for(question)});
  }

  /// Waits briefly for the user's response. Throws if none can come any more.
  std::optional<BusMessage> response() {
    while (std::optional<BusMessage> message = bus_.take()) {
      if (message->answers(call_)) {
        if (message->is_error()) throw std::runtime_error(no_dialog);
        is_open_ = true;
      } else if (message->is(request_interface, "Response") && message->path() == path_) {
        return message;
      } else if (message->is(bus_itself.interface, "NameOwnerChanged")) {
        throw std::runtime_error(lost_dialog);
      }
    }
    if (!bus_.is_connected() || (!is_open_ && std::chrono::steady_clock::now() > deadline_))
      throw std::runtime_error(lost_dialog);
    pollfd file{bus_.descriptor(), POLLIN, 0};
    poll(&file, 1, cancellation_poll_ms);
    return std::nullopt;
  }

  /// If the portal is still starting, the bus drops our calls as this connection closes.
  void close() { bus_.post({chooser.service, path_.c_str(), request_interface}, "Close"); }

 private:
  Bus bus_;
  std::string path_;
  std::uint32_t call_ = 0;
  bool is_open_ = false;
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + portal_start_timeout;
};

}  // namespace

std::optional<std::string> choose_file(const FileQuestion& question) {
  Request request(question);
  while (!is_cancelled()) {
    const std::optional<BusMessage> response = request.response();
    if (!response) continue;
    // GTK's dialog reports a failure when it is merely closed, so a failure counts as a cancel.
    const std::vector<std::string_view> uris = response->texts_named("uris");
    if (response->number() != 0 || uris.empty()) return std::nullopt;
    if (auto path = path_of_uri(std::string(uris.front()))) return path;
    throw std::runtime_error("that file is not on this computer; copy it here first");
  }
  request.close();
  return std::nullopt;
}

}  // namespace lull::desktop
