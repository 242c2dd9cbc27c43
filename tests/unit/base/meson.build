test('base', executable('test_base', 'test_base.c', dependencies: [unit, base]))
