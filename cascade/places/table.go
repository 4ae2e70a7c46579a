package places

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/models"
)

var world = open(models.Places)

// Replace puts a file that Encode wrote in place of the embedded gazetteer, so
// that the trainer works with the one it has just made. Nothing else may be running.
func Replace(file []byte) { world = open(string(file)) }

// A table is the gazetteer file, read in place. Its numbers are little-endian.
// It starts with four uint32: the first region, the first town, the number of
// places and the number of entries. Countries come before regions and regions
// before towns, so a place's parent has a smaller id.
type table struct {
	firstRegion, firstTown doc.PlaceID

	buckets string // uint32: the first entry of each bucket, and the end of the last
	entries string // sorted by the hash of their key
	records string // for each place, its parent as a uint16 and the length of its name
	marks   string // uint32: where the name of every markEvery-th place starts
	sites   string // for each place, its latitude and longitude as int16, and the logarithm of its population
	codes   string // two letters for each country
	names   string
}

const (
	headerSize = 16
	bucketBits = 15
	checkBits  = 24
	entrySize  = 6
	recordSize = 3
	markEvery  = 32
	codeSize   = 2
)

// An entry says that a key names a place or, with place 0, that it starts a
// longer name. From the low bits up: 21 of place, 1 of demonym, 2 of fame, and
// the checkBits of the key's hash that follow its bucket's.
type entry uint64

func (e entry) place() doc.PlaceID { return doc.PlaceID(e & (1<<21 - 1)) }
func (e entry) demonym() bool      { return e>>21&1 != 0 }
func (e entry) fame() Fame         { return Fame(e >> 22 & 3) }
func (e entry) check() uint32      { return uint32(e >> 24) }

func entryAt(entries string, i int) entry {
	s := entries[i*entrySize:][:entrySize]
	return entry(uint32At(s, 0)) | entry(s[4])<<32 | entry(s[5])<<40
}

func uint32At(s string, i int) int {
	s = s[4*i:][:4]
	return int(s[0]) | int(s[1])<<8 | int(s[2])<<16 | int(s[3])<<24
}

func hash(key doc.Word) (bucket int, check uint32) {
	h := uint64(key) * 0x9E3779B97F4A7C15 >> (64 - bucketBits - checkBits)
	return int(h >> checkBits), uint32(h & (1<<checkBits - 1))
}

func open(file string) table {
	rest := file[headerSize:]
	cut := func(size int) (part string) {
		part, rest = rest[:size], rest[size:]
		return part
	}
	t := table{firstRegion: doc.PlaceID(uint32At(file, 0)), firstTown: doc.PlaceID(uint32At(file, 1))}
	places := uint32At(file, 2)
	t.buckets = cut(4 * (1<<bucketBits + 1))
	t.entries = cut(entrySize * uint32At(file, 3))
	t.records = cut(recordSize * places)
	t.marks = cut(4 * ((places + markEvery - 1) / markEvery))
	t.sites = cut(siteSize * places)
	t.codes = cut(codeSize * int(t.firstRegion))
	t.names = rest
	return t
}

// A listing is the entries of the places that a key names.
type listing struct {
	first     uint32
	count     uint16
	continues bool // a longer name starts with the key
}

func (t *table) find(key doc.Word) listing {
	bucket, check := hash(key)
	first, limit := uint32At(t.buckets, bucket), uint32At(t.buckets, bucket+1)
	for first < limit && entryAt(t.entries, first).check() < check {
		first++
	}
	end := first
	for end < limit && entryAt(t.entries, end).check() == check {
		end++
	}
	continues := first < end && entryAt(t.entries, first).place() == 0
	if continues {
		first++
	}
	return listing{uint32(first), uint16(end - first), continues}
}

func (t *table) parent(id doc.PlaceID) doc.PlaceID {
	record := t.records[id*recordSize:]
	return doc.PlaceID(record[0]) | doc.PlaceID(record[1])<<8
}

func (t *table) name(id doc.PlaceID) string {
	start := uint32At(t.marks, int(id/markEvery))
	for before := id - id%markEvery; before < id; before++ {
		start += int(t.records[before*recordSize+2])
	}
	return t.names[start:][:t.records[id*recordSize+2]]
}

// A Place is a place to be written to a gazetteer.
type Place struct {
	Name       string // at most 255 bytes
	Level      Level
	Parent     doc.PlaceID
	Code       string // a country's two letters
	Point      *Point // nil if unknown
	Population int
}

// A Naming is one name of a place to be written to a gazetteer.
type Naming struct {
	Words   []doc.Word
	Place   doc.PlaceID
	Fame    Fame
	Demonym bool
}

// Encode writes a gazetteer file. A place's id is its index: the zero Place
// comes first, then countries, regions and towns. Namesakes keep their order,
// which must be the most prominent first.
func Encode(places []Place, namings []Naming) []byte {
	put := func(dst []byte, n int) []byte { return binary.LittleEndian.AppendUint32(dst, uint32(n)) }
	filed := file(namings)
	out := put(nil, slices.IndexFunc(places, func(p Place) bool { return p.Level == RegionLevel }))
	out = put(out, slices.IndexFunc(places, func(p Place) bool { return p.Level == TownLevel }))
	out = put(put(out, len(places)), len(filed))

	for bucket := range 1<<bucketBits + 1 {
		first, _ := slices.BinarySearchFunc(filed, bucket, func(f filing, bucket int) int { return f.bucket - bucket })
		out = put(out, first)
	}
	for _, f := range filed {
		out = binary.LittleEndian.AppendUint64(out, uint64(f.entry))[:len(out)+entrySize]
	}
	var marks, sites, names []byte
	codes := make([]byte, codeSize) // for the zero Place
	for id, p := range places {
		out = append(out, byte(p.Parent), byte(p.Parent>>8), byte(len(p.Name)))
		if id%markEvery == 0 {
			marks = put(marks, len(names))
		}
		sites, codes, names = appendSite(sites, &p), append(codes, p.Code...), append(names, p.Name...)
	}
	return slices.Concat(out, marks, sites, codes, names)
}

type filing struct {
	bucket int
	entry  entry
}

// file makes the entries, in the order that find expects.
func file(namings []Naming) []filing {
	var starts, whole []filing
	filingOf := func(words []doc.Word, e entry) filing {
		bucket, check := hash(keyOf(words))
		return filing{bucket, e | entry(check)<<24}
	}
	for _, n := range namings {
		for length := 1; length < len(n.Words); length++ {
			starts = append(starts, filingOf(n.Words[:length], 0))
		}
		e := entry(n.Place) | entry(n.Fame)<<22
		if n.Demonym {
			e |= 1 << 21
		}
		whole = append(whole, filingOf(n.Words, e))
	}
	filed := slices.Concat(starts, whole)
	slices.SortStableFunc(filed, func(a, b filing) int {
		return cmp.Or(a.bucket-b.bucket, cmp.Compare(a.entry.check(), b.entry.check()))
	})
	return slices.Compact(filed)
}
