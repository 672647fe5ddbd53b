// The child process in which a user's script runs.
#pragma once

namespace lull::script {

/// Answers the requests on standard input until that ends.
void serve_parent();

}  // namespace lull::script
