/* Visual Studio puts this include into every new project. */
#include <stdio.h>
