game_folder = declare_dependency(
  link_with: static_library('game_folder', 'game_folder.c', dependencies: [unit, atlas]),
  dependencies: [unit, atlas, stb, zlib],
)

foreach subject : ['atlas', 'files', 'picture', 'sheet']
  program = 'test_' + subject
  test(subject, executable(program, program + '.c', dependencies: game_folder), timeout: 120)
endforeach
