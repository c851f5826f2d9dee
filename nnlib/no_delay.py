"""Have Jupyter's server pass each of a kernel's messages on at once.

TCP holds a small message back until the one before is acknowledged, and a browser that has just
sent something waits 40 ms to acknowledge. Every picture of a drag would come that much later.
"""

from typing import Any

_CONNECTION = "kernel_websocket_connection_class"


def without_delay(connection: Any) -> Any:
    """A subclass of whichever kind of connection the server was set up with."""

    class Undelayed(connection):
        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    return Undelayed


# Jupyter's server looks for these two names. The package's shared data tells it to look here.
def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    settings[_CONNECTION] = without_delay(settings[_CONNECTION])
