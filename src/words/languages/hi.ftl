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

## The picture rules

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

## Playing together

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

## Players with names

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

## The studio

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

page-verdict = नतीजा
page-players-count =
    { $players } { $players ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    }
page-age-with = { $age } साल और { $players }
page-duration = { $minutes } मिनट
page-until-all-home = { $duration } (सबके पहुँचने तक)
page-suits = { $whom } के लिए ठीक:
page-suits-because = आम खेल लगभग { $typical } चलता है, और 10 में से 9 खेल { $long } मिनट में ख़त्म होते हैं (लक्ष्य: { $aim })।
page-too-long = { $whom } के लिए बहुत लंबा:
page-too-long-because = आम खेल लगभग { $typical } चलता है, और 10 में से 1 खेल { $long } मिनट से ज़्यादा लेता है (लक्ष्य: { $aim })।
page-too-close = { $whom } के लिए कहना मुश्किल:
page-no-aim = { $whom } के साथ आम खेल लगभग { $typical } चलता है, और 10 में से 9 खेल { $long } मिनट में ख़त्म होते हैं।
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
page-fix-any-roll = किसी भी चाल से जीतने दें
page-fix-minutes = { $amount } मिनट दें
page-fix-longer = 1 से { $amount } की चालों वाला एक लंबा खेल बनाएँ
page-dismiss = सूचना हटाएँ
page-cancel = रद्द करें
page-designing = बोर्ड आज़माए जा रहे हैं…
page-fitting = साँप-सीढ़ियाँ खिसक रही हैं…
page-shortening = स्टिकर आज़माए जा रहे हैं…

page-look = नाम और रूप
page-title = नाम
page-untitled = साँप-सीढ़ी
page-theme = दुनिया
page-path = रास्ता
page-path-zigzag = ज़िगज़ैग
page-path-rows = पंक्तियाँ
page-path-trail = पगडंडी
page-colour = स्याही
page-colour-false = रंग भरने को
page-colour-true = रंगीन
page-numbers = संख्याएँ
page-numbers-all = सभी
page-numbers-fives = हर पाँचवीं
page-numbers-none = कोई नहीं
page-numbers-dots = बिंदियों के साथ
page-count-by = गिनती
page-count-by-other = या इतने-इतने के अंतर से गिनें
page-board-language = बोर्ड की भाषा
page-digits = अंक
page-digits-native = भाषा के अपने
page-own-language = अपना अनुवाद लगाएँ…
page-machine-made = अनुवाद मशीन से बने हैं और मातृभाषियों ने अभी इन्हें नहीं पढ़ा है। गलतियों के संदेश अंग्रेज़ी में हैं।
page-instructions = छपे नियमों की जगह आपके अपने निर्देश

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
page-answers = उत्तरों का पन्ना भी छापें
page-seconds-per-task = हर शब्द या सवाल के सेकंड
page-practice = अंत तक हर बच्चा लगभग { $tasks } काम करता है, और आपके { $all } में से { $met } उसके सामने आते हैं।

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

page-rules = आकार और नियम
page-squares = खाने
page-columns = कॉलम
page-die = पासा: 6, या जैसे 1,1,2
page-dice-count = कितने पासे
page-finish = आख़िरी खाने से आगे की चाल
page-finish-exact = गोटी वहीं रहती है
page-finish-bounce = गोटी लौटती है
page-finish-any = जिता देती है
page-bump = दूसरी गोटी पर पहुँचना
page-bump-never = कुछ नहीं होता
page-bump-start = उसे शुरुआत पर भेजता है
page-start = गोटियों की शुरुआत
page-start-off = बोर्ड के बाहर
page-start-on = खाना 1 पर
page-enter-on = खुलने की चालें
page-roll-again = फिर से फेंकें
page-again-never = कभी नहीं
page-again-highest = सबसे बड़े अंक पर
page-again-doubles = जोड़ी आने पर
page-third = लगातार तीसरी बार
page-third-play = चाल चलती है
page-third-stop = बारी ख़त्म
page-third-cancel = बारी रद्द
page-third-restart = फिर शुरुआत से
page-chains = जब एक छलाँग दूसरी पर ख़त्म हो
page-chains-unset = तय नहीं
page-chains-follow = उस पर भी चलें
page-chains-stop = वहीं रुकें

page-printing = काग़ज़, पोस्टर और किट
page-paper = काग़ज़
page-orientation = दिशा
page-orientation-auto = जो ठीक बैठे
page-orientation-portrait = खड़ा
page-orientation-landscape = आड़ा
page-poster = पोस्टर
page-poster-none = नहीं, एक पन्ना
page-poster-size = { $sheets } पन्ने, { $across } × { $down }
page-margin = हाशिया, मिमी में
page-kit = किट जोड़ें: नियम, चकरी, पासा और गोटियाँ
page-kit-each = हर मेज़ के लिए चकरी और गोटियाँ
page-path-only = सिर्फ़ रास्ता छापें, ताकि बच्चा उस पर चित्र बनाए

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
page-seconds-per-roll = हर चाल के सेकंड
page-usual-for-age = उम्र के हिसाब से
page-play-on = सबके पहुँचने तक खेलें
page-heat = जिन खानों पर सबसे ज़्यादा रुकते हैं, उन्हें रंगें

page-shorten = अपने बोर्ड का खेल छोटा करें
page-shorten-hint = दुकान वाला खेल खिंचता जाता है? उसे “बोर्ड” में चुनें, या खाली बोर्ड पर उतारें। बताएँ कि कौन खेलेगा, और Rungs कम से कम स्टिकर खोजेगा जिनसे खेल समय पर ख़त्म हो।
page-find-stickers = ज़रूरी स्टिकर खोजें
page-choose-owned = मेरा बोर्ड चुनें
page-square-mm = आपके बोर्ड के एक खाने की चौड़ाई, मिमी में
page-cover =
    { $count ->
        [one] खाना
       *[other] खाने
    } { $squares } ढकें।
page-new-finish =
    { $finish ->
        [exact] चाल बड़ी हो तो वहीं रहें।
        [bounce] चाल बड़ी हो तो लौटें।
       *[other] किसी भी चाल से जीतने दें।
    }
page-race-to = दौड़ { $square } तक है: जो पहले पहुँचे या पार करे, वह जीते।
page-shorter = लंबे खेल { $before } मिनट से घटकर { $after } के रह जाते हैं।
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

page-files = सहेजें और भेजें
page-files-hint = बोर्ड की फ़ाइल में सब कुछ होता है, फ़ोटो भी, और वह किसी भी डिवाइस पर Rungs में खुलती है। ज़रूरी बोर्ड सहेज लें, क्योंकि ब्राउज़र भूल सकता है।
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
page-about-age = { $age } साल के बच्चों के लिए।
page-about-adders = दिमाग़ी खेल Adders and Ladders का बोर्ड।
page-about-animals = जिस जानवर पर पहुँचें, उसका नाम बताएँ।
page-about-chutes = Milton Bradley के Chutes and Ladders का नक्शा।
page-about-classic = सौ खानों का पारंपरिक बोर्ड।
page-about-counting = 1 से 10 तक, गिनती सीखने के लिए।
page-about-number-race = एक पंक्ति में दस खाने। जिन संख्याओं से गुज़रें, उन्हें बोलें।
page-about-phonics = sh, ch और th वाले अंग्रेज़ी शब्द, बोलकर पढ़ने के लिए।
page-about-board = { $squares } खाने, { $when }
page-about-set = { $boards } बोर्ड, { $when }
page-copy = कॉपी
page-action-on = { $action }: { $title }
page-removed = “{ $title }” मिटा दिया गया।
page-bring-back = वापस लाएँ
page-forked = यह बोर्ड दूसरे टैब में भी बदला गया। दोनों रूप “बोर्ड” में रखे हैं।
page-changed-copy = यह फ़ाइल वैसी है जैसी सहेजी गई थी। यहाँ बदली हुई आपकी कॉपी भी रखी है।
page-go-to-copy = मेरी बदली हुई कॉपी खोलें

page-storage-blocked = यह ब्राउज़र आपके बोर्ड नहीं रखेगा, इसलिए पेज बंद करने पर वे खो जाएँगे।
page-storage-full = इस डिवाइस पर आपके बदलावों के लिए जगह नहीं है। कोई पुराना बोर्ड मिटाएँ, या फ़ाइल सहेजें।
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
page-no-font = इस बोर्ड के अक्षर डाउनलोड नहीं हो सके।
page-no-font-help = इंटरनेट से जुड़कर पेज फिर खोलें। उसके बाद वे इस डिवाइस पर रहेंगे।
