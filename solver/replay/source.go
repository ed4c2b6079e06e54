package replay

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"io"

	"lampless/solver/trace"
)

// WithoutSource returns a trace file that has no log, less the solver's source, for giving to other people. A file that has none comes back
// as it is. The run is not played again, so this is far quicker than [Decode]: [Encode] writes the source before all else.
func WithoutSource(file []byte) ([]byte, error) {
	if !Is(file) {
		return file, nil
	}
	firstLine, packed, _ := bytes.Cut(file, []byte{'\n'})
	body, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	r := reader{in: bufio.NewReader(&bounded{Reader: body})}
	result, maze := r.blob("the result's length", maxResult), r.blob("the maze's length", maxFile)
	if first := op(r.byte()); r.err != nil {
		return nil, r.err
	} else if first != opSource {
		return file, nil
	}
	r.blob("the source's length", trace.MaxSource)

	bare := bytes.NewBufferString(string(firstLine) + "\n")
	e := encoder{packer: zlib.NewWriter(bare)}
	e.blob(result)
	e.blob(maze)
	e.pack(nil)
	_, err = io.Copy(e.packer, r.in)
	e.packer.Close()
	if r.fail(err); r.err != nil {
		return nil, r.err
	}
	return bare.Bytes(), nil
}
