scene = declare_dependency(
  link_with: static_library('scene',
    'glsl.c', 'lights.c', 'shaders.c',
    'canvas_images.c', 'label.c', 'lettering.c',
    'canvas.c', 'keyring.c', 'look.c', 'nodes.c', 'playback.c', 'scan.c', 'scene.c', 'scenery.c',
    'sight.c', 'sprites.c', 'stances.c', 'tile_look.c', 'transform.c',
    'effect.c', 'emitters.c', 'flight.c', 'particle_cards.c', 'particles.c', 'repertoire.c',
    'drafts.c', 'marking.c', 'plain_cards.c', 'renewal.c', 'wardrobe.c',
    dependencies: [order, terrain, text],
  ),
  dependencies: [order, terrain, text],
)
