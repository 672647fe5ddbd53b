// Decodes a clip's sound a little ahead of the speaker, in a run of ffmpeg of its own.
#pragma once

#include "app/art/video/probe.hpp"
#include "engine/scene/video.hpp"

namespace lull::video {

/// The sound repeats after the clip's `seconds`. If it can't be decoded, the clip is silent.
std::shared_ptr<Soundtrack> open_soundtrack(const Clip& clip, double start_s,
                                            Background& background);

}  // namespace lull::video
