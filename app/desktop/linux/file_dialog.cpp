// Asks the user for a file through the desktop portal, which shows each desktop's own dialog.
#include "app/desktop/file_dialog.hpp"

#include <stdexcept>

#include "app/base/clock.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/os/path.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {
namespace {

constexpr BusObject chooser = portal_with("org.freedesktop.portal.FileChooser");
constexpr const char* request_interface = "org.freedesktop.portal.Request";
constexpr const char* token = "lull";

/// Generous, because a starting portal waits 25 seconds for each of its backends that fails.
constexpr std::chrono::minutes portal_start_timeout(2);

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

BusValue filters_for(const FileRequest& question) {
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

BusValue options_for(const FileRequest& question) {
  std::vector options{BusValue::option("handle_token", token),
                      question.extensions.empty()
                          ? BusValue::option("directory", true)
                          : BusValue::option("filters", filters_for(question))};
  if (!question.start_folder.empty())
    options.push_back(BusValue::option("current_folder", bytes_of(question.start_folder)));
  return BusValue::list(options);
}

std::optional<std::string> chosen_path(const BusMessage& response) {
  // GTK's dialog reports a failure when it is merely closed, so a failure counts as a cancel.
  const std::vector<std::string_view> uris = response.texts_named("uris");
  if (response.number() != 0 || uris.empty()) return std::nullopt;
  if (auto path = path_of_uri(std::string(uris.front()))) return path;
  throw std::runtime_error("that file is not on this computer; copy it here first");
}

}  // namespace

std::optional<std::string> choose_file(const FileRequest& question) {
  Bus bus;
  if (!bus.is_connected()) throw std::runtime_error(no_dialog);
  // The request's path follows from our bus name, so it is known before the portal answers.
  const std::string request = formatted("{}/request/{}/{}", chooser.path,
                                        replace_all(bus.own_name().substr(1), ".", "_"), token);
  bus.subscribe(request_interface, "Response");
  bus.subscribe(bus_itself.interface, "NameOwnerChanged",
                formatted(",arg0='{}',arg2=''", chooser.service));
  const std::string parent = question.parent ? formatted("x11:{:x}", *question.parent) : "";
  const std::uint32_t call =
      bus.post(chooser, "OpenFile", {parent, question.title, options_for(question)});

  for (Nanos deadline = steady_now() + portal_start_timeout; !is_cancelled(); bus.wait_briefly()) {
    while (const std::optional<BusMessage> message = bus.take()) {
      if (message->answers(call)) {
        if (message->is_error()) throw std::runtime_error(no_dialog);
        deadline = Nanos::max();  // the dialog is open, and the user may take any time
      } else if (message->is(request_interface, "Response") && message->path() == request) {
        return chosen_path(*message);
      } else if (message->is(bus_itself.interface, "NameOwnerChanged")) {
        throw std::runtime_error(lost_dialog);
      }
    }
    if (!bus.is_connected() || steady_now() > deadline) throw std::runtime_error(lost_dialog);
  }
  // If the portal is still starting, the bus drops both calls as this connection closes.
  bus.post({chooser.service, request.c_str(), request_interface}, "Close");
  return std::nullopt;
}

}  // namespace lull::desktop
