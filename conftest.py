pytest_plugins = ["stopcheck.pytest_plugin", "pytester"]
