# Writes FILES to OUTPUT as `{"name", "text"},` initializers.
set(table "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME_WE)
  file(READ "${path}" text)
  string(APPEND table "{\"${name}\", R\"clove_kernel(${text})clove_kernel\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${table}")
