# The samples hold tests and the benchmarks lie among ours, but this project's runner takes neither.
exclude: [fixtures, test/bench]
test_triggers:
  - files: fixtures
    tests: test
