"""Loads the plugin, so that `pytest` with no arguments runs the vectors even where the project is not installed."""

pytest_plugins = ["avs.plugin", "avs.plugin.hooks"]
