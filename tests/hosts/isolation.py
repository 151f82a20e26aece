"""A network namespace whose loopback reaches a few of the test's own servers, and nothing else.

Run as a script inside the namespace, this file listens on those ports and hands the sockets out.
The test's process accepts on them, and passes the bytes to the same ports outside.
"""

import socket
import subprocess
import sys
import threading
import warnings
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def loopback_only(*ports):
    """Gives the words to put before a command, so that it runs in the namespace."""
    if not _may_unshare():
        warnings.warn("No network namespace: only their settings keep the hosts in.", stacklevel=1)
        yield []
        return
    with ExitStack() as stack:
        ours, theirs = socket.socketpair()
        command = ["unshare", "--net", sys.executable, "-I", __file__, *map(str, ports)]
        with theirs:
            holder = stack.enter_context(subprocess.Popen(command, stdin=theirs))
        stack.enter_context(ours)
        for port, descriptor in zip(ports, socket.recv_fds(ours, 1, len(ports))[1], strict=True):
            listener = stack.enter_context(socket.socket(fileno=descriptor))
            stack.callback(listener.shutdown, socket.SHUT_RDWR)
            _in_background(_accept, listener, port)
        yield ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]


def _may_unshare():
    try:
        command = ["unshare", "--net", "ip", "link", "set", "lo", "up"]
        return subprocess.run(command, capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


def _accept(listener, port):
    with suppress(OSError):
        while True:
            _in_background(_relay, listener.accept()[0], port)


def _relay(inside, port):
    with suppress(OSError), inside, socket.create_connection(("127.0.0.1", port)) as outside:
        _in_background(_pump, inside, outside)
        _pump(outside, inside)


def _pump(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


if __name__ == "__main__":
    subprocess.check_call(["ip", "link", "set", "lo", "up"])
    listeners = [socket.create_server(("127.0.0.1", int(port))) for port in sys.argv[1:]]
    channel = socket.socket(fileno=0)
    socket.send_fds(channel, [b"."], [listener.fileno() for listener in listeners])
    channel.recv(1)  # The namespace lasts until the test hangs up.
