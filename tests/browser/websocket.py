"""As much of a WebSocket client (RFC 6455) as it takes to talk to a local browser."""

import base64
import os
import socket
import struct

TEXT, CLOSE, FINAL, MASKED = 0x1, 0x8, 0x80, 0x80


class WebSocket:
    def __init__(self, port: int, path: str, timeout: float) -> None:
        with socket.create_connection(("127.0.0.1", port), timeout) as connection:
            self.stream = connection.makefile("rwb")
        headers = [
            f"GET {path} HTTP/1.1",
            f"Host: 127.0.0.1:{port}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
            "Sec-WebSocket-Version: 13",
        ]
        self.write("\r\n".join([*headers, "", ""]).encode())
        if b" 101 " not in (status := self.stream.readline()):
            raise ConnectionError(status)
        while self.stream.readline().strip():
            pass

    def close(self) -> None:
        self.stream.close()

    def send(self, text: str) -> None:
        data = text.encode()
        if len(data) < 126:
            header = struct.pack("!BB", FINAL | TEXT, MASKED | len(data))
        else:
            header = struct.pack("!BBH", FINAL | TEXT, MASKED | 126, len(data))
        mask = os.urandom(4)
        self.write(header + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(data)))

    def receive(self) -> str:
        message = b""
        while True:
            flags, length = self.read(2)
            if flags & CLOSE:
                raise EOFError("The browser has closed the connection")
            if length >= 126:
                length = int.from_bytes(self.read(2 if length == 126 else 8))
            message += self.read(length)
            if flags & FINAL:
                return message.decode()

    def write(self, data: bytes) -> None:
        self.stream.write(data)
        self.stream.flush()

    def read(self, count: int) -> bytes:
        if len(data := self.stream.read(count)) < count:
            raise EOFError("The browser has ended")
        return data
