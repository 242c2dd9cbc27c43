enet = dependency('libenet', version: '>= 1.3.15', include_type: 'system')
sodium = dependency('libsodium', version: '>= 1.0.18', include_type: 'system')

net = declare_dependency(
  link_with: static_library('net',
    'address.c',
    'catalog.c',
    'cipher.c',
    'connection.c',
    'handshake.c',
    'identity.c',
    'network.c',
    'opening.c',
    'relay.c',
    'revision.c',
    'sieve.c',
    'station.c',
    'status.c',
    'talk.c',
    'terms.c',
    'weather.c',
    'words.c',
    c_args: '-DDIO_VERSION="@0@"'.format(meson.project_version()),
    dependencies: [enet, map, sdl, sodium, store],
  ),
  dependencies: [map, sodium, store],
)
