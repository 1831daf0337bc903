"""A program on an 80x24 pseudo-terminal, with clocks on its output."""

import fcntl
import os
import pathlib
import re
import select
import signal
import struct
import termios
import time

MARKER = re.compile(rb"\033\]7770;\w+\a")  # see app/term/marker.h
PATIENCE = 30


class Terminal:
    """With `markers`, pactutor says when it has dealt with a key. Without, any program will do,
    and a frame has ended once the output has been silent for a while."""

    def __init__(self, command, env, markers=False):
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        questions, self.questions = os.pipe()
        self.markers = markers
        self.asked = 0
        env = {**env, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "PACTUTOR_SEED": "1"}
        actions = [(os.POSIX_SPAWN_OPEN, 0, os.ttyname(slave), os.O_RDWR, 0),
                   (os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)]
        if markers:
            env["PACTUTOR_TEST_MARKERS"] = "3"
            actions.append((os.POSIX_SPAWN_DUP2, questions, 3))
        self.command = list(map(str, command))
        self.started = time.perf_counter()
        self.pid = os.posix_spawnp(self.command[0], self.command, env, file_actions=actions,
                                   setsid=True)
        os.close(slave)
        os.close(questions)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.kill(self.pid, signal.SIGTERM)
        os.close(self.master)
        os.close(self.questions)
        os.waitpid(self.pid, 0)

    def _read(self, seconds):
        ready = select.select([self.master], [], [], seconds)[0]
        if not ready and seconds == PATIENCE:
            raise TimeoutError(f"no output from {self.command}")
        return os.read(self.master, 1 << 16) if ready else b""

    def _last_byte(self, least, silence):
        count, last = 0, None
        while data := self._read(PATIENCE if count < least else silence):
            count, last = count + len(data), time.perf_counter()
        return last

    def first_frame(self):
        """The seconds from the start to its last byte. Setting modes takes under 300 bytes."""
        output = b""
        while self.markers and not MARKER.search(output):
            output += self._read(PATIENCE)
        return (time.perf_counter() if self.markers else self._last_byte(300, 0.02)) - self.started

    def frame(self, keys):
        """The seconds from keys that change the screen to the last byte of the change."""
        start = time.perf_counter()
        os.write(self.master, keys)
        return self._last_byte(1, 0.003) - start

    def send(self, keys, question=b"c"):
        """Returns the seconds until the keys are dealt with and drawn, and the output."""
        self.asked += 1
        answer, output = b"\033]7770;a%d\a" % self.asked, b""
        start = time.perf_counter()
        os.write(self.master, keys)
        os.write(self.questions, question)
        while answer not in output:
            output += self._read(PATIENCE)
        return time.perf_counter() - start, output

    def settle(self):
        """Waits until background work is done too."""
        self.send(b"", b"i")

    def mib(self, field="VmHWM"):
        status = pathlib.Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def frame_sizes(output):
    return [len(frame) for frame in MARKER.split(output)]
