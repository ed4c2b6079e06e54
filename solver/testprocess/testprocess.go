// Package testprocess lets tests check that a process has ended. It needs ps.
package testprocess

import (
	"os/exec"
	"strconv"
	"testing"
	"time"
)

// AwaitEnd fails the test unless a process ends within five seconds.
func AwaitEnd(tb testing.TB, pid string) {
	tb.Helper()
	if _, err := strconv.Atoi(pid); err != nil { // or ps would list nothing, as for a process that has ended
		tb.Fatal(err)
	}
	for tries := 0; running(tb, pid); tries++ {
		if time.Sleep(50 * time.Millisecond); tries == 100 {
			tb.Fatalf("process %s lives on", pid)
		}
	}
}

func running(tb testing.TB, pid string) bool {
	state, err := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
	if _, exited := err.(*exec.ExitError); err != nil && !exited {
		tb.Fatal(err)
	}
	return len(state) > 0 && state[0] != 'Z'
}
