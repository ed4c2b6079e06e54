package marking

import (
	"testing"

	"golang.org/x/sys/unix"
)

// The kernel opens /proc/PID/fd and /proc/PID/mem to the same user only while a process is dumpable.
func TestAnUnconfinedHandinCannotReachOurOutput(t *testing.T) {
	c := newClass(t, map[string]string{"a.py": right})
	must(0, unix.Prctl(unix.PR_SET_DUMPABLE, 1, 0, 0, 0))
	c.Unconfined = true
	c.mark("a.py", "a.py ALL")
	if must(unix.PrctlRetInt(unix.PR_GET_DUMPABLE, 0, 0, 0, 0)) != 0 {
		t.Error("the marking is not shielded")
	}
}
