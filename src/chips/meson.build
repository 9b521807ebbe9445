chips = declare_dependency(include_directories: sources)
