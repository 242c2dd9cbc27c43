vorbisfile = dependency('vorbisfile', include_type: 'system')
mpg123 = dependency('libmpg123', version: '>= 1.27', include_type: 'system')

audio = declare_dependency(
  link_with: static_library('audio',
    'audio.c', 'clips.c', 'decoder.c', 'ears.c', 'feed.c', 'limiter.c', 'mixer.c',
    'mp3.c', 'music.c', 'resampler.c', 'shots.c', 'sounders.c', 'voices.c',
    'volumes.c', 'vorbis.c', 'wav.c',
    dependencies: [scene, platform, sdl, vorbisfile, mpg123],
  ),
  dependencies: [scene, platform],
)
