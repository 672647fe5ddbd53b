// Stands in for Windows' screensaver dialog. It opens a window and prints its number; then for each
// line of input it prints the size of the window's child, and at the end of input it closes.
#include <windows.h>

#include <atomic>
#include <cstdio>
#include <thread>

int main() {
  HWND window = CreateWindowExW(0, L"STATIC", L"Host", WS_POPUP | WS_VISIBLE, 50, 50, 152, 112,
                                nullptr, nullptr, nullptr, nullptr);
  std::printf("%llu\n", reinterpret_cast<UINT_PTR>(window));
  std::fflush(stdout);
  std::atomic<bool> open = true;
  std::thread reader([&] {
    while (std::getchar() != EOF) {
      RECT child{};
      GetClientRect(GetWindow(window, GW_CHILD), &child);
      std::printf("%ldx%ld\n", child.right, child.bottom);
      std::fflush(stdout);
    }
    open = false;
  });
  for (MSG message; open; Sleep(10)) {
    while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0) DispatchMessageW(&message);
  }
  DestroyWindow(window);
  reader.join();
}
