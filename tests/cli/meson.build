cli_test_needs = [suite, shell, cjson, sdl_image]
cli_test_arguments = [
  '-DPROGRAM_DIR="@0@"'.format(meson.project_build_root()),
  '-DVERSION="@0@"'.format(meson.project_version()),
]
cli_support = static_library(
  'program', 'program.c', c_args: cli_test_arguments, dependencies: cli_test_needs,
)

foreach name : [
  'audio', 'flow', 'gamepads', 'keys', 'options', 'pace', 'picker', 'replay', 'rom', 'rom_art', 'run',
  'sim',
]
  cli_test = executable(
    'test_' + name, 'test_' + name + '.c',
    c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
  )
  test(name, cli_test, suite: 'cli', depends: fifthsprite, timeout: 300)
endforeach

if z80ex.found()
  test(
    'budget',
    executable(
      'test_budget', 'test_budget.c',
      c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
    ),
    suite: 'cli', depends: [fifthsprite, budget_tool], timeout: 300,
  )
endif
