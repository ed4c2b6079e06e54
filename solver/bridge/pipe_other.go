//go:build !unix && !windows

package bridge

import (
	"errors"
	"os"
)

type polledPipe struct{}

func newPolledPipe() (polledPipe, *os.File, error) { return polledPipe{}, nil, errors.ErrUnsupported }
func (polledPipe) read([]byte) []byte              { return nil }
func (polledPipe) close()                          {}
