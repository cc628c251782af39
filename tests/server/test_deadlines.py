"""A connection that never finishes a request is closed, and no other is."""

import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from tests.running import ADA, Server

IMPATIENT = """
from texarkana.cli.app import main
from texarkana.server.tables import limits
limits.SECONDS_TO_SEND = 1
main()
"""
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST /api/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 200000\r\n\r\n{"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), program=[sys.executable, "-c", IMPATIENT]) as made:
        yield made


def connected(server, sent):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(sent)
    return connection


def test_unfinished_requests_are_closed_and_a_quiet_socket_is_not(server):
    seats = server.new_campaign()
    with seats[ADA].socket() as live:
        live.recv(timeout=10)
        starts = (b"", HEALTH[:30], HEALTH + HEALTH[:30], POST % b"lobby", POST % b"commands")
        connections = [connected(server, sent) for sent in starts]
        connections.append(connected(server, HEALTH))
        assert b"200 OK" in connections[-1].recv(10_000)
        connections[-1].sendall(b"\r\n")
        for connection in connections:
            with connection, suppress(ConnectionResetError):
                while connection.recv(10_000):
                    pass
        seats["Dealer"].do("start_session")
        assert "between_tests" in live.recv(timeout=10)


@pytest.mark.parametrize("start", [HEALTH[:30], POST % b"lobby"], ids=["headers", "body"])
def test_a_trickle_does_not_keep_a_connection_open(server, start):
    with connected(server, start) as connection:
        connection.settimeout(0.05)
        for _ in range(400):
            try:
                connection.sendall(b"a")
                assert connection.recv(1) == b""
            except TimeoutError:
                continue
            except ConnectionError:
                pass
            return
    pytest.fail("It was never closed.")


def test_a_body_that_comes_in_many_pieces_is_read_whole(server):
    body = b"edge =" + b" " * 150_000 + b"99"
    pieces = (body[start : start + 7000] for start in range(0, len(body), 7000))
    dealer = server.new_campaign()["Dealer"]
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        headers = {"Authorization": f"Bearer {dealer.token}"}
        connection.request("POST", "/api/house-rules", pieces, headers)
        assert b"'edge' must be" in connection.getresponse().read()
