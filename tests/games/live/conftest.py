import pytest

from tests.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    settings = {"ORACION_COMPUTER_PACE": "0", "ORACION_RATE_LIMITS": "off"}
    with Server(tmp_path_factory.mktemp("site"), **settings) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()
