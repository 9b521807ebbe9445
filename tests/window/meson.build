window_test = executable(
  'test_window', 'test_window.c',
  c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
)
if host_machine.system() == 'linux'
  # Through env, so that a missing xvfb-run fails this test and not the game's build.
  test(
    'window', find_program('env'), suite: 'window',
    args: ['xvfb-run', '-a', '-s', '-screen 0 800x600x24 -noreset', window_test],
    depends: fifthsprite, timeout: 300,
  )
endif
