"""The full screen on an 80×24 pseudo-terminal, beside Debian's `mdp -f` with 40 slides of text.

Starts and the tutorials' labs are timed to the last byte of the frame, for both programs alike and
by turns; each figure is a median. A used store has every step seen and the explanations answered.
The larger course holds each lesson ten times and is opened with `--course`, as is its peer. The
slowest start is over every lesson, lecture, quiz and lab, to the end of the first frame.

The walk turns to every step of every lesson, moves its sliders, answers its explanations and
searches. Then it opens each named lab and moves each slider through every picture and preset. No
key waits for resampling to end. A key is timed until pactutor reports that it has drawn the result,
and memory is the peak resident size, shared libraries included. A slider step is → or ←, and its
output is that of its largest frame. The same keys on a switch can bring other controls and views,
and are counted apart. So is the sum of a step's frames while its resampling is refined.
"""

import re
import shutil
import statistics
import types

from _terminal import Terminal, frame_sizes

TUTORIALS = ("change-of-measure", "expected-bound")
PAGE_DOWN, PAGE_UP, HOME, END, RIGHT, LEFT = (b"\033[6~", b"\033[5~", b"\033OH", b"\033OF",
                                              b"\033OC", b"\033OD")
ANSWER = b"\033[200~The posterior is far from the prior, so the divergence grows.\033[201~"
FRAME = 16e-3
CHOSEN_WORD = re.compile(rb"[\[;]7m[A-Za-z]")  # in reverse video; a slider shows a number


def read_lessons(folder):
    """Each lesson's id, the text of the steps on its route, and the ids of its labs."""
    for path in sorted(folder.glob("[0-9]*.md")):
        text = path.read_text(encoding="utf-8")
        yield types.SimpleNamespace(
            id=path.stem.split("-", 1)[1], text=text,
            steps=[step for step in text.split("\n## ")[1:]
                   if not re.search(r"^(aside|bank): true", step, re.M)],
            labs=re.findall(r"^```lab\n(?:(?!```).*\n)*?id: *(\S+)", text, re.M))


def write_slides(bench, lesson):
    lines = [line[:70] for line in lesson.text.splitlines() if re.match(r"\w[\w ,.]{30}", line)]
    pages = (f"# Slide {i}\n\n" + "\n".join((lines * 40)[14 * i:14 * i + 14]) for i in range(40))
    path = bench.scratch / "slides.md"
    path.write_text("\n\n---\n\n".join(pages) + "\n", encoding="utf-8")
    return ["mdp", "-f", path]


def copy_course(bench, times):
    folder = bench.scratch / f"course-{times}"
    shutil.copytree(bench.source / "lessons", folder)
    for path in list(folder.glob("[0-9]*.md")):
        for copy in range(1, times):
            shutil.copy(path, folder / f"{copy}{path.stem}-{copy}.md")
    return folder


class Walk:
    """The times of keys by their kind, and the worst of the bytes and the memory."""

    def __init__(self, bench):
        self.bench = bench
        self.times = {"turn": [], "slider": [], "first": [], "later": []}
        self.by_place = {}
        self.bytes = {}
        self.switches = []
        self.refined = []
        self.mib = (0, "")

    def press(self, terminal, key, kind, place):
        seconds, output = terminal.send(key)
        self.times[kind].append(seconds)
        if kind == "slider":
            self.by_place.setdefault(place, []).append(seconds)
        if key in (b"h", b"l") and CHOSEN_WORD.search(output):
            self.switches.append(max(frame_sizes(output)))
        elif key in (b"h", b"l"):
            self.bytes.setdefault(place, []).append(max(frame_sizes(output)))

    def slide(self, terminal, keys, place):
        for key in keys:
            self.press(terminal, key if isinstance(key, bytes) else bytes([key]), "slider", place)

    def lesson(self, lesson):
        with Terminal([self.bench.program, "lesson", lesson.id], self.bench.env, True) as terminal:
            terminal.settle()
            marking = "first"
            for number, step in enumerate(lesson.steps, 1):
                if number > 1:
                    self.press(terminal, PAGE_DOWN, "turn", lesson.id)
                if "```lab" in step:
                    self.slide(terminal, b"llhhj" * 4, f"{lesson.id}, step {number}")
                    terminal.settle()
                elif "kind: explain" in step:
                    terminal.send(b"\r" + ANSWER)
                    self.press(terminal, b"\r", marking, lesson.id)
                    marking = "later"
            terminal.send(b"/tilt")
            terminal.settle()
            self.mib = max(self.mib, (terminal.mib(), lesson.id))
        listed = self.bench.run("list", lesson.id).out
        assert f"{len(lesson.steps)}/{len(lesson.steps)} steps" in listed, listed

    def lab(self, name):
        with Terminal([self.bench.program, "lab", name], self.bench.env, True) as terminal:
            terminal.send(b"")
            for change in b"vvvpppp":
                self.slide(terminal, b"llhhj" * 6 + bytes([change]), name)
            self.slide(terminal, [b"r"] + [END, b"h", HOME, b"l", b"r", b"j"] * 6, name)
            terminal.settle()
            for key in b"llhhj" * 6:
                output = terminal.send(bytes([key]), b"i")[1]
                if key != ord("j") and not CHOSEN_WORD.search(output):
                    self.refined.append(sum(frame_sizes(output)))
            self.mib = max(self.mib, (terminal.mib(), name))


def medians(bench, commands, repeats=21, markers=False):
    """The time to the first frame for each pair of a command and a store."""
    times = [[] for _ in commands]
    for _ in range(repeats):
        for (command, used), kept in zip(commands, times):
            empty = bench.scratch / "empty"
            shutil.rmtree(empty, ignore_errors=True)
            env = bench.env if used else {**bench.env, "XDG_DATA_HOME": str(empty)}
            with Terminal(command, env, markers and command[0] == bench.program) as terminal:
                kept.append(terminal.first_frame())
    return list(map(statistics.median, times))


def time_starts(bench, lessons, mdp):
    courses = copy_course(bench, 1), copy_course(bench, 10)
    for folder in courses:
        for lesson in read_lessons(folder):
            command = [bench.program, "--course", folder, "lesson", lesson.id]
            with Terminal(command, bench.env, True) as terminal:
                terminal.send(PAGE_DOWN * (len(lesson.steps) - 1))
    for what, *args in (("home",), ("lesson", "lesson", lessons[0].id),
                        ("lab", "lab", lessons[0].id)):
        ours = [bench.program, *args]
        theirs, new, used, usual, large = medians(
            bench, [(mdp, False), (ours, False), (ours, True),
                    *((ours + ["--course", folder], True) for folder in courses)])
        bench.row(f"Start: {what}", new, peer="mdp", theirs=theirs, ratio=1 / 4)
        bench.row("with a used store", used, peer="mdp", theirs=theirs, ratio=1 / 4)
        bench.row("and with --course", usual, peer="mdp", theirs=theirs, ratio=1 / 4)
        bench.row("and ten times the lessons", large, peer="the row above", theirs=usual,
                  ratio=1 / 2)


def time_slowest_start(bench, lessons, mdp):
    starts = [(kind, name) for lesson in lessons
              for kind, names in (("lesson", [lesson.id]), ("present", [lesson.id]),
                                  ("quiz", [lesson.id]), ("lab", lesson.labs)) for name in names]
    theirs, *ours = medians(bench, [(mdp, False), *(([bench.program, *args], False)
                                                    for args in starts)], 11, True)
    seconds, args = max(zip(ours, starts))
    bench.row(f"Slowest of {len(starts)} starts: {' '.join(args)}", seconds, peer="mdp",
              theirs=theirs, ratio=1 / 4)


def time_tutorial(bench, name, mdp):
    ours, theirs = [], []
    with (Terminal([bench.program, "lab", name], bench.env) as lab,
          Terminal(mdp, bench.env) as slides):
        lab.first_frame()
        slides.first_frame()
        for key in ([RIGHT] * 20 + [LEFT] * 20) * 5:
            ours.append(lab.frame(key))
            theirs.append(slides.frame(key))
    bench.row(f"A slider step in {name}", statistics.median(ours), peer="mdp, a page",
              theirs=statistics.median(theirs), ratio=1 / 3)


def time_search(bench):
    opening, typing, finding = [], [], []
    for _ in range(5):
        with Terminal([bench.program], bench.env, True) as terminal:
            terminal.settle()
            opening.append(terminal.send(b"/")[0])
            typing.append(terminal.send(b"e")[0])
            finding.append(opening[-1] + typing[-1] + terminal.send(b"", b"i")[0])
    bench.row("Opening search", statistics.median(opening), at_most=FRAME)
    bench.row("its first letter, at once", statistics.median(typing), at_most=FRAME)
    bench.row("until every lesson is searched", statistics.median(finding))


def hold_keys(bench, lesson):
    """In bursts of 100, so that the lab is drawn a thousand times."""
    bursts = [(b"l" * 24 + b"h" * 24 + b"j" + other) * 2 for other in (b"v", b"u", b"p", b"r")]
    with Terminal([bench.program, "lab", lesson.id], bench.env, True) as terminal:
        sizes, times = [], []
        for i in range(1000):
            times.append(terminal.send(bursts[i % len(bursts)])[0])
            sizes.append(terminal.mib("VmRSS"))
    bench.row("100 keys that arrive together", statistics.median(times), at_most=FRAME)
    bench.row("Memory gained from key 10,000 to 100,000", sizes[-1] - sizes[99], "MiB",
              at_most=0.25)


def percentile(times):
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def measure(bench):
    lessons = list(read_lessons(bench.source / "lessons"))
    mdp = write_slides(bench, lessons[0])
    for lesson in lessons:
        if lesson.id in TUTORIALS:
            time_tutorial(bench, lesson.id, mdp)

    walk = Walk(bench)
    for lesson in lessons:
        walk.lesson(lesson)
        for name in lesson.labs:
            walk.lab(name)
    for kind, what in (("turn", "steps turned to"), ("slider", "keys in labs")):
        times = walk.times[kind]
        bench.row(f"{len(times):,} {what}: median", statistics.median(times))
        bench.row("99th percentile", percentile(times), at_most=FRAME)
    worst, place = max((percentile(times), place) for place, times in walk.by_place.items())
    bench.row(f"the same in the slowest lab ({place})", worst, at_most=FRAME)
    sizes = sum(walk.bytes.values(), [])
    bench.row("Output for a slider step: median", statistics.median(sizes), "bytes", at_most=1500)
    bench.row("99th percentile", percentile(sizes), "bytes", at_most=1500)
    for name in TUTORIALS:
        bench.row(f"most in {name}", max(walk.bytes[name]), "bytes", at_most=1500)
    most, place = max((max(sizes), place) for place, sizes in walk.bytes.items())
    bench.row(f"most anywhere ({place})", most, "bytes", at_most=1500)
    bench.row("with the frames that refine it: 99th percentile", percentile(walk.refined), "bytes")
    bench.row("and the most", max(walk.refined), "bytes")
    bench.row("Output for a switch: the most", max(walk.switches), "bytes")
    bench.row("A lesson's first explanation, marked and stored", max(walk.times["first"]))
    bench.row("its later ones: median", statistics.median(walk.times["later"]))
    bench.row(f"Most memory ({walk.mib[1]})", walk.mib[0], "MiB", at_most=12)
    hold_keys(bench, lessons[0])
    time_search(bench)
    time_starts(bench, lessons, mdp)
    time_slowest_start(bench, lessons, mdp)

    for args in (("show", lessons[0].id), ("list",), ("check",)):
        bench.row(f"pactutor {' '.join(args)}", bench.run(*args, repeats=3).seconds)
