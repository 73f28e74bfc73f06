# Writes FILES to OUTPUT as `{"name", "text"},` initializers. Comments mark
# where each text begins and ends, for `clove-run --print-opencl`.
set(table "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME_WE)
  file(READ "${path}" text)
  # Comments and the padding of macros would be a tenth of the library's size.
  string(REGEX REPLACE "\n *//[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE " +\\\\\n" " \\\\\n" text "${text}")
  set(text "// begin ${name}.cl\n${text}// end ${name}.cl\n")
  string(APPEND table "{\"${name}\", R\"clove_kernel(${text})clove_kernel\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${table}")
