foreach name : [
  'actors', 'bullets', 'maths', 'reference', 'scripts', 'ship', 'shots', 'state', 'terrain',
]
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: play),
    suite: 'core', timeout: 300,
  )
endforeach

firing_range = static_library('range', 'range.c', dependencies: play)
foreach name : ['arsenal', 'balance', 'course', 'depth', 'manual', 'weapons']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', link_with: firing_range, dependencies: play),
    suite: 'core', timeout: 300,
  )
endforeach
