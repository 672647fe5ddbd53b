// Chooses the backend for this system and session.
#pragma once

#include "app/backend/backend.hpp"
#include "app/base/warnings.hpp"

namespace lull {

/// `role` is that of the first windows to come. Throws if there is no display.
std::unique_ptr<Backend> open_backend(WindowRole role, Warnings& warnings);

}  // namespace lull
