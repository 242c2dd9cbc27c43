foreach name : ['routes', 'fields']
  test('paths_' + name,
    executable('test_paths_' + name, 'test_' + name + '.c', 'worlds.c', dependencies: [unit, paths]),
    timeout: 300,
  )
endforeach
