foreach name : ['gallery', 'inspector', 'workshop']
  test(
    name,
    executable(
      'test_' + name, 'test_' + name + '.c', 'desk.c',
      c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
    ),
    suite: 'panel', depends: fifthsprite, timeout: 300,
  )
endforeach
