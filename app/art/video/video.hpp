// Plays a clip. In a live run a job keeps a few frames ready, and stops as soon as it has enough.
// So while the scene's time stands still, ffmpeg waits on its pipe and costs nothing.
#pragma once

#include "app/art/video/probe.hpp"
#include "engine/scene/video.hpp"

namespace lull::video {

/// Takes the reason for which a clip has failed, such as "is damaged". It is called at most once,
/// on the thread that decodes, and before the video tells of the failure.
using Report = std::function<void(const std::string&)>;

/// Waits for the first frame, or for a failure.
std::unique_ptr<Video> open_video(const Clip& clip, const VideoRequest& request, Report report);

}  // namespace lull::video
