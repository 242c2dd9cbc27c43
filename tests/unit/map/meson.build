foreach subject : ['geometry', 'terrain']
  program = 'test_map_' + subject
  test('map_' + subject, executable(program, 'test_' + subject + '.c', dependencies: [unit, terrain]))
endforeach
