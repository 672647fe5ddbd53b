// Ends with status 0 if Lull's window is one that Windows keeps above the others.
#include <windows.h>

int main() {
  return (GetWindowLongW(FindWindowW(nullptr, L"Lull"), GWL_EXSTYLE) & WS_EX_TOPMOST) != 0 ? 0 : 1;
}
