from unittest.mock import Mock

import pytest

from games.lobby.consumers import LobbyRoom
from games.play.announcements import LOBBY_GROUP


@pytest.mark.parametrize(("name", "reads"), [("offers", 1), ("matches", 0)])
def test_a_challenge_has_only_the_offers_read_again(name, reads):
    room = LobbyRoom(name)
    room.refresh_soon = Mock()
    room.receive({"type": "changed", "group": LOBBY_GROUP})
    assert room.refresh_soon.call_count == reads
