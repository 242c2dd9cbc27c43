game_files = declare_dependency(
  link_with: static_library('files',
    'files.c', 'path.c', 'source.c', 'spellings.c',
    dependencies: disk,
  ),
  dependencies: disk,
)
