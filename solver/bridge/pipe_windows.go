package bridge

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

// polledPipe is a pipe that is read without waiting.
type polledPipe struct{ handle windows.Handle }

func newPolledPipe() (p polledPipe, writer *os.File, err error) {
	const size = 1 << 20 // the usual 4 KiB would hold up a program until the next heartbeat
	var end windows.Handle
	if err := windows.CreatePipe(&p.handle, &end, nil, size); err != nil {
		return p, nil, err
	}
	return p, os.NewFile(uintptr(end), "stderr"), nil
}

// read returns as much as is in the pipe and fits in buf.
func (p polledPipe) read(buf []byte) []byte {
	var ready, n uint32
	if peekNamedPipe.Call(uintptr(p.handle), 0, 0, 0, uintptr(unsafe.Pointer(&ready)), 0); ready > 0 {
		windows.ReadFile(p.handle, buf[:min(int(ready), len(buf))], &n, nil)
	}
	return buf[:n]
}

func (p polledPipe) close() { windows.CloseHandle(p.handle) }
