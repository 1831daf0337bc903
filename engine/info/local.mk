libengine_a_SOURCES += engine/info/info.c engine/info/info.h engine/info/families.c
libengine_a_SOURCES += engine/info/excess.h engine/info/vector.h
libengine_a_SOURCES += engine/info/sums.c engine/info/sums.h
libengine_a_SOURCES += engine/info/parallel.c engine/info/parallel.h

check_PROGRAMS += tests/info/suite
tests_info_suite_LDADD = $(ENGINE_SUITE_LIBS)
tests_info_suite_SOURCES = tests/info/values.c tests/info/identities.c tests/support/numbers.h
tests_info_suite_SOURCES += tests/info/parallel.c
