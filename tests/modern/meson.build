foreach name, needs : {'modern': present, 'modern_paint': present, 'loop': app}
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [play, needs]),
    suite: 'modern', timeout: 300,
  )
endforeach

benchmark(
  'modern',
  executable('bench_modern', 'bench_modern.c', c_args: test_arguments, dependencies: app),
  timeout: 300,
)
