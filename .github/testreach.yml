# The benchmarks lie among the tests, but no runner takes them.
exclude: [test/bench]
