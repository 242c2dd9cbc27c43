foreach name : ['bins', 'step']
  test('motion_' + name,
    executable('test_motion_' + name, 'test_' + name + '.c', dependencies: [unit, motion]),
    timeout: 120,
  )
endforeach
