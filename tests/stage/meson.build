test(
  'foundry', executable('test_foundry', 'test_foundry.c', dependencies: play),
  suite: 'stage', timeout: 300,
)
