package bridge

import (
	"fmt"
	"os"
	"strings"
	"syscall"
)

// activity asks the kernel what the program's first thread is doing.
func (p *process) activity() activity {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/syscall", p.pid))
	switch {
	case err != nil:
		return unknown
	case strings.HasPrefix(string(text), "running"):
		return running
	case strings.HasPrefix(string(text), fmt.Sprint(syscall.SYS_READ, " 0x0 ")):
		return readingStdin
	}
	return unknown
}

// isAlone reports whether the program has one thread and no child, and still has our pipe as its standard input.
// Then, while it reads that, nothing of it can send a command.
func (p *process) isAlone() bool {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.pid))
	children, err := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/children", p.pid))
	theirs, _ := os.Stat(fmt.Sprintf("/proc/%d/fd/0", p.pid))
	ours, _ := p.stdin.Stat()
	return len(threads) == 1 && err == nil && len(children) == 0 && os.SameFile(theirs, ours)
}
