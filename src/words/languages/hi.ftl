# Hindi. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = हिन्दी
    .english = Hindi
language-code = hi
language-direction = ltr
language-digits = ०१२३४५६७८९
language-decimal-mark = .

list-more = { $some }, { $one }
list-and = { $some } और { $one }
list-or = { $some } या { $one }

## The worlds

title = साँप-सीढ़ी
way-up = { $up ->
   *[ladder] सीढ़ी
    [bubbles] बुलबुलों की लड़ी
    [rocket] रॉकेट
    [neck] लंबी गर्दन
    [sunflower] सूरजमुखी
    [rainbow] इंद्रधनुष
    [cable-car] केबल कार
}
way-down = { $down ->
   *[snake] साँप
    [slide] फिसलपट्टी
    [eel] ईल
    [comet] धूमकेतु
    [mudslide] कीचड़ की ढलान
    [stream] नदी
    [dragon] ड्रैगन
    [sledge] स्लेज
}

## The board

start = शुरू
start-on-first = { $first } से शुरू
coloured-in-by = रंग किसने भरे

## The picture rules. Each line should be three or four short words.

card-roll = { $dice ->
    [one] पासा फेंको और गिनो।
   *[other] { $dice } पासे फेंको, जोड़ो।
}
    .then = रास्ते पर चलो।
card-race = घुमाओ या फेंको।
    .then = हर संख्या बोलो।
card-up = { $up ->
   *[ladder] सीढ़ी मिली?
    [bubbles] बुलबुले मिले?
    [rocket] रॉकेट मिला?
    [neck] लंबी गर्दन मिली?
    [sunflower] गमला मिला?
    [rainbow] इंद्रधनुष मिला?
    [cable-car] केबल कार मिली?
}
    .then = { $up ->
       *[ladder] ऊपर चढ़ो!
        [bubbles] तैरकर ऊपर जाओ!
        [rocket] उड़कर ऊपर जाओ!
        [rainbow] ऊपर जाओ!
        [cable-car] बैठकर ऊपर जाओ!
    }
card-down = { $down ->
   *[snake] साँप का मुँह?
    [slide] फिसलपट्टी मिली?
    [eel] ईल का मुँह?
    [comet] धूमकेतु मिला?
    [mudslide] कीचड़ मिला?
    [stream] बत्तख मिली?
    [dragon] ड्रैगन का मुँह?
    [sledge] स्लेज मिली?
}
    .then = { $down ->
       *[snake] नीचे फिसलो!
        [comet] सर्र से नीचे जाओ!
        [stream] तैरकर नीचे जाओ!
        [sledge] सर्र से नीचे जाओ!
    }
card-forward = सफ़ेद तीर?
    .then = उतने खाने आगे जाओ।
card-back = काला तीर?
    .then = उतने खाने पीछे जाओ।
card-go-to = रास्ते की तख़्ती?
    .then = उस खाने पर जाओ।
card-back-to-start = छोटा घर?
    .then = शुरू पर लौटो।
card-miss = सोता चेहरा?
    .then = एक बारी छोड़ो।
card-miss-more = सोता चेहरा?
    .then = एक या ज़्यादा बारी छोड़ो।
card-roll-again = गोल तीर?
    .then = फिर से फेंको!
card-win = { $goal ->
   *[star] तारे
    [picture] तस्वीर
    [named] “{ $name }”
} { $until ->
   *[winner] पर जो पहले पहुँचे
    [everyone] तक पहुँचो
}
    .then = { $until ->
       *[winner] वही जीते!
        [everyone] और सबका हौसला बढ़ाओ!
    }

## The rules

starting-place = { $start ->
   *[off] “शुरू”
    [on] खाना नंबर { $first }
}
rule-set-up = गोटियाँ { starting-place } पर रखो। जिसका अंक सबसे बड़ा आए, वह पहले चले, फिर बारी बाईं ओर बढ़े।
    .heading = तैयारी
rule-share = एक खाने में कई गोटियाँ रह सकती हैं।
rule-bump = किसी दूसरी गोटी पर रुको, तो उसे { starting-place } पर वापस भेजो। वहाँ और आख़िरी खाने में कोई गोटी नहीं कटती।
    .heading = गोटी काटना
rule-turn = पासा फेंको और उतने खाने चलो। जिस खाने पर रुको, बस वही मायने रखता है: रास्ते में { way-up } या { way-down } आए, तो आगे बढ़ते रहो।
    .heading = तुम्हारी बारी
rule-race = चलते हुए रास्ते की संख्याएँ बोलो। तीन से चलो, तो “चार, पाँच” बोलो, “एक, दो” नहीं।
    .heading = तुम्हारी बारी
rule-labels = जिस खाने पर रुको, उसमें जो है उसे ज़ोर से बोलो।
    .heading = खाने
rule-count-by = संख्याएँ { $step }-{ $step } करके बढ़ती हैं। पासे की हर बिंदी के लिए एक खाना चलो और हर संख्या ज़ोर से बोलो।
    .heading = गिनती
rule-write-numbers = खेलने से पहले छूटी हुई संख्याएँ लिखो।
    .heading = संख्याएँ
rule-die = इस खेल के पासे पर { $faces } अंक हैं। साधारण पासा हो, तो { $how }।
    .heading = पासा
rule-large-die = ऐसा पासा या चकरी लो जिस पर { $faces } अंक हों।
    .heading = पासा
die-range = { $lowest } से { $highest } तक
die-change = { $spots } को { $face }
die-count = { $pattern ->
    [odd-even] विषम अंक को 1 और सम अंक को 2 मानो
   *[other] { $changes } मानो
}
die-ignore = { $spots } आने पर दोबारा फेंको
die-both = { $count }; { $ignore }
rule-enter = “शुरू” से निकलने के लिए { $rolls } आना चाहिए। फिर उतने ही खाने चलो।
    .heading = गोटी खोलना
rule-again = { $earned-by ->
   *[highest] { $roll } आए
    [doubles] सब पासों पर एक ही अंक आए
}, तो फिर से फेंको{ $sleepyheads ->
    [0] ।
   *[other] , पर सोते चेहरे पर रुकने के बाद नहीं।
}
    .heading = एक और चाल
rule-third-stop = एक ही बारी में तीसरी बार ऐसा हो, तो गोटी मत चलो: तुम्हारी बारी ख़त्म।
rule-third-cancel = एक ही बारी में तीसरी बार ऐसा हो, तो वहीं लौटो जहाँ से बारी शुरू हुई थी, और रुक जाओ।
rule-third-restart = एक ही बारी में तीसरी बार ऐसा हो, तो { starting-place } पर लौटो और रुक जाओ।
rule-sleep = सोते चेहरे के साथ कोई संख्या हो, तो उतनी बारियाँ छोड़ो।
    .heading = नींद
rule-to-start = जिस { way-down } पर “शुरू” का निशान हो, उससे सीधे शुरुआत पर लौटना पड़ता है।
    .heading = शुरू पर वापस
rule-chain = अगर { $signs ->
    [0] { way-up } या { way-down }
   *[other] { way-up }, { way-down } या किसी निशान
} से ऐसे खाने पर पहुँचो जहाँ से दूसरी छलाँग शुरू होती है, तो { $chains ->
    [follow] वह छलाँग भी लगाओ।
   *[stop] वहीं रुको।
}
    .heading = एक के बाद एक
rule-finish = { $finish ->
   *[exact] { $last } पर पहुँचने के लिए ठीक उतना ही अंक चाहिए। ज़्यादा आए, तो अपनी जगह पर रहो।
    [bounce] { $last } पर पहुँचने के लिए ठीक उतना ही अंक चाहिए। ज़्यादा आए, तो बचे हुए खाने पीछे की ओर गिनो।
    [any] { $until ->
       *[winner] ठीक उतना ही अंक आना ज़रूरी नहीं: { $last } पर पहुँचो या उसे पार करो, और जीतो।
        [everyone] { $last } पर पहुँचने के लिए ठीक उतना ही अंक आना ज़रूरी नहीं।
    }
}
    .heading = जीत
rule-play-on = तब तक खेलो जब तक सब न पहुँच जाएँ।
    .heading = खेलते रहो
rule-length = { $players ->
    [one] एक खिलाड़ी
   *[other] { $players } खिलाड़ियों
} के साथ{ $until ->
   *[winner] {""}
    [everyone] {" "}सबके पहुँचने तक
} एक आम खेल लगभग { $typical } मिनट चलता है, और 10 में से 9 खेल { $long } मिनट में पूरे हो जाते हैं। ये मिनट अनुमान हैं।
    .heading = कितना समय
length-is-simulated = ये आँकड़े कंप्यूटर के खेले हुए खेलों से लिए गए हैं।

## Tips

tips = शुरुआती खेलों के लिए सुझाव
tip-count = हर खाने को छुएँ और उसकी संख्या साथ मिलकर बोलें। जिस खाने पर गोटी है, उसे न गिनें।
    .heading = बोलकर गिनें
tip-path = शुरू करने से पहले रास्ते पर उँगली फिराएँ। { $path ->
   *[zigzag] हर पंक्ति उलटी दिशा में चलती है, और ग़लत दिशा में जाना सबसे आम भूल है।
    [rows] एक पंक्ति ख़त्म होने पर अगली पंक्ति की शुरुआत पर जाएँ।
    [trail] यह एक पत्थर से दूसरे पत्थर होता हुआ मंज़िल तक जाता है।
}
    .heading = { $path ->
       *[zigzag] रास्ते के मोड़ दिखाएँ
        [rows] पंक्तियाँ दिखाएँ
        [trail] पगडंडी दिखाएँ
    }
tip-finish = पहली चाल से पहले जीत का नियम पढ़कर सुनाएँ{ $until ->
   *[winner] , और तय करें कि पहली जीत पर रुकना है या खेलते रहना है।
    [everyone] ।
}
    .heading = अंत पहले तय करें
tip-luck = { way-down } मिलना क़िस्मत की बात है, ग़लती नहीं। पीछे रह जाने से खेल ख़त्म नहीं होता: यह बात पहले ही बता दें।
    .heading = आगे वाला भी फिसल सकता है

## The kit

kit-rules = कैसे खेलें
kit-own-rules = नियम
kit-scale = 100 मिमी। न हो, तो “वास्तविक आकार” में फिर छापें।
kit-spinner = बिंदु पर एक पेपर क्लिप रखें। उसे पेंसिल की नोक से टिकाएँ और घुमाएँ। रेखा पर रुके, तो फिर घुमाएँ।
    .heading = चकरी
kit-spinner-times = { $dice } बार घुमाएँ और जोड़ें।
kit-spinner-care = क्लिप का ध्यान कोई बड़ा रखे।
kit-die = पूरी रेखा पर काटें, टूटी रेखाओं पर मोड़ें और पट्टियों को अंदर चिपकाएँ। मोटा काग़ज़ सबसे अच्छा रहता है।
    .heading = काग़ज़ का पासा
kit-die-log = दोनों सिरे टेप से बंद करें। इसे बेलन की तरह लुढ़काएँ और ऊपर का अंक पढ़ें।
kit-die-times = { $dice } पासे बनाएँ, या { $dice } बार फेंककर जोड़ें।
kit-tokens =
    { $colour ->
       *[no] इनमें रंग भरें और पूरी रेखाओं पर काटें।
        [yes] पूरी रेखाओं पर काटें।
    } टूटी रेखाओं पर तंबू की तरह मोड़ें और एक पल्ले को दूसरे पर चिपकाकर तला बनाएँ।
    सिक्के, बटन और छोटे पासे तीन साल से छोटे बच्चों के गले में अटक सकते हैं। { $size ->
       *[big] उनकी जगह ये बड़ी गोटियाँ लें और खेल के दौरान बच्चों के साथ रहें।
        [small] इतनी छोटी गोटियाँ भी अटक सकती हैं: इन्हें उनसे दूर रखें और खेल के दौरान बच्चों के साथ रहें।
    }
    .heading = खड़ी होने वाली गोटियाँ

## Posters

poster-sheet = { $rows } में से पंक्ति { $row }, { $columns } में से पन्ना { $column }।
poster-first = यह पन्ना सबसे पहले रखें।
poster-next = टूटी रेखा पर काटें और उस किनारे को बगल के पन्ने पर निशानों तक चिपकाएँ।

## Lessons

rule-questions = जिस खाने पर रुको, उसके सवाल का जवाब दो।
    .heading = खाने
question-mark = ?
question-cards = टूटी रेखाओं पर काटो और कार्ड बोर्ड के पास रखो। ? वाले खाने पर रुको, तो उसी संख्या का कार्ड उठाओ।
    .heading = सवालों के कार्ड
question-squares = { $count ->
    [one] खाना
   *[other] खाने
} { $squares }
answers = हर खाने की संख्या, उसमें क्या है और उसका उत्तर। यह पन्ना खिलाड़ियों को न दिखाएँ।
    .heading = उत्तर
tally = { $named ->
   *[no] हर कॉलम के ऊपर एक बच्चे का नाम लिखें।{" "}
    [yes] {""}
}हर प्रयास दर्ज करें: सही हो तो सही का निशान, और मदद लगी हो तो गोला।
    .heading = प्रयासों की तालिका
tally-name = नाम

## Stickers

stickers = हर स्टिकर काटें और उसी संख्या वाले खाने पर चिपकाएँ। ये { $side } मिमी चौड़े खानों के लिए हैं। कार्ड को डिब्बे में रखें।
    .heading = खेल छोटा करने के स्टिकर
stickers-none = किसी स्टिकर की ज़रूरत नहीं। कार्ड काटें और डिब्बे में रखें।
stickers-needless = यह खेल पहले ही समय पर पूरा हो जाता है, इसलिए कुछ बदलना नहीं है।
stickers-map = कहाँ चिपकाएँ
stickers-card = हमारे घर के नियम
stickers-cover = { $squares } पर कुछ नहीं होता। स्टिकर पर पहुँचो, तो वहीं रुको।
stickers-cover-many = स्टिकर पर पहुँचो, तो कुछ नहीं होता: वहीं रुको।
stickers-race = { $until ->
   *[winner] { $square } वाले झंडे तक दौड़ो! जो पहले पहुँचे या उसे पार करे, वह जीते।
    [everyone] { $square } वाले झंडे तक चलो! अब वही मंज़िल है, और ठीक उतना ही अंक आना ज़रूरी नहीं।
}
stickers-rest = बाकी सब नियम वही हैं।
stickers-typical = आम खेल
stickers-long = लंबा खेल (10 में 1)
stickers-minutes = { $minutes } मिनट
    .before = पहले
    .now = अब
stickers-estimate = ये मिनट { $players ->
    [one] एक खिलाड़ी
   *[other] { $players } खिलाड़ियों
} के लिए{ $until ->
   *[winner] {""}
    [everyone] , सबके पहुँचने तक के
} अनुमान हैं।

## Matching shapes

match-card = चकरी घुमाओ।
    .then = उस आकृति पर कूदो।
match-card-again = गोल तीर?
    .then = फिर से घुमाओ!
match-set-up = गोटियाँ { starting-place } पर रखो। सबसे छोटा बच्चा पहले चले।
match-turn = अपनी आकृति वाले अगले खाने पर कूदो। आख़िरी खाने में सारी आकृतियाँ हैं।
    .heading = तुम्हारी बारी
match-counting = बड़ा बच्चा चाहे तो पासा फेंककर खाने गिन सकता है। मौक़े बराबर रहते हैं।
    .heading = गिनकर भी खेलें
match-tip = आकृति का नाम साथ मिलकर बोलें और बच्चे को उसे ढूँढने दें। मदद चाहिए, तो उँगली से रास्ता दिखाएँ।
    .heading = आकृति का नाम बोलें

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

team-card-sun = सूरज आया?
    .then = उसे एक क़दम बढ़ाओ।
team-card-home = { $goal ->
   *[star] तारे
    [picture] तस्वीर
    [named] “{ $name }”
} तक पहुँचो
    .then = { $rival ->
       *[yes] सूरज ढलने से पहले!
        [no] सब साथ मिलकर!
    }
team-set-up = एक ही गोटी { starting-place } पर रखो{ $rival ->
   *[yes] , और सूरज को उसकी पंक्ति की शुरुआत पर
    [no] {""}
}। सब बारी-बारी से वही गोटी चलें।
team-turn = पासा फेंको और गोटी को उतने खाने चलाओ। जिस खाने पर वह रुके, बस वही मायने रखता है।
    .heading = तुम्हारी बारी
team-sunset = अँधेरे से पहले घर पहुँचे? सब जीत गए! सूरज सो जाए, तो सोने का समय है: कल फिर खेलेंगे।
    .heading = सूरज
team-sun = सूरज
team-die = साधारण पासा हो, तो { $how }।
    .heading = पासा
team-spinner = सूरज वाली चकरी से खेलो।
    .heading = चकरी
team-tip = हर छलाँग पर ताली बजाएँ, चाहे किसी की भी हो। फिसलना किसी की ग़लती नहीं: मिलकर “अरे!” कहें और खेलते रहें।
    .heading = आप सब एक टीम हैं
team-tip-sun = जम्हाई लें, सूरज को शुभ रात्रि कहें और गोटी को सुला दें। फिर सुबह होगी और दोबारा खेल सकते हैं।
    .heading = सूरज ढल जाए तो

## Players with names. Write so that any name fits, a girl's or a boy's.

seats-unnamed = खिलाड़ी { $number }
seats-set-up = गोटियाँ { starting-place } पर रखो।
seats-first = पहली बारी { $name } की
seats-then = { $some }, फिर { $name } की
seats-order = { $order }।
seats-head-start = { $name } की गोटी खाना नंबर { $square } से शुरू होगी।

## Practice, and a note of the board's own

repeats-card = इसे { $times } बार बोलो।
    .then = जब भी रुको।
note-heading = याद रखो
lesson-date = तारीख़
lesson-total = कुल
lesson-answers = इन सभी बोर्डों के खानों में जो है, और हर एक का उत्तर। यह पन्ना खिलाड़ियों को न दिखाएँ।
    .heading = उत्तर

## Joining a poster

poster-joining = बोर्ड का पहला पन्ना रखें। बाकी हर पन्ने को टूटी रेखा पर काटें और उस किनारे को बगल के पन्ने पर निशानों तक चिपकाएँ।

## The studio

## The top of the page, and who plays

page-tagline = साँप-सीढ़ी, जो समय पर ख़त्म हो
page-language = इस पेज की भाषा
page-undo = वापस लें
page-redo = फिर से करें
page-boards = बोर्ड
page-who-plays = कौन खेलेगा
page-age = छोटे बच्चे की उम्र
page-younger = उम्र घटाएँ
page-older = उम्र बढ़ाएँ
page-players = खिलाड़ी
page-fewer-players = कम खिलाड़ी
page-more-players = ज़्यादा खिलाड़ी
page-minutes = मिनट
page-less-time = कम समय
page-more-time = ज़्यादा समय
page-any = कोई भी
page-to-suit = अपने आप
page-usual-minutes = इस उम्र के सामान्य { $minutes } मिनट रखें

## The board on the screen

page-the-board = बोर्ड का चित्र
page-drawing = बोर्ड, जैसा छपेगा
page-loading = आपका बोर्ड बन रहा है…
page-cannot-draw = गलती ठीक होने तक यह बोर्ड नहीं बन सकता।
page-squares-by-key = खाने। तीर से चलें, Enter से बदलें, Delete से छलाँग हटाएँ।
page-board-before = पिछला बोर्ड
page-board-after = अगला बोर्ड
page-place-in-set = { $boards } में से बोर्ड { $place }
page-another-board = दूसरा बोर्ड
page-another-set = दूसरा सेट
page-move-jumps = साँप-सीढ़ियाँ फेंटें
page-add-jumps = साँप-सीढ़ियाँ जोड़ दें
page-hint-finger = बदलने के लिए किसी खाने को छुएँ।
page-hint-mouse = बदलने के लिए खाने पर क्लिक करें। सीढ़ी या साँप जोड़ने के लिए एक खाने से दूसरे तक खींचें।

## The verdict, and what to do about it

page-verdict = नतीजा
page-print = छापें
page-faults = गलतियाँ
page-warnings = जानने लायक
page-not-working = यह बोर्ड अभी नहीं चलता।
page-simulated = सटीक नहीं, { $games } खेलों के सिमुलेशन से।
page-edit-square = खाना { $square } बदलें
page-trim = जो बोर्ड से बाहर है, उसे हटाएँ
page-show-field = उस सेटिंग पर जाएँ
page-fix-fit = समय में बिठाएँ
page-fix-shorten = स्टिकर खोजें
page-fix-design = नया बोर्ड
page-fix-font = फ़ॉन्ट फ़ाइल चुनें
page-fix-longer = 1 से { $amount } की चालों वाला एक लंबा खेल बनाएँ
page-dismiss = सूचना हटाएँ
page-cancel = रद्द करें
page-designing = बोर्ड आज़माए जा रहे हैं…
page-fitting = साँप-सीढ़ियाँ खिसक रही हैं…
page-shortening = स्टिकर आज़माए जा रहे हैं…

## Title and look

page-look = नाम और रूप
page-title = नाम
page-theme = दुनिया
page-path = रास्ता
page-colour = स्याही
page-colour-false = रंग भरने को
page-colour-true = रंगीन
page-numbers = संख्याएँ
page-count-by = गिनती
page-count-by-other = या इतने-इतने के अंतर से गिनें
page-board-language = बोर्ड की भाषा
page-digits = अंक
page-own-language = अपना अनुवाद लगाएँ…
page-instructions = छपे नियमों की जगह आपके अपने निर्देश

## Lists and class sets

page-class = शब्द, सवाल और कक्षा के सेट
page-list = शब्द, प्रश्न या तालिका: यहाँ चिपकाएँ या छोड़ें
page-list-files = सूची या चित्र जोड़ें…
page-remove-picture = { $name } हटाएँ
page-sums = खानों में
page-sums-none = मेरी अपनी सूची
page-sums-add = जोड़
page-sums-subtract = घटाव
page-sums-times = पहाड़े
page-up-to = कहाँ तक
page-count = अलग-अलग बोर्ड
page-squares-each = हर बोर्ड पर खाने
page-class-hint = खिलाड़ी एक बोर्ड के गिनें: 4-4 की मेज़ों पर 25 बच्चों को 7 बोर्ड चाहिए। स्क्रीन वाला बोर्ड सुरक्षित रहेगा।
page-make-boards = बोर्ड बनाएँ
page-deal = इसी बोर्ड पर लगाएँ
page-made-set = ये रहे { $boards } अलग-अलग बोर्ड। छापने पर सभी मिलेंगे।
page-practice = अंत तक हर बच्चा लगभग { $tasks } काम करता है, और आपके { $all } में से { $met } उसके सामने आते हैं।

## Designing to order

page-mix = सीढ़ियाँ, साँप और सरप्राइज़
page-ladders = सीढ़ियाँ
page-snakes = साँप
page-actions = ख़ास खाने
page-climb = सीढ़ी कितने खाने चढ़ाए
page-drop = साँप कितने खाने उतारे
page-least = कम से कम
page-most = ज़्यादा से ज़्यादा
page-keep-rules = इस बोर्ड का पासा और नियम रखें
page-mix-hint = ख़ास खाने पर “3 आगे बढ़ो” या “फिर से फेंको” जैसी बात होती है। जो खाली छोड़ेंगे, वह अपने आप चुना जाएगा।
page-make-mix = ऐसा बोर्ड बनाएँ

## Size and rules

page-rules = आकार और नियम
page-squares = खाने
page-columns = कॉलम
page-start = गोटियों की शुरुआत
page-roll-again = फिर से फेंकें
page-chains-unset = तय नहीं

## Paper

page-printing = काग़ज़, पोस्टर और किट
page-poster = पोस्टर
page-poster-none = नहीं, एक पन्ना
page-poster-size = { $sheets } पन्ने, { $across } × { $down }
page-kit = किट जोड़ें: नियम, चकरी, पासा और गोटियाँ

## How it plays

page-time = खेल कैसा है और कितना लंबा
page-typical = आम खेल
page-long = 10 में से 9 इतने में ख़त्म
page-about-minutes = लगभग { $minutes } मिनट
page-curve = हर मिनट पर खेल के चलते रहने की संभावना
page-caveat = खेल के चलते रहने की संभावना। मिनट अनुमान हैं, हर चाल के { $seconds } सेकंड मानकर।
page-aim = लक्ष्य: { $minutes } मिनट
page-minutes-axis = मिनट
page-games-fit = इतने समय में लगभग { $games } आम खेल हो सकते हैं।
page-ups-and-downs = अंत तक एक खिलाड़ी औसतन { $climbs } बार चढ़ता है और { $slides } बार फिसलता है।
page-no-climb = { $percent }% खेलों में किसी खिलाड़ी को एक भी सीढ़ी नहीं मिलती।
page-leader-loses = आधे खेल में आगे रहने वाला { $percent }% खेल हार जाता है।
page-heat = जिन खानों पर सबसे ज़्यादा रुकते हैं, उन्हें रंगें

## Shortening

page-shorten = अपने बोर्ड का खेल छोटा करें
page-shorten-hint = दुकान वाला खेल खिंचता जाता है? उसे “बोर्ड” में चुनें, या खाली बोर्ड पर उतारें। बताएँ कि कौन खेलेगा, और Rungs कम से कम स्टिकर खोजेगा जिनसे खेल समय पर ख़त्म हो।
page-find-stickers = ज़रूरी स्टिकर खोजें
page-choose-owned = मेरा बोर्ड चुनें
page-square-mm = आपके बोर्ड के एक खाने की चौड़ाई, मिमी में
page-proof =
    { $proof ->
        [needless] यह बोर्ड पहले ही समय पर ख़त्म होता है, कुछ बदलना नहीं है।
        [fewest] पूरे बोर्ड के लिए इससे कम बदलाव काफ़ी नहीं।
        [nearer] कोई स्टिकर या जीत का नियम पूरे बोर्ड को इतना छोटा नहीं कर सकता।
       *[other] सारे तरीक़े आज़माए नहीं जा सके, इसलिए बेहतर स्टिकर भी हो सकते हैं।
    }
page-long-game = लंबा खेल 10 में 1 होता है, और मिनट अनुमान हैं।
page-print-stickers = स्टिकर छापें
page-use-stickers = बोर्ड पर दिखाएँ

## Saving

page-files = सहेजें और भेजें
page-save-yaml = बोर्ड की फ़ाइल सहेजें
page-save-png = PNG में सहेजें
page-save-svg = SVG में सहेजें
page-licences = फ़ॉन्ट के लाइसेंस
page-saved = { $name } आपके डाउनलोड में सहेजी गई।
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] पन्ना
       *[other] पन्ने
    }) आपके डाउनलोड में सहेजी गई। उसे खोलें और “असली आकार” में छापें।
page-share = प्रिंटर या ऐप को भेजें
page-privacy = इस डिवाइस से कुछ बाहर नहीं जाता। आपके बोर्ड और फ़ोटो यहीं बनते और यहीं रहते हैं। मिनट हर उम्र के मोटे अनुमान हैं।

## A square's panel

page-square = खाना { $square }
page-square-printed = खाना { $square }, छपा है { $printed }
page-has-fault = इसमें गलती है
page-square-before = पिछला खाना
page-square-after = अगला खाना
page-done = हो गया
page-way-up =
    { $up ->
        [bubbles] बुलबुले
        [rocket] रॉकेट
        [neck] लंबी गर्दन
        [sunflower] सूरजमुखी
        [rainbow] इंद्रधनुष
        [cable-car] केबल कार
       *[other] सीढ़ी
    }
page-way-down =
    { $down ->
        [slide] फिसलपट्टी
        [eel] ईल
        [comet] धूमकेतु
        [mudslide] कीचड़ की ढलान
        [stream] नदी
        [dragon] ड्रैगन
        [sledge] स्लेज
       *[other] साँप
    }
page-jump =
    { $way }: { $from } से { $to ->
        [0] शुरुआत
       *[other] { $to }
    } तक
page-from = कहाँ से
page-to = कहाँ तक
page-pin = पिन
page-delete = मिटाएँ
page-jump-hint = खिसकाने के लिए बिंदु खींचें। पिन करने पर फेंटने में नहीं हिलेगा।
page-add-to = सीढ़ी या साँप कहाँ तक
page-a-square = खाना
page-add = जोड़ें
page-pick = सिरा छुएँ
page-picking = वह खाना छुएँ जहाँ यह ख़त्म हो।
page-needs-square = किसी दूसरे खाने का नंबर लिखें। शुरुआत तक के साँप के लिए 0 लिखें।
page-action = यहाँ क्या होता है
page-action-none = कुछ नहीं
page-action-forward = आगे बढ़ें
page-action-back = पीछे जाएँ
page-action-go-to = किसी खाने पर जाएँ
page-action-back-to-start = शुरुआत पर लौटें
page-action-miss = बारी छोड़ें
page-amount =
    { $action ->
        [miss] बारियाँ
        [go-to] उसका नंबर
       *[other] कितने खाने
    }
page-label = शब्द या इमोजी
page-emoji = ऊपर इमोजी
page-answer = उत्तर
page-photo = इस खाने की फ़ोटो
page-choose-photo = फ़ोटो…
page-no-photo = फ़ोटो हटाएँ
page-photo-privacy = फ़ोटो इस डिवाइस से बाहर नहीं जातीं।

## The shelf of boards

page-close = बंद करें
page-new = नया बोर्ड बनाएँ
page-open-file = फ़ाइल खोलें…
page-mine = मेरे बोर्ड
page-built-in = इनमें से किसी से शुरू करें
page-paste = बोर्ड को टेक्स्ट में चिपकाएँ
page-pasted = बोर्ड की फ़ाइल का टेक्स्ट
page-open-pasted = चिपकाया हुआ खोलें
page-blank = खाली बोर्ड
page-about-blank = तीस खाली खाने, जैसे चाहें भरें।
page-copy = कॉपी
page-action-on = { $action }: { $title }
page-removed = “{ $title }” मिटा दिया गया।
page-bring-back = वापस लाएँ
page-forked = यह बोर्ड दूसरे टैब में भी बदला गया। दोनों रूप “बोर्ड” में रखे हैं।
page-changed-copy = यह फ़ाइल वैसी है जैसी सहेजी गई थी। यहाँ बदली हुई आपकी कॉपी भी रखी है।
page-go-to-copy = मेरी बदली हुई कॉपी खोलें

## When something goes wrong

page-storage-blocked = यह ब्राउज़र आपके बोर्ड नहीं रखेगा, इसलिए पेज बंद करने पर वे खो जाएँगे।
page-save-unkept = इस बोर्ड को फ़ाइल में सहेजें
page-failed = यह नहीं हो पाया।
page-too-large = यह बहुत बड़ा है।
page-too-large-help = छोटे या कम चित्र लें: अधिकतम 30 MB।
page-stopped = स्टूडियो बंद हो गया है।
page-stopped-help = आपका बोर्ड इस ब्राउज़र में सुरक्षित है। स्टूडियो फिर चलाएँ और पेज दोबारा खोलें।
page-cannot-start = Rungs इस ब्राउज़र में शुरू नहीं हो सका।
page-cannot-start-help = इंटरनेट के साथ पेज फिर खोलें। फिर भी न चले तो ब्राउज़र अपडेट करें।
page-crashed = Rungs इसे पूरा नहीं कर सका, शायद मेमोरी कम है।
page-crashed-help = आपका बोर्ड सुरक्षित है। फिर कोशिश करें, या छोटा बोर्ड या चित्र लें।

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] “{ $text }”
}
fault-range = { $first } से { $last }
fault-square = { $square ->
    [0] “शुरू”
   *[other] खाना { $square }
}
fault-percent = { $bound ->
   *[none] { $percent }%
    [under] { $percent }% से कम
    [over] { $percent }% से ज़्यादा
}
fault-way = { $kind ->
   *[ladder] { way-up }
    [snake] { way-down }
}
fault-ways = { $count } { fault-way }
fault-the-jump = { $way } { $jump }
fault-the-action = खाना { $square } का { $action }
fault-action = “{ $action ->
   *[forward] { $amount } आगे
    [back] { $amount } पीछे
    [go-to] { $amount } पर जाओ
    [back-to-start] शुरू पर लौटो
    [miss] { $amount } बारी छोड़ो
    [roll-again] फिर से फेंको
}”

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }; या { $one }
advice-sentence = { $steps }।
advice-time-limit = उम्र या मिनट बताएँ
advice-minutes = { NUMBER($minutes) } मिनट दें
advice-players = हर मेज़ पर { $players } खिलाड़ी बिठाएँ, और हर मेज़ को एक प्रति दें
advice-squares = बोर्ड { $squares } खानों का बनाएँ
advice-counts = { $ladders } और { $snakes } रखें
advice-lengths = { $way } की लंबाई { $least } से { $most } खाने रहने दें
advice-actions = ख़ास खानों की संख्या { $count } रखें
advice-place-freely = छलाँगों को कहीं भी रहने दें
advice-boards = { $count } बोर्ड बनाएँ
advice-poster = इसे { $across } गुणा { $down } पन्नों के पोस्टर में छापें
advice-font = कोई दूसरी फ़ॉन्ट फ़ाइल दें
advice-starter = ख़ाली बोर्ड से शुरू करें
advice-shorten = इस बोर्ड को छोटा करें
advice-optimize = { $where ->
   *[file] इसकी छलाँगें नए सिरे से लगवाएँ
    [page] “{ page-fix-fit }” दबाएँ
}
advice-design = नया बोर्ड बनाएँ
advice-die = { $value } वाला पासा या चकरी लें
advice-dice-count = { $value ->
    [1] एक पासा फेंकें
   *[other] { $value } पासे फेंकें
}
advice-start = { $value ->
    [0] बोर्ड के बाहर से शुरू करें
   *[other] खाना { $value } से शुरू करें
}
advice-finish = { $value ->
   *[any] किसी भी अंक से जीतने दें
    [exact] ज़्यादा अंक आने पर वहीं रुकें
    [bounce] ज़्यादा अंक आने पर पीछे लौटें
}
advice-roll-again = { $value ->
   *[never] दोबारा फेंकने का नियम हटाएँ
    [highest] सबसे बड़े अंक पर फिर फेंकें
    [doubles] एक जैसे अंक आने पर फिर फेंकें
}
advice-third-in-a-row = { $value ->
   *[play] लगातार तीसरी चाल भी आम चाल की तरह चलें
    [stop] लगातार तीसरी चाल पर बारी ख़त्म करें
    [cancel] लगातार तीसरी चाल पर बारी रद्द करें
    [restart] लगातार तीसरी चाल पर शुरू पर लौटें
}
advice-enter-on = { $value ->
    [any] किसी भी अंक पर गोटी खोलें
   *[other] { $value } आने पर गोटी खोलें
}
advice-chains = { $value ->
   *[follow] एक छलाँग के बाद अगली भी लगाएँ
    [stop] एक छलाँग के बाद रुकें
}
advice-bump = { $value ->
   *[never] एक खाने में कई गोटियाँ रहने दें
    [start] कटी हुई गोटी को शुरू पर भेजें
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } में पाठ होना चाहिए।
advice-quotes = इसे "दोहरे उद्धरण चिह्नों" में लिखें।
fault-not-a-choice = { $subject } का मान { $choices } होना चाहिए, { $typed } नहीं।
fault-not-whole = { $subject } का मान पूर्ण संख्या होना चाहिए, { $typed } नहीं।
advice-digits-alone = इसे केवल अंकों में लिखें, बिना चिह्न या इकाई के।
fault-under-least = { $subject } का मान कम से कम { NUMBER($least) } होना चाहिए, { NUMBER($number) } नहीं।
fault-over-most = { $subject } का मान { NUMBER($most) } की सीमा से ज़्यादा है।
advice-number-in = { NUMBER($least) } से { NUMBER($most) } तक की कोई संख्या चुनें।
fault-negative = { $subject } में पूर्ण संख्याएँ होनी चाहिए, जिनमें कोई ऋणात्मक न हो; { $typed } नहीं।
advice-no-minus = ऋण का चिह्न हटाएँ। किसी दायरे के लिए 1..3 लिखें।
fault-not-wholes = { $subject } में पूर्ण संख्याएँ होनी चाहिए, { $typed } नहीं।
advice-commas = उन्हें अल्पविराम से अलग करें, जैसे 1, 2, 6।
fault-many-numbers = { $subject } में { NUMBER($most) } से ज़्यादा संख्याएँ हैं।
advice-list-fewer = कम संख्याएँ लिखें।
fault-not-a-number = { $subject } का मान संख्या होना चाहिए, { $typed } नहीं।
advice-plain-number = { NUMBER($least) } से { NUMBER($most) } तक की संख्या लिखें, बिना इकाई या विभाजक के।
fault-length = { $subject } का मान { $least } से { $most } मिमी होना चाहिए, { $typed } नहीं।
advice-length = मिलीमीटर लिखें, जैसे 25, या इकाई जोड़ें, जैसे 2.5cm या 1in।
advice-measure = अपने बोर्ड का एक खाना नापें, और उसे 35, 3.5cm या 1.4in की तरह लिखें।
advice-did-you-mean = क्या आपका मतलब `{ $word }` था?
advice-one-of-those = इनमें से कोई एक शब्द लिखें।
advice-own-language = किसी और भाषा के लिए अंग्रेज़ी कैटलॉग का अनुवाद करें, और उसकी फ़ाइल दें, जैसे my.ftl।
advice-roll-again-where = पासे के लिए `highest` लिखें। किसी खाने के लिए `actions:` के नीचे `16: roll again` लिखें।
advice-faces = उसका सबसे बड़ा अंक लिखें, जैसे 6, या उसके सारे फलक, जैसे 1, 1, 2, 2, 3, 3।
advice-rolls = वे अंक लिखें जिनसे गोटी खुलती है, जैसे 1, 6, या “any” लिखें।
fault-large-die = { $subject } सीमा से बाहर है: अधिकतम { $faces } फलक, और कोई अंक { $highest } से बड़ा नहीं।
advice-smaller-die = छोटा पासा लें।
advice-start-where = 0 का मतलब बोर्ड के बाहर से शुरू, और 1 का मतलब खाना 1 से।
fault-long-text = { $subject } में { NUMBER($length) } अक्षर हैं, जबकि सीमा { NUMBER($most) } है।
advice-shorten-text = इसे छोटा करें।
fault-poster = { $subject } का मान { $typed } नहीं हो सकता।
advice-poster-size = चौड़ाई और ऊँचाई में पन्नों की संख्या दें, हर एक 1 से { $most } तक, जैसे 2x2।

## Subjects

fault-subject-square = खाने की संख्या
fault-subject-seat = { $part ->
   *[player] खिलाड़ी
    [name] खिलाड़ी के नाम
    [age] खिलाड़ी की उम्र
    [picture] खिलाड़ी के चित्र
    [crop] खिलाड़ी के चित्र की काट
    [head_start] बढ़त
}
fault-subject-label = खाना { $square } के लेबल
fault-subject-action = खाना { $square } के निर्देश

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` या `roll again` लिखें।
    [page] उसकी संख्या बदलें।
}
fault-moves-nowhere = { $subject } से गोटी कम से कम एक खाना चलनी चाहिए।
fault-missed-turns = { $subject } से 1 से { $most } तक बारियाँ छूटनी चाहिए।
fault-bare-number = { $subject } का मतलब खानों की गिनती भी हो सकता है, और वह खाना भी जहाँ जाना है।
advice-bare-number = `forward { $number }` या `go to { $number }` लिखें।
fault-not-an-action = { $subject } को खेला नहीं जा सकता: { $typed }।
fault-negative-square = { $typed } नंबर का कोई खाना नहीं है।
    .help = खानों की गिनती 1 से शुरू होती है।
fault-missing-square = यहाँ खाने की संख्या छूट गई है।
    .help = एक संख्या लिखें, जैसे `4: 14`।
fault-action-repeated = खाना { $square } दो बार लिखा है, पर उसका निर्देश एक ही बार चलता है।
    .help = एक को हटाएँ।
fault-two-actions = खाना { $square } पर दो निर्देश हैं।
    .help = एक खाना एक ही काम करता है। एक रखें।
fault-miss-repeated = खाना { $square } एक से ज़्यादा बार लिखा है, पर वहाँ एक ही बारी छूटती है।
    .help = { $turns } बारियाँ छुड़ाने के लिए उसे इस सूची से हटाएँ, और `actions:` के नीचे `{ $square }: miss { $turns }` जोड़ें।
fault-picture-twice = चित्र { $name } दो बार दिया गया है।
    .help = एक रखें।
fault-picture-not-base64 = चित्र { $name } ख़राब है।
    .help = चित्र की फ़ाइल base64 में दें, या यह प्रविष्टि हटाकर फ़ाइल को बोर्ड के पास रखें।
fault-jump-without-ends = इससे पता नहीं चलता कि छलाँग कहाँ शुरू और कहाँ ख़त्म होती है।
    .help = इसे `4: 14` लिखें, या केवल दोनों सिरे बताएँ, जैसे `{"{"}from: 4, to: 14{"}"}`।
fault-not-a-jump = { $typed } कोई छलाँग नहीं है।
    .help = उसकी शुरुआत और अंत दें, जैसे `4: 14` या `4 -> 14`।
fault-two-labels = खाना { $square } पर दो लेबल हैं।
    .help = एक रखें।
fault-part-twice = { $subject } में `{ $part }` दो बार है।
advice-keep-one = एक रखें।
fault-image-and-emoji = { $subject } में चित्र और इमोजी दोनों हैं, पर खाने में एक ही दिखता है।
fault-empty-label = { $subject } में न पाठ है, न चित्र।
advice-write-a-label = कोई शब्द लिखें, जैसे `7: सेब`, कोई चित्र, जैसे `7: {"{"}text: मेंढक, image: frog.png{"}"}`, या कोई सवाल, जैसे `7: {"{"}text: 3 + 4, answer: 7{"}"}`।
advice-quote-a-comma = {"{"} और {"}"} के बीच, अल्पविराम वाले पाठ को "दोहरे उद्धरण चिह्न" चाहिए।
fault-unknown-part = { $subject } में { $typed } है, जो { $parts } नहीं है।
fault-roll-again-squares = { $typed } पासे का नियम है, खानों की सूची नहीं।
    .help = किसी खाने के लिए `actions:` के नीचे `{ $square }: roll again` लिखें। पासे के लिए `rules:` के नीचे `roll_again: highest` लिखें।
fault-misplaced-key = { $typed } ग़लत जगह पर है।
    .help = { $section ->
        [top] इसे फ़ाइल के बाएँ किनारे पर रखें, बिना ख़ाली जगह छोड़े।
       *[other] इसे `{ $section }:` के नीचे, दो स्पेस छोड़कर रखें।
    }
fault-size-key = { $typed } का मतलब कुल खाने भी हो सकता है, और एक भुजा के खाने भी।
    .help = कुल { $side } के लिए `squares: { $side }` लिखें, या { $side } गुणा { $side } के लिए `squares: { $area }`।
fault-dice-key = { $typed } का मतलब पासे के फलक भी हो सकता है, और पासों की संख्या भी।
    .help = `rules:` के नीचे, 1 से { $number } तक के अंकों के लिए `die: { $number }` लिखें, या { $number } पासों के लिए `dice_count: { $number }`।
fault-rows-key = { $typed } कोई सेटिंग नहीं है।
    .help = `squares` और `columns` दें, पंक्तियाँ उन्हीं से तय होती हैं।
fault-loose-square = { $typed } खाना लगता है, पर सेटिंगों के बीच लिखा है।
    .help = इसे `ladders:`, `snakes:`, `actions:` या `labels:` के नीचे, दो स्पेस छोड़कर लिखें।
fault-unknown-key = { $typed } कोई सेटिंग नहीं है।
advice-known-keys = यहाँ की सेटिंगें { $keys } हैं।
fault-empty-file = यह फ़ाइल ख़ाली है।
fault-no-keys = इस फ़ाइल में `key: value` वाली कोई पंक्ति नहीं है, इसलिए यह बोर्ड नहीं है।
advice-least-board = बोर्ड में कम से कम `squares: 30` जैसी एक पंक्ति चाहिए।
fault-no-squares = बोर्ड में यह नहीं लिखा कि उसमें कितने खाने हैं।
    .help = `squares: 30` जैसी पंक्ति जोड़ें।
fault-newer-format = यह बोर्ड नए Rungs से बना है: इसका फ़ॉर्मैट { $format } है।
    .help = सबसे नया Rungs इंस्टॉल करें। यह वाला फ़ॉर्मैट { $latest } पढ़ता है।
fault-not-a-pair = { $typed } `key: value` का जोड़ा नहीं है।
    .help = हर जोड़ा अलग पंक्ति में, जगह छोड़कर लिखें, जैसे `{ $example }`।
fault-key-twice = { $key } दो बार दिया गया है।
    .help = एक रखें, या दोनों की सामग्री एक के नीचे लिखें।
fault-seats-miscounted = खिलाड़ियों की संख्या { $players } दी गई है, पर उनकी सूची में { $seats } हैं।
    .help = सभी खिलाड़ी लिखें, या संख्या हटा दें।
fault-no-time-limit = कहीं नहीं लिखा कि खेल कितनी देर चल सकता है।
fault-age-comma = `--age { $typed }` को { $age } साल का एक बच्चा माना गया।
    .help = दो उम्र के बच्चों के लिए हर एक का नाम दें, जैसे `--player Mia:{ $age } --player Leo:{ $other }`।

## Files that cannot be read

fault-intricate = इस फ़ाइल में किसी भी बोर्ड की ज़रूरत से कहीं ज़्यादा स्तर, प्रविष्टियाँ या उपनाम हैं।
    .help = जाँचें कि यह सही फ़ाइल है।
fault-two-documents = इस फ़ाइल में एक से ज़्यादा दस्तावेज़ हैं।
    .help = एक फ़ाइल में एक बोर्ड रखें: बीच की `---` पंक्ति, या उसके बाद का सब कुछ हटाएँ।
fault-not-plain-text = { $kind ->
    [rtf] यह फ़ाइल रिच टेक्स्ट (RTF) है, सादा पाठ नहीं।
    [pdf] यह फ़ाइल PDF है, सादा पाठ नहीं।
    [picture] यह फ़ाइल चित्र है, सादा पाठ नहीं।
   *[document] यह फ़ाइल दस्तावेज़, स्प्रेडशीट या zip है, सादा पाठ नहीं।
}
    .help = { $kind ->
        [rtf] इसे सादे पाठ के रूप में सहेजें। TextEdit में पहले Format > Make Plain Text चुनें।
        [document] इसे सादे पाठ के रूप में सहेजें, और पूछे जाने पर UTF-8 चुनें।
       *[other] बोर्ड की अपनी फ़ाइल दें, जिसके नाम के अंत में .yaml है।
    }
fault-large-file = यह फ़ाइल 1 MB की सीमा से बड़ी है; अंदर के चित्रों के लिए 40 MB और मिलते हैं।
    .help = सबसे बड़े बोर्ड को भी इससे बहुत कम चाहिए। जाँचें कि यह सही फ़ाइल है।
fault-broken-text = यह फ़ाइल { $encoding } पाठ की तरह शुरू होती है, पर आगे वैसी नहीं रहती।
    .help = इसे सादे पाठ के रूप में सहेजें, और पूछे जाने पर UTF-8 चुनें।
fault-control-character = इस फ़ाइल में एक अदृश्य नियंत्रण वर्ण है, इसलिए शायद यह पाठ है ही नहीं।
    .help = फ़ाइल सही हो, तो यह पंक्ति फिर से लिखें और सादे पाठ के रूप में सहेजें।
fault-guessed-encoding = यह फ़ाइल UTF-8 नहीं है, इसलिए इसे { $encoding } मानकर पढ़ा गया।
    .help = कोई अक्षर ग़लत दिखे, तो इसे UTF-8 में फिर सहेजें।
fault-open-bracket = यहाँ कोई कोष्ठक बंद नहीं है, या अल्पविराम छूट गया है।
    .help = हर {"{"} और [ को बंद करें, और प्रविष्टियों के बीच अल्पविराम लगाएँ।
fault-backslash = दोहरे उद्धरण चिह्नों में बैकस्लैश से ख़ास कोड शुरू होता है।
    .help = उसे दो बार लिखें, या 'इकहरे उद्धरण चिह्न' लगाएँ।
fault-open-quote = यह उद्धरण कभी बंद नहीं होता।
    .help = बंद करने वाला उद्धरण चिह्न लगाएँ।
fault-stray-colon = यहाँ एक कोलन ग़लत जगह पर है।
    .help = हर पंक्ति में एक `key: value` लिखें, पड़ोसी पंक्तियों जितनी जगह छोड़कर। कोलन वाले पाठ को "उद्धरण चिह्न" चाहिए।
fault-no-colon = इस पंक्ति में कोलन और स्पेस नहीं हैं।
    .help = उन्हें सेटिंग या खाने के बाद लगाएँ, जैसे `die: 3` या `2: 14`। टिप्पणी # से शुरू होती है।
fault-out-of-line = यह अपने से पहले वाले की सीध में नहीं है।
    .help = हर पंक्ति में एक `key: value` लिखें, और एक समूह की पंक्तियों में बराबर जगह छोड़ें।
fault-special-character = यह ऐसे वर्ण से शुरू होता है जिसका YAML में ख़ास अर्थ है।
    .help = यह पाठ हो, तो इसे "दोहरे उद्धरण चिह्नों" में लिखें।
fault-table-of-pairs = यह फ़ाइल खानों के जोड़ों की तालिका है, जो बोर्ड का केवल एक हिस्सा है।
    .help = `squares: 100`, या जितने खाने हों, लिखें और फिर `jumps:`। उसके नीचे केवल जोड़े लिखें, हर पंक्ति में एक, दो स्पेस छोड़कर।
fault-two-out-of-line = ये दो पंक्तियाँ एक सीध में नहीं हैं।
    .help = एक समूह की पंक्तियों में बराबर जगह छोड़ें। यह कोलन वाला एक ही पाठ हो, तो इसे "उद्धरण चिह्नों" में लिखें।

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = कैटलॉग { $name } 256 KB की सीमा से बड़ा है।
    .help = केवल छपने वाले संदेश रखें।
fault-catalogue-brackets = कैटलॉग { $name } में पंक्ति { $line } के संदेश में बहुत ज़्यादा कोष्ठक हैं।
    .help = उसे सरल करें।
fault-catalogue-syntax = कैटलॉग { $name } पंक्ति { $line }, { $typed }, से आगे पढ़ा नहीं जा सकता।
    .help = संदेश `name = words` होता है, और उसकी आगे की पंक्तियों में जगह छोड़ी जाती है। हर `{"{"}` बंद करें, और हर समूह के एक विकल्प पर `*` लगाएँ।
fault-catalogue-number = कैटलॉग { $name } के `{ $id }` में एक संख्या बहुत लंबी है।
    .help = उसे कोष्ठकों के बाहर लिखें।
fault-catalogue-variable = कैटलॉग { $name } के `{ $id }` में `${ $unknown }` का कोई मान नहीं है।
    .help = वह { $known } इस्तेमाल कर सकता है।
fault-catalogue-reference = कैटलॉग { $name } `{ $id }` में `{ $unknown }` इस्तेमाल करता है, पर उसे परिभाषित नहीं करता।
    .help = उसे जोड़ें, या उसकी वर्तनी सुधारें। मान `$` से शुरू होता है।
fault-catalogue-circle = कैटलॉग { $name } `{ $id }` से गोल-गोल घूमने लगता है।
    .help = कोई संदेश न ख़ुद को इस्तेमाल कर सकता है, न ऐसे संदेश को जो उसे इस्तेमाल करता हो।
fault-catalogue-digits = कैटलॉग { $name } के `language-digits` में दस अंक नहीं हैं।
    .help = 0 से 9 तक के अंक लिखें, बीच में कुछ न हो।
fault-catalogue-lacks = कैटलॉग { $name } में { $count } संदेश की कमी है: { $ids }।
    .help = हर एक को अंग्रेज़ी कैटलॉग से लेकर उसका अनुवाद करें। तब तक वह अंग्रेज़ी में छपेगा।

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] हर चाल गिनकर चलें
    [match] बिना गिने, आकृतियाँ मिलाएँ
}
advice-together = { $value ->
   *[true] एक गोटी से मिलकर खेलें
    [false] अपनी-अपनी गोटी से दौड़ लगाएँ
}
advice-rival-steps = { $value ->
    [0] सूरज के बिना खेलें
   *[other] सूरज को { $value } क़दम में ढलने दें
}
advice-rival-faces = सूरज को पासे के { $value } फलक दें

## The settings, as the studio names its fields

setting-name = शीर्षक
setting-squares = खाने
setting-columns = कॉलम
setting-instructions = छपे नियमों की जगह आपके अपने निर्देश
setting-note = नियमों के साथ छपने वाली टिप्पणी
setting-highlight = मोटे छपने वाले अक्षर
setting-theme = दुनिया
setting-path = रास्ता
setting-path-choice = { $choice ->
   *[zigzag] ज़िगज़ैग
    [rows] पंक्तियाँ
    [trail] पगडंडी
}
setting-colour = रंगीन
setting-numbers = संख्याएँ
setting-numbers-choice = { $choice ->
   *[all] सभी
    [fives] हर पाँचवीं
    [none] कोई नहीं
    [dots] बिंदियों के साथ
}
setting-count-by = गिनती का अंतर
setting-language = बोर्ड की भाषा
setting-digits = अंक
setting-digits-choice = { $choice ->
   *[latin] 0 से 9
    [native] भाषा के अपने
}
setting-age = छोटे बच्चे की उम्र
setting-players = खिलाड़ी
setting-minutes = मिनट
setting-seconds-per-roll = हर चाल के सेकंड
setting-seconds-per-task = हर शब्द या सवाल के सेकंड
setting-repeats = हर एक को कितनी बार बोलें
setting-play-on = सबके पहुँचने तक खेलें
setting-die = पासा
setting-dice-count = कितने पासे
setting-start = शुरू का खाना
setting-finish = आख़िरी खाने से आगे की चाल
setting-finish-choice = { $choice ->
   *[exact] गोटी वहीं रहती है
    [bounce] गोटी लौटती है
    [any] जिता देती है
}
setting-roll-again = फिर से फेंकना
setting-roll-again-choice = { $choice ->
   *[never] कभी नहीं
    [highest] सबसे बड़े अंक पर
    [doubles] जोड़ी आने पर
}
setting-third-in-a-row = लगातार तीसरी चाल
setting-third-in-a-row-choice = { $choice ->
   *[play] चाल चलती है
    [stop] बारी ख़त्म
    [cancel] बारी रद्द
    [restart] फिर शुरुआत से
}
setting-enter-on = गोटी खोलने वाले अंक
setting-chains = जब एक छलाँग दूसरी पर ख़त्म हो
setting-chains-choice = { $choice ->
   *[follow] उस पर भी चलें
    [stop] वहीं रुकें
}
setting-bump = दूसरी गोटी पर पहुँचना
setting-bump-choice = { $choice ->
   *[never] कुछ नहीं होता
    [start] उसे शुरुआत पर भेजता है
}
setting-move = कैसे चलें
setting-move-choice = { $choice ->
   *[count] गिनो
    [match] मिलाओ
}
setting-together = मिलकर खेलें
setting-rival-steps = सूरज ढलने तक के क़दम
setting-rival-faces = चकरी पर सूरज
setting-paper = काग़ज़
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Letter
    [a3] A3
    [legal] Legal
    [tabloid] Tabloid
}
setting-orientation = काग़ज़ की दिशा
setting-orientation-choice = { $choice ->
   *[auto] जो ठीक बैठे
    [portrait] खड़ा
    [landscape] आड़ा
}
setting-poster = पोस्टर
setting-square-mm = खाने की चौड़ाई, मिमी में
setting-token-mm = गोटी की चौड़ाई, मिमी में
setting-margin = हाशिया, मिमी में
setting-large-print = बड़े अक्षर
setting-kit = किट जोड़ें: नियम, चकरी, पासा और गोटियाँ
setting-kit-each = हर मेज़ के लिए चकरी और गोटियाँ
setting-answers = उत्तरों का पन्ना भी छापें
setting-blank = केवल रास्ता छापें, जिस पर बच्चा चित्र बनाए
setting-no-source = बोर्ड की फ़ाइल PDF में न रखें

## The ways of playing, and who is playing

page-how-to-move = कैसे चलें
page-who-wins = कौन जीते
page-way-count = गिनो
page-way-match = मिलाओ
page-way-race = दौड़
page-way-together = साथ
page-who-is-playing = कौन खेल रहा है
page-player = खिलाड़ी { $number }
page-seat-name = नाम
page-seat-age = उम्र
page-seat-head-start = कहाँ से
page-grown-up = बड़े
page-add-player = खिलाड़ी जोड़ें
page-remove-player = खिलाड़ी { $number } को हटाएँ
page-goes-first = पहली बारी
page-go-first = पहली बारी दें
page-seat-wins = { $percent }% खेलों में जीत
page-team-wins = { $percent }% खेलों में सब जीतते हैं।
page-chances-simulated = ये संभावनाएँ कंप्यूटर के खेलों से ली गई हैं, सटीक नहीं हैं।
page-seat-wins-question = { $name } की जीत कितनी बार हो?
page-seat-wins-choice = { $percent ->
    [0] जैसी क़िस्मत हो
   *[other] लगभग { $percent }% खेलों में, बढ़त के साथ
}
page-team-wins-question = आप कितनी बार सूरज ढलने से पहले घर पहुँचें?
page-team-wins-choice = { $percent ->
    [100] हमेशा: बिना सूरज के
   *[other] लगभग { $percent }% खेलों में
}
page-finding-odds = संभावनाएँ निकाली जा रही हैं…
page-built-in-sunset =
    .about = कोई अकेला नहीं हारता: आकार मिलाइए और सूरज डूबने से पहले साथ घर पहुँचिए।
page-built-in-shapes =
    .about = गिनती नहीं: चकरी घुमाइए और उसी आकार वाले अगले पत्थर पर कूदिए।
page-built-in-head-start =
    .about = बड़े भाई के साथ दौड़, जिसमें सबसे छोटी आगे से शुरू करती है।

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } { $count ->
    [one] खिलाड़ी
   *[other] खिलाड़ियों
}
verdict-age-with = { $age } साल के { $players }
verdict-minutes = { NUMBER($minutes) } मिनट
verdict-heading = { $mood ->
   *[suits] { $whom } के लिए ठीक है:
    [brief] { $whom } के लिए बहुत छोटा है:
    [too-long] { $whom } के लिए बहुत लंबा है:
    [too-close] { $whom } के लिए ठीक सीमा पर है:
    [no-aim] { $whom } के लिए:
}
verdict-typical = आम खेल{ $play_on ->
   *[no] {""}
    [yes] {" "}सबके पहुँचने तक
} लगभग { $typical } चलता है
verdict-ends-within = { verdict-typical }, और 10 में से 9 खेल { $long } में पूरे हो जाते हैं।
verdict-runs-over = { verdict-typical }, और 10 में से 1 खेल लगभग { $long } या उससे ज़्यादा चलता है।
verdict-aim = तय समय { $aim } है।
verdict-games-fit = { $aim } में लगभग { NUMBER($games) } खेल हो जाते हैं।
verdict-few-turns = हर खिलाड़ी को लगभग { $turns } ही { $turns ->
    [one] बारी मिलती है
   *[other] बारियाँ मिलती हैं
}।
verdict-team-wins = मिलकर आप { $share } खेल जीतते हैं।
verdict-team-always-wins = मिलकर आप हर खेल जीतते हैं।
verdict-simulated = यह कंप्यूटर के खेले { NUMBER($games) } खेलों से निकला है।

## Faults in where things are put

fault-off-board = { $part ->
   *[start] इस { $thing } की शुरुआत खाना { $square } पर है
    [end] इस { $thing } का अंत खाना { $square } पर है
    [action] यह { $thing } खाना { $square } पर है
    [label] एक लेबल खाना { $square } पर है
}, पर खाने 1 से { $last } तक हैं।
advice-square-on-board = 1 से { $last } तक का कोई खाना चुनें
fault-on-finish = { $part ->
   *[start] इस { $thing } की शुरुआत खाना { $square } पर है
    [action] यह { $thing } खाना { $square } पर है
}, जो आख़िरी खाना है और जहाँ खेल पहले ही जीता जा चुका होता है।
    .help = इसे पहले के किसी खाने पर रखें, जैसे { $earlier }, या हटा दें।
fault-goes-nowhere = इस { $way } की शुरुआत और अंत दोनों खाना { $square } पर हैं।
    .help = इसका अंत बदलें, या इसे हटा दें।
fault-wrong-way = { $kind ->
   *[ladder] इस { $way } को ऊपर जाना चाहिए
    [snake] इस { $way } को नीचे जाना चाहिए
}, पर इसका रास्ता { $from } से { $to } तक है।
    .help = क्या आपका मतलब { $to } से { $from } था? नहीं, तो इसे { $key } के नीचे लिखें।
fault-before-start = खाना { $square } का { $action } शुरू से भी पीछे ले जाएगा।
    .help = कम खाने पीछे जाएँ, या इसे “शुरू पर लौटो” बना दें।
fault-there-already = यह { $action } पहले से खाना { $square } पर ही है।
    .help = इसे कोई दूसरा खाना दें, या हटा दें।
fault-listed-twice = { $one } सूची में दो बार है।
    .help = एक को हटाएँ।
fault-same-start = { $one } और { $other }, दोनों की शुरुआत खाना { $square } पर है।
    .help = गोटी दोनों पर नहीं जा सकती। एक को दूसरे खाने से शुरू करें, या हटा दें।
fault-same-square = खाना { $square } पर { $thing } और { $other_thing } दोनों हैं।
    .help = एक खाना एक ही काम करता है। एक को दूसरे खाने पर रखें, या हटा दें।
fault-chain = { $part ->
   *[start] जहाँ { $one } का अंत है, वहीं { $other } की शुरुआत है।
    [action] जहाँ { $one } का अंत है, वहीं { $other } है।
}
    .help = गोटी आगे { $end } तक जाए, या खाना { $square } पर रुके?
fault-circle = खाने { $squares } गोटी को हमेशा गोल-गोल घुमाते हैं।
advice-move-an-end = उनका कोई एक सिरा खिसकाएँ
fault-never-landed-on = यहाँ कोई गोटी कभी नहीं पहुँच सकती: { $special }।
    .help = इसे ऐसे खाने पर रखें जहाँ पासा पहुँचा सके, या हटा दें।
fault-label-not-played = खाना { $square } के लेबल में { $text } लिखा है, पर खाना ऐसा करता नहीं।
    .help = आँकड़ों में लेबल नहीं गिने जाते। इसे खेल में लाने के लिए खाना { $square } को निर्देश { $action } दें।

## Rules that cannot work

fault-doubles-with-one-die = एक पासे से एक जैसे दो अंक नहीं आ सकते।
fault-always-again = इस पासे की हर चाल पर एक और चाल मिलेगी, इसलिए कोई बारी ख़त्म नहीं होगी।
fault-idle-third = लगातार तीसरी चाल का नियम कुछ नहीं करता, क्योंकि दोबारा चाल कभी नहीं मिलती।
fault-idle-entry = गोटी खोलने के लिए किसी अंक की ज़रूरत नहीं, क्योंकि गोटियाँ बोर्ड पर ही शुरू होती हैं।
fault-no-entry = कोई गोटी बोर्ड पर नहीं आ सकेगी, क्योंकि { $rolls } आने पर गोटी कभी नहीं चलती।
fault-bounces-off = { $highest } आने पर गोटी पीछे लौटकर { $last } खानों के बोर्ड से बाहर जा सकती है।
fault-highest-roll = इन पासों से { $highest } आ सकता है, जबकि सीमा { $limit } है।
    .help = कम पासे या छोटा पासा लें।
fault-many-roll-agains = जहाँ बारी रद्द हो सकती है, वहाँ इतने बड़े बोर्ड में “फिर से फेंको” वाले { $most } खाने हो सकते हैं।
advice-remove-some = कुछ हटाएँ

fault-matching-needs = आकृति मिलाने का खेल { $key } के इस मान के साथ नहीं चलता।
fault-together-needs = मिलकर खेलना { $key } के इस मान के साथ नहीं चलता।
fault-together-misses = खाना { $square } पर किसी की बारी नहीं छूट सकती, क्योंकि सब एक ही गोटी चलते हैं।
    .help = उस खाने को दूसरा निर्देश दें, या निर्देश हटा दें।
fault-rival-in-a-race = सूरज केवल टीम के सामने खेलता है, और यह खेल दौड़ है।
fault-together-head-start = किसी को बढ़त नहीं मिल सकती, क्योंकि सब एक ही गोटी चलते हैं।
    .help = बढ़त हटाएँ, या दौड़ लगाएँ।
fault-head-start-too-far = बढ़त खाना { $square } पर नहीं हो सकती, क्योंकि जीत खाना { $last } पर होती है।
    .help = पहले का कोई खाना चुनें।
fault-head-start-on-special = बढ़त खाना { $square } पर नहीं हो सकती, क्योंकि वहाँ { $special } है।
    .help = कोई सादा खाना चुनें।
fault-head-start-traps = खाना { $square } से शुरू होने वाली गोटी हमेशा के लिए फँस सकती है।
    .help = बढ़त के लिए दूसरा खाना चुनें।

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = गोटी { $squares } पर हमेशा के लिए फँस सकती है। { $is_at_once ->
   *[no] वह { $route } से होकर वहाँ पहुँच सकती है।
    [yes] वह पहली ही चाल में वहाँ पहुँच सकती है।
} { $why }
fault-unwinnable = कोई कभी { $last } तक नहीं पहुँच सकता। { $why }
fault-stuck-die = यह पासा गोटी को कभी नहीं चलाता।
fault-stuck-blocked = कोई बारी { $farthest } से आगे नहीं जाती, क्योंकि गोटी { $squares } से वापस भेज दी जाती है।
fault-stuck-outside = गोटी केवल { $rolls } आने पर खुलती है, और उससे वह आख़िरी खाने के पार चली जाएगी।
fault-stuck-short = { $farthest } से जीतने के लिए ठीक { $needed } चाहिए, और पासे से वह नहीं आ सकता।
fault-stuck = कोई बारी कभी { $farthest } से आगे ख़त्म नहीं होती।
advice-move-or-remove = इन्हें खिसकाएँ या हटाएँ: { $specials }
advice-way-down-from = खाना { $square } पर भी { $way } लगाएँ
advice-roll-a-one = ऐसा पासा लें जिसमें 1 आ सके, और छलाँगों के बीच जगह छोड़ें
fault-endless-turn = { $squares } पर पहुँचने वाली बारी कभी ख़त्म नहीं होती: हर चाल से एक और मिलती है।
    .help = “फिर से फेंको” वाला कोई खाना खिसकाएँ, या वह चीज़ जो उस पर वापस लाती है।
fault-endless = इस बोर्ड पर खेल शायद ही कभी ख़त्म होंगे: एक खिलाड़ी को औसतन { NUMBER($turns) } बारियाँ चाहिए।
    .help = सीमा { NUMBER($limit) } है। नीचे के कुछ रास्ते हटाएँ या छोटे करें, ख़ासकर जहाँ कई साथ-साथ हों।
fault-drawn-out = कभी-कभी इस बोर्ड पर खेल लाखों बारियों तक चलेगा।
    .help = कहीं गोटी लगभग फँस जाती है। जहाँ कई साँप साथ-साथ हों, वहाँ बीच में जगह छोड़ें।
fault-endless-bumping = गोटी काटने वाले { $players } खिलाड़ियों के साथ { $why ->
   *[proved] खेल हमेशा चल सकता है, क्योंकि गोटियाँ एक-दूसरे को वापस भेजती रहती हैं।
    [seen] कंप्यूटर का एक खेल 40 लाख चालों के बाद भी चल रहा था।
    [slow] खेल शायद ही कभी ख़त्म होंगे: एक खिलाड़ी को औसतन 5,000 से ज़्यादा बारियाँ चाहिए।
}
    .help = अकेली गोटी घर पहुँच जाती है।

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = खोज रद्द कर दी गई।
    .help = उसे फिर शुरू करें।
fault-no-time = { $whom } के लिए ऐसा कोई बोर्ड नहीं मिला जो { $aim } में पूरा हो। सबसे तेज़ बोर्ड पर भी 10 में से 1 खेल लगभग { $long } या उससे ज़्यादा चलता है।
advice-fewer-players-or-squares = कम खिलाड़ियों से या कम खानों पर खेलें
fault-no-place = इस बोर्ड पर { $least } से { $most } खानों की लंबाई के लिए जगह नहीं है ({ $way }){ $has_one_row ->
   *[no] ।
    [yes] , क्योंकि यहाँ पंक्ति नहीं बदली जा सकती।
}
fault-no-room = { $squares } खानों पर { $ladders } और { $snakes } लगाने का कोई तरीक़ा नहीं मिला{ $is_free ->
   *[no] , जिसमें वे ठीक से फैले हों, एक-दूसरे को न काटें और सब काम आएँ।
    [yes] ।
}
advice-room-for-fewer = कम के लिए जगह है।
advice-no-room-for-fewer = कम छलाँगों से भी बात नहीं बनी। ज़्यादा खाने या मिनट दें, या कम को पिन करें।
fault-nothing-to-keep = खाना { $square } से कोई छलाँग शुरू नहीं होती, इसलिए उसे रखा नहीं जा सकता।
    .help = { $count ->
        [0] इस बोर्ड पर अभी कोई छलाँग नहीं है, इसलिए किसी को न रखें।
       *[other] छलाँग को उसकी शुरुआत से बताएँ: { $starts }।
    }
fault-keeps-too-many = आपने { $kept } रखने को कहा है, पर गिनती { $count } है।
    .help = गिनती में रखी हुई छलाँगें भी शामिल हैं।
advice-keep-fewer = कम रखें
fault-few-boards = इस समूह के लिए केवल { $count } अलग बोर्ड { $count ->
    [one] मिला
   *[other] मिले
}।
fault-no-room-for-actions = { $count } ख़ास { $count ->
    [one] खाने
   *[other] खानों
} के लिए जगह नहीं है।
advice-more-squares = ज़्यादा खाने रहने दें

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = आपकी माँग के हिसाब से यही सबसे अच्छा बोर्ड मिला, पर { $aims }।
    .help = इसे फिर भी खेला जा सकता है। हर खिलाड़ी को ज़्यादा समय, छोटा पासा और आकार व छलाँगों की खुली छूट हो, तो खेल ज़्यादा मज़ेदार होते हैं।
fault-dull-many-slides = खिलाड़ी चढ़ने से ज़्यादा फिसलता है ({ NUMBER($slides) } बार बनाम { NUMBER($climbs) })
fault-dull-few-slides = नीचे के रास्तों से शायद ही फ़र्क़ पड़ता है ({ NUMBER($slides) } बार फिसलना बनाम { NUMBER($climbs) } बार चढ़ना)
fault-dull-no-climb = { $share } खेलों में खिलाड़ी एक बार भी { $way } से ऊपर नहीं जाता
fault-dull-short-ladder = हर { $way } से { $highest } की चाल से ज़्यादा फ़ायदा नहीं होता
fault-dull-safe-lead = आधे खेल में आगे रहने वाला केवल { $share } बार हारता है
fault-few-rounds = आम खेल { $rounds } दौर में ख़त्म हो जाता है, इसलिए किसी को ज़्यादा बारियाँ नहीं मिलतीं।
advice-hard-to-lengthen = इसे लंबा करने के लिए ज़्यादा मिनट भी चाहिए और ज़्यादा खाने या छोटा पासा भी।
advice-longer-game = क्या आप एक ही लंबा खेल चाहेंगे?
advice-one-rule = एक नियम बदलने से 10 में से 9 खेल { $long } में पूरे हो जाते हैं।

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } गोटियाँ { $limit } की सीमा से ज़्यादा हैं।
    .help = तीन या चार से अच्छा खेल बनता है।
fault-token-off-board = गोटी रखने के लिए खाना { $square } है ही नहीं।
    .help = शुरू न हुई गोटी के लिए 0 से लेकर घर पहुँची गोटी के लिए { $last } तक लिखें।
fault-token-cannot-rest = गोटी खाना { $square } पर नहीं रुक सकती, क्योंकि वहाँ { $special } है।
    .help = उसे { $rest } पर रखें।
fault-no-token-there = { $from } से कोई गोटी नहीं चल सकती। { $squares } चुनें।
fault-step-past-finish = इससे गोटी { $last } के पार चली जाएगी। यह गोटी ज़्यादा से ज़्यादा { $most } क़दम चल सकती है।
fault-step-too-long = गोटी 1 से { $most } क़दम चलती है।

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = अकेले दौड़ने वाला खिलाड़ी हर खेल जीतता है।
    .help = एक और खिलाड़ी जोड़ें।
fault-wins-missed = { $why ->
   *[steps] टीम { $found } खेल जीतती है, { $wanted } नहीं: सूरज के हर क़दम से संभावना बहुत ज़्यादा बदल जाती है।
    [most-steps] टीम { $found } खेल जीतती है, { $wanted } नहीं: सूरज के क़दम पहले ही अधिकतम हैं।
    [one-step] टीम { $found } खेल जीतती है, { $wanted } नहीं: सूरज को पहले ही बस एक क़दम चाहिए।
    [given] जीत की संभावना { $found } है, { $wanted } नहीं।
    [head-start] पहला खिलाड़ी { $found } खेल जीतता है, { $wanted } नहीं: तय समय में कोई बढ़त इससे क़रीब नहीं पहुँचती।
}
    .help = { $why ->
       *[steps] लंबे खेल या सूरज के ज़्यादा फलकों से बारीक चुनाव हो सकता है।
        [most-steps] सूरज को कम फलक दें, या छोटे बोर्ड पर खेलें।
        [one-step] सूरज को ज़्यादा फलक दें, या लंबे बोर्ड पर खेलें।
        [given] सूरज के क़दम या बढ़त न बताएँ, ताकि वे चुने जा सकें।
        [head-start] लंबे बोर्ड से बारीक चुनाव हो सकता है। कम जीतने के लिए पहली बारी किसी और को दें।
    }
fault-nothing-to-practise = अभ्यास के लिए कुछ नहीं है, क्योंकि बोर्ड पर शब्द, चित्र या सवाल नहीं हैं।
    .help = कोई सूची या सवाल दें।
fault-little-practice = { $aim } में हर खिलाड़ी लगभग { $most } अभ्यास कर सकता है, { $wanted } नहीं।
    .help = कम खिलाड़ियों या छोटे अभ्यासों से हर खिलाड़ी को ज़्यादा मिलते हैं।
setting-wins = कितनी बार जीतें
setting-practice = हर खिलाड़ी के अभ्यास
fault-stranded-labels = { $count ->
    [one] खाना { $squares } का लेबल किसी को नहीं मिलेगा, क्योंकि वहाँ कोई गोटी कभी नहीं रुकती।
   *[other] खाने { $squares } के लेबल किसी को नहीं मिलेंगे, क्योंकि वहाँ कोई गोटी कभी नहीं रुकती।
}
    .help = छलाँग की शुरुआत पर गोटी नहीं रुकती। हर लेबल ऐसे सादे खाने में रखें जहाँ पासा पहुँचा सके।

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] चित्र { $name }
    [no] आपका चुना हुआ चित्र
}
fault-picture-over-limit = { fault-the-picture } 30 MB की सीमा से बड़ा है।
    .help = छोटा चित्र लें।
fault-picture-damaged = { fault-the-picture } ख़राब या अधूरा है।
    .help = उसे चित्र संपादक में खोलें, और ज़्यादा से ज़्यादा कुछ हज़ार पिक्सेल के PNG या JPEG में सहेजें।
fault-picture-too-big = { fault-the-picture } बहुत ज़्यादा पिक्सेल का है।
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } PNG, JPEG, WebP, GIF या SVG फ़ाइल नहीं है।
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] फ़ाइल { $name }
    [no] वह फ़ाइल
}
fault-font-over-limit = { fault-the-file } 30 MB की सीमा से बड़ी है।
    .help = छोटा फ़ॉन्ट लें।
fault-font-only-colour = { fault-the-file } में केवल रंगीन चित्र हैं।
    .help = उसे छोड़ दें। Rungs के अपने इमोजी हैं, रेखाओं में भी और रंगीन भी।
fault-font-damaged = { fault-the-file } रेखाओं वाला फ़ॉन्ट नहीं है, या ख़राब है।
    .help = TrueType या OpenType फ़ाइल दें: .ttf, .otf या .ttc।
fault-font-restricted = फ़ॉन्ट { $name } का लाइसेंस उसे शामिल करने से रोकता है, इसलिए PDF में उसके अक्षर रेखाओं के रूप में हैं, जिन्हें कॉपी या खोजा नहीं जा सकता।
fault-font-in-colour = फ़ॉन्ट { $name } में रंगीन चित्र हैं, जो छप नहीं सकते।
    .help = जहाँ उसमें सादी रेखा नहीं है, वहाँ अगला फ़ॉन्ट लिया जाता है।
fault-font-unembeddable = फ़ॉन्ट { $name } PDF में शामिल नहीं किया जा सकता।
    .help = दूसरा फ़ॉन्ट चुनें, या SVG या PNG बनाएँ।
fault-catalogue-garbled = कैटलॉग { $name } UTF-8 पाठ नहीं है।
    .help = उसे फिर सहेजें, और एन्कोडिंग UTF-8 चुनें।

## Printing, saving and searching

fault-no-such-option = विकल्प { $option } नहीं है।
    .help = { $count ->
        [1] 1 चुनें।
        [2] 1 या 2 चुनें।
       *[other] 1 से { $count } तक में से चुनें।
    }
fault-of-board = बोर्ड { $number }: { $fault }
fault-in-board = बोर्ड { $number } में गड़बड़ है।
    .help = उसे देखने और सुधारने के लिए बोर्ड { $number } पर जाएँ।
fault-file-kind = स्टूडियो उस तरह की फ़ाइल नहीं सहेज सकता।
    .help = { $choices } चुनें।
fault-lengths-reversed = { $kind ->
   *[ladder] सीढ़ी कम से कम { $least } और ज़्यादा से ज़्यादा { $most } खाने नहीं चढ़ा सकती।
    [snake] साँप कम से कम { $least } और ज़्यादा से ज़्यादा { $most } खाने नहीं उतार सकता।
}
    .help = छोटी संख्या पहले लिखें।
advice-nothing-shortens = स्टिकर, जीत का दूसरा नियम या पास की मंज़िल, कोई भी काफ़ी नहीं है। ज़्यादा मिनट दें, या कम खिलाड़ियों से खेलें।
advice-design-for-tasks = अभ्यास से खेल धीमा होता है। वही लेबल `rungs design` को दें, ताकि बोर्ड उनके हिसाब से बने।

## The fields of a wish for a new board, as faults name them

setting-count = अलग-अलग बोर्ड
setting-ladders = सीढ़ियाँ
setting-snakes = साँप
setting-actions = ख़ास खाने
setting-least-climb = सीढ़ी की सबसे कम चढ़ाई
setting-most-climb = सीढ़ी की सबसे ज़्यादा चढ़ाई
setting-least-drop = साँप की सबसे कम उतराई
setting-most-drop = साँप की सबसे ज़्यादा उतराई
setting-sums = सवालों का प्रकार
setting-up-to = कहाँ तक

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = साँप-सीढ़ी
    .about = सौ खानों का पारंपरिक बोर्ड।
page-built-in-chutes =
    .title = फिसलपट्टी और सीढ़ी
    .about = Milton Bradley के Chutes and Ladders का बोर्ड।
page-built-in-age-2 =
    .about = समुद्र में बड़े-बड़े पत्थर और 1 या 2 की चालें, 2 साल के लिए।
page-built-in-age-3 =
    .about = जंगल में पत्थरों की पगडंडी, 3 साल के लिए।
page-built-in-age-4 =
    .title = खेल के मैदान में
    .about = फिसलपट्टियाँ और साधारण पासा, 4 साल के लिए।
page-built-in-age-5 =
    .about = रॉकेट और धूमकेतु, दो ख़ास खानों के साथ, 5 साल के लिए।
page-built-in-age-6 =
    .title = 100 तक दौड़
    .about = सौ खाने और ठीक अंक से जीत, फिर भी समय पर पूरा, 6 साल के लिए।
page-built-in-counting =
    .title = दस तक गिनो
    .about = 1 से 10 तक सीधी दौड़, संख्याएँ सीखने के लिए।
page-built-in-number-race =
    .title = संख्याओं की दौड़
    .about = 1 से 10 तक सीधी दौड़, संख्याओं की पहली समझ के लिए।
page-built-in-animals =
    .title = जानवरों की पगडंडी
    .about = चित्रों वाला बोर्ड: जिस जानवर पर रुको, उसका नाम बोलो।
page-built-in-phonics =
    .title = पढ़ो और चढ़ो
    .about = sh, ch और th वाले अंग्रेज़ी शब्द, रुकने पर ज़ोर से पढ़ने के लिए।
page-built-in-adders =
    .title = नाग और सीढ़ी
    .about = सूझबूझ का खेल, ऐसे बोर्ड पर जहाँ बराबरी नहीं होती।

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: लंबे खेल { NUMBER($before) } मिनट से घटकर { NUMBER($after) } के रह जाते हैं।
advice-change-nothing = कुछ न बदलें
advice-cover = { $covered } को ढकें
advice-cover-and = { $stickers }, और { $rule }
advice-jumps-on = खाना { $squares } ({ $way })
advice-action-on = { $action }
advice-race-to = खाना { $square } तक दौड़ें{ $is_covered ->
    [yes] {" "}(उस पर जो है, उसे ढक दें)
   *[no] {""}
}, जहाँ पहले पहुँचने या पार करने वाला जीतता है{ $is_passed ->
    [yes] , चाहे { $way } से ही क्यों न हो
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = इस PDF के अंदर कोई बोर्ड नहीं है।
    .help = केवल Rungs की बनाई PDF खुलती है, और तभी जब उसमें बोर्ड की फ़ाइल हो। “PDF में प्रिंट करें” भी उसे हटा देता है, इसलिए पहली बार सहेजी गई फ़ाइल ही लें।
fault-pdf-damaged = यह PDF पढ़ी नहीं जा सकती: यह ख़राब, अधूरी या लॉक है।
    .help = दूसरी प्रति आज़माएँ, या बोर्ड की अपनी फ़ाइल दें, जिसके नाम के अंत में .yaml है।
fault-pdf-too-large = यह PDF { $megabytes } MB की सीमा से बड़ी है।
    .help = बोर्ड की अपनी फ़ाइल दें, जिसके नाम के अंत में .yaml है।
fault-first-of-set = इस PDF में { $count } बोर्ड हैं, और यहाँ केवल पहला लिया गया है।
    .help = छापने, जाँचने और तुलना करने में सभी लिए जाते हैं।

## Pictures for words

fault-no-pictures = { $count } { $count ->
    [one] शब्द
   *[other] शब्दों
} का चित्र नहीं मिला: { $words }।
    .help = { $where ->
       *[file] शब्द को इमोजी तभी मिलता है जब वह उस इमोजी का नाम हो। ख़ुद चुनने के लिए इमोजी को शब्द से पहले लिखें।
        [page] शब्द को इमोजी तभी मिलता है जब वह उस इमोजी का नाम हो। आप तालिका में कोई दूसरा खोज सकते हैं।
    }
fault-more-words = { $count } अन्य

## The library

## Faults of a board's page

fault-small-squares = खाने केवल { $side } मिमी चौड़े हैं, जो नन्हे हाथों के लिए छोटे हैं।
advice-squarer-poster = कॉलम ऐसे चुनें कि बोर्ड चौकोर के क़रीब हो, और उसे पोस्टर में छापें
fault-question-cards = { $count } { $count ->
    [one] खाने
   *[other] खानों
} में लेबल पढ़ने लायक़ जगह नहीं है, इसलिए वहाँ ? का निशान कार्डों के पन्ने की ओर भेजता है।
    .help = कार्ड न चाहिए हों, तो छोटे लेबल, कम खाने या बड़ा काग़ज़ लें।
fault-small-labels = { $count } { $count ->
    [one] खाने
   *[other] खानों
} में अक्षर 9 pt से छोटे हैं: खाना { $square } का { $label } { $points } pt में छपता है।
advice-shorter-labels = छोटे लेबल या कम खाने लें
fault-label-picture-not-supplied = खाना { $square } का चित्र { $name } नहीं दिया गया।
    .help = चित्र जोड़ें, या लेबल हटाएँ।
fault-missing-glyph = { $part ->
    [label] खाना { $square } के लेबल
    [name] शीर्षक
    [instructions] निर्देशों
    [note] टिप्पणी
    [seats] एक खिलाड़ी के नाम
    [language] कैटलॉग
   *[board] बोर्ड
} का अक्षर { $letter } ({ $codes }) किसी फ़ॉन्ट में नहीं है।
advice-another-character = कोई दूसरा अक्षर लें
fault-catalogue-not-supplied = कैटलॉग { $name } नहीं दिया गया।
    .help = वह फ़ाइल जोड़ें, या दूसरी भाषा चुनें।
fault-no-room-for-rules = कैटलॉग के नियम इतने लंबे हैं कि बोर्ड के नीचे नहीं आते।
    .help = उसके `rule-` संदेश छोटे करें, या बड़ा काग़ज़ लें।
fault-no-room-for-instructions = निर्देशों में इतनी पंक्तियाँ हैं कि बोर्ड के नीचे नहीं आतीं।
    .help = कुछ पंक्तियाँ मिलाएँ या हटाएँ, या बड़ा काग़ज़ लें।
fault-no-room-for-name = शीर्षक पन्ने के ऊपर नहीं समाता।
    .help = उसे छोटा करें, या उसमें स्पेस डालें।
fault-tangled-jumps = { $count ->
    [one] छलाँग { $jumps } किसी और पत्थर के ऊपर से जाती है, इसलिए उसका अंत देखना कठिन है।
   *[other] { $count } छलाँगें दूसरे पत्थरों के ऊपर से जाती हैं, इसलिए उनका अंत देखना कठिन है: { $jumps } देखें।
}
fault-squares-out-of-reach = सबसे बड़े पोस्टर में भी खाने केवल { $side } मिमी के बनते हैं, { NUMBER($wanted) } के नहीं।
    .help = बड़ा काग़ज़ या कम खाने लें।
fault-large-print-out-of-reach = सबसे बड़े पोस्टर में भी कुछ शब्द 18 pt से छोटे हैं।
    .help = बड़ा काग़ज़, कम खाने या छोटे लेबल लें।

## On paper

## The kit and the stickers

fault-replaced-rules = निर्देश छपे नियमों की जगह लेते हैं, इसलिए पन्ने पर { $count ->
    [one] यह सेटिंग नहीं समझाई गई
   *[other] ये सेटिंगें नहीं समझाई गईं
}: { $rules }।
    .help = यह बात निर्देशों में लिखें। या उन्हें हटाकर टिप्पणी लिखें, जो नियमों के साथ छपती है।
fault-token-picture-not-supplied = एक खिलाड़ी की गोटी का चित्र { $name } नहीं दिया गया।
    .help = चित्र जोड़ें, या उसे उस खिलाड़ी से हटा दें।
fault-sticker-too-wide = { NUMBER($side) } मिमी चौड़ा स्टिकर इस काग़ज़ पर नहीं आता।
    .help = खाने की चौड़ाई जाँचें, या बड़ा काग़ज़ या छोटा हाशिया लें।

## The panel for photos

page-portraits = फ़ोटो और मंज़िल
page-faces-hint = खिलाड़ी की फ़ोटो उसकी गोटी पर आती है, जो बोर्ड के साथ छपती है।
page-faces-move-hint = फ़ोटो को खींचकर खिसकाएँ, और स्लाइडर से बड़ा करें। गोटियाँ बोर्ड के साथ छपती हैं।
page-move-photo = { $name } की फ़ोटो। तीर वाली कुंजियाँ इसे खिसकाती हैं।
page-zoom-photo = { $name } की फ़ोटो बड़ी करें
page-goal-name = रास्ता कहाँ जाता है?
page-goal-example = नानी का घर
page-choose-goal-photo = मंज़िल का चित्र…
page-no-goal-photo = कोई चित्र नहीं
page-goal-photo = मंज़िल

## How a teacher's list was read

advice-list-read = { $what }।
advice-list-then = { $first }; { $then }
advice-list-under = { $headings } के नीचे { $what }
advice-list-words = { NUMBER($count) } शब्द
advice-list-questions = { NUMBER($count) } सवाल
advice-list-answers = { NUMBER($count) } उत्तर
advice-list-pictures = { NUMBER($count) } चित्र
advice-list-groups = { $count ->
    [one] समूह { $names } है
   *[other] समूह { $names } हैं
}
advice-list-repeats = { $count ->
    [one] { $count } दोहराव छोड़ दिया गया
   *[other] { NUMBER($count) } दोहराव छोड़ दिए गए
}
advice-list-unused-columns = { $count ->
    [one] कॉलम { $numbers } इस्तेमाल नहीं हुआ
   *[other] कॉलम { $numbers } इस्तेमाल नहीं हुए
}
advice-list-unused-rows = { $count ->
    [one] पंक्ति { $numbers } इस्तेमाल नहीं हुई
   *[other] पंक्तियाँ { $numbers } इस्तेमाल नहीं हुईं
}

## Lists that could be read in two ways

fault-list-each = यह सूची दो तरह से पढ़ी जा सकती है। { $taken ->
   *[line] हर पूरी पंक्ति को एक लेबल माना गया।
    [row] हर पंक्ति को एक शब्द और उसके बगल का उत्तर माना गया।
    [cell] हर सेल को अलग लेबल माना गया।
}
    .help = { $where ->
       *[file] { $other ->
           *[line] हर पंक्ति पूरी रखने के लिए `--label-each line` जोड़ें।
            [row] हर पंक्ति में एक शब्द और उसके उत्तर के लिए `--label-each row` जोड़ें।
            [cell] हर सेल का लेबल बनाने के लिए `--label-each cell` जोड़ें।
            [word] हर शब्द का लेबल बनाने के लिए `--label-each word` जोड़ें।
        }
        [page] तालिका आपके मन की न हो, तो “{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }” चुनें।
    }
fault-list-headings = { $row } वाली पंक्ति को शीर्षक माना गया, इसलिए वह बोर्ड पर नहीं है।
    .help = { $where ->
       *[file] उसे बोर्ड पर होना हो, तो `--headings no` जोड़ें।
        [page] उसे बोर्ड पर होना हो, तो “{ setting-headings }” बंद करें।
    }
fault-list-no-headings = { $row } वाली पंक्ति बोर्ड पर है, पर शायद उसमें शीर्षक हैं।
    .help = { $where ->
       *[file] उसे छोड़ने के लिए `--headings yes` जोड़ें।
        [page] उसे छोड़ने के लिए “{ setting-headings }” चालू करें।
    }
fault-list-numbering = हर पंक्ति के शुरू की संख्या को क्रमांक मानकर छोड़ दिया गया।
    .help = { $where ->
       *[file] हर पंक्ति पूरी रखने के लिए `--label-each line` जोड़ें।
        [page] उसे रखने के लिए “{ page-list-each-line }” चुनें।
    }
fault-list-numbers = कॉलम { $column } को क्रमांक मानकर छोड़ दिया गया।
    .help = { $where ->
       *[file] वे संख्याएँ खानों में रखने के लिए `--word-column { $column }` जोड़ें।
        [page] वे संख्याएँ खानों में रखने के लिए उस कॉलम के ऊपर “{ page-list-role-word }” चुनें।
    }
fault-list-captions = कॉलम { $words } को उत्तर माना गया, इसलिए खानों में केवल चित्र हैं।
    .help = { $where ->
       *[file] उसे चित्रों के नीचे छापने के लिए `--picture-column { $pictures }` जोड़ें।
        [page] उसे चित्रों के नीचे छापने के लिए कॉलम { $pictures } के ऊपर “{ page-list-role-picture }” चुनें।
    }
fault-list-wrong-sum = { $sum } का उत्तर ग़लत है, और वही उत्तरों के पन्ने पर छपेगा।
    .help = { $where ->
       *[file] उसे सुधारें। सही-ग़लत वाले सवालों के लिए `--label-each line` जोड़ें।
        [page] उसे सुधारें। सही-ग़लत वाले सवालों के लिए “{ page-list-each-line }” चुनें।
    }
fault-list-no-group = बिना समूह की पंक्तियाँ, जैसे { $row }, हर समूह को दी गईं।
    .help = कोई पंक्ति एक ही समूह के लिए हो, तो उसके बगल में उस समूह का नाम लिखें।

## Other faults of a list

fault-list-empty = सूची ख़ाली है।
    .help = { $where ->
       *[file] हर पंक्ति में एक शब्द या इमोजी लिखें।
        [page] कुछ शब्द लिखें, चित्र जोड़ें या गणित के सवाल चुनें।
    }
fault-list-not-text = यह फ़ाइल न सादा पाठ है, न पढ़ी जा सकने वाली स्प्रेडशीट।
    .help = सूची को बिना पासवर्ड के पाठ, CSV, .xlsx या .ods में सहेजें, या कॉपी करके पाठ की तरह चिपकाएँ।
fault-list-too-large = यह सूची 1 MB पाठ की सीमा से बड़ी है।
    .help = जाँचें कि यह सही फ़ाइल है, या केवल काम का हिस्सा रखें।
fault-list-other-sheets = केवल शीट { $sheet } पढ़ी गई, { $other } नहीं।
    .help = दूसरी शीट लेने के लिए उसे सबसे आगे रखें।
fault-list-long-label = { $text } लेबल या उत्तर की { $most } अक्षरों की सीमा से लंबा है।
    .help = उसे छोटा करें, या उसका कॉलम छोड़ दें।
fault-list-no-word = { $count ->
    [one] पंक्ति { $row } में कोई शब्द नहीं है, इसलिए वह छोड़ दी गई।
   *[other] { NUMBER($count) } पंक्तियों में कोई शब्द नहीं है, इसलिए वे छोड़ दी गईं। पहली { $row } है।
}
    .help = शब्द भरें, या शब्द किसी दूसरे कॉलम से लें।
fault-list-unsolved = { $count ->
    [one] सवाल { $sums } हल नहीं हो सका, इसलिए उसका उत्तर नहीं है।
   *[other] { NUMBER($count) } सवाल हल नहीं हो सके, इसलिए उनके उत्तर नहीं हैं, जैसे { $sums }।
}
    .help = हर उत्तर दूसरे कॉलम में लिखें।
fault-list-no-column = सूची में कॉलम { $column } नहीं है।
    .help = { $has_headings ->
        [yes] 1 से { $width } तक की संख्या या कोई शीर्षक दें। शीर्षक { $known } हैं।
       *[no] 1 से { $width } तक की संख्या दें।
    }
fault-list-column-twice = कॉलम { $column } दो कामों के लिए चुना गया।
    .help = उनमें से एक के लिए दूसरा कॉलम चुनें।
fault-list-many-groups = सूची में { NUMBER($count) } समूह हैं, जबकि सीमा { $most } है।
    .help = जाँचें कि समूह किस कॉलम में हैं।
fault-list-no-pictures = इस फ़ोल्डर में छपने लायक़ कोई चित्र नहीं है।
    .help = चित्रों को PNG, JPEG, WebP, GIF या SVG में सहेजें।
fault-list-other-files = { $count ->
    [one] { $name } छपने लायक़ चित्र नहीं है, इसलिए उसे छोड़ दिया गया।
   *[other] { NUMBER($count) } फ़ाइलें छपने लायक़ चित्र नहीं हैं, इसलिए छोड़ दी गईं। उनमें से एक { $name } है।
}
    .help = चित्रों को PNG, JPEG, WebP, GIF या SVG में सहेजें।
fault-list-picture-missing = सूची में चित्र { $name } का नाम है, पर वह जोड़ा नहीं गया।
    .help = उसे सूची के साथ जोड़ें, या सूची से हटाएँ।
fault-picture-linked = { fault-the-picture } किसी दूसरी फ़ाइल को दिखाता है, जो कभी खोली नहीं जाती।
    .help = उसे चित्र बनाने के प्रोग्राम में खोलें, और PNG में सहेजें।
fault-picture-lettering = { fault-the-picture } ऐसे अक्षर रखता है जिनका फ़ॉन्ट Rungs के पास नहीं है।
    .help = उसे PNG में सहेजें, या उसके अक्षरों को रेखाओं में बदलें।

## Dealing a list over boards

fault-list-no-free-square = इस बोर्ड में लेबल के लिए कोई ख़ाली खाना नहीं है।
    .help = लेबल उन खानों में आते हैं जिनमें छलाँग या निर्देश न हो। ऐसे खानों वाला बोर्ड लें।
fault-list-several-boards = सूची में { NUMBER($items) } चीज़ें हैं, जो एक बोर्ड के लिए ज़्यादा हैं, इसलिए वे { $boards } में बाँटी गईं।
    .help = कम बोर्ड चाहिए, तो सूची छोटी करें।
fault-list-left-over = सूची में { NUMBER($items) } चीज़ें हैं, और आख़िरी { NUMBER($left) } के लिए जगह नहीं बची।
    .help = सूची बाँटें, और हर हिस्से का अलग सेट बनाएँ।
fault-list-group-replaced = नई सूची में समूह { $old } के लिए कुछ नहीं है, इसलिए उसके बोर्ड नए समूह { $new } को मिल गए।
    .help = दोनों समूह रखने के लिए सूची में { $old } की पंक्तियाँ जोड़ें।
fault-list-group-unchanged = नई सूची में समूह { $group } के लिए कुछ नहीं है, इसलिए उसके बोर्डों पर पुराने लेबल ही रहेंगे।
    .help = सूची में उस समूह की पंक्तियाँ जोड़ें।
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = इस बोर्ड के किसी शब्द में { $letters } नहीं है, इसलिए कोई अक्षर अलग नहीं दिखता।
    .help = ऐसे अक्षर चुनें जो शब्दों में साथ-साथ आते हों।
fault-list-no-labels = बोर्ड पर कोई लेबल नहीं है, इसलिए उत्तरों का पन्ना नहीं है।
    .help = गणित के सवाल लगाएँ, या ऐसी सूची जिसके दूसरे कॉलम में उत्तर हों।
fault-list-no-answers = किसी लेबल का उत्तर नहीं है, इसलिए उत्तरों के पन्ने पर केवल खानों की सूची है।
    .help = गणित के सवाल लगाएँ, या ऐसी सूची जिसके दूसरे कॉलम में उत्तर हों।

## The table of a list, in the studio

page-list-each-line = पूरी पंक्ति
page-list-each-row = तालिका की पंक्ति
page-list-each-cell = सेल
page-list-each-word = अकेला शब्द
page-list-role-word = शब्द
page-list-role-answer = उत्तर
page-list-role-picture = चित्र
page-list-role-group = समूह
page-list-role-none = इस्तेमाल नहीं
page-list-column = कॉलम { $column } में क्या है
page-list-cell = पंक्ति { $row }, कॉलम { $column }
page-list-picture = पंक्ति { $row } का चित्र चुनें
page-list-remove-row = पंक्ति { $row } हटाएँ
page-list-new-row = जोड़ें…
page-list-add-column = कॉलम जोड़ें
page-list-more-rows = { $count ->
    [one] ऊपर के पाठ में { $count } पंक्ति और है।
   *[other] ऊपर के पाठ में { $count } पंक्तियाँ और हैं।
}
page-list-guess = कॉलम फिर से पहचानें
page-list-back = पुरानी सूची वापस लाएँ
page-find-pictures = हर शब्द का चित्र खोजें
page-finding = चित्र चुनें
page-finding-name = नाम से खोजें
page-finding-none = कोई चित्र नहीं
page-finding-nothing = इस नाम का कोई चित्र नहीं है। छोटा या कोई दूसरा शब्द आज़माएँ।
page-sums-divide = भाग
page-sums-bonds = संख्याओं के जोड़े
page-sums-doubles = दुगुना
page-tables = पहाड़े
page-tables-all = सभी, या कुछ, जैसे 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = एक लेबल किसका बने
setting-headings = { page-list-headings }
page-list-headings = पहली पंक्ति में शीर्षक हैं

## Labels that look like moves

fault-list-labels-not-played = { $count } खानों में { $text } जैसे लेबल हैं जो चाल जैसे लगते हैं, पर खाने वह चाल नहीं चलाते।
    .help = आँकड़ों में लेबल नहीं गिने जाते। वे केवल पढ़ने के लिए हों, तो कुछ बदलना नहीं है।
page-practice-wanted = एक खेल में हर बच्चा कितने अभ्यास करे

## A world of one's own

fault-world-key = दुनिया में { $key } नाम की कोई सेटिंग नहीं होती।
    .help = उसकी सेटिंगें { $keys } हैं।
fault-world-choice = दुनिया के `{ $key }` का मान { $typed } नहीं हो सकता।
    .help = { $choices } चुनें।
fault-world-shape = `{ $key }` में नाम होने चाहिए, हर एक अपने मान के साथ।
    .help = हर एक को अलग पंक्ति में `name: value` की तरह लिखें।
fault-world-colour = रंगपट्टी का `{ $part }` कोई रंग नहीं है।
    .help = उसे वेब पेज की तरह उद्धरण चिह्नों में लिखें, जैसे `"#a5d8f5"`।
fault-world-words = दुनिया के `{ $key }` में ज़्यादा से ज़्यादा { $most } अक्षरों का पाठ होना चाहिए।
    .help = उसे एक बार लिखें, या हर भाषा के लिए एक बार, जैसे `hi: मेरी दुनिया`।
fault-world-pictures = दुनिया के चित्र ज़्यादा से ज़्यादा { $most } फ़ाइलों की सूची होने चाहिए।
    .help = कुछ छोड़ दें।
fault-world-syntax = दुनिया की फ़ाइल पंक्ति { $line } से आगे पढ़ी नहीं जा सकती।
    .help = हर सेटिंग एक बार `name: value` की तरह लिखें। कोलन वाले पाठ को उद्धरण चिह्नों में रखें।
fault-world-file-too-large = दुनिया की फ़ाइल { $kilobytes } KB की सीमा से बड़ी है।
    .help = उसमें केवल सेटिंगें रखें। चित्र उसके बगल में रहते हैं।
fault-world-is-empty = { $name } में दुनिया बनाने के लिए कोई चित्र नहीं है।
    .help = उसमें कुछ चित्र या फ़ोटो रखें, PNG, JPEG, WebP या SVG फ़ाइलों में।
fault-world-blank = चित्र { $name } ख़ाली है।
    .help = उसे छोड़ दें। वह सफ़ेद रंग से बना हो, तो उसकी रेखा या पृष्ठभूमि गहरी करें।
fault-world-unknown = { $name } नाम की कोई दुनिया नहीं है।
    .help = { $where ->
       *[file] { $choices } चुनें, या चित्रों के फ़ोल्डर का पथ दें। बोर्ड की फ़ाइल में पथ उसी फ़ाइल के फ़ोल्डर से शुरू होता है।
        [page] दूसरी दुनिया चुनें, या उस फ़ोल्डर के चित्र दुनियाओं पर छोड़ें।
    }
fault-world-drawing = दुनिया का चित्र { $name } ख़राब है, या उसमें सादी आकृतियों के अलावा भी कुछ है।
    .help = दुनिया को उसके फ़ोल्डर से फिर बनाएँ।
fault-world-lacks-picture = दुनिया का चित्र { $name } बोर्ड के साथ नहीं है।
    .help = दुनिया को उसके फ़ोल्डर से फिर बनाएँ।

page-own-world = आपकी अपनी
page-own-world-add = चित्र जोड़ें
page-own-world-hint = अपनी दुनिया बनाने के लिए चित्र या फ़ोटो यहाँ छोड़ें। पाँच काफ़ी हैं।
page-built-in-birthday =
    .title = जन्मदिन का सफ़र
    .about = एक तोहफ़ा, जिसमें हर गोटी पर चेहरा है और मंज़िल पर केक।

## The studio: work under way, and searches that fail

page-reading-photo = फ़ोटो पढ़ी जा रही है…
page-reading-files = फ़ाइलें पढ़ी जा रही हैं…
page-reading-jumps = छलाँगें पढ़ी जा रही हैं…
page-making-file = फ़ाइल बन रही है…
page-dealing = शब्द लगाए जा रहे हैं…
page-unmade = आपका नया बोर्ड यहाँ आएगा।
page-not-made = अभी बना नहीं
page-cannot-make = वह बोर्ड नहीं बन सकता।
page-try-again = फिर कोशिश करें
page-keep-board = दिख रहा बोर्ड ही रखें
page-go-back = पिछले बोर्ड पर लौटें
page-yours-is-kept = यह नया बोर्ड है। आपका बोर्ड जैसा था, वैसा ही “बोर्ड” में रखा है।
page-deal-set = इन्हीं बोर्डों पर लगाएँ

## The studio: buttons that cure a fault

page-make-room = सबके लिए जगह बनाएँ: { $squares } खाने
page-remove-jump = हटाएँ: { $jump }
page-remove-action = खाना { $square } का निर्देश हटाएँ
page-remove-label = खाना { $square } ख़ाली करें
page-put-back = पहले जैसा कर दें
page-use-usual = आम सेटिंग लें

## The studio: a board from a shop, and Adders

page-typed-jumps = सीढ़ियाँ और साँप: हर एक की शुरुआत और अंत लिखें या चिपकाएँ
page-type-owned = अपना बोर्ड लिखें
page-skill = सूझबूझ का खेल:
page-skill-because = यह दो खिलाड़ियों का है और इसमें पासा नहीं है, इसलिए समय का कोई अनुमान नहीं है।
page-skill-rules =
    दो खिलाड़ियों के लिए सूझबूझ का खेल, बिना पासे के। तीन गोटियाँ शुरू पर रखो। वे तुम दोनों की हैं।
    अपनी बारी में कोई एक गोटी 1, 2, 3 या 4 खाने आगे चलो, पर 30 से आगे नहीं। एक खाने में कई गोटियाँ रह सकती हैं।
    गोटी सीढ़ी के नीचे रुके, तो ऊपर चढ़ती है। साँप के मुँह पर रुके, तो नीचे फिसलती है।
    जो आख़िरी गोटी तारे तक पहुँचाए, वह जीते। बारी-बारी से पहले चलो, और ज़्यादा गोटियों से भी खेलकर देखो।

## The studio: the shelf, and files

page-card-players = { $players } खिलाड़ी
page-card-age = { $age } साल, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] खाना
   *[other] खाने
}
page-card-boards = { $boards } बोर्ड
page-card-printed = छप चुका। { $when }
page-card-changed = { $when }
page-rename = नाम बदलें
page-shelf-name = “बोर्ड” में इसका नाम
page-bin = हटाए गए बोर्ड
page-empty-bin = इन्हें हमेशा के लिए हटाएँ
page-at-line = पंक्ति { $line }: { $fault }
page-saving-hint = जो PDF आप छापते हैं, वह किसी भी डिवाइस पर अपनी फ़ोटो के साथ Rungs में फिर खुल जाती है। इनमें से हर फ़ाइल भी खुलती है। हर ज़रूरी बोर्ड की एक फ़ाइल रख लें, क्योंकि ब्राउज़र रखी हुई चीज़ें भूल सकता है।
page-ready-to-share = { $name } तैयार है।
page-download = डाउनलोड करें
page-not-shared = यह डिवाइस वह फ़ाइल साझा नहीं कर सका।
page-not-shared-help = उसे डाउनलोड करें, और अपनी फ़ाइलों से भेजें।
page-not-our-zip = यह ZIP Rungs ने नहीं सहेजी, या बाद में फिर से पैक की गई है।
page-not-our-zip-help = उसे खोलें, और अंदर की फ़ाइलें लें।
page-same-names = अलग-अलग फ़ोल्डरों में इन चित्रों के नाम एक जैसे हैं, इसलिए ये छोड़ दिए गए: { $names }।
page-same-names-help = निशान वाला हर खाना खोलें, और वहीं उसकी फ़ोटो चुनें।
page-machine-translated = अनुवाद मशीन से किए गए हैं, और मूल भाषियों ने इन्हें अभी नहीं पढ़ा है।
page-no-room-to-keep = इस डिवाइस में आपके बदलाव रखने की जगह नहीं है। “बोर्ड” में से कुछ हमेशा के लिए हटाएँ, या फ़ाइल सहेजें।

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: बोर्ड के बाहर
    [1] 1
}
setting-die-example = 6, या जैसे 1,1,2

page-no-part = इस बोर्ड के अक्षर या चित्र डाउनलोड नहीं हो सके।
page-no-part-help = इंटरनेट से जुड़कर पेज फिर खोलें। उसके बाद वे इसी डिवाइस में रहते हैं।
