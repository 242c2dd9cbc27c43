profile = declare_dependency(
  link_with: static_library('profile', 'profiler.c', 'trace.c', dependencies: platform),
  dependencies: platform,
)
