AC_INIT([pactutor], [0.1.0])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_SRCDIR([app/main.c])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S

PKG_CHECK_MODULES([ENGINE], [glib-2.0 >= 2.70 gsl])
PKG_CHECK_MODULES([APP], [ncursesw libedit md4c yaml-0.1 sqlite3])
AC_CHECK_LIB([csv], [csv_init], [APP_LIBS="$APP_LIBS -lcsv"], [AC_MSG_ERROR([libcsv is missing])])
AC_CHECK_LIB([stemmer], [sb_stemmer_new], [APP_LIBS="$APP_LIBS -lstemmer"],
             [AC_MSG_ERROR([libstemmer is missing])])
PKG_CHECK_MODULES([TEST], [check vterm], [],
                  [AC_MSG_WARN([make check needs Check and libvterm])])

AC_SEARCH_LIBS([exp], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

# Loading all of GSL and of the stemmers takes a megabyte of memory and much of the start-up, and
# little of either is used.
AC_ARG_ENABLE([archives],
              [AS_HELP_STRING([--disable-archives], [link GSL and libstemmer as shared libraries])])
AS_IF([test "$enable_archives" != no], [
    AC_MSG_CHECKING([whether GSL and libstemmer link from their archives])
    archived() { echo " $[]1 " | sed -E 's/ -l(gsl|stemmer) / -l:lib\1.a /; s/ -lgslcblas / -l:libgslcblas.a /'; }
    saved_LIBS=$LIBS
    LIBS="$(archived "$APP_LIBS") $(archived "$ENGINE_LIBS") $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[char gsl_rng_env_setup(void), sb_stemmer_list(void);]],
                                    [[return gsl_rng_env_setup() + sb_stemmer_list();]])],
                   [enable_archives=yes
                    APP_LIBS=$(archived "$APP_LIBS") ENGINE_LIBS=$(archived "$ENGINE_LIBS")],
                   [enable_archives=no])
    LIBS=$saved_LIBS
    AC_MSG_RESULT([$enable_archives])
])

# Packed relocations are a quarter of a megabyte less to read at each start.
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--fatal-warnings,-z,pack-relative-relocs"
AC_LINK_IFELSE([AC_LANG_PROGRAM()], [APP_LIBS="$APP_LIBS -Wl,-z,pack-relative-relocs"])
LDFLAGS=$saved_LDFLAGS

# The engine reads neither errno nor the floating-point flags, and loops vectorise only if the
# compiler is told so.
AC_ARG_ENABLE([vector-math],
              [AS_HELP_STRING([--disable-vector-math], [compute exp and log one value at a time])])
saved_CFLAGS=$CFLAGS
MATH_CFLAGS='-fopenmp-simd -fno-math-errno -fno-trapping-math'
AS_IF([test "$enable_vector_math" != no], [
    AC_MSG_CHECKING([for vector maths])
    CFLAGS="$CFLAGS $MATH_CFLAGS -O2 -I$srcdir -DHAVE_VECTOR_MATH"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[
        #include "engine/info/vector.h"
        double x[64];
        VECTOR_LOOPS static void loop(int count)
        {
        #pragma omp simd
            for (int i = 0; i < count; i++)
                x[i] = log(x[i]) + log2(x[i]) + exp(x[i]) + expm1(x[i]) + erfc(x[i]);
        }]], [[loop((int)x[0]);]])],
        [enable_vector_math=yes
         AC_DEFINE([HAVE_VECTOR_MATH], [1], [Define if loops can call vector exp and log.])],
        [enable_vector_math=no])
    AC_MSG_RESULT([$enable_vector_math])
])
# Clang warns of each loop that it leaves scalar.
CFLAGS="$saved_CFLAGS -Werror -Wpass-failed"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int x;]])], [MATH_CFLAGS="$MATH_CFLAGS -Wno-pass-failed"])
CFLAGS=$saved_CFLAGS
AC_SUBST([MATH_CFLAGS])

AC_ARG_ENABLE([threads], [AS_HELP_STRING([--disable-threads], [compute on one core only])])
AS_IF([test "$enable_threads" != no],
      [AC_DEFINE([ENABLE_THREADS], [1], [Define to share long computations among the cores.])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
