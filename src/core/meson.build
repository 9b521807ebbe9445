core = declare_dependency(
  link_with: static_library('core', 'readout.c', include_directories: sources),
  include_directories: sources,
)
