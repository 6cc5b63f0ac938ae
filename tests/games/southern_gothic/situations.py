from tests.games.southern_gothic import town_situations

SITUATIONS = [*town_situations.SITUATIONS]


def check(table):
    pass
