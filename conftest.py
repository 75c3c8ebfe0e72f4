"""Makes a bare `pytest` in the checkout run the vectors, whether or not the project is installed."""

pytest_plugins = ["avs.plugin", "avs.plugin.hooks"]
