disk = declare_dependency(
  link_with: static_library('disk', 'disk.c', dependencies: base),
  dependencies: base,
)

sdl = dependency('sdl2', version: '>= 2.0.22', include_type: 'system')

platform = declare_dependency(
  link_with: static_library('platform',
    'clock.c', 'controls.c', 'durable.c', 'events.c', 'interrupt.c', 'speaker.c', 'window.c',
    'scratch.c',
    'progress.c', 'worker.c',
    'watch.c', 'watchdog.c',
    dependencies: [disk, sdl, dependency('threads')],
  ),
  dependencies: base,
)
