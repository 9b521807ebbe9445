content_fixture = declare_dependency(
  link_with: static_library('content_fixture', 'fixture.c', dependencies: [suite, content]),
  dependencies: [suite, content, zlib],
)

foreach name : ['arms', 'assembler', 'script_errors', 'files', 'json', 'level', 'art', 'export', 'stow']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: content_fixture),
    suite: 'content', timeout: 300,
  )
endforeach
