std = "lua54"
max_line_length = 120
self = false
exclude_files = { "build*/**", ".tools/**" }

-- Scripts do not get these.
not_globals = { "io", "os", "debug", "package", "dofile", "loadfile" }

-- A hook's default does nothing with its arguments, and still has to name them.
files["scripts/diorama"] = { unused_args = false }

files["tests/bench/love"] = { std = "luajit+love", not_globals = {}, read_globals = { "io", "os", "debug" } }
