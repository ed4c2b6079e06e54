package bridge

import (
	"os/exec"
	"syscall"
)

const shellUsage = "cmd /c '...'"

// shellCommand passes the line as it is, since cmd does not undo the quoting that exec would add.
func shellCommand(line string) *exec.Cmd {
	cmd := exec.Command("cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /s /c "` + line + `"`}
	return cmd
}
