package bridge

import "syscall"

// dieWithParent covers the case that we are killed outright, with no chance to clean up.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
