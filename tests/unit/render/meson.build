test('driver_log', executable('test_driver_log', 'test_driver_log.c', dependencies: [unit, render]))
