package confine

import "golang.org/x/sys/unix"

const arch = unix.AUDIT_ARCH_AARCH64

var (
	oldIgnored []uint32
	opening    = map[uint32]uint32{unix.SYS_OPENAT: 2}
)
