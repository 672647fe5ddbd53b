// For LeakSanitizer, which takes all that an unloaded library held for a leak, and can't name it.
#include <dlfcn.h>

int dlclose(void* /*handle*/) noexcept { return 0; }
