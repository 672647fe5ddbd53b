#include "app/art/image/color_profile.hpp"

namespace lull {
namespace {

using Profile = Handle<void, cmsCloseProfile>;

cmsUInt32Number format_of(Channels channels, cmsHPROFILE profile) {
  if (channels == Channels::cmyk) return TYPE_CMYK_8_REV;
  // Some programs leave an RGB profile in a picture that they have converted to grey.
  const bool grey = channels == Channels::grey && cmsGetColorSpace(profile) == cmsSigGrayData;
  return grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8;
}

cmsCIExyYTRIPLE primaries_of(int code) {
  switch (code) {
    case 5: return {{0.64, 0.33, 1}, {0.29, 0.60, 1}, {0.15, 0.06, 1}};  // PAL
    case 6:
    case 7: return {{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}};  // NTSC
    case 9: return {{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}};  // BT.2020
    case 11:
    case 12: return {{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}};  // P3
    default: return {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};        // sRGB
  }
}

constexpr int linear_transfer = 8;

/// The curves of video count as that of sRGB, as they do in browsers.
cmsToneCurve* new_curve(int transfer) {
  constexpr std::array srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  switch (transfer) {
    case 4: return cmsBuildGamma(nullptr, 2.2);
    case 5: return cmsBuildGamma(nullptr, 2.8);
    case linear_transfer: return cmsBuildGamma(nullptr, 1);
    default: return cmsBuildParametricToneCurve(nullptr, 4, srgb.data());
  }
}

Profile profile_of(ColorCodes codes) {
  const Handle<cmsToneCurve, cmsFreeToneCurve> curve(new_curve(codes.transfer));
  const std::array curves{curve.get(), curve.get(), curve.get()};
  const cmsCIExyYTRIPLE primaries = primaries_of(codes.primaries);
  const cmsCIExyY daylight{0.3127, 0.3290, 1};
  return Profile(cmsCreateRGBProfile(&daylight, &primaries, curves.data()));
}

/// Returns what full red, green and blue of those primaries are in linear sRGB.
ToneMap::Matrix matrix_for(int primaries) {
  const Handle<void, cmsDeleteTransform> transform(cmsCreateTransform(
      profile_of({primaries, linear_transfer}).get(), TYPE_RGB_FLT,
      profile_of({1, linear_transfer}).get(), TYPE_RGB_FLT, INTENT_RELATIVE_COLORIMETRIC, 0));
  ToneMap::Matrix matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  if (transform) cmsDoTransform(transform.get(), matrix.data(), matrix.data(), 3);
  return matrix;
}

}  // namespace

ToneMap tone_map_for(ColorCodes codes) {
  return {codes.transfer == ColorCodes::pq, matrix_for(codes.primaries)};
}

ColorProfile::ColorProfile(const ImageHeader& header)
    : is_cmyk_(header.channels == Channels::cmyk) {
  const std::optional<ColorCodes>& codes = header.color_codes;
  if (codes && codes->is_hdr()) {
    tone_map_ = tone_map_for(*codes);
    return;
  }
  if (!codes && header.profile.empty()) return;
  const Profile own =
      codes ? profile_of(*codes)
            : Profile(cmsOpenProfileFromMem(header.profile.data(),
                                            static_cast<cmsUInt32Number>(header.profile.size())));
  if (!own) return;
  const Profile srgb(cmsCreate_sRGBProfile());
  transform_.reset(cmsCreateTransform(own.get(), format_of(header.channels, own.get()), srgb.get(),
                                      TYPE_RGBA_8, INTENT_PERCEPTUAL, 0));
}

void ColorProfile::to_srgb(std::span<Color> row) const {
  if (tone_map_) tone_map_->to_srgb(row);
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
