// Stands in for ffmpeg, and notes in console.txt whether Windows gave it a console window.
#include <windows.h>

#include <fstream>

int main() { std::ofstream("console.txt") << (GetConsoleWindow() != nullptr ? "window" : "none"); }
