//go:build unix

// Package benchmarks_test measures the largest jobs that the limits allow, each against a baseline in the same run:
//
//	go test ./internal/benchmarks -bench . -benchtime 1x
package benchmarks_test

import (
	"io"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"syscall"
	"testing"
	"time"

	"lampless/internal/cli"
)

// cost is what a job took.
type cost struct {
	seconds float64 // of the processor, so that other programs count for little
	mb      float64 // the most that Go held from the system, beyond what it held before
}

func measure(job func()) cost {
	debug.FreeOSMemory()
	before, done, peak := heldBytes(), make(chan bool), make(chan uint64)
	go func() {
		for most, tick := before, time.Tick(5*time.Millisecond); ; {
			select {
			case <-tick:
				most = max(most, heldBytes())
			case <-done:
				peak <- max(most, heldBytes())
				return
			}
		}
	}()
	began := processorTime()
	job()
	took := processorTime() - began
	close(done)
	return cost{took.Seconds(), float64(<-peak-before) / 1e6}
}

func heldBytes() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// command measures a command line that must end with an exit status.
func command(b *testing.B, status int, args ...string) cost {
	return measure(func() {
		var stderr strings.Builder
		if got := cli.Main(args, strings.NewReader(""), io.Discard, &stderr); got != status {
			b.Fatalf("%q ended with %d: %s", args, got, &stderr)
		}
	})
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}
