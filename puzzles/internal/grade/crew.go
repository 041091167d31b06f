package grade

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Crew is an examiner for each thread.
type Crew []*Examiner

// NewCrew makes a crew for so many threads, or for every core if threads is 0.
func NewCrew(threads int) Crew {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	crew := make(Crew, threads)
	for i := range crew {
		crew[i] = NewExaminer()
	}
	return crew
}

// Each shares out the jobs numbered 0 to count-1, and starts no more once ctx ends.
func (c Crew) Each(ctx context.Context, count int, job func(e *Examiner, i int)) {
	var started atomic.Int64
	var group sync.WaitGroup
	for _, examiner := range c {
		group.Go(func() {
			for i := int(started.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(started.Add(1)) - 1 {
				job(examiner, i)
			}
		})
	}
	group.Wait()
}
