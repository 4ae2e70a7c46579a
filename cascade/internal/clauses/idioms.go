package clauses

import (
	"sync"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// Idioms that bear on the event directly after them. They are matched by their words, the first
// by its lemma, since a treebank brackets them in many ways.
var idioms = sync.OnceValue(func() *doc.Table[attitude] {
	return attitudeTable(map[attitude]string{
		withholds: `rule_out stop_short_of stop_just_short_of stop_well_short_of shy_away_from hold_off_on`,
		withholds | onlyClauses: `hold_off hold_off_from hold_back_from steer_clear_of stay_away_from draw_the_line_at
			turn_down decide_against opt_out_of say_no_to instead_of rather_than far_from nowhere_near yet_to`,
		tries | onlyClauses:   `fall_short_of come_close_to come_near_to`,
		intends | onlyClauses: `in_the_process_of on_the_verge_of on_the_brink_of on_the_point_of`,
		cancels | onlyClauses: `back_away_from back_out_of pull_out_of pull_back_from walk_away_from give_up_on
			think_better_of`,
	})
})

const longestIdiom = 4

// statusAfterIdiom is the status that an idiom gives an event with no tense of its own: "stopped short of [buying]".
func (r *Reader) statusAfterIdiom(c *doc.Clause) (doc.Status, bool) {
	if c.Verb == 0 || c.Tense != doc.NoTense {
		return doc.Occurred, false
	}
	end := r.d.PhraseAt(c.Predicate).Tokens.First
	if r.token(end).Tag == doc.TO {
		end++
	}
	for first := max(r.sentence.Tokens.First, end-longestIdiom); first < end-1; first++ {
		how := r.idiomAt(first, end)
		if how == neutral || how&onlyClauses != 0 && c.Form == doc.Nominal {
			continue
		}
		above := doc.Occurred
		if verb := r.d.ClauseAt(first); verb != nil && verb.Form != doc.Nominal {
			r.judge(verb)
			above = verb.Status
		}
		return statusUnder[how&^onlyClauses][above], true
	}
	return doc.Occurred, false
}

func (r *Reader) idiomAt(first, end int32) attitude {
	key := r.token(first).Lemma()
	for i := first + 1; i < end; i++ {
		key = key.Then(r.token(i).Word)
	}
	return idioms().Of(key)
}
