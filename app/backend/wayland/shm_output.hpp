// The CPU painter, straight into memory that is shared with the compositor.
#pragma once

#include "app/backend/output.hpp"
#include "app/backend/wayland/protocols.hpp"

namespace lull::wayland {

/// The output must outlive neither.
std::unique_ptr<Output> open_shm_output(wl_shm& shm, wl_surface& surface);

}  // namespace lull::wayland
