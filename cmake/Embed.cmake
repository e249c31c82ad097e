# Run with -P: writes the FILES as strings in the C file TABLE.
set(source "#include \"contest/package/embedded.h\"\n\nconst embedded_file embedded_files[] = {\n")
foreach(path IN LISTS FILES)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND source "    {\"${path}\", \"${bytes}\"},\n")
endforeach()
file(WRITE "${TABLE}" "${source}    {0, 0},\n};\n")
