freetype = dependency('freetype2', include_type: 'system')
harfbuzz = dependency('harfbuzz', version: '>= 2.0', include_type: 'system')
fribidi = dependency('fribidi', version: '>= 1.0', include_type: 'system')
unibreak = dependency('libunibreak', include_type: 'system')

text = declare_dependency(
  link_with: static_library('text',
    'caret.c', 'face.c', 'fonts.c', 'galley.c', 'glyphs.c', 'paragraph.c', 'raster.c', 'shaper.c',
    'typesetter.c',
    dependencies: [atlas, freetype, harfbuzz, fribidi, unibreak],
  ),
  dependencies: atlas,
)
