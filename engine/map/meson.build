map = declare_dependency(
  link_with: static_library('map',
    'cells.c',
    dependencies: atlas,
  ),
  dependencies: atlas,
)
