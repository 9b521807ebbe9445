test(
  'engine', executable('test_engine', 'test_engine.c', dependencies: [audit, present]),
  suite: 'stage', timeout: 300,
)
