test('base', executable('test_base', 'test_base.c', dependencies: [unit, base]))

# The second takes the way that processors without SSE do.
foreach name, arguments : {'lanes': [], 'portable_lanes': ['-DDIO_PORTABLE_LANES']}
  test(name, executable('test_' + name, 'test_lanes.c', c_args: arguments, dependencies: [unit, base]))
endforeach
