package puzzles

import "testing"

// BenchmarkGenerate mines the usual mix of grades, themes and sizes on one thread.
func BenchmarkGenerate(b *testing.B) {
	const count = 100
	for seed := uint64(0); b.Loop(); seed++ {
		var pack Pack
		if err := pack.Generate(b.Context(), Request{Seed: seed, Count: count, Threads: 1}, func() {}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*count)/b.Elapsed().Minutes(), "puzzles/min")
}
