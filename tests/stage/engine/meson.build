executable('test_engine', 'test_engine.c', dependencies: [audit, present])
