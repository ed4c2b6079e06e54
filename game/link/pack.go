package link

import (
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
)

// maxUnpacked bounds what a field inflates to, since a short link could otherwise fill the memory.
const maxUnpacked = 8 << 20

var errGarbled = errors.New("has characters that are changed or missing")

// lastPacked spares a page, which writes its address after every turn of the
// camera, from compressing the same large maze again.
var lastPacked atomic.Pointer[struct{ text, packed string }]

// pack compresses text into letters that an address may hold. zlib's checksum catches a changed one.
func pack(text string) string {
	if last := lastPacked.Load(); last != nil && last.text == text {
		return last.packed
	}
	var packed strings.Builder
	letters := base64.NewEncoder(base64.RawURLEncoding, &packed)
	deflater := zlib.NewWriter(letters)
	// Writing to memory cannot fail.
	_, _ = io.WriteString(deflater, text)
	_ = deflater.Close()
	_ = letters.Close()
	lastPacked.Store(&struct{ text, packed string }{text, packed.String()})
	return packed.String()
}

func unpack(packed string) (string, error) {
	var text strings.Builder
	inflater, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		_, err = io.Copy(&text, io.LimitReader(inflater, maxUnpacked+1))
	}
	switch {
	case err != nil:
		return "", errGarbled
	case text.Len() > maxUnpacked:
		return "", fmt.Errorf("unpacks to more than the limit of %d MiB", maxUnpacked>>20)
	}
	return text.String(), nil
}
