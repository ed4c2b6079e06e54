package referee

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel           = syscall.NewLazyDLL("kernel32.dll")
	counter          = kernel.NewProc("QueryPerformanceCounter")
	counterFrequency = kernel.NewProc("QueryPerformanceFrequency")
)

// now returns the time since some fixed moment. Here the ticks of package time are longer than many a run.
func now() time.Duration {
	var ticks, perSecond int64
	counterFrequency.Call(uintptr(unsafe.Pointer(&perSecond)))
	counter.Call(uintptr(unsafe.Pointer(&ticks)))
	return time.Duration(ticks/perSecond*1e9 + ticks%perSecond*1e9/perSecond)
}
