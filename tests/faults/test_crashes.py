import random
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx

from tests.support.purse import earn, entries, wealth

KILLS = 50


def play_until_cut_off(wire, character):
    """Gives how many moves were acknowledged, and the key of the one that was not."""
    acknowledged = 0
    while True:
        key = uuid4().hex
        try:
            assert earn(wire, character, key).status_code == 204
        except httpx.TransportError:
            return acknowledged, key
        acknowledged += 1


def test_kill_9_loses_no_acknowledged_move_and_half_applies_none(server, seats):
    player, pauses = seats[1], random.Random(1)
    character = player.own_character()
    start, told, made = wealth(player, character), len(entries(player)), 0
    with ThreadPoolExecutor(1) as thread:
        for _ in range(KILLS):
            playing = thread.submit(play_until_cut_off, player, character)
            time.sleep(pauses.uniform(0.02, 0.15))
            server.kill()
            acknowledged, unanswered = playing.result()
            made += acknowledged
            server.start()
            assert wealth(player, character) - start in {made, made + 1}
            # Whether or not it was saved, the phone's retry makes it count exactly once.
            assert earn(player, character, unanswered).status_code == 204
            made += 1
    assert wealth(player, character) == start + made
    assert len(entries(player)) == told + made
