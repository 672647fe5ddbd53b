#include "app/overlay/file_check.hpp"

namespace lull {

FileCheck FileCheck::of(const Settings& edits, const Schema& schema, AssetCache& assets,
                        Background& background) {
  Settings files = edits;
  std::erase_if(files, [&](const auto& edit) {
    return !schema.named(edit.first).is_file() || edit.second.empty();
  });
  if (files.empty()) return {};
  return {edits, background.run([files, &schema, &assets]() -> std::optional<Fault> {
            for (const auto& [name, path] : files) {
              try {
                assets.admit(schema.named(name), path);
              } catch (const std::exception& refusal) {
                return Fault{name, refusal.what()};
              }
            }
            return std::nullopt;
          })};
}

}  // namespace lull
