"""Drawing a Saga for one seat."""
