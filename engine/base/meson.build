libm = cc.find_library('m', required: false)

base = declare_dependency(
  link_with: static_library('base',
    'error.c', 'memory.c', 'random.c', 'slots.c', 'suggest.c', 'utf8.c',
    include_directories: engine_include,
  ),
  include_directories: engine_include,
  dependencies: libm,
)
