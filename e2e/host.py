"""A host for one test, which can deploy another build, stop, or spoil chosen files."""

import threading
from http import HTTPStatus

from alaska_tools.benchmarks.visits import RecordingHandler, RecordingServer


class HostHandler(RecordingHandler):
    @property
    def fault(self):
        path, faults = self.path.partition("?")[0], list(self.server.faults.items())
        return next((fault for ending, fault in faults if path.endswith(ending)), None)

    def do_GET(self):
        if self.server.stopped.is_set():  # a connection that was kept alive
            self.close_connection = True
        elif self.fault == "missing":
            self.reply(HTTPStatus.NOT_FOUND, {})
        elif self.fault == "unavailable":
            self.reply(HTTPStatus.SERVICE_UNAVAILABLE, {"Content-Type": "text/html"}, b"<p>Busy")
        elif self.fault == "silent":
            self.server.stopped.wait()
            self.close_connection = True
        elif self.fault == "replaced":  # as by the login page of a hotel's network
            self.reply(HTTPStatus.OK, {"Content-Type": "text/html"}, b"<p>Please log in")
        else:
            super().do_GET()

    def send_file(self, name, data):
        """These faults come with the headers of a sound file, so the browser caches them."""
        match self.fault:
            case "index":
                name, data = "index.html", self.server.site["index.html"]
            case "half":
                data = data[: len(data) // 2]
            case "altered":
                data = data[:-100] + bytes(byte ^ 1 for byte in data[-100:])
        super().send_file(name, data)

    def send_header(self, keyword, value):
        untyped = self.fault == "untyped" and keyword == "Content-Type"
        super().send_header(keyword, "application/octet-stream" if untyped else value)

    def send_body(self, body):
        fault = self.fault
        if fault not in ("cut", "hangs"):
            return super().send_body(body)
        super().send_body(body[: len(body) // 2])
        if fault == "hangs":
            self.server.stopped.wait()
        self.close_connection = True


class Host(RecordingServer):
    handler = HostHandler

    def __init__(self, site):
        super().__init__(site)
        # By the end of a path: missing, unavailable, silent, replaced, untyped, cut, hangs, index,
        # half or altered.
        self.faults = {}
        self.stopped = threading.Event()

    def stop(self):
        self.__exit__()

    def __exit__(self, *exception):
        self.stopped.set()
        super().__exit__(*exception)
