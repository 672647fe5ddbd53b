#include "app/desktop/mac/frameworks.hpp"

#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>

namespace lull::desktop::mac {

bool display_is_asleep() { return CGDisplayIsAsleep(CGMainDisplayID()) != 0; }

bool prefers_reduced_motion() {
  const CFStringRef domain = CFSTR("com.apple.universalaccess");
  CFPreferencesAppSynchronize(domain);
  return CFPreferencesGetAppBooleanValue(CFSTR("reduceMotion"), domain, nullptr) != 0;
}

}  // namespace lull::desktop::mac
