terrain = declare_dependency(
  link_with: static_library('terrain',
    'block.c', 'cover.c', 'patch.c', 'polygon.c', 'quarry.c', 'terrain.c',
    dependencies: map,
  ),
  dependencies: map,
)
