"""The one web server, which serves the app and the preview."""

import logging
import operator
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from flask import Flask, Response
from jinja2 import StrictUndefined
from waitress import wasyncore
from waitress.server import create_server

from printer.app.gallery import Gallery
from printer.app.guard import LOOPBACK, Guard
from printer.app.pages import pictures
from printer.app.wording import masked
from printer.core.problems import bad_option, counted

# Of all the files that are dropped at once.
MOST_UPLOAD_BYTES = 200_000_000
_FORBIDDEN = (
    "This page has not been let in. Start printer again, and use the page that it opens for you."
)
# Enough for a browser's connections, some of which wait for a long time.
_THREADS = 12


def new_site(gallery: Gallery) -> Flask:
    """A site that so far serves only its styles, its fonts and a gallery's pages."""
    site = Flask("printer.app")
    site.jinja_env.undefined = StrictUndefined
    site.jinja_env.trim_blocks = site.jinja_env.lstrip_blocks = True
    site.jinja_env.filters["counted"] = counted
    site.jinja_env.filters["merged"] = operator.or_
    site.jinja_env.filters["masked"] = masked
    site.extensions["gallery"] = gallery
    site.register_blueprint(pictures.blueprint)
    site.register_error_handler(403, lambda _: Response(_FORBIDDEN, 403, mimetype="text/plain"))
    return site


@contextmanager
def serving(site: Flask, port: int) -> Iterator[str]:
    """Serve a site to this machine alone, and give its first address. Port 0 is any free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise bad_option("port", f"{port} cannot be used ({error})", "choose another") from None
    guard = Guard(site, listener.getsockname()[1])
    # It warns whenever a request has to wait its turn.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    connections: dict[int, Any] = {}
    server: Any = create_server(
        site,
        map=connections,
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=MOST_UPLOAD_BYTES,
    )
    loop = threading.Thread(target=server.run, daemon=True)
    loop.start()
    try:
        yield guard.first_address
    finally:
        server.task_dispatcher.shutdown(timeout=1)
        # The sockets belong to the loop's thread, which ends when it has none.
        server.trigger.pull_trigger(partial(wasyncore.close_all, connections))
        loop.join()
