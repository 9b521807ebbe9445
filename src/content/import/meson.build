import_sources = files(
  'colour.c', 'ink.c', 'mosaic.c', 'paint.c', 'png.c', 'recording.c',
  'tiled.c', 'tiled_cells.c', 'tiled_objects.c', 'tiled_sets.c', 'tiled_values.c',
)
import_needs = [zlib]
