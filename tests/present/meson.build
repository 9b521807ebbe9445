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

wrap = cc.get_supported_link_arguments('-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc')
foreach name : ['comfort', 'msx_displays', 'pc98_effects']
  test(
    name,
    executable(
      'test_' + name, 'test_' + name + '.c', 'monitor.c', dependencies: [play, present],
      c_args: wrap.length() > 0 ? '-DCOUNT_ALLOCATIONS' : [], link_args: wrap,
    ),
    suite: 'present', timeout: 600,
  )
endforeach

benchmark(
  'displays',
  executable('bench_displays', 'bench_displays.c', c_args: test_arguments, dependencies: present),
  timeout: 120,
)
