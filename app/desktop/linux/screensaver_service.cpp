#include "app/desktop/linux/screensaver_service.hpp"

#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/ini.hpp"
#include "app/desktop/linux/services.hpp"

namespace lull::desktop {
namespace {

constexpr const char* description = R"(<node>
  <interface name="org.freedesktop.ScreenSaver">
    <method name="Inhibit">
      <arg name="application_name" type="s" direction="in"/>
      <arg name="reason_for_inhibit" type="s" direction="in"/>
      <arg name="cookie" type="u" direction="out"/>
    </method>
    <method name="UnInhibit"><arg name="cookie" type="u" direction="in"/></method>
    <method name="SimulateUserActivity"/>
  </interface>
</node>)";

/// light-locker exits if the service's name is taken, which would leave the session without a lock.
bool light_locker_starts_at_login() {
  constexpr const char* entry = "autostart/light-locker.desktop";
  const std::string own = config_text(entry);
  return autostart_entry_is_on(own.empty() ? config_text(entry, "/etc/xdg") : own);
}

/// The desktop's own service may not be running yet: it may be late at login, or start on demand.
bool desktop_has_the_service(Bus& bus) {
  const auto startable = bus.call(bus_itself, "ListActivatableNames");
  return desktop_is_one_of({"gnome", "kde", "x-cinnamon"}) || light_locker_starts_at_login() ||
         (startable && std::ranges::count(startable->texts(), screensaver_service.service) > 0);
}

}  // namespace

ScreenSaverService::ScreenSaverService(Bus& bus, X11& x11) : bus_(&bus), x11_(&x11) {
  if (desktop_has_the_service(bus)) return;
  bus.subscribe(bus_itself.interface, "NameOwnerChanged", ",arg2=''");
  constexpr std::uint32_t allow_replacement = 1;
  bus.call(bus_itself, "RequestName", {screensaver_service.service, allow_replacement});
}

ScreenSaverService::~ScreenSaverService() {
  if (is_inhibited()) x11_->suspend_saver(false);
}

void ScreenSaverService::take(const BusMessage& message) {
  const bool was_inhibited = is_inhibited();
  if (message.is_call()) {
    answer(message);
  } else if (message.sender() == bus_itself.service) {
    // Another program now owns the name, so the UnInhibit calls will go there.
    if (message.is(bus_itself.interface, "NameLost")) callers_.clear();
    if (message.is(bus_itself.interface, "NameOwnerChanged")) {
      std::erase_if(callers_,
                    [&](const auto& entry) { return entry.second == message.texts().at(0); });
    }
  }
  // A caller relies on our answer, so Lull must also suspend the X server's own blanking.
  if (is_inhibited() != was_inhibited) x11_->suspend_saver(is_inhibited());
}

void ScreenSaverService::answer(const BusMessage& call) {
  const char* const interface = screensaver_service.interface;
  if (call.path() != screensaver_service.path && call.path() != "/ScreenSaver") {
    bus_->refuse(call);
  } else if (call.is(interface, "Inhibit")) {
    callers_[++last_cookie_] = call.sender();
    bus_->answer(call, {last_cookie_});
  } else if (call.is(interface, "UnInhibit")) {
    callers_.erase(call.number().value_or(0));
    bus_->answer(call);
  } else if (call.is(interface, "SimulateUserActivity")) {
    x11_->restart_idle_time();
    bus_->answer(call);
  } else {
    call.is("org.freedesktop.DBus.Introspectable", "Introspect") ? bus_->answer(call, {description})
                                                                 : bus_->refuse(call);
  }
}

}  // namespace lull::desktop
