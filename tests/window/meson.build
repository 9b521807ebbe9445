test('layout', executable('test_layout', 'test_layout.c', dependencies: [suite, window]), suite: 'window')

# Elsewhere there is no Xvfb, and a test cannot move the player's folder.
if host_machine.system() != 'linux'
  subdir_done()
endif

# Through env, so that a missing tool fails what needs it and not the game's build.
env = find_program('env')
xvfb = ['xvfb-run', '-a', '-s', '-screen 0 800x600x24 -noreset']
stress = meson.project_source_root() / 'tests' / 'z80' / 'stress' / 'stress.json'

foreach name, runner : {'window': xvfb, 'painters': xvfb, 'shader': [], 'allocation': []}
  program = executable(
    'test_' + name, 'test_' + name + '.c',
    c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
  )
  test(name, env, args: [runner, program], suite: 'window', depends: fifthsprite, timeout: 300)
endforeach

count_frames = shared_module(
  'count_frames', 'count_frames.c',
  c_args: '-D_GNU_SOURCE', dependencies: [sdl, cc.find_library('dl', required: false)],
)
benchmark(
  'window', env, args: [xvfb, 'python3', files('bench_window.py'), fifthsprite, count_frames, stress],
  timeout: 600,
)
benchmark('tick', env, args: ['python3', files('bench_tick.py'), fifthsprite, stress], timeout: 300)
