import socket
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.support.purse import earn, wealth
from tests.support.wire import Wire

MB = 1_000_000


def test_twenty_clients_on_one_character_sum_exactly(server, seats):
    gm, player, _ = seats
    character = player.own_character()
    start = wealth(player, character)

    def client(number):
        wire = Wire(server.url, like=gm if number % 2 else player)
        keys = [f"{number}-{tap}" for tap in range(10)]
        return {earn(wire, character, key, number).status_code for key in keys * 2}

    with ThreadPoolExecutor(20) as threads:
        assert set().union(*threads.map(client, range(1, 21))) == {204}
    assert wealth(player, character) == start + 10 * sum(range(1, 21))


def stall(server, wire, request):
    """A phone that sends this much and then neither reads nor writes."""
    phone = socket.socket()
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    phone.connect(("127.0.0.1", server.port))
    cookies = "; ".join(f"{name}={value}" for name, value in wire.http.cookies.items())
    phone.sendall(f"{request}\r\nHost: 127.0.0.1\r\nCookie: {cookies}\r\n\r\n".encode())
    return phone


def test_a_stalled_stream_holds_up_no_one_and_its_memory_is_bounded(server, seats):
    gm, player, other = seats
    process, note = psutil.Process(server.process.pid), "<" * 19_000  # 76 kB once escaped
    stalled = [stall(server, other, f"GET {other.path}stream/ HTTP/1.1") for _ in range(5)]
    with player.listen() as stream:
        for number in range(600):
            assert gm.tap("say", text=f"{note} note {number}.").status_code == 204
            stream.until(f"note {number}.")
            if number == 200:
                settled = process.memory_info().rss
    # Kept for the five stalled phones, those 400 notes would come to 150 MB.
    assert process.memory_info().rss < settled + 30 * MB
    for phone in stalled:
        phone.close()


def test_stalled_uploads_hold_up_no_one(server, seats):
    gm, player, _ = seats
    request = f"POST {player.path}moves/say HTTP/1.1\r\nContent-Length: 100"
    stalled = [stall(server, player, request) for _ in range(10)]
    assert gm.tap("say", text="d6").status_code == 204
    for phone in stalled:
        phone.close()


def test_an_oversized_post_is_refused_before_it_is_read(server, seats):
    request = f"POST {seats[0].path}moves/say HTTP/1.1\r\nContent-Length: {26 * MB}"
    with stall(server, seats[0], request) as phone:
        assert phone.recv(1000).startswith(b"HTTP/1.1 413")
