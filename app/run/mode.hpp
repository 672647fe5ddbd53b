// What input means in a run, and what is drawn over its scenes.
#pragma once

#include "app/backend/backend.hpp"

namespace lull {

class Mode {
 public:
  virtual ~Mode() = default;

  /// Its windows have come to the front: for the first time, anew, or from under another run's.
  virtual void begin(Nanos /*now*/) {}
  /// Positions are in logical pixels.
  virtual void handle(const Input& input, Nanos now) = 0;
  /// The window manager asked to close a window.
  virtual void close_requested() = 0;

  /// Once in each turn of the loop. True asks for frames even while the scene is paused.
  virtual bool update(Nanos now) = 0;
  /// The latest time for the next such turn. There is one each second anyway.
  virtual Nanos next_update() const { return Nanos::max(); }
  virtual Needs needs() const = 0;

  /// On the first screen.
  virtual void draw_over(DrawList& /*list*/, Nanos /*now*/) {}
  /// A frame has gone to a window. It is black while the scene is being made.
  virtual void presented(Nanos /*now*/) {}
};

}  // namespace lull
