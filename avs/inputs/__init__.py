"""Takes in the files and names that users give, with errors that say where and why they are wrong."""
