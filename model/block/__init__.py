"""Bundles and the commands that open, describe and close them."""
