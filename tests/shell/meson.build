# Elsewhere there is no Xvfb, and a test cannot move the player's folder.
if host_machine.system() != 'linux'
  subdir_done()
endif

foreach name, runner : {'store': [], 'menus': [], 'time': [], 'journey': xvfb}
  program = executable(
    'test_' + name, 'test_' + name + '.c', 'rig.c',
    c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
  )
  test(name, env, args: [runner, program], suite: 'shell', depends: fifthsprite, timeout: 300)
endforeach

benchmark('seek', executable('bench_seek', 'bench_seek.c', dependencies: app, c_args: test_arguments))
