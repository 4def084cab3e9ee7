"""The lifting networks, their configurations and their files."""
