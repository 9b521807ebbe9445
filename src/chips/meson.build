chips = declare_dependency(
  link_with: static_library('chips', 'pc98_video.c', 'tms9918a.c', include_directories: sources),
  include_directories: sources,
)
