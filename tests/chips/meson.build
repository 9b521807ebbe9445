foreach name : ['ay38910', 'pc98_video', 'tms9918a', 'v9938', 'ym2203']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: [suite, chips]),
    suite: 'chips',
  )
endforeach

if host_machine.system() == 'linux'
  scan_vdp = executable('scan_vdp', 'scan_vdp.c', dependencies: chips)
  # Through env, so that a missing xvfb-run fails this test and not the game's build.
  test(
    'chips against openMSX', find_program('env'), suite: 'chips',
    args: ['xvfb-run', '-a', 'python3', '-B', '-m', 'unittest', 'test_openmsx'],
    env: {'SCAN_VDP': scan_vdp.full_path(), 'PYTHONPATH': meson.current_source_dir() / '..' / 'cart'},
    workdir: meson.current_source_dir(), depends: scan_vdp, timeout: 300,
  )
endif
