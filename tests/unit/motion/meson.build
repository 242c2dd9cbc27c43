foreach name : ['bins', 'step', 'trail']
  test('motion_' + name,
    executable('test_motion_' + name, 'test_' + name + '.c', name == 'bins' ? [] : 'world.c',
      dependencies: [unit, motion],
    ),
    timeout: 120,
  )
endforeach
