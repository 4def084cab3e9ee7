"""What the tests and the benchmarks share: inputs with known answers, and independent readers."""
