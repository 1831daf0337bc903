libapp_a_SOURCES += app/store/record.c app/store/record.h app/store/keeper.c app/store/keeper.h
libapp_a_SOURCES += app/store/store.c app/store/store.h app/store/file.c app/store/file.h

check_PROGRAMS += tests/store/suite
tests_store_suite_LDADD = $(APP_SUITE_LIBS)
tests_store_suite_SOURCES = tests/store/fixture.c tests/store/fixture.h
tests_store_suite_SOURCES += tests/store/faults.c tests/store/progress.c
tests_store_suite_SOURCES += tests/store/commands.c tests/store/sheets.c tests/store/search.c
EXTRA_DIST += tests/store/version-1.sql
