# Builds files into the program. Included, it defines lull_embed; run as a script, it converts one file.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} bytes HEX)
  file(SIZE ${INPUT} size)
  # Eight bytes to a number compile many times faster than one. Every target is little-endian.
  string(APPEND bytes 00000000000000)
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${bytes}")
  string(FIND "${words}" "\n" end REVERSE)
  string(SUBSTRING "${words}" 0 ${end} words)
  file(WRITE ${OUTPUT} "extern const unsigned long long ${SYMBOL}_size = ${size};\n"
                       "extern const unsigned long long ${SYMBOL}[] = {\n${words}};\n")
  return()
endif()

# lull_embed(target name file [name file ...]) makes a library that defines lull::embedded_files().
function(lull_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  while(ARGN)
    list(POP_FRONT ARGN name file)
    string(MAKE_C_IDENTIFIER "lull_${name}" symbol)
    add_custom_command(
      OUTPUT ${folder}/${symbol}.cpp DEPENDS ${file} COMMENT "Embedding ${name}" VERBATIM
      COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${folder}/${symbol}.cpp -DSYMBOL=${symbol}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    list(APPEND sources ${folder}/${symbol}.cpp)
    string(APPEND declarations "extern const unsigned long long ${symbol}[], ${symbol}_size;\n")
    string(APPEND entries "    {\"${name}\", {reinterpret_cast<const char*>(${symbol}), std::size_t(${symbol}_size)}},\n")
  endwhile()
  file(CONFIGURE OUTPUT ${folder}/index.cpp CONTENT [[
#include "app/base/embedded.hpp"
${declarations}
std::span<const lull::EmbeddedFile> lull::embedded_files() {
  static const EmbeddedFile all[] = {
${entries}  };
  return all;
}
]])
  add_library(${target} STATIC ${folder}/index.cpp ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()
