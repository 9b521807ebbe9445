test(
  'pilot', executable('test_pilot', 'test_pilot.c', dependencies: [play, pilot]),
  suite: 'pilot', timeout: 300,
)
