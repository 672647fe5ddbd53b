#include "app/art/image/color_profile.hpp"

namespace lull {
namespace {

cmsUInt32Number format_of(Channels channels, cmsHPROFILE profile) {
  if (channels == Channels::cmyk) return TYPE_CMYK_8_REV;
  // Some programs leave a colour profile in a picture that they have made grey.
  const bool grey = channels == Channels::grey && cmsGetColorSpace(profile) == cmsSigGrayData;
  return grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8;
}

}  // namespace

ColorProfile::ColorProfile(const ImageHeader& header)
    : is_cmyk_(header.channels == Channels::cmyk) {
  if (header.profile.empty()) return;
  using Profile = Handle<void, cmsCloseProfile>;
  const Profile own(cmsOpenProfileFromMem(header.profile.data(),
                                          static_cast<cmsUInt32Number>(header.profile.size())));
  if (!own) return;
  const Profile srgb(cmsCreate_sRGBProfile());
  transform_.reset(cmsCreateTransform(own.get(), format_of(header.channels, own.get()), srgb.get(),
                                      TYPE_RGBA_8, INTENT_PERCEPTUAL, 0));
}

void ColorProfile::to_srgb(std::span<Color> row) const {
  // The transform does not change the fourth byte, which is alpha or black.
  if (transform_)
    cmsDoTransform(transform_.get(), row.data(), row.data(),
                   static_cast<cmsUInt32Number>(row.size()));
  if (!is_cmyk_) return;
  for (Color& c : row) {
    const std::uint8_t paper = transform_ ? 255 : c.a;
    c = {multiply(c.r, paper), multiply(c.g, paper), multiply(c.b, paper)};
  }
}

}  // namespace lull
