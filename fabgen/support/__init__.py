"""Text, YAML, the cache, workers and progress: nothing of games or lasers."""
