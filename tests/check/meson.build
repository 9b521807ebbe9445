foreach name : ['limits', 'watch', 'zip']
  test(
    name, executable('test_' + name, 'test_' + name + '.c', 'zipper.c', dependencies: content_fixture),
    suite: 'check', timeout: 300,
  )
endforeach

foreach name : ['check', 'tutorial']
  test(
    name,
    executable(
      'test_' + name, 'test_' + name + '.c',
      c_args: cli_test_arguments, link_with: cli_support, dependencies: cli_test_needs,
    ),
    suite: 'check', depends: fifthsprite, timeout: 300,
  )
endforeach

# Only fuzz/run builds this, as it needs clang.
executable(
  'fuzzer', 'fuzz/fuzz.c', 'fuzz/packs.c', 'fuzz/texts.c',
  c_args: test_arguments, link_args: '-fsanitize=fuzzer', include_directories: test_includes,
  dependencies: app, build_by_default: false,
)

benchmark(
  'load',
  executable(
    'bench_load', 'bench_load.c', 'zipper.c',
    c_args: test_arguments, include_directories: test_includes, dependencies: content,
  ),
  timeout: 120,
)
