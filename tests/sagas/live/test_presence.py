import time

from sagas.live.presence import GRACE_SECONDS, REPORT_SECONDS, Presence


def test_a_seat_stays_connected_through_a_glance_away_and_no_longer(monkeypatch):
    now, presence = [0], Presence()
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    presence.see(1, ["seat-ana", "seat-ben"])
    now[0] = GRACE_SECONDS - 1
    presence.see(1, ["seat-ben"])
    assert (presence.connected(1), presence.connected(2)) == ({"seat-ana", "seat-ben"}, set())
    now[0] = GRACE_SECONDS + 1
    assert presence.connected(1) == {"seat-ben"}


def test_other_servers_hear_of_an_arrival_at_once_and_of_the_rest_now_and_then(monkeypatch):
    now, presence = [0], Presence()
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    ana, both = frozenset({"seat-ana"}), frozenset({"seat-ana", "seat-ben"})
    reports = [presence.to_report(1, seats) for seats in (ana, ana, both, ana)]
    assert reports == [ana, set(), both, set()]
    now[0] = REPORT_SECONDS
    assert presence.to_report(1, ana) == ana
