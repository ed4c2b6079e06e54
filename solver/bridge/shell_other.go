//go:build !windows

package bridge

import "os/exec"

const shellUsage = "sh -c '...'"

func shellCommand(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }
