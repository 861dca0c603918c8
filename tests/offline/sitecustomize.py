"""Keeps a Python process on this machine. Python runs this at start-up when the folder is on `PYTHONPATH`."""

import os
import socket

THIS_MACHINE = {"127.0.0.1", "::1", "localhost", "0.0.0.0", "::", "", None, socket.gethostname()}


def check(host):
    if isinstance(host, bytes):
        host = host.decode()
    if host not in THIS_MACHINE and not os.environ.get("CHRONOTUNE_TEST_IS_ONLINE"):
        raise PermissionError(f"only a test with the real_data fixture may reach {host}")


def guard_method(method):
    def guarded(self, *arguments):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            address = arguments[-1]
            check(address[0])
        return method(self, *arguments)

    return guarded


def guard_lookup(lookup):
    def guarded(host, *arguments, **options):
        check(host)
        return lookup(host, *arguments, **options)

    return guarded


for name in ("connect", "connect_ex", "sendto"):
    setattr(socket.socket, name, guard_method(getattr(socket.socket, name)))
for name in ("getaddrinfo", "gethostbyname"):
    setattr(socket, name, guard_lookup(getattr(socket, name)))
