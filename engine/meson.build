# Each subject is a library that names the subjects it depends on.
engine_include = include_directories('.')

subdir('base')
subdir('order')
subdir('platform')
subdir('files')
subdir('atlas')
subdir('map')
subdir('scene')
subdir('motion')
subdir('render')
subdir('lua')
subdir('app')
