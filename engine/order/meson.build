order = declare_dependency(
  link_with: static_library('order',
    'curve.c', 'cycles.c', 'fallback.c', 'graph.c', 'ground.c', 'index.c', 'keys.c', 'lineup.c',
    'clear.c', 'radix.c', 'rows.c', 'rule.c', 'sorter.c', 'tree.c', 'walk.c',
    dependencies: base,
  ),
  dependencies: base,
)
