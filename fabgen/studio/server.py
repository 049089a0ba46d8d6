"""Runs the studio on loopback."""

import contextlib
import os
import socket
import threading
import webbrowser

import uvicorn

from fabgen.api.letters import writable_cache
from fabgen.errors import InputError
from fabgen.notices import Notice
from fabgen.studio.app import studio_app


def serve_studio(port: int, open_browser: bool) -> None:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        busy = Notice(
            "port-busy",
            "port {port} is busy or not allowed ({cause}). Close the other studio, or choose another port with --port.",
            port=port,
            cause=os.strerror(error.errno or 0),
        )
        raise InputError(busy) from None
    with listener, writable_cache(), contextlib.suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address, app = f"http://127.0.0.1:{port}/", studio_app(port)
        print(f"The studio is at {address} (Ctrl-C stops it).", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none")).run([listener])
