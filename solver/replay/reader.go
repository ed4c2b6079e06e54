package replay

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// reader reads the fields of an unpacked body. After its first error every field is zero.
type reader struct {
	in     *bufio.Reader
	extent world.Pos
	err    error
}

var errCutShort = errors.New("it is cut short")

func (r *reader) fail(err error) {
	if err == nil || r.err != nil {
		return
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCutShort
	}
	r.err = err
}

func (r *reader) byte() byte {
	b, err := r.in.ReadByte()
	if r.fail(err); r.err != nil {
		return 0
	}
	return b
}

// number reads what must lie from 0 to most.
func (r *reader) number(what string, most int) int {
	n, err := binary.ReadUvarint(r.in)
	if r.fail(err); r.err == nil && n > uint64(most) {
		r.fail(fmt.Errorf("%s is %d, past the limit of %d", what, n, most))
	}
	if r.err != nil {
		return 0
	}
	return int(n)
}

func (r *reader) signed() int {
	n, err := binary.ReadVarint(r.in)
	r.fail(err)
	return int(n)
}

func (r *reader) point() world.Pos {
	return world.Pos{X: r.number("an x", r.extent.X-1), Y: r.number("a y", r.extent.Y-1), Z: r.number("a z", r.extent.Z-1)}
}

func (r *reader) step() world.Pos { return trace.NumberedStep(r.number("a move", 26)) }

func (r *reader) blob(what string, most int) []byte {
	data := make([]byte, r.number(what, most))
	_, err := io.ReadFull(r.in, data)
	r.fail(err)
	return data
}

// end reads to the end, which is what verifies the checksum.
func (r *reader) end() {
	if _, err := r.in.ReadByte(); err == nil {
		r.fail(errors.New("it goes on after the end of the run"))
	} else if err != io.EOF {
		r.fail(err)
	}
}

// bounded refuses to unpack more than the limit.
type bounded struct {
	io.Reader
	read int
}

func (b *bounded) Read(p []byte) (int, error) {
	if b.read > maxBody {
		return 0, fmt.Errorf("it unpacks past the limit of %d MiB", maxBody>>20)
	}
	n, err := b.Reader.Read(p)
	b.read += n
	return n, err
}
