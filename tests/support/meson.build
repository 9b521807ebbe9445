test_arguments = [
  '-DDATA_DIR="@0@"'.format(data_dir),
  '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DSCRATCH_DIR="@0@"'.format(meson.current_build_dir()),
]
test_includes = [sources, include_directories('..')]

suite = declare_dependency(
  link_with: static_library(
    'suite', 'suite.c', 'scratch.c', 'listen.c',
    c_args: test_arguments, include_directories: test_includes, dependencies: check,
  ),
  compile_args: test_arguments,
  include_directories: test_includes,
  dependencies: [check, libm],
)

play = declare_dependency(
  link_with: static_library('play', 'play.c', dependencies: [suite, content]),
  dependencies: [suite, content],
)
