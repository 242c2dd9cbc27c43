motion = declare_dependency(
  link_with: static_library('motion',
    'above.c', 'bearing.c', 'bins.c', 'body.c', 'contacts.c', 'crowd.c', 'disguise.c', 'drift.c',
    'escape.c', 'flat.c', 'jams.c', 'move.c', 'movers.c', 'overlaps.c', 'queries.c', 'rays.c',
    'relief.c', 'side.c', 'step.c', 'sweep.c', 'trail.c',
    dependencies: scene,
  ),
  dependencies: scene,
)
