present = declare_dependency(dependencies: core)
