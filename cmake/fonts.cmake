# Finds the M PLUS font to embed. Each system names it differently and gives it a folder of its own,
# so whole trees are searched. Run as a script, it prints what it finds.
cmake_minimum_required(VERSION 3.25)

set(LULL_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                      $ENV{HOME}/Library/Fonts /Library/Fonts CACHE STRING "Where to look for the font")

function(lull_find_font variable weight folders description)
  if(${variable})
    return()
  endif()
  list(TRANSFORM folders APPEND "/[Mm][Pp][Ll][Uu][Ss]*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files ${patterns})
  # M PLUS 1 at that weight, then as one variable font, then its forerunner M+ 1p.
  foreach(name "mplus1-${weight}" "mplus1(.wght.|-variablefont_wght)" "mplus-?1p-${weight}")
    foreach(file IN LISTS files)
      string(TOLOWER "${file}" lower)
      if(lower MATCHES "/${name}\\.[ot]tf$")
        set(${variable} "${file}" CACHE FILEPATH "${description}" FORCE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

lull_find_font(LULL_FONT bold "${LULL_FONT_FOLDERS}" "The font to embed: bold, free to embed, with katakana")
if(NOT LULL_FONT)
  message(FATAL_ERROR "No font found. Install M PLUS (Debian, Ubuntu: fonts-mplus; Fedora: mplus-1p-fonts; "
                      "Arch's AUR: ttf-mplus-git; Homebrew: font-m-plus-1), or pass -DLULL_FONT=FILE")
endif()
cmake_path(GET LULL_FONT PARENT_PATH font_folder)
lull_find_font(LULL_TEXT_FONT medium "${font_folder}" "A lighter weight for small text")
if(NOT LULL_TEXT_FONT)
  set(LULL_TEXT_FONT ${LULL_FONT})
endif()
file(GLOB licences /usr/share/doc/fonts-mplus/copyright /usr/share/licenses/*mplus*/*)
list(POP_FRONT licences licence)
set(LULL_FONT_LICENCE "${licence}" CACHE FILEPATH "The font's licence, for packages")
message(STATUS "Fonts: ${LULL_FONT} and ${LULL_TEXT_FONT}")
