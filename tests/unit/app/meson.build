test('between_ticks',
  executable('test_between_ticks', 'test_between_ticks.c', dependencies: [unit, app]))
