package cli

import (
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

// alert shows an error in a message box, if nobody would see it on standard error.
func alert(err error) {
	if stderrIsSeen() {
		return
	}
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(err.Error(), "\x00", ""))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Lampless"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

// stderrIsSeen reports whether it goes to a file, a pipe, or a console that a shell keeps open.
// After a double click the console is ours alone, and closes with us, if Ebiten has not closed it already.
func stderrIsSeen() bool {
	if kind, _ := windows.GetFileType(windows.Stderr); kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return true
	}
	var id uint32
	sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&id)), 1)
	return uint32(sharers) > 1
}
