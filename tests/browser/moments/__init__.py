"""A module for each game, which tells `test_moments.py` how to bring its moments about.

Each function is given a table at the game's demo Saga, and the sheet of its first player. They run
in this order: `critical`, `turn`, `call`, `hurt`, `kill`. `turn` brings a new turn round to them.
`CRITICAL` is the headline of the roll, and `HURT` that of the harm, which one move must deal.
"""
