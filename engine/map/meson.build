map = declare_dependency(
  link_with: static_library('map',
    'build.c', 'cells.c', 'flights.c', 'form.c', 'lattice.c', 'map.c', 'outlines.c', 'shelf.c',
    'stance.c', 'survey.c',
    dependencies: atlas,
  ),
  dependencies: atlas,
)
