// Caches the sprites of `lull.text`, so that a script can ask for the same text in every frame.
#pragma once

#include <map>
#include <unordered_map>

#include "app/art/text/typesetter.hpp"
#include "app/script/folder.hpp"
#include "app/script/sprites.hpp"

namespace lull::script {

struct TextRequest {
  std::string_view words;
  double size = 0;
  Weight weight = Weight::regular;
  std::string_view font{};  ///< a file in the scene's folder, or empty for the built-in font
};

class TextSprites {
 public:
  /// Returns null if the sprite is not in the cache.
  std::shared_ptr<ScriptSprite> find(const TextRequest& request);
  void keep(const TextRequest& request, std::shared_ptr<ScriptSprite> sprite);
  /// Throws BadInput if the font can't be used. This object must outlive the recipe.
  Recipe recipe(const TextRequest& request, const Folder& folder, double scale);

  /// Call this between frames. Once enough new text has been added since the last clean-up, it
  /// drops the sprites that have not been asked for in that time.
  void age();
  void clear();

 private:
  using Generation = std::unordered_map<std::string, std::shared_ptr<ScriptSprite>>;

  Face* font(const TextRequest& request, const Folder& folder);

  Typesetter typesetter_;
  std::map<std::pair<fs::path, Weight>, std::shared_ptr<Face>> fonts_;
  Generation young_;
  Generation old_;
  std::size_t added_bytes_ = 0;
};

}  // namespace lull::script
