chips = declare_dependency(
  link_with: static_library(
    'chips', 'ay38910.c', 'pc98_video.c', 'raster.c', 'tms9918a.c', 'v9938.c', 'ym2203.c',
    include_directories: sources, dependencies: libm,
  ),
  include_directories: sources,
  dependencies: libm,
)
