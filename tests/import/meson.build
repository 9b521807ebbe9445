foreach name : ['behaviours', 'catalogue']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [content_fixture, play, pilot]),
    suite: 'import', timeout: 300,
  )
endforeach
