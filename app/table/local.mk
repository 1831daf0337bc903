libapp_a_SOURCES += app/table/table.c app/table/table.h app/table/write.c
libapp_a_SOURCES += app/table/rows.c app/table/rows.h app/table/intake.c app/table/intake.h
libapp_a_SOURCES += app/table/number.c app/table/number.h app/table/losses.c app/table/losses.h
libapp_a_SOURCES += app/table/column.c app/table/column.h app/table/dataset.c app/table/dataset.h
libapp_a_SOURCES += app/table/dataset_doubts.c

check_PROGRAMS += tests/table/reader
tests_table_reader_LDADD = $(APP_SUITE_LIBS)
tests_table_reader_SOURCES = tests/table/table.c
