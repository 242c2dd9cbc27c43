render = declare_dependency(
  link_with: static_library('render',
    'batcher.c', 'letterbox.c', 'painter.c', 'palette.c', 'pane.c', 'renderer.c', 'shader.c',
    'stream.c', 'shapes.c', 'stencil.c', 'textures.c', 'tiler.c',
    dependencies: [scene, freetype, dependency('epoxy', include_type: 'system')],
  ),
  dependencies: scene,
)
