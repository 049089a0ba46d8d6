"""The pages that come with a build, and their pictures."""
