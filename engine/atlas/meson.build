# Their headers count as the system's, so that our warnings and lint pass over them.
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true)
jansson = dependency('jansson', version: '>= 2.14')
zlib = dependency('zlib')

atlas = declare_dependency(
  link_with: static_library('atlas',
    'atlas.c', 'grid.c', 'inspect.c', 'json_animations.c', 'json_frames.c',
    'json_sheet.c', 'lookup.c', 'opaque.c', 'pages.c', 'picture.c', 'reloading.c', 'sheet.c',
    'stb.c',
    dependencies: [game_files, stb, jansson, zlib],
  ),
  dependencies: game_files,
)
