foreach name : ['hud_art', 'pc98_field', 'pc98_hud']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'scene.c', dependencies: [suite, present]),
    suite: 'present', timeout: 120,
  )
endforeach

benchmark(
  'displays',
  executable('bench_displays', 'bench_displays.c', c_args: test_arguments, dependencies: present),
  timeout: 120,
)
