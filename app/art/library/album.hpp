// Joins sources, a dealer and the reader into an `Album`.
#pragma once

#include "app/art/library/dealer.hpp"
#include "app/art/library/source.hpp"

namespace lull::library {

struct AlbumParts {
  AlbumRequest request;
  ImageReader& reader;
  FileList& hidden;
  Warnings& warnings;
  std::function<void(const BadPicture&)> warn_of;
  Background* background;  ///< where the sources are searched
  std::vector<std::shared_ptr<Source>> sources{};
  std::shared_ptr<ShownLog> log{};  ///< null if the order must be repeatable
};

std::shared_ptr<Album> open_album(AlbumParts parts);

}  // namespace lull::library
