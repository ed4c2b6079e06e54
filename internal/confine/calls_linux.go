//go:build amd64 || arm64

package confine

import (
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// Landlock leaves some ways out open, and more in its early versions. A seccomp filter closes these.
var (
	refused = []uint32{
		// Sockets of every kind, since Landlock long knew only TCP, and the other way to make one.
		unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP,
		// Leaving the process group, by which all that a program started is ended.
		unix.SYS_SETSID, unix.SYS_SETPGID,
		// Reaching a file without opening it.
		unix.SYS_TRUNCATE, unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_INIT,
		// Slowing another process.
		unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
		// The user's keys, and what else processes share outside the file system.
		unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
		unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
		unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
		unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_SYSLOG,
	}
	signalling = []uint32{unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO, unix.SYS_PIDFD_SEND_SIGNAL}
	// ignored change any file's mode, owner, times or attributes. They seem to work, so that copying a file does.
	ignored = []uint32{
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
	}
)

var (
	allow  = bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}
	ignore = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO}
	refuse = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	absent = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)} // on which a C library tries an older call
)

// Where the filter finds the parts of a call.
const (
	numberAt = 0
	archAt   = 4
	argsAt   = 16 // 8 bytes each, the low half first
)

// filter is a seccomp program, in which the first rule that fits a call decides.
type filter []bpf.Instruction

// when adds a rule for calls whose word at an offset passes a test.
func (f *filter) when(offset uint32, test bpf.JumpTest, value uint32, action bpf.RetConstant) {
	*f = append(*f, bpf.LoadAbsolute{Off: offset, Size: 4}, bpf.JumpIf{Cond: test, Val: value, SkipFalse: 1}, action)
}

func (f *filter) answer(action bpf.RetConstant, calls ...uint32) {
	for _, call := range calls {
		f.when(numberAt, bpf.JumpEqual, call, action)
	}
}

// refuseIf refuses a call if some bits of one of its arguments pass a test.
func (f *filter) refuseIf(call, arg, bits uint32, test bpf.JumpTest, value uint32) {
	*f = append(*f,
		bpf.LoadAbsolute{Off: numberAt, Size: 4}, bpf.JumpIf{Cond: bpf.JumpEqual, Val: call, SkipFalse: 4},
		bpf.LoadAbsolute{Off: argsAt + 8*arg, Size: 4}, bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: bits},
		bpf.JumpIf{Cond: test, Val: value, SkipFalse: 1}, refuse)
}

func newFilter(version int) (f filter) {
	const all, socketType = 1<<32 - 1, 0xf
	f.when(archAt, bpf.JumpNotEqual, arch, absent)
	f.when(numberAt, bpf.JumpGreaterOrEqual, unix.SYS_FCHMODAT2, absent) // the calls that are newer than these lists
	f.answer(absent, unix.SYS_OPENAT2)                                   // whose flags a filter cannot see
	f.answer(refuse, refused...)
	f.answer(ignore, slices.Concat(ignored, oldIgnored)...)
	f.refuseIf(unix.SYS_SOCKETPAIR, 1, socketType, bpf.JumpNotEqual, unix.SOCK_STREAM) // any other can send to a third
	f.refuseIf(unix.SYS_PRLIMIT64, 0, all, bpf.JumpNotEqual, 0)                        // of another process
	for call, flags := range opening {
		f.refuseIf(call, flags, unix.O_WRONLY|unix.O_RDWR|unix.O_TRUNC, bpf.JumpEqual, unix.O_TRUNC) // emptying what may only be read
		f.refuseIf(call, flags, unix.O_ACCMODE, bpf.JumpEqual, unix.O_ACCMODE)                       // opening for neither, which needs no right
	}
	if version < holdsSignals {
		const fioSetOwn = 0x8901
		f.answer(refuse, signalling...)
		// The owner of a descriptor is sent its signals.
		f.refuseIf(unix.SYS_FCNTL, 1, all, bpf.JumpEqual, unix.F_SETOWN)
		f.refuseIf(unix.SYS_FCNTL, 1, all, bpf.JumpEqual, unix.F_SETOWN_EX)
		f.refuseIf(unix.SYS_IOCTL, 1, all, bpf.JumpEqual, fioSetOwn)
		f.refuseIf(unix.SYS_IOCTL, 1, all, bpf.JumpEqual, unix.SIOCSPGRP)
	}
	return append(f, allow)
}

func filterCalls(version int) error {
	code, err := bpf.Assemble(newFilter(version))
	if err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(code)), Filter: (*unix.SockFilter)(unsafe.Pointer(&code[0]))}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
