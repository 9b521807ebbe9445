foreach name : [
  'actors', 'bullets', 'maths', 'reference', 'scripts', 'ship', 'shots', 'state', 'terrain',
]
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: play),
    suite: 'core', timeout: 300,
  )
endforeach
