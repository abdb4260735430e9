x: {why: a, source: b}
