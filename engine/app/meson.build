fs = import('fs')
root = meson.project_source_root()

font = get_option('font')
foreach candidate : [
  '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf',
  '/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf',
  '/usr/share/fonts/dejavu/DejaVuSans.ttf',
  '/usr/share/fonts/TTF/DejaVuSans.ttf',
]
  if font == '' and fs.is_file(candidate)
    font = candidate
  endif
endforeach
if font == ''
  error('DejaVu Sans was not found: install it (fonts-dejavu-core), or name a font with -Dfont=FILE')
endif

bundles = []
foreach name, sources : {
  'framework': [root / 'scripts/diorama'],
  'sample': [root / 'scripts/games/arena'],
  'assets': [root / 'assets', 'font=' + font],
}
  bundles += custom_target(name + '_bundle',
    output: name + '_bundle.c',
    depfile: name + '_bundle.d',
    command: [python, files(root / 'tools/embed.py'), 'dio_@0@_bundle'.format(name), '@OUTPUT@',
              '@DEPFILE@', sources],
  )
endforeach

app = declare_dependency(
  link_with: static_library('app',
    'display.c', 'exhibit.c', 'explain.c', 'game.c', 'loading.c',
    'options.c', 'overlay.c', 'pacer.c', 'panel.c',
    'assets.c', 'commands.c', 'reloader.c',
    'netplay.c', 'status.c',
    'recorder.c', 'replay.c', 'replayer.c',
    'portrait.c', 'relief.c', 'run.c', 'stats.c', 'viewer.c', 'views.c', bundles,
    c_args: '-DDIO_VERSION="@0@"'.format(meson.project_version()),
    dependencies: [scripting, render, jansson],
  ),
  dependencies: [scripting, render],
)
