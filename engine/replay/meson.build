replay = declare_dependency(
  link_with: static_library('replay', 'entry.c', 'hashes.c', 'reader.c', 'writer.c',
    dependencies: [motion, platform, zlib],
  ),
  dependencies: [motion, platform],
)
