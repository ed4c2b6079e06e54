//go:build unix && !linux

package bridge

import "syscall"

// dieWithParent does nothing here. If we are killed outright, the program finds its pipes closed.
func dieWithParent(*syscall.SysProcAttr) {}
