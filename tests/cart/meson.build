# Without SDCC these would judge the prebuilt engine, which is only refreshed now and then.
if not sdcc.found() or host_machine.system() != 'linux'
  subdir_done()
endif

psg_writes = executable('psg_writes', 'psg_writes.c', dependencies: app)
python = find_program('python3').full_path()
foreach name : ['machines', 'shell', 'stages']
  # Through env, so that a missing xvfb-run fails these tests and not the game's build.
  test(
    'cart ' + name, find_program('env'), suite: 'cart',
    args: [name == 'shell' ? ['xvfb-run', '-a'] : [], python, '-B', '-m', 'unittest', 'test_' + name],
    env: {'FIFTHSPRITE': fifthsprite.full_path(), 'PSG_WRITES': psg_writes.full_path()},
    workdir: meson.current_source_dir(), depends: [fifthsprite, psg_writes], timeout: 300,
  )
endforeach
