// The modes that nobody works in: saver, kiosk, and drawing for a host.
#pragma once

#include "app/overlay/notices.hpp"
#include "app/run/main_loop.hpp"
#include "engine/rules/exit_policy.hpp"

namespace lull {

/// Takes no input: as it stands, the mode for a host's window.
class UnattendedMode : public Mode {
 public:
  UnattendedMode(MainLoop& player, Services services);

  void handle(const Input& /*input*/, Nanos /*now*/) override {}
  void close_requested() override { player_->quit(); }
  bool update(Nanos now) override;
  void draw_over(DrawList& list, Nanos now) override;

 protected:
  MainLoop& player() const { return *player_; }

 private:
  MainLoop* player_;
  Warnings* warnings_;
  Notices notices_;
  std::optional<Nanos> still_since_;
};

class SaverMode final : public UnattendedMode {
 public:
  SaverMode(MainLoop& player, Services services);
  ~SaverMode() override;

  void begin() override;
  void handle(const Input& input, Nanos now) override;

  void presented(Nanos now) override;

 private:
  std::optional<ExitPolicy> policy_;
  bool old_key_held_ = true;
};

class KioskMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void close_requested() override {}

  void begin() override;
  void handle(const Input& input, Nanos now) override;
};

}  // namespace lull
