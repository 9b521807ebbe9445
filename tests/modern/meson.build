foreach name : ['modern', 'modern_paint']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [play, present]),
    suite: 'modern', timeout: 300,
  )
endforeach

test(
  'loop',
  executable(
    'test_loop', 'test_loop.c',
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc', dependencies: [suite, app],
  ),
  suite: 'modern', timeout: 300,
)
