scene = declare_dependency(
  link_with: static_library('scene',
    'canvas.c', 'keyring.c', 'look.c', 'nodes.c', 'playback.c', 'scene.c', 'sight.c',
    'sprites.c', 'transform.c',
    dependencies: [order, terrain],
  ),
  dependencies: [order, terrain],
)
