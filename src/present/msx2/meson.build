msx2_sources = files(
  'canvas.c', 'cast.c', 'costume.c', 'figure.c', 'msx2.c', 'palette.c', 'scenery.c', 'stencil.c',
  'vram.c', 'words.c',
)
