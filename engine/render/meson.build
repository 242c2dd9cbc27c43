render = declare_dependency(
  link_with: static_library('render',
    'batcher.c', 'batches.c', 'calls.c', 'compiled.c', 'driver_log.c',
    'letterbox.c', 'lighter.c', 'painter.c', 'palette.c', 'pane.c',
    'program.c', 'renderer.c', 'shapes.c', 'stencil.c', 'stream.c', 'target.c', 'textures.c',
    'tiler.c',
    dependencies: [scene, freetype, dependency('epoxy', include_type: 'system')],
  ),
  dependencies: scene,
)
