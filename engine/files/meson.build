game_files = declare_dependency(
  link_with: static_library('files',
    'addresses.c', 'archive.c', 'files.c', 'mods.c', 'path.c', 'source.c', 'spellings.c', 'stack.c',
    'copying.c', 'packing.c', 'walk.c', 'zips.c',
    dependencies: [
      disk,
      dependency('harfbuzz', include_type: 'system'),
      dependency('libzip', version: '>= 1.7', include_type: 'system'),
    ],
  ),
  dependencies: disk,
)
