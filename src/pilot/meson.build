pilot = declare_dependency(
  link_with: static_library('pilot', 'forecast.c', 'pilot.c', 'search.c', dependencies: core),
  dependencies: core,
)
