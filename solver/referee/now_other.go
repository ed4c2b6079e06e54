//go:build !windows

package referee

import "time"

var epoch = time.Now()

// now returns the time since some fixed moment.
func now() time.Duration { return time.Since(epoch) }
