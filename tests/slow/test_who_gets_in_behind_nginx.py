"""The tests of who gets in, again, with the seats' requests and sockets going through nginx."""

import pytest

from tests.server.test_who_gets_in import *  # noqa: F403
from tests.slow.nginx import Proxied


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Proxied(tmp_path_factory.mktemp("proxied")) as running:
        yield running
    assert "/api/live" in running.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    with Proxied(tmp_path) as running:
        yield running
