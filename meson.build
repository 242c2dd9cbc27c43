project('diorama', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'werror=true', 'buildtype=release',
    'b_staticpic=false'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wformat=2', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    # Fused multiply-adds round differently, and every build must simulate the same game.
    '-ffp-contract=off',
    # Nothing reads errno or the floating-point flags after arithmetic. Results are the same.
    '-fno-math-errno', '-fno-trapping-math',
  ),
  language: 'c',
)

python = find_program('python3')

subdir('engine')

diorama = executable('diorama', 'engine/app/main.c',
  c_args: '-DDIO_VERSION="@0@"'.format(meson.project_version()),
  dependencies: app,
  install: true,
)

subdir('packaging')

if get_option('tests')
  subdir('tests')
endif
