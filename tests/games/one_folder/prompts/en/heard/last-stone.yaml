answers:
  take: |
    [I take|take] {stones}

lists:
  stones:
    1: one
    2: two
