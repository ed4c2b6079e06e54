//go:build !linux || !(amd64 || arm64)

package confine

import "errors"

func landlockVersion() (int, error) {
	return 0, errors.New("that takes Linux, on an x86-64 or ARM64 processor")
}
