// The one library of the user's pictures, for the photos and for the badge.
#pragma once

#include "app/art/library/shown_log.hpp"
#include "app/art/library/source.hpp"

namespace lull::library {

class Library final : public PictureLibrary {
 public:
  Library(ImageReader& reader, Warnings& warnings);

  std::shared_ptr<Album> open(const AlbumRequest& request, Background& background) override;
  std::optional<std::vector<PictureFile>> list(const std::string& folder,
                                               PictureOrder order) override {
    return list(folder, order, false);
  }
  std::optional<std::vector<PictureFile>> list(const std::string& folder, PictureOrder order,
                                               bool takes_clips);

  /// Leaves the photos out from now on, in every process, or lets them back in. Throws if that
  /// can't be written down.
  void set_hidden(const std::vector<Photo>& photos, bool is_hidden);
  /// They have only their paths and stamps.
  std::vector<Photo> hidden_photos();

  /// For a thumbnail: from now on albums look only at their first few files, and only briefly.
  void only_glance(Background& background) { glances_in_ = &background; }

  /// Forgets the folders that no album has used for a while. Call it now and then.
  void tidy();

 private:
  struct KeptSource {
    std::shared_ptr<Source> source;
    Nanos last_used{};
  };

  std::shared_ptr<Source> source_for(const SourceRequest& request);
  std::shared_ptr<ShownLog> log_for(const std::vector<std::string>& roots, PictureOrder order);
  /// Warns of only the first few files for each reason, since a library may have thousands.
  void warn_of(const BadPicture& error);

  ImageReader& reader_;
  Warnings& warnings_;
  FileList hidden_;
  Background* glances_in_ = nullptr;
  std::mutex mutex_;
  /// Monitors share these, and a playlist finds them again in its next round.
  std::map<SourceRequest, KeptSource> sources_;
  std::map<std::uint64_t, std::shared_ptr<ShownLog>> logs_;
  std::map<std::string, int> warnings_by_reason_;
};

}  // namespace lull::library
