foreach name : ['behaviours', 'catalogue', 'recordings']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [content_fixture, play, app]),
    suite: 'import', timeout: 300,
  )
endforeach
