"""Every option, declared once, and how it is read from YAML and the command line."""
