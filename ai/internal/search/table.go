package search

import "math/bits"

// table remembers spans by key. An entry is one word, so threads share it without locks:
//
//	63            17 16  12 11    6 5     0
//	low bits of key | work | high  | low
//
// The high bits of the key choose the bucket, so all 64 are checked. Bounds
// are halved, as a position's values are all odd or all even, and high is
// inverted, so that an empty entry says nothing. work is the
// logarithm of the nodes that the proof took; the cheapest entry is replaced.
//
// The table starts small, which keeps it in the processor's cache and makes
// reset cheap, and doubles in place as it fills.
type table struct {
	buckets []bucket
	shift   uint // a key shifted by this is its bucket
	stores  int  // entries written since it last grew or aged
}

type bucket [4]uint64

const (
	workShift  = 12
	workMask   = 31
	checkShift = 17
	bucketSize = 32

	// MinMemory is the size at which a table starts.
	MinMemory = bucketSize << checkShift
)

func newTable(memory int) *table {
	most := 1 << (bits.Len(uint(max(memory, MinMemory)/bucketSize)) - 1)
	t := &table{buckets: make([]bucket, 1<<checkShift, most), shift: 64 - checkShift}
	preferHugePages(t.buckets)
	return t
}

func (t *table) reset() {
	if t.stores > 0 || len(t.buckets) > 1<<checkShift {
		t.buckets, t.shift, t.stores = t.buckets[:1<<checkShift], 64-checkShift, 0
		clear(t.buckets)
	}
}

func (t *table) bucket(key uint64) *bucket { return &t.buckets[key>>(t.shift&63)] }

// narrow adds what the table knows of a position to known.
func (t *table) narrow(key uint64, known span) span {
	b, check, entry := t.bucket(key), key<<checkShift, uint64(0)
	// Written out, so that it compiles to no branches.
	if e := load(&b[0]); e^check < 1<<checkShift {
		entry = e
	}
	if e := load(&b[1]); e^check < 1<<checkShift {
		entry = e
	}
	if e := load(&b[2]); e^check < 1<<checkShift {
		entry = e
	}
	if e := load(&b[3]); e^check < 1<<checkShift {
		entry = e
	}
	offset := known.low&1 - 64
	return known.meet(span{int(entry&63)*2 + offset, int(^entry>>6&63)*2 + offset})
}

func (t *table) save(key uint64, known span, nodes int64) {
	b := t.bucket(key)
	work := uint64(min(bits.Len64(uint64(nodes)), workMask))
	victim, least := 0, uint64(workMask+1)
	for i := range b {
		entry := load(&b[i])
		entryWork := entry >> workShift & workMask
		if (entry^key<<checkShift)>>checkShift == 0 {
			victim, work = i, max(work, entryWork)
			break
		}
		if entryWork < least {
			victim, least = i, entryWork
		}
	}
	store(&b[victim&3], key<<checkShift|work<<workShift|uint64(63-known.high)>>1<<6|uint64(known.low+64)>>1)
}

// room says how many more entries can be saved before makeRoom is due.
func (t *table) room() int {
	if len(t.buckets) < cap(t.buckets) {
		return 2*len(t.buckets) - t.stores
	}
	return 8*len(t.buckets) - t.stores
}

// makeRoom doubles the table, or at full size ages it. No search may be running.
func (t *table) makeRoom() {
	if len(t.buckets) == cap(t.buckets) {
		t.age()
		return
	}
	t.buckets, t.shift = t.buckets[:2*len(t.buckets)], t.shift-1
	for i := len(t.buckets)/2 - 1; i >= 0; i-- {
		var halves [2]bucket
		for slot, entry := range t.buckets[i] {
			halves[entry>>(t.shift+checkShift)&1][slot] = entry
		}
		t.buckets[2*i], t.buckets[2*i+1] = halves[0], halves[1]
	}
}

// age cheapens every entry, so that positions long left behind give way.
func (t *table) age() {
	t.stores = 4 * len(t.buckets)
	for i := range t.buckets {
		for slot, entry := range t.buckets[i] {
			if entry>>workShift&workMask > 1 {
				t.buckets[i][slot] -= 1 << workShift
			}
		}
	}
}
