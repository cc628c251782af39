import pytest


@pytest.fixture
def seats(server):
    """API clients for a campaign in its first session."""
    seats = server.new_campaign()
    seats["Dealer"].do("start_session")
    return seats
