pilot = declare_dependency(
  link_with: static_library(
    'pilot', 'forecast.c', 'human.c', 'pilot.c', 'search.c', dependencies: core,
  ),
  dependencies: core,
)
