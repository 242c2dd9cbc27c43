unit = declare_dependency(include_directories: '.', dependencies: cmocka)

subdir('base')
subdir('order')
subdir('atlas')
subdir('map')
subdir('motion')
subdir('app')
subdir('paths')
