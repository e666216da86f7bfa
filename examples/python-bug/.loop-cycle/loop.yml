version: 1
goal: Keep the statistics right
checkpoints:
  even-median:
    deliverable: The median of an even count is the mean of the middle two
    scope: [stats.py]
