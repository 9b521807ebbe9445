msx_convert = declare_dependency(
  link_with: static_library(
    'msx_convert', 'convert.c', 'cut.c', 'fire_tiles.c', 'shelf.c', 'stow.c',
    include_directories: sources,
  ),
  include_directories: sources,
)
