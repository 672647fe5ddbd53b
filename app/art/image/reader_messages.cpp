#include "app/art/image/reader_messages.hpp"

#include "app/base/wire.hpp"

namespace cereal {

void serialize(auto& archive, lull::ImageQuestion& q) {
  lull::PictureRequest& r = q.request;
  archive(q.wish, r.file, r.animated, r.longest_px, r.cropped, lull::wire::raw(q.cutout),
          q.reads_first);
}
void serialize(auto& archive, lull::Picture::Frame& frame) {
  archive(frame.bitmap, frame.duration_ms);
}
void serialize(auto& archive, lull::ImageAnswer& a) {
  lull::Picture& p = a.picture;
  archive(a.stage, a.error, a.warnings, a.bytes_read, lull::wire::raw(p.size), p.frames, p.can_move,
          lull::wire::raw(a.facts), a.strip, lull::wire::raw(a.corner));
}

}  // namespace cereal

namespace lull {

template <typename Message>
bool send_to(std::ostream& stream, const Message& message) {
  return wire::write(stream, message);
}

template <typename Message>
bool receive_from(std::istream& stream, Message& message) {
  return wire::read(stream, message);
}

template bool send_to(std::ostream&, const ImageQuestion&);
template bool send_to(std::ostream&, const ImageAnswer&);
template bool receive_from(std::istream&, ImageQuestion&);
template bool receive_from(std::istream&, ImageAnswer&);

}  // namespace lull
