store = declare_dependency(
  link_with: static_library('store', 'envelope.c', 'names.c', 'store.c',
    dependencies: [game_files, platform, zlib],
  ),
  dependencies: [game_files, platform],
)
