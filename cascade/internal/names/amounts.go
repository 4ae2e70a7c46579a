package names

import "github.com/sluice-ie/sluice/cascade/doc"

func (t *termTable) addAmountTerms() {
	t.addSeries(numberWord, 0, 1, `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen`)
	t.addSeries(numberWord, 20, 10, "twenty thirty forty fifty sixty seventy eighty ninety")
	for value, list := range map[float64]string{
		12: "dozen", 100: "hundred", 1e3: "thousand", 1e5: "lakh lakhs lac", 1e6: "million mln mn",
		1e7: "crore crores cr", 1e9: "billion bln bn", 1e12: "trillion trn trln",
	} {
		t.addValue(scale, value, list)
	}
	t.addValue(half, 0.5, "half_a a_half half")
	t.addValue(half, 0.25, "a_quarter_of_a")
	t.add(vague, "tens dozens scores hundreds thousands millions billions")
	for _, some := range []string{"several_", "a_few_", "many_"} {
		t.add(vague, some+"dozen "+some+"hundred "+some+"thousand "+some+"hundred_thousand "+some+"million "+some+"billion")
	}
	t.add(weak, "tens scores")
	t.addText(percent, "%", "% percent per_cent pct")
	t.addCurrencies()

	t.addText(qualifier, "about", "approximately approx. roughly nearly almost an_estimated close_to ~")
	t.addText(qualifier|weak, "about", "about around some")
	t.addText(qualifier, "at least", "at_least no_fewer_than no_less_than not_less_than a_minimum_of")
	t.addText(qualifier, "more than", "more_than in_excess_of upwards_of just_over well_over")
	t.addText(qualifier|weak, "more than", "over")
	t.addText(qualifier, "at most", "at_most as_many_as as_much_as no_more_than not_more_than a_maximum_of")
	t.addText(qualifier|weak, "at most", "up_to")
	t.addText(qualifier, "less than", "less_than fewer_than just_under")
	t.addText(qualifier|weak, "less than", "under")
	t.addText(orMore, "at least", "or_more")
	t.addText(orMore, "at most", "or_less or_fewer")
	t.addText(orMore, "about", "or_so")

	t.add(secret, "undisclosed unspecified")
	t.add(sum, "sum sums amount price fee terms consideration amount_of_cash amount_of_money cash_sum")
	t.add(per, "per / for_each")
	t.add(measure, "share unit barrel ton tonne ounce pound kilo kilogram gallon litre liter bushel acre head hour day week month year")
	t.add(each, "apiece")
	t.add(article, "a an")
	for test, list := range map[uint64]string{the: "the", of: "of", to: "to", dash: "- –", and: "and", between: "between", comma: ","} {
		t.add(test, list)
	}
}

var amountRules = []rule{
	{doc.Money, `qualifier? unit:sign low:number ((to|dash) sign? high:number)? (currency&!weak)? or_more? rate?`, (*valueReader).readMoney},
	{doc.Money, `qualifier? low:number ((to|dash) high:number)? dash? unit:currency or_more? rate?`, (*valueReader).readMoney},
	{doc.Money, `qualifier? low:number ((to|dash) high:number)? unit:sign rate?`, (*valueReader).readSignAfter},
	{doc.Money, `between (unit:sign low:number and sign? high:number | low:number currency? and high:number unit:currency) rate?`, (*valueReader).readMoney},
	{doc.Money, `vague (of vague)* of? unit:price`, (*valueReader).readVagueSum},
	{doc.Money, `a? secret sum`, nil},
	{doc.Percent, `qualifier? low:number (percent? (to|dash) high:number)? dash? unit:percent or_more?`, (*valueReader).readAmount},
	{doc.Percent, `between low:number percent? and high:number unit:percent`, (*valueReader).readAmount},
	{doc.Number, `qualifier? low:number ((to|dash) high:number)? or_more?`, (*valueReader).readAmount},
	{doc.Number, `between low:number&!year and high:number`, (*valueReader).readAmount},
	{doc.Number, `vague&!weak | vague (of vague)+`, nil},
}

var (
	from = doc.WordOf("from")
	// After these, "about", "over" and "up to" are prepositions or particles.
	notQualifying = doc.Words(`talk speak think worry know hear care complain ask learn write say tell question information story
		concern report detail take hand turn run preside argue fight dispute control add lead go come be`)
	copulas = doc.Words("be say report")
	weigh   = doc.WordOf("weigh")
	pounds  = doc.WordOf("pounds")
	pound   = doc.WordOf("pound")
)

func (r *valueReader) readAmount(name *doc.Name) bool {
	amount, unit := &name.Amount, 1.0
	if u := r.captured(unitLabel); u != nil {
		if amount.Unit = u.term.text; u.term.value != 0 {
			unit = u.term.value
		}
	}
	low := r.captured(lowLabel)
	if low == nil {
		return true
	}
	amount.Known, amount.Value = true, times(low.value, unit)
	if high := r.captured(highLabel); high != nil {
		if low.scale == 1 && low.value*high.scale < high.value { // 5 to 10 million
			amount.Value = times(amount.Value, high.scale)
		}
		// "From 10 to 20" is nearly always a change, and "by 5 to 900" a change and its result.
		amount.Upto = times(high.value, unit)
		if amount.Upto <= amount.Value || r.passing(to) != nil && (r.token(name.Tokens.First-1).Word == from || amount.Upto > 10*amount.Value) {
			return false
		}
	}
	if q := r.passing(qualifier | orMore); q != nil {
		amount.Qualifier = q.term.text
		return q.term.tests&weak == 0 || r.qualifies(name)
	}
	return true
}

// qualifies tells "about 50 people died" from "they talked about 50 people", and "over 50 died" from "over 50 years".
func (r *valueReader) qualifies(name *doc.Name) bool {
	before := r.token(name.Tokens.First - 1)
	if lemma := before.Lemma(); notQualifying.Has(lemma) && (!copulas.Has(lemma) || !before.Tag.IsVerb()) {
		return false
	}
	if name.Amount.Qualifier == "about" {
		return name.Kind != doc.Number || !r.passes(r.captures[lowLabel].First, year|bareClock) || r.countsNoun(name.Tokens.End)
	}
	spansTime := r.vocabulary.find(r.token(name.Tokens.End).Noun).tests&period != 0
	return !spansTime || before.Tag == doc.IN || name.Amount.Qualifier == "at most"
}

func (r *valueReader) readMoney(name *doc.Name) bool {
	if !r.readAmount(name) {
		return false
	}
	unit := r.captured(unitLabel)
	if homonyms.Has(unit.term.key) && !r.isSum(name, unit) || !r.isCurrencyWord(name, unit.term) {
		return false
	}
	name.Amount.Unit = r.codeOf(name, unit.term)
	word := r.passing(currency)
	if word != nil && unit.term.key == dollarSign && word.term.text != "USD" { // $5 million Canadian dollars, $5 pesos
		name.Amount.Unit = word.term.text
	}
	if by := r.captured(perLabel); by != nil {
		t := r.token(by.first)
		if name.Amount.Per = r.lexicon.Spelling(t, r.text(by.first), t.Noun); by.term.tests&each != 0 {
			name.Amount.Per = "unit"
		}
	}
	return true
}

var dollarSign = doc.WordOf("$")

// readSignAfter reads "250m€", but leaves its sign to the second figure of "in 2023 $5m".
func (r *valueReader) readSignAfter(name *doc.Name) bool {
	after := r.captures[unitLabel].End
	isSymbol := r.token(r.items[after].first-1).Shape == doc.Mark
	return isSymbol && !r.passes(after, number) && r.readMoney(name)
}

func (r *valueReader) readVagueSum(name *doc.Name) bool {
	unit := r.captured(unitLabel).term
	name.Amount.Unit = r.codeOf(name, unit)
	return !homonyms.Has(unit.key)
}

// isCurrencyWord refuses a word that has its commoner meaning: "two won", "50 pounds of sugar".
func (r *valueReader) isCurrencyWord(name *doc.Name, word *term) bool {
	large := r.passing(scaled) != nil
	if word.key == pounds || word.key == pound {
		return (large || word.key == pounds) && !r.isWeight(name, large)
	}
	return word.tests&weak == 0 || large || name.Amount.Value >= 1000
}

func (r *valueReader) isWeight(name *doc.Name, large bool) bool {
	if r.token(name.Tokens.First-1).Verb == weigh || r.token(name.Tokens.First-2).Verb == weigh {
		return true
	}
	return !large && r.termAt(name.Tokens.End).tests&of != 0
}

// countsNoun reports whether a plural noun, perhaps with modifiers, starts at a token.
func (r *valueReader) countsNoun(at int32) bool {
	for end := at + 3; at < end; at++ {
		if t := r.token(at); t.Tag.IsPlural() || t.Tag != doc.JJ && t.Tag != doc.NN && t.Tag != doc.JJR {
			return t.Tag.IsPlural()
		}
	}
	return false
}
