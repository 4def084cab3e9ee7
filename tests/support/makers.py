"""Local servers in place of the models' makers and of the user's package index."""

import http.server
import io
import os
import threading
import zipfile
from dataclasses import replace
from urllib.parse import urlsplit

from vidlift.models import catalog

WHEEL_NAME = "mediapipe-0.10.14-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl"


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server, urlsplit(self.path).path.rstrip("/").rpartition("/")[2]
        host.asked.append(name)
        if host.is_silent:
            host.closing.wait()
        elif name not in host.files:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")  # pip asks that of an index's page.
            self.send_header("Content-Length", len(host.files[name]))
            self.end_headers()
            self.wfile.write(host.files[name][: host.cut_at])

    def log_message(self, *_):
        pass


class Host(http.server.ThreadingHTTPServer):
    """It refuses connections until it serves. Files go by the last part of their address."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.server_bind()
        self.url, self.closing = f"http://127.0.0.1:{self.server_port}", threading.Event()
        self.files, self.asked, self.is_silent, self.cut_at = None, [], False, None

    def serve(self, files=(), *, is_silent=False):
        if self.files is None:
            self.server_activate()
            threading.Thread(target=self.serve_forever, args=[0.01]).start()
        self.files, self.is_silent = dict(files), is_silent

    def server_close(self):
        self.closing.set()
        if self.files is not None:
            self.shutdown()
        super().server_close()


def point_store(monkeypatch, github, hub, google):
    urls = {"github.com": github, "huggingface.co": hub, "storage.googleapis.com": google}

    def local(url):
        return urls[urlsplit(url).netloc] + urlsplit(url).path

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(catalog, "ULTRALYTICS", local(catalog.ULTRALYTICS))
    for known in (catalog.DETECTORS, catalog.LANDMARKS):
        for name, one in known.items():
            monkeypatch.setitem(known, name, replace(one, urls=tuple(map(local, one.urls))))


def point_pip(monkeypatch, index):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # pip then reads none of its files.
    monkeypatch.setenv("PIP_INDEX_URL", f"{index}/simple")


def index_files(models):
    """An index's page, and a wheel with those files where Google's has them."""
    info, content = "mediapipe-0.10.14.dist-info", io.BytesIO()
    with zipfile.ZipFile(content, "w") as wheel:
        wheel.writestr("mediapipe/__init__.py", "")
        wheel.writestr(
            f"{info}/METADATA",
            "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.14\nRequires-Dist: jax\n",
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\n")
        for folder, name in (("pose_detection", ""), ("pose_landmark", "_full")):
            file_name = f"{folder}{name}.tflite"
            wheel.writestr(f"mediapipe/modules/{folder}/{file_name}", models[file_name])
    page = f'<!DOCTYPE html><a href="/files/{WHEEL_NAME}">{WHEEL_NAME}</a>'
    return {"mediapipe": page.encode(), WHEEL_NAME: content.getvalue()}
