// The CPU painter, straight into memory that is shared with the compositor.
#pragma once

#include "app/backend/output.hpp"
#include "app/desktop/wayland/protocols.hpp"

namespace lull::wayland {

/// The output must outlive neither.
std::unique_ptr<Output> open_shm_output(wl_shm& shm, wl_surface& surface);

/// Wholly transparent. It takes no memory of ours.
Owned<wl_buffer> make_clear_buffer(wl_shm& shm, Size size);

}  // namespace lull::wayland
