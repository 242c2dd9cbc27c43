expat = dependency('expat', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')

formats = declare_dependency(
  link_with: static_library('formats',
    'base64.c', 'cell_text.c', 'json.c', 'unpacker.c', 'xml.c',
    dependencies: [map, expat, jansson, zlib, zstd],
  ),
  dependencies: [map, jansson],
)
