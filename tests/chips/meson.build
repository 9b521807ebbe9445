foreach name : ['pc98_video', 'tms9918a']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: [suite, chips]),
    suite: 'chips',
  )
endforeach
