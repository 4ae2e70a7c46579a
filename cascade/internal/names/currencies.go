package names

import (
	"strings"

	iso4217 "golang.org/x/text/currency"

	"github.com/sluice-ie/sluice/cascade/doc"
)

// laterCodes were assigned after x/text's tables were made.
const laterCodes = "MRU SLE UYW VED VES XAD XCG ZWG"

// Signs and words that name one currency. A bare dollar is taken for the American one.
var currencyNames = [...]struct{ code, signs, words string }{
	{"USD", "$ us_$ u.s._$", "dollar dollars dlr dlrs"},
	{"CAD", "c_$ ca_$ can_$ cdn_$", ""},
	{"AUD", "a_$ au_$ aus_$", ""},
	{"NZD", "nz_$", ""},
	{"HKD", "hk_$", ""},
	{"SGD", "s_$ sg_$", ""},
	{"TWD", "nt_$", ""},
	{"MXN", "mx_$ mex_$", ""},
	{"NAD", "n_$", ""},
	{"JMD", "j_$", ""},
	{"TTD", "tt_$", ""},
	{"XCD", "ec_$", ""},
	{"DOP", "rd_$", ""},
	{"FJD", "fj_$", ""},
	{"BRL", "r_$", "reais"},
	{"EUR", "€", "euro euros"},
	{"GBP", "£ stg", "pounds pounds_sterling sterling stg"},
	{"EGP", "e_£", ""},
	{"JPY", "¥ ￥ jp_¥", "yen"},
	{"CNY", "rmb cn_¥", "yuan renminbi rmb"},
	{"INR", "₹", ""},
	{"KRW", "₩", ""},
	{"RUB", "₽", "rouble roubles ruble rubles"},
	{"CHF", "sfr", ""},
	{"FRF", "ffr", ""},
	{"DEM", "dm", "deutschmarks"},
	{"NLG", "", "guilders"},
	{"ITL", "", "lire"},
	{"ESP", "", "pesetas"},
	{"SEK", "skr", "kronor"},
	{"NOK", "nkr", ""},
	{"DKK", "dkr", ""},
	{"PLN", "", "zloty zlotys złoty zł"},
	{"HUF", "", "forint forints"},
	{"UAH", "₴", "hryvnia hryvnias"},
	{"KZT", "₸", "tenge"},
	{"TRY", "₺", ""},
	{"PHP", "₱", ""},
	{"ZAR", "", "rand"},
	{"NGN", "₦", "naira"},
	{"GHS", "₵ gh_₵ gh_¢", "cedi cedis"},
	{"KES", "ksh kshs", ""},
	{"ETB", "", "birr"},
	{"ILS", "₪ nis", "shekel shekels"},
	{"THB", "฿", "baht"},
	{"MYR", "rm", "ringgit"},
	{"IDR", "rp", "rupiah"},
	{"VND", "₫", ""},
	{"BDT", "৳ tk", "taka"},
	{"", "rs rs. ₨ kr dh dhs sh shs", `peso pesos franc francs cfa_francs kroner krone lira dinar dinars dirham dirhams
		riyal riyals rial rials rupee rupees shilling shillings colones quetzales bolivars kwacha lei manat`},
}

// The currencies that a nationality picks out, by the forms of their noun.
var nationalCurrencies = map[string]string{
	"dollar dollars dlrs": `u.s.=USD us=USD american=USD canadian=CAD australian=AUD new_zealand=NZD n.z.=NZD
		hong_kong=HKD h.k.=HKD singapore=SGD singaporean=SGD taiwan=TWD taiwanese=TWD new_taiwan=TWD
		namibian=NAD jamaican=JMD
		fijian=FJD liberian=LRD guyanese=GYD brunei=BND bahamian=BSD barbadian=BBD belize=BZD east_caribbean=XCD`,
	"pound pounds": "british=GBP uk=GBP u.k.=GBP egyptian=EGP lebanese=LBP syrian=SYP sudanese=SDG south_sudanese=SSP",
	"peso pesos": `mexican=MXN colombian=COP chilean=CLP argentine=ARS argentinian=ARS philippine=PHP uruguayan=UYU
		dominican=DOP cuban=CUP`,
	"rupee rupees": "indian=INR pakistani=PKR sri_lankan=LKR nepalese=NPR nepali=NPR mauritian=MUR",
	"franc francs": "swiss=CHF french=FRF belgian=BEF rwandan=RWF congolese=CDF burundian=BIF guinean=GNF",
	"dinar dinars": `kuwaiti=KWD iraqi=IQD jordanian=JOD bahraini=BHD algerian=DZD tunisian=TND libyan=LYD
		serbian=RSD`,
	"dirham dirhams":          "uae=AED emirati=AED moroccan=MAD",
	"riyal riyals rial rials": "saudi=SAR qatari=QAR omani=OMR iranian=IRR yemeni=YER",
	"shilling shillings":      "kenyan=KES ugandan=UGX tanzanian=TZS somali=SOS",

	"crown crowns krona krone kronor kroner koruna": "swedish=SEK norwegian=NOK danish=DKK icelandic=ISK czech=CZK",

	"rouble roubles ruble rubles": "russian=RUB belarusian=BYN",
	"lira liras lire":             "turkish=TRY italian=ITL",
	"won":                         "korean=KRW south_korean=KRW north_korean=KPW",
	"kwacha":                      "zambian=ZMW malawian=MWK",
	"leu lei":                     "romanian=RON moldovan=MDL",
	"marks":                       "german=DEM deutsche=DEM",
	"real reais reals":            "brazilian=BRL",
	"sol soles":                   "peruvian=PEN",
	"dong":                        "vietnamese=VND",
	"guilders":                    "dutch=NLG",
}

func (t *termTable) addCurrencies() {
	for all := iso4217.Query(iso4217.NonTender); all.Next(); {
		if unit := all.Unit(); unit != iso4217.XXX && unit != iso4217.XTS {
			t.addCode(unit.String())
		}
	}
	for code := range strings.FieldsSeq(laterCodes) {
		t.addCode(code)
	}
	for _, c := range currencyNames {
		t.addText(sign, c.code, c.signs)
		t.addText(currency, c.code, c.words)
	}
	for nouns, nations := range nationalCurrencies {
		for pair := range strings.FieldsSeq(nations) {
			nation, code, _ := strings.Cut(pair, "=")
			t.addText(currency, code, nation+"_"+strings.ReplaceAll(nouns, " ", " "+nation+"_"))
		}
	}
	weakWords := map[string]string{"KRW": "won", "DEM": "marks", "GBP": "pound", "VND": "dong", "": "crowns soles"}
	for code, words := range weakWords {
		t.addText(currency|weak, code, words)
	}
	for code, words := range map[string]string{"USD": "cent cents cts ¢", "GBP": "pence", "EUR": "euro_cents"} {
		t.addText(currency, code, words)
		t.addValue(currency, 0.01, words)
	}
}

func (t *termTable) addCode(code string) {
	if t.find(doc.WordOf(code)).text == code {
		return // several countries use it
	}
	t.addText(sign|currency, code, code)
	if !homonyms.Has(doc.WordOf(code)) {
		t.addText(sign, code, code+"_$")
	}
}

// Codes and signs that are also words, names or common abbreviations: TOP 10, COP 28, PHP 8.
var homonyms = doc.Words(`all amd ang awg bam bbd bob bsd cdf che cop crc cup cve dop ern gel gip ils irr kgs lsl mad
	mdl mop pen php ron rsd rub sar scr sdg sos std svc top try ttd usn wst yer nis`)

// mayBeCurrency reports whether token i, which is spelled like a currency, is also written like one.
func (r *valueReader) mayBeCurrency(i int32) bool {
	t := r.token(i)
	switch {
	case !homonyms.Has(t.Word):
		return true
	case r.casing == doc.Caseless || t.Shape == doc.Capitalized:
		return !IsDictionaryWord(r.entry(i)) && (r.casing == doc.Caseless || isFigure(r.token(i+1).Shape))
	}
	return t.Shape == doc.Upper
}

// currencyAt is the term and length of a currency that starts at token i with a word that the vocabulary
// does not pair with it, as in "Z$" and "Zimbabwean dollars". Else it gives those of the plain term.
func (r *valueReader) currencyAt(i int32, plain *term, length int) (*term, int) {
	t, next, following := r.token(i), r.token(i+1), r.termAt(i+1)
	switch {
	case length > 1 || following.tests&(sign|currency) == 0 || !t.Shape.HasCapital():
	case next.Shape == doc.Mark && !next.Spaced && t.End-t.Start <= 3:
		return &unknownSign, 2
	case following.tests&(sign|currency|weak) == currency && following.value == 0 &&
		r.gazetteer.Lookup(r.tokens[i:i+1]).IsDemonym():
		if borrowed.Has(next.Noun) {
			return &unknownCurrency, 2
		}
		return following, 2 // "Nigerian naira"
	}
	return plain, length
}

var (
	unknownSign, unknownCurrency = term{tests: sign}, term{tests: currency}

	// The vocabulary gives these to one country, but others use them too.
	borrowed = doc.Words("dollar dollars dlr dlrs pound pounds rouble ruble guilder lire kronor")
)

// splitSum reads a sum with its currency joined on, as in USD5m or Rs500, as two items of one token.
func (r *valueReader) splitSum(i int32) (unit *term, figure item, tests uint64) {
	text := r.figureText(i)
	at := strings.IndexAny(text, "0123456789")
	if at < 1 || at > 3 {
		return nil, figure, 0
	}
	prefix := text[:at]
	unit = r.vocabulary.find(doc.WordOf(prefix))
	if at == 1 && strings.ContainsAny(prefix, "NRPK") {
		unit = &unknownSign // naira, rand, peso, pula, kwacha or kina
	}
	figure = item{first: i, scale: 1, term: &r.vocabulary.terms[0]}
	if unit.tests&sign == 0 {
		return nil, figure, 0
	}
	tests = r.readFigure(&figure, text[at:], true) & (number | scaled)
	plain := prefix == "Rs" || at == 3 && !homonyms.Has(unit.key)
	large := tests&scaled != 0 || r.termAt(i+1).tests&scale != 0 || strings.Contains(text, ",")
	if tests == 0 || !plain && !large {
		return nil, figure, 0
	}
	return unit, figure, tests
}

// isPriced reports whether the figure at token i has a currency beside it.
func (r *valueReader) isPriced(i int32) bool {
	if r.termAt(i-1).tests&sign != 0 && r.mayBeCurrency(i-1) {
		return true
	}
	after := r.termAt(i + 1)
	if after.continues {
		after, _ = r.vocabulary.longest(after, r.tokens[i+1:])
	}
	return after.tests&(currency|sign) != 0 && r.mayBeCurrency(i+1)
}

// isSum reports whether a number beside a homonym is money: "COP 5 billion", but not "COP 28" or "2,000 AMD chips".
func (r *valueReader) isSum(name *doc.Name, unit *item) bool {
	if r.token(unit.first).Shape == doc.Alphanumeric {
		return true
	}
	large, before := r.passing(scaled) != nil, r.token(name.Tokens.First-1)
	if r.countsNoun(name.Tokens.End) {
		return large && unit.first < r.captured(lowLabel).first && !IsDictionaryWord(r.entry(unit.first))
	}
	return large || strings.Contains(r.text(r.captured(lowLabel).first), ",") || pricing.Has(before.Lemma())
}

var pricing = doc.Words("pay cost worth fine charge spend owe")

// A claim ties a word that a story may use to a currency.
type claim struct {
	words doc.WordSet
	code  string
}

var (
	rupees      = doc.Words("rs rs. ₨ rupee rupees")
	rupeeClaims = []claim{
		{doc.Words("india indian delhi mumbai bengaluru chennai kolkata"), "INR"},
		{doc.Words("pakistan pakistani islamabad karachi lahore"), "PKR"},
		{doc.Words("lanka lankan colombo"), "LKR"},
		{doc.Words("nepal nepali nepalese kathmandu"), "NPR"},
		{doc.Words("mauritius mauritian"), "MUR"},
	}
	poundClaims = []claim{
		{doc.Words("britain british uk u.k. london england scotland sterling plc"), "GBP"},
		{doc.Words("egypt egyptian cairo lebanon lebanese beirut syria syrian damascus sudan sudanese khartoum"), ""},
	}
	yenSigns  = doc.Words("¥ ￥")
	yenClaims = []claim{
		{doc.Words("japan japanese tokyo osaka yen"), "JPY"},
		{doc.Words("china chinese beijing shanghai shenzhen yuan"), ""},
	}
	indianScales = doc.Words("lakh lakhs lac crore crores cr")
)

// codeOf settles a currency whose name several countries share.
func (r *valueReader) codeOf(name *doc.Name, unit *term) string {
	switch {
	case rupees.Has(unit.key):
		for i := name.Tokens.First; i < name.Tokens.End; i++ {
			if indianScales.Has(doc.WordOf(strings.TrimLeft(r.text(i), "Rs0123456789,."))) {
				return r.claimed(rupeeClaims, "INR")
			}
		}
		return r.claimed(rupeeClaims, "")
	case unit.key == pounds || unit.key == pound:
		return r.claimed(poundClaims, unit.text)
	case yenSigns.Has(unit.key):
		return r.claimed(yenClaims, unit.text)
	}
	return unit.text
}

// settingTokens is enough of a story's opening to say where it is set.
const settingTokens = 200

// claimed is the currency of the one country that the story's opening names, or the usual one if it names none.
func (r *valueReader) claimed(claims []claim, usual string) string {
	code, named := usual, 0
	opening := r.document.Tokens[:min(len(r.document.Tokens), settingTokens)]
	for _, c := range claims {
		for i := range opening {
			if opening[i].Shape.HasCapital() && c.words.Has(opening[i].Word) {
				code, named = c.code, named+1
				break
			}
		}
	}
	if named > 1 {
		return ""
	}
	return code
}
