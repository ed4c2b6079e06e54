//go:build unix

package benchmarks_test

import "testing"

// BenchmarkConvertAFolderAgain compares converting over the files of an earlier conversion with converting into an empty folder.
func BenchmarkConvertAFolderAgain(b *testing.B) {
	mazes, texts := b.TempDir(), b.TempDir()
	command(b, 0, "convert", "mouse:16x16:1-2000", "--to", "maz", "-o", mazes)
	first := command(b, 0, "convert", mazes, "--to", "text", "-o", texts)
	same := command(b, 0, "convert", mazes, "--to", "text", "-o", texts)
	changed := command(b, 0, "convert", mazes, "--to", "text", "-o", texts, "--posts", "o", "--force")
	report(b, map[string]float64{"seconds": first.seconds, "same/first": same.seconds / first.seconds, "changed/first": changed.seconds / first.seconds})
}
