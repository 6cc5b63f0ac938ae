"""A Saga in mid-play, for `haint demo` and the tests."""
