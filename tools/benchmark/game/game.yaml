format: 1
title: Benchmark
colour: "#b5401a"
