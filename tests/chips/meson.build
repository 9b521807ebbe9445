foreach name : ['ay38910', 'pc98_video', 'tms9918a', 'ym2203']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', dependencies: [suite, chips]),
    suite: 'chips',
  )
endforeach
