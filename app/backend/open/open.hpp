// Chooses the backend for this system and session.
#pragma once

#include "app/backend/backend.hpp"
#include "app/base/warnings.hpp"
#include "engine/core/background.hpp"

namespace lull {

/// `first` describes the first windows that will open. Throws if there is no display.
/// `background` must outlive the backend.
std::unique_ptr<Backend> open_backend(const WindowRequest& first, Warnings& warnings,
                                      Background& background);

}  // namespace lull
