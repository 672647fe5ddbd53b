#include "app/desktop/linux/inhibit_monitor.hpp"

#include "app/desktop/linux/services.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop {
namespace {

// The portal passes each request on to its backend, with the request's path as the first argument.
// It closes that path when the requesting program closes it or exits.
constexpr const char* portal_inhibit = "org.freedesktop.impl.portal.Inhibit";
constexpr const char* portal_request = "org.freedesktop.impl.portal.Request";
constexpr int portal_flags_argument = 3;

std::string rule(const char* interface, const char* member) {
  return formatted("interface='{}',member='{}'", interface, member);
}

}  // namespace

InhibitMonitor::InhibitMonitor(Bus& session)
    : session_(&session),
      is_monitor_(
          monitor_.become_monitor({rule(portal_inhibit, "Inhibit"), rule(portal_request, "Close"),
                                   rule(screensaver_service.interface, "Inhibit"),
                                   rule(screensaver_service.interface, "UnInhibit"),
                                   rule(bus_itself.interface, "NameOwnerChanged") + ",arg2=''"})) {}

void InhibitMonitor::read() {
  while (const std::optional<BusMessage> message = monitor_.take()) take(*message);
}

void InhibitMonitor::take(const BusMessage& message) {
  const std::vector<std::string_view> texts = message.texts();
  const std::string first_text(texts.empty() ? "" : texts[0]);
  const std::string sender(message.sender());
  if (message.is(portal_inhibit, "Inhibit")) {
    if ((message.number_at(portal_flags_argument).value_or(0) & inhibit_idle_flag) != 0)
      portal_requests_.insert(first_text);
  } else if (message.is(portal_request, "Close")) {
    portal_requests_.erase(std::string(message.path()));
  } else if (message.is(screensaver_service.interface, "Inhibit")) {
    // A caller that gets no answer tries another way, and never withdraws this request.
    if (session_->owner_of(screensaver_service.service)) callers_.insert(sender);
  } else if (message.is(screensaver_service.interface, "UnInhibit")) {
    callers_.extract(sender);
  } else if (message.is(bus_itself.interface, "NameOwnerChanged")) {
    // A client or service that has left the bus takes its requests with it.
    if (first_text == portal_with(portal_inhibit).service) portal_requests_.clear();
    if (first_text == screensaver_service.service) callers_.clear();
    callers_.erase(first_text);
  }
}

}  // namespace lull::desktop
