order_support = declare_dependency(
  link_with: static_library('order_support',
    'large_scenes.c', 'oracle.c', 'scenes.c',
    dependencies: order,
  ),
  dependencies: order,
)

foreach name : ['rule', 'sorter', 'promises', 'work', 'memory', 'cycles']
  test('order_' + name,
    executable('test_order_' + name, 'test_' + name + '.c', dependencies: [unit, order_support]),
    timeout: 300,
  )
endforeach

executable('bench_order', 'bench_order.c', dependencies: order_support)
