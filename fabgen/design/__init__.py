"""From settings to sheets and pages: everything about a build but its files."""
