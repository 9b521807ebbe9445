studio = static_library('studio', 'studio.c', dependencies: [play, present])
foreach name : ['msx_convert', 'msx_sprites', 'msx_tiles']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', link_with: studio, dependencies: [play, present]),
    suite: 'msx', timeout: 300,
  )
endforeach
