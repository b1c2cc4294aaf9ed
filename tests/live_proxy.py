"""Real nginx or Caddy on loopback, with the configuration in deploy/, over HTTPS."""

import datetime
import os
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from live_server import wait_until
from postgres import free_port

DEPLOY = Path(__file__).parents[1] / "deploy"


def _edited(name, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"deploy/{name} no longer has {old}"
        text = text.replace(old, new)
    return text


class Proxy:
    """With a prefix it gets the edit that the file describes, and then serves nothing else."""

    def __init__(self, prefix="", port=None):
        self.program = shutil.which(self.name, path=f"{os.environ['PATH']}:/usr/sbin")
        if self.program is None:
            pytest.skip(f"{self.name} is not installed: on Debian, `make test` does that")
        self.prefix, self.port, self.plain_port = prefix, port or free_port(), free_port()
        self.origin = f"https://localhost:{self.port}"
        self.url = self.origin + prefix

    def before(self, *servers):
        self.upstreams = [f"127.0.0.1:{server.port}" for server in servers]
        return self

    def __enter__(self):
        # Not pytest's folder, which nginx's unprivileged workers could not enter.
        self.folder = Path(tempfile.mkdtemp())
        self.folder.chmod(0o755)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with (self.folder / "output.log").open("w") as log:
            self.process = subprocess.Popen(
                self._command(), env=homes, stdout=log, stderr=log, start_new_session=True
            )
        try:
            wait_until(self._answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        shutil.rmtree(self.folder)

    def _answers(self):
        assert self.process.poll() is None, self.logs()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as plain:
            self.trust().wrap_socket(plain, server_hostname="localhost").close()
            return True

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / self.certificate)

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))


class Nginx(Proxy):
    """Passes the prefix on."""

    name, certificate = "nginx", "fullchain.pem"

    def _command(self):
        _self_signed(self.folder / self.certificate, self.folder / "privkey.pem")
        folders = ("/etc/letsencrypt/live/lab.example.org/", "/var/log/nginx/", "/var/lib/nginx/")
        # nginx makes a folder for each of these modules, which only root may do in the usual place.
        unused = "".join(f"{m}_temp_path {self.folder}/{m};" for m in ("fastcgi", "scgi", "uwsgi"))
        changes = dict.fromkeys((*folders, "/run/"), f"{self.folder}/") | {
            "\nhttp {": "\nhttp {" + unused,
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# listen [::]",
            "https://lab.example.org": self.origin,
            "lab.example.org": "localhost",
            "server 127.0.0.1:8000;": "".join(f"server {each};" for each in self.upstreams),
            "location / {": f"location {self.prefix}/ {{",
        }
        config = self.folder / "nginx.conf"
        config.write_text(_edited("nginx.conf", changes))
        return [self.program, "-e", "stderr", "-c", config, "-g", "daemon off;"]


class Caddy(Proxy):
    """Strips the prefix."""

    name, certificate = "caddy", "caddy/pki/authorities/local/root.crt"

    def _command(self):
        # Its own authority, trusted by nothing else: Caddy calls nobody and installs nothing.
        local = ["admin off", "local_certs", "skip_install_trust", "ocsp_stapling off"]
        local += [f"http_port {self.plain_port}", f"https_port {self.port}"]
        changes = {
            "admin off": "\n".join([*local, "default_bind 127.0.0.1"]),
            "{$DOMAIN:lab.example.org} {": "localhost {\ntls internal",
            "{$UPSTREAM:127.0.0.1:8000}": " ".join(self.upstreams),
        }
        if self.prefix:
            changes["\thandle {"] = f"\thandle_path {self.prefix}* {{"
        config = self.folder / "Caddyfile"
        config.write_text(_edited("Caddyfile", changes))
        return [self.program, "run", "--config", config]


def _self_signed(certificate_path, key_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=localhost"), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    certificate_path.write_bytes(certificate.public_bytes(pem))
    key_path.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
