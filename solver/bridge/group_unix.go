//go:build unix

package bridge

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd as the leader of a process group, and returns what kills the whole group.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		cmd.Process.Kill() // it may have left its group
	}, nil
}
