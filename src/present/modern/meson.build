modern_sources = files(
  'cast.c', 'fire.c', 'frame.c', 'image.c', 'light.c', 'modern.c', 'moment.c', 'panorama.c',
  'particles.c', 'retouch.c', 'scenery.c', 'specials.c', 'vulcan.c',
)
