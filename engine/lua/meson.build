lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'],
  include_type: 'system')

scripting = declare_dependency(
  link_with: static_library('scripting',
    'arguments.c', 'bind_files.c', 'bind_keys.c', 'bind_movers.c', 'bind_nodes.c', 'bind_run.c',
    'bind_sprites.c', 'bind_stage.c', 'bind_world.c', 'errors.c', 'framework.c', 'heap.c',
    'names.c', 'objects.c', 'pairs.c', 'random.c', 'sandbox.c', 'script.c', 'sort.c',
    dependencies: [lua, motion, platform],
  ),
  dependencies: [motion, platform],
)
