//go:build !linux

package bridge

func (*process) activity() activity { return unknown }
func (*process) isAlone() bool      { return false }
