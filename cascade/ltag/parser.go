package ltag

import (
	"math"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/internal/classifier"
	"github.com/sluice-ie/sluice/cascade/internal/lexicon"
)

// The parser's actions. All but shift join the top two trees of its stack.
const (
	substituteLeft = iota // the lower tree goes into the upper
	adjoinLeft
	substituteRight // the upper tree goes into the lower
	adjoinRight
	shift
	NumActions
)

// openSlotCost is the price of attaching a tree that still has an empty slot.
const openSlotCost = 3 * classifier.Nat

const impossible = math.MaxInt32

// An item is a partial derivation: a phrase, with all that is attached to it.
type item struct {
	all             [maxCandidates]candidate // those that fit what is attached
	count           int
	accepts, offers [2]join     // those of any candidate
	edge            [2]int      // the first and last unit that it spans
	outermost       [2]int      // the last unit attached on each side, or -1
	proposed        [3]proposal // the supertagger's first choices
	inner           int         // the unit attached on the right before that, or -1
}

func (it *item) candidates() []candidate { return it.all[:it.count] }

// keep ends the list of candidates.
func (it *item) keep(count int) {
	var accepts, offers [2]join
	for k := range it.all[:count] {
		c := &it.all[k]
		accepts[Left], accepts[Right] = accepts[Left]|c.accepts[Left], accepts[Right]|c.accepts[Right]
		offers[Left], offers[Right] = offers[Left]|c.offers[Left], offers[Right]|c.offers[Right]
	}
	it.count, it.accepts, it.offers = count, accepts, offers
}

// An offer is the cheapest pair of candidates that an action could join.
type offer struct {
	cost            int32
	host, dependent int
}

// An arc records an action, to be given its node once the host's tree is settled.
type arc struct{ host, dependent, side int }

// A Parser holds scratch space, so each worker has its own.
type Parser struct {
	supertagFeatures
	grammar             *Grammar
	lexicon             *lexicon.Lexicon
	supertagger, scorer *classifier.Scorer

	items  []item // one per unit
	stack  []int
	next   int
	offers [shift]offer
	arcs   []arc
}

// NewParser makes a parser from models over SupertagLayout and ActionLayout.
// A trainer passes nil for a model that it has yet to make.
func NewParser(lex *lexicon.Lexicon, g *Grammar, supertags, actions *classifier.Model) *Parser {
	p := &Parser{grammar: g, lexicon: lex}
	if supertags != nil {
		p.supertagger = classifier.NewScorer(supertags, &SupertagLayout)
	}
	if actions != nil {
		p.scorer = classifier.NewScorer(actions, &ActionLayout)
	}
	return p
}

// Parse sets the Step of every token of sentence s, which is chunked. Where
// no tree will take another, the sentence is left in several fragments.
func (p *Parser) Parse(d *doc.Document, s int) {
	p.start(d, s)
	for len(p.stack) > 1 || p.next < p.len() {
		if choices := p.weighOffers(); choices > 0 {
			p.perform(p.choose(choices))
		} else {
			p.setAside()
		}
	}
	p.record(d, s)
}

func (p *Parser) start(d *doc.Document, s int) {
	p.begin(d, s, p.lexicon)
	p.items, p.stack, p.arcs, p.next = p.items[:0], p.stack[:0], p.arcs[:0], 0
	for i := range p.len() {
		p.supertagger.Queue(i, p.of(i))
	}
	for i := range p.len() {
		p.items = append(p.items, item{edge: [2]int{i, i}, outermost: [2]int{-1, -1}, inner: -1})
		p.supertag(i)
	}
}

// top is the unit at a depth of the stack, or -1.
func (p *Parser) top(depth int) int {
	if depth >= len(p.stack) {
		return -1
	}
	return p.stack[len(p.stack)-1-depth]
}

// weighOffers prices each way of joining the top two items, and counts the possible actions.
func (p *Parser) weighOffers() (choices int) {
	p.offers[substituteLeft], p.offers[adjoinLeft] = p.cheapest(p.top(0), p.top(1), Left)
	p.offers[substituteRight], p.offers[adjoinRight] = p.cheapest(p.top(1), p.top(0), Right)
	for action := range NumActions {
		choices += int(classifier.Bit(p.allows(action)))
	}
	return choices
}

func (p *Parser) allows(action int) bool {
	if action == shift {
		return p.next < p.len()
	}
	return p.offers[action].cost != impossible
}

// cheapest finds the best way to substitute, and to adjoin, a dependent on one side of a host.
func (p *Parser) cheapest(host, dependent, side int) (substitution, adjunction offer) {
	substitution.cost, adjunction.cost = impossible, impossible
	if host < 0 || dependent < 0 {
		return substitution, adjunction
	}
	// Few of the dependent's ways are accepted, often none. For each, the host's first tree that accepts it is the cheapest.
	hosts, dependents := p.items[host].candidates(), p.items[dependent].candidates()
	accepted := p.items[host].accepts[side] & p.items[dependent].offers[side]
	for k := 0; k < len(dependents) && accepted != 0; k++ {
		c := &dependents[k]
		way := c.offers[side]
		if way&accepted == 0 {
			continue
		}
		if c.open == 0 {
			accepted &^= way // the later ones cost more
		}
		best := &adjunction
		if way&substitutions != 0 {
			best = &substitution
		}
		for h := range hosts {
			if hosts[h].accepts[side]&way != 0 {
				if cost := hosts[h].cost + c.cost + int32(c.open)*openSlotCost; cost < best.cost {
					*best = offer{cost, h, k}
				}
				break
			}
		}
	}
	return substitution, adjunction
}

func (p *Parser) choose(choices int) int {
	var scores [NumActions]int32
	if choices > 1 {
		p.scorer.Fetch(p.stateFeatures()) // they arrive while the prospects are priced
		copy(scores[:], p.scorer.Score(p.addProspects(), 0, NumActions))
	}
	best := -1
	for action, score := range scores {
		if p.allows(action) && (best < 0 || score > scores[best]) {
			best = action
		}
	}
	return best
}

func (p *Parser) perform(action int) {
	if action == shift {
		p.stack, p.next = append(p.stack, p.next), p.next+1
		p.fetchAhead()
		return
	}
	a := arc{host: p.top(0), dependent: p.top(1), side: action / 2}
	if a.side == Right {
		a.host, a.dependent = a.dependent, a.host
	}
	host, dependent := &p.items[a.host], &p.items[a.dependent]
	dependent.all[0], dependent.count = dependent.all[p.offers[action].dependent], 1
	p.narrow(host, a.side, dependent.all[0].offers[a.side])
	if a.side == Right {
		host.inner = host.outermost[Right]
	}
	host.edge[a.side], host.outermost[a.side] = dependent.edge[a.side], a.dependent
	p.arcs = append(p.arcs, a)
	p.stack = append(p.stack[:len(p.stack)-2], a.host)
}

// narrow keeps the host's candidates that accept a tree, and attaches it to each.
func (p *Parser) narrow(host *item, side int, way join) {
	kept, floor := 0, int32(0)
	for k := range host.count {
		if host.all[k].accepts[side]&way == 0 {
			continue
		}
		host.all[kept] = host.all[k]
		c := &host.all[kept]
		if kept == 0 {
			floor = c.cost
		}
		f := &p.grammar.frames[c.tree]
		f.attach(side, &c.cursors[side], way)
		c.accepts[side], c.cost = f.accepts(side, c.cursors[side]), c.cost-floor
		c.open -= uint8(classifier.Bit(way&substitutions != 0))
		kept++
	}
	host.keep(kept)
}

// setAside leaves the shorter of the top two items as a fragment, so that the other may yet be attached.
func (p *Parser) setAside() {
	upper, lower := &p.items[p.top(0)], &p.items[p.top(1)]
	kept := p.top(1)
	if upper.edge[Right]-upper.edge[Left] > lower.edge[Right]-lower.edge[Left] {
		kept = p.top(0)
	}
	p.stack = append(p.stack[:len(p.stack)-2], kept)
}
