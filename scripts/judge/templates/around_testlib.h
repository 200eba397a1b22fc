// Found in the place of testlib.h. On Windows that includes <windows.h>, which defines two
// ordinary words as nothing.
#include_next <testlib.h>

#undef near
#undef far
