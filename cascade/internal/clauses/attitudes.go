package clauses

import (
	"strings"
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// An attitude is what a verb, noun or adjective implies about the event that it governs.
type attitude uint8

const (
	neutral     attitude = iota
	reports                     // said that it sold
	attests                     // evidence that it sold
	realises                    // managed to sell
	tries                       // tried to sell
	intends                     // agreed to sell
	cancels                     // called off the sale
	doubts                      // is rumoured to be selling
	denies                      // denied that it sold
	withholds                   // ruled out selling
	onlyClauses attitude = 0x80 // a noun is left as it is: "ordered the killing"
)

// A word and its particle or preposition are joined by an underscore.
var attitudeLists = map[attitude]string{
	reports | onlyClauses: `say tell report announce state add confirm claim declare note explain indicate reveal disclose admit acknowledge
		write stress warn insist allege assert maintain point_out inform show learn find know believe think argue
		recall statement announcement tweet retweet post blog email comment remark reply respond
		testify concede reiterate emphasize emphasise contend mention caution clarify
		allegation assertion accusation`,
	attests: `evidence proof sign indication true truth`,
	realises: `manage begin start continue proceed complete finish finalize finalise close conclude succeed_in carry_out commit perpetrate launch stage mount
		conduct occur happen help force compel use able go_on resume keep appear seem turn_out prove`,
	tries:               `attempt foil thwart frustrate avert prevent botch escape`,
	tries | onlyClauses: `try fail effort stop_from keep_from unable`,
	intends:             `plan propose threaten plot prepare schedule intend threat proposal agree_to agree_on pending`,
	intends | onlyClauses: `agree agreement offer bid seek aim close_to expect promise pledge vow decide decision intention intent deal contract
		recommend advise approve approval authorize authorise order urge ask demand call_for call_on due set ready poised about going conspire conspiracy willing`,
	cancels: `cancel call_off abandon scrap terminate abort shelve withdraw drop rescind pull_out withdraw_from
		walk_away back_out break_off collapse fall_through scuttle scupper ditch nix veto annul`,
	doubts:               `consider rumour rumor explore weigh contemplate mull possibility fear risk speculation speculate chance prospect face`,
	doubts | onlyClauses: `want hope wish suspect likely possible unlikely doubt wonder talk negotiation negotiate discuss discussion interest interested option right look study`,
	denies:               `deny refute disprove`,
	denies | onlyClauses: `denial false untrue incorrect reject pretend`,
	withholds: `rule_out decide_against vote_against opt_against refrain_from abstain_from
		forgo forswear pass_up`,
	withholds | onlyClauses: `avoid refuse decline refusal neglect omit resist desist_from balk_at baulk_at
		bar_from ban_from block_from prohibit_from forbid dissuade_from deter_from`,
}

var attitudes = sync.OnceValue(func() *doc.Table[attitude] { return attitudeTable(attitudeLists) })

func attitudeTable(lists map[attitude]string) *doc.Table[attitude] {
	table := new(doc.Table[attitude])
	for a, list := range lists {
		for entry := range strings.FieldsSeq(list) {
			var key doc.Word
			for word := range strings.SplitSeq(entry, "_") {
				key = key.Then(doc.WordOf(word))
			}
			*table.Edit(key) = a
		}
	}
	return table
}

// statusUnder gives the status of an event by the attitude and the status of the word that governs it.
var statusUnder = [...][doc.NumStatuses]doc.Status{
	reports:   {doc.Negated: doc.Possible},
	attests:   {doc.Negated: doc.Negated},
	realises:  {doc.Occurred, doc.Attempted, doc.Planned, doc.Cancelled, doc.Possible, doc.Negated},
	tries:     {doc.Attempted, doc.Attempted, doc.Planned, doc.Cancelled, doc.Possible, doc.Negated},
	intends:   {doc.Planned, doc.Attempted, doc.Planned, doc.Cancelled, doc.Possible, doc.Negated},
	cancels:   {doc.Cancelled, doc.Planned, doc.Cancelled, doc.Planned, doc.Possible, doc.Planned},
	doubts:    {doc.Possible, doc.Possible, doc.Possible, doc.Cancelled, doc.Possible, doc.Negated},
	denies:    {doc.Negated, doc.Negated, doc.Negated, doc.Negated, doc.Possible, doc.Occurred},
	withholds: {doc.Negated, doc.Negated, doc.Negated, doc.Possible, doc.Possible, doc.Possible},
}

// What an adjective says of the event that its noun names, and a modal of its verb's.
var (
	adjectiveStatuses = doc.WordTable(map[doc.Status]string{
		doc.Attempted: "attempted failed foiled thwarted botched abortive unsuccessful frustrated",
		doc.Planned:   "planned proposed pending intended upcoming forthcoming future imminent",
		doc.Cancelled: "cancelled canceled aborted abandoned",
		doc.Possible:  "possible potential rumoured rumored hypothetical",
	})
	modalStatuses = doc.WordTable(map[doc.Status]string{
		doc.Planned:  "will shall 'll wo would 'd",
		doc.Possible: "may might could can ca should must ought",
	})
	linkStatuses = doc.WordTable(map[doc.Status]string{doc.Possible: "if unless whether", doc.Negated: "without"})
)
