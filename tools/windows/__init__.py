"""The Windows package: a folder with its own Python, which is built on any system."""
