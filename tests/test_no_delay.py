import subprocess
import sys

import pytest

# Run apart, since a Jupyter server takes over its process's signals and event loop.
PRINT_THE_SOCKETS_OPTION = """
import asyncio, socket, sys
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.httpserver import HTTPServer
from tornado.websocket import websocket_connect

class SchoolsOwn(ZMQChannelsWebsocketConnection):
    async def connect(self):
        await super().connect()
        tcp = self.websocket_handler.ws_connection.stream.socket
        option.set_result(tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))

async def main():
    global option
    option = asyncio.get_running_loop().create_future()
    server = ServerApp(kernel_websocket_connection_class=SchoolsOwn)
    server.jpserver_extensions = {"nnlib.no_delay": sys.argv[1] == "True"}
    server.initialize([], find_extensions=False, new_httpserver=False)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    HTTPServer(server.web_app).add_socket(listener)
    kernel = await server.kernel_manager.start_kernel()
    try:
        address = f"ws://127.0.0.1:{listener.getsockname()[1]}/api/kernels/{kernel}/channels"
        await websocket_connect(f"{address}?token={server.identity_provider.token}")
        print(await asyncio.wait_for(option, 60))
    finally:
        await server.kernel_manager.shutdown_all(now=True)

asyncio.run(main())
"""


@pytest.mark.parametrize("enabled", [True, False])
def test_the_extension_is_what_takes_the_delay_off_a_kernels_socket(enabled, tmp_path, monkeypatch):
    for folder in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(folder, str(tmp_path / folder))
    command = [sys.executable, "-c", PRINT_THE_SOCKETS_OPTION, str(enabled)]
    option = subprocess.check_output(command, cwd=tmp_path, timeout=120)
    assert bool(int(option)) == enabled
