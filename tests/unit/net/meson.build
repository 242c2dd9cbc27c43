talking_pair = declare_dependency(sources: files('pair.c'), include_directories: '.', dependencies: net)

foreach name : ['network', 'sieve', 'talk']
  test(name, executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [unit, enet, talking_pair]))
endforeach

test('courses', executable('test_courses', 'test_courses.c', dependencies: [unit, net]))
test('scripts_side', executable('test_scripts_side', 'test_scripts_side.c', dependencies: [unit, app, lua]))
