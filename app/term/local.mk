libapp_a_SOURCES += app/term/term.c app/term/term.h
libapp_a_SOURCES += app/term/dialect.c app/term/dialect.h app/term/wire.c app/term/wire.h
libapp_a_SOURCES += app/term/event.c app/term/event.h
libapp_a_SOURCES += app/term/input.c app/term/input.h
libapp_a_SOURCES += app/term/paint.c app/term/paint.h
libapp_a_SOURCES += app/term/guard.c app/term/guard.h
libapp_a_SOURCES += app/term/marker.c app/term/marker.h
libapp_a_SOURCES += app/term/complete.c app/term/complete.h
libapp_a_SOURCES += app/term/editor.c app/term/editor.h
libapp_a_SOURCES += app/term/prompt.c app/term/prompt.h

check_PROGRAMS += tests/term/suite
tests_term_suite_LDADD = $(TERMINAL_SUITE_LIBS)
tests_term_suite_SOURCES = tests/term/input.c tests/term/screen.c tests/term/editor.c
tests_term_suite_SOURCES += tests/term/paint.c tests/term/prompt.c tests/term/probe.h
EXTRA_tests_term_suite_DEPENDENCIES = tests/term/probe$(EXEEXT)

EXTRA_PROGRAMS += tests/term/probe
tests_term_probe_SOURCES = tests/term/probe.c
tests_term_probe_LDADD = $(pactutor_LDADD)
