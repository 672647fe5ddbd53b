// A variable of the environment that has another value while this lives.
#pragma once

#include <cstdlib>
#include <ctime>
#include <string>

namespace lull::test {

class OwnVariable {
 public:
  OwnVariable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    set(value);
  }
  ~OwnVariable() { set(old_); }
  OwnVariable(const OwnVariable&) = delete;
  OwnVariable& operator=(const OwnVariable&) = delete;

 private:
  /// An empty value takes it away.
  void set(const std::string& value) const {
#ifdef _WIN32
    _putenv_s(name_, value.c_str());
#else
    value.empty() ? unsetenv(name_) : setenv(name_, value.c_str(), 1);
#endif
    tzset();
  }

  const char* name_;
  std::string old_;
};

}  // namespace lull::test
