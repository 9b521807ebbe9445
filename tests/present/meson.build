foreach name : ['hud_art', 'pc98_field', 'pc98_fire', 'pc98_hud']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'scene.c', dependencies: [suite, present]),
    suite: 'present', timeout: 120,
  )
endforeach

foreach name : ['both_displays', 'drawn_hits']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [play, present]),
    suite: 'present', timeout: 300,
  )
endforeach

benchmark(
  'displays',
  executable('bench_displays', 'bench_displays.c', c_args: test_arguments, dependencies: present),
  timeout: 120,
)
