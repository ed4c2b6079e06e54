package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
)

// gifFile packs each frame as it comes, where [gif.EncodeAll] would need all of them in memory at once.
// It has the library write a GIF of that one frame, and takes the frame from between its header and its trailer.
type gifFile struct {
	config image.Config
	data   []byte // it stops growing past [maxGIFSize]
	size   int
	single bytes.Buffer
	err    error
}

const (
	gifLoopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer     = ";"
)

func (f *gifFile) add(frame *image.Paletted, delay int) {
	frame.Palette = f.config.ColorModel.(color.Palette)
	f.single.Reset()
	err := gif.EncodeAll(&f.single, &gif.GIF{Config: f.config, Image: []*image.Paletted{frame}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone}})
	if f.err = cmp.Or(f.err, err); err != nil {
		return
	}
	// The header is 13 bytes and the palette, whose size is in the low bits of byte 10.
	single := f.single.Bytes()
	header := 13 + 3*(2<<(single[10]&7))
	if f.size == 0 {
		f.write(single[:header])
		f.write([]byte(gifLoopForEver))
	}
	f.write(single[header : len(single)-len(gifTrailer)])
}

func (f *gifFile) close() error {
	f.write([]byte(gifTrailer))
	return f.err
}

func (f *gifFile) write(data []byte) {
	if f.size += len(data); f.size <= maxGIFSize {
		f.data = append(f.data, data...)
	}
}
