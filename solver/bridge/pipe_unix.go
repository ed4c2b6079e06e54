//go:build unix

package bridge

import (
	"os"
	"syscall"
)

// polledPipe is a pipe that is read without waiting.
type polledPipe struct{ fd int }

func newPolledPipe() (p polledPipe, writer *os.File, err error) {
	var ends [2]int
	syscall.ForkLock.RLock() // so that no other program inherits them
	defer syscall.ForkLock.RUnlock()
	if err := syscall.Pipe(ends[:]); err != nil {
		return p, nil, err
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])
	syscall.SetNonblock(ends[0], true)
	return polledPipe{ends[0]}, os.NewFile(uintptr(ends[1]), "stderr"), nil
}

// read returns as much as is in the pipe and fits in buf.
func (p polledPipe) read(buf []byte) []byte {
	n, _ := syscall.Read(p.fd, buf)
	return buf[:max(n, 0)]
}

func (p polledPipe) close() { syscall.Close(p.fd) }
