generate = declare_dependency(
  link_with: static_library('generate',
    'enemies.c',
    'generate.c',
    'ground.c',
    'lanes.c',
    'piece.c',
    'scenery.c',
    dependencies: terrain,
  ),
  dependencies: terrain,
)
