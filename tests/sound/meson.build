band = declare_dependency(
  link_with: static_library('band', 'band.c', dependencies: [content_fixture, msx]),
  dependencies: [content_fixture, msx],
)

# The first three hear the PSG's registers, where the speaker would supply the chip.
foreach name, part : {
  'mml': files('tap.c'), 'mml_errors': files('tap.c'), 'driver': files('tap.c'), 'speaker': [],
}
  test(
    name, executable('test_' + name, 'test_' + name + '.c', part, dependencies: [band, present]),
    suite: 'sound', timeout: 300,
  )
endforeach
