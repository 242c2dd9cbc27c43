# Each target is built for libFuzzer by `./dev fuzz`, and otherwise as a test that replays its seeds.
here = meson.current_source_dir()

sources = [here / 'game', 'art/hero.json=' + here / 'seeds/sheets/aseprite.json']
foreach seed : [
  'xml.tmx', 'tileset.tsx', 'template.tx', 'json.tmj', 'tileset.tsj', 'template.tj',
  'classes.tiled-project', 'project.ldtk', 'apart.ldtkl',
]
  sources += 'levels/@0@=@1@'.format(seed, here / 'seeds/levels' / seed)
endforeach

fixture_bundle = custom_target('fixture_bundle',
  output: 'fixture_bundle.c',
  depfile: 'fixture_bundle.d',
  command: [python, files(root / 'tools/embed.py'), 'fuzz_game_bundle', '@OUTPUT@', '@DEPFILE@', sources],
)

fixture = declare_dependency(
  link_with: static_library('fixture', 'driver.c', 'fixture.c', fixture_bundle,
    c_args: ['-DFORMATS_GAME="@0@"'.format(root / 'tests/fixtures/formats/game'),
             get_option('libfuzzer') ? '-DFUZZ_COUNT_LINES' : []],
    dependencies: [app, lua],
  ),
  dependencies: [app, lua],
)

foreach target : ['levels', 'messages', 'packets', 'paths', 'replays', 'saves', 'sheets', 'urls']
  program = 'fuzz_' + target
  needs = target == 'packets' ? [fixture, enet, talking_pair] : [fixture]
  if get_option('libfuzzer')
    executable(program, target + '.c', 'libfuzzer.c', dependencies: needs, link_args: '-fsanitize=fuzzer')
  endif
  test(program, executable('replay_' + target, target + '.c', 'replay.c',
    c_args: '-DSEEDS="@0@"'.format(here / 'seeds' / target),
    dependencies: [needs, unit],
  ))
endforeach
