cmocka = dependency('cmocka', required: false, disabler: true)

subdir('unit')
subdir('fuzz')

executable('drive', 'e2e/drive.c', dependencies: [app, sdl, dependency('epoxy', include_type: 'system')])
executable('rogue', 'e2e/rogue.c', dependencies: [enet, net])
