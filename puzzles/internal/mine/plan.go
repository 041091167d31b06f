package mine

import (
	"slices"

	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/puzzles/internal/grade"
)

// Order is a kind of puzzle on one size of board, and its share of the pack.
type Order struct {
	grade.Kind
	Size  engine.Size
	Share float64
}

// patience is how many games of its size may give nothing for an order before
// it is given up.
const patience = 6000

type quota struct {
	Order
	due, found int
	dry        int // games since it was last served
}

func (q *quota) exhausted() bool { return q.dry >= patience }
func (q *quota) open() bool      { return q.found < q.due }

// plan is how many puzzles each order is to give.
type plan []*quota

func newPlan(orders []Order, count int) plan {
	var p plan
	for _, order := range orders {
		p = append(p, &quota{Order: order})
	}
	p.deal(count)
	return p
}

// deal shares puzzles out: between the grades, then each grade's between its
// themes, then between sizes, so that even a small pack is mixed.
func (p plan) deal(count int) {
	for range count {
		neediest := p.
			lightest(func(a, b *quota) bool { return a.Grade == b.Grade }).
			lightest(func(a, b *quota) bool { return a.Theme == b.Theme }).
			lightest(func(a, b *quota) bool { return a == b })
		neediest[0].due++
	}
}

// lightest splits the plan into groups and gives the one furthest below its share.
func (p plan) lightest(together func(a, b *quota) bool) plan {
	var lightest plan
	var least float64
	for i, first := range p {
		if i > 0 && together(p[i-1], first) {
			continue
		}
		group := p.where(func(q *quota) bool { return together(first, q) })
		due, share := 0.5, 0.0
		for _, q := range group {
			due, share = due+float64(q.due), share+q.Share
		}
		if lightest == nil || due/share < least {
			lightest, least = group, due/share
		}
	}
	return lightest
}

func (p plan) where(keep func(*quota) bool) plan {
	return slices.DeleteFunc(slices.Clone(p), func(q *quota) bool { return !keep(q) })
}

// passOn hands what an exhausted order still owes to the orders most like it.
func (p plan) passOn(from *quota) {
	owed, alive := from.due-from.found, p.where(func(q *quota) bool { return !q.exhausted() })
	from.due = from.found
	for _, heirs := range []plan{
		alive.where(func(q *quota) bool { return q.Kind == from.Kind }),
		alive.where(func(q *quota) bool { return q.Grade == from.Grade }),
		alive,
	} {
		if len(heirs) > 0 {
			heirs.deal(owed)
			return
		}
	}
}
