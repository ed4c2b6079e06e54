package words

import (
	"fmt"
	"strings"
)

// InNotebook says where a line of a trace's source is in the notebook that it was made of, as in "cell 6, line 3".
// It returns "" for any other source. The lines that begin the cells are those of solver/python/harness/cells.py.
func InNotebook(source string, line int) string {
	lines := strings.Split(source, "\n")
	for i := min(line, len(lines)) - 1; i >= 0; i-- {
		if cell, begins := strings.CutPrefix(lines[i], "# %% cell "); begins {
			return fmt.Sprintf("cell %.6s, line %d", cell, line-1-i)
		}
	}
	return ""
}
