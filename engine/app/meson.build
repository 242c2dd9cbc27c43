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
  'framework': [root / 'scripts/diorama', precompiling],
  'sample': [root / 'scripts/games/arena'],
  'starter': [root / 'scripts/games/starter'],
  'crossing': [root / 'scripts/games/crossing'],
  'hopper': [root / 'scripts/games/hopper'],
  'assets': [root / 'assets', 'font=' + font],
}
  bundles += custom_target(name + '_bundle',
    output: name + '_bundle.c',
    depfile: name + '_bundle.d',
    command: [python, files(root / 'tools/embed.py'), 'dio_@0@_bundle'.format(name), '@OUTPUT@',
              '@DEPFILE@', sources],
  )
endforeach

editor = custom_target('editor_files',
  output: ['luarc.json', 'diorama.lua', 'test.lua'],
  depfile: 'editor_files.d',
  command: [python, '-B', '-m', 'tools.interface.definitions', root / 'scripts/diorama', '@DEPFILE@',
            '@OUTPUT@'],
  env: {'PYTHONPATH': root},
)
bundles += custom_target('editor_bundle',
  input: editor,
  output: 'editor_bundle.c',
  depfile: 'editor_bundle.d',
  command: [python, files(root / 'tools/embed.py'), 'dio_editor_bundle', '@OUTPUT@', '@DEPFILE@',
            '.luarc.json=@INPUT0@', '.diorama/diorama.lua=@INPUT1@', '.diorama/test.lua=@INPUT2@'],
)

app = declare_dependency(
  link_with: static_library('app',
    'display.c', 'exhibit.c', 'explain.c', 'game.c', 'loading.c',
    'check.c', 'examiner.c', 'pack.c', 'shipped.c',
    'options.c', 'overlay.c', 'pacer.c', 'panel.c',
    'assets.c', 'commands.c', 'help.c', 'reloader.c',
    'netplay.c', 'status.c',
    'recorder.c', 'replay.c', 'replayer.c',
    'album.c', 'starter.c', 'tester.c', 'trial.c',
    'dev/batches.c', 'dev/collision.c', 'dev/console.c', 'dev/costs.c', 'dev/desk.c', 'dev/editor.c',
    'dev/inspector.c', 'dev/keys.c', 'dev/tools.c', 'dev/ways.c',
    'portrait.c', 'relief.c', 'run.c', 'run_reload.c', 'run_start.c', 'stats.c', 'viewer.c', 'views.c', bundles,
    c_args: '-DDIO_VERSION="@0@"'.format(meson.project_version()),
    dependencies: [scripting, render, jansson],
  ),
  dependencies: [scripting, render],
)
