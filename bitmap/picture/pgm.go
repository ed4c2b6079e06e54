package picture

import (
	"bufio"
	"errors"
	"image"
	"io"
)

// pgm is a Netpbm grey map whose header has been read. Its first error sticks.
type pgm struct {
	in                   *bufio.Reader
	plain                bool // the greys are decimal numbers, and not bytes
	width, height, white int
	err                  error
}

func openPGM(r io.Reader) *pgm {
	p := &pgm{in: bufio.NewReader(r)}
	p.next()
	p.plain = p.next() == '2'
	p.width, p.height, p.white = p.number(), p.number(), p.number()
	if p.err == nil && p.white == 0 {
		p.err = errors.New("its white is 0")
	}
	return p
}

func pgmSize(r io.Reader) (image.Config, error) {
	p := openPGM(r)
	return image.Config{Width: p.width, Height: p.height}, p.err
}

func decodePGM(r io.Reader) (image.Image, error) {
	p := openPGM(r)
	greys := image.NewGray(image.Rect(0, 0, p.width, p.height))
	for i := 0; i < len(greys.Pix) && p.err == nil; i++ {
		greys.Pix[i] = uint8(min(p.grey(), p.white) * 255 / p.white)
	}
	return greys, p.err
}

func (p *pgm) grey() int {
	switch {
	case p.plain:
		return p.number()
	case p.white > 255:
		return p.next()<<8 | p.next()
	}
	return p.next()
}

func (p *pgm) next() int {
	b, err := p.in.ReadByte()
	if err != nil && p.err == nil {
		p.err = io.ErrUnexpectedEOF
	}
	return int(b)
}

// number skips space and comments, and takes a number with the one space after it.
func (p *pgm) number() (n int) {
	for digits := 0; p.err == nil; {
		if _, err := p.in.Peek(1); err != nil && digits > 0 {
			break
		}
		switch b := p.next(); {
		case '0' <= b && b <= '9' && n < 1<<16:
			n, digits = 10*n+b-'0', digits+1
		case b == '#':
			_, _ = p.in.ReadString('\n') // the next read finds the end of the file
		case b > ' ':
			p.err = errors.New("it has something other than a number up to 65535")
		case digits > 0:
			return n
		}
	}
	return n
}
