# Arabic. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = العربية
    .english = Arabic
language-code = ar
language-direction = rtl
language-digits = ٠١٢٣٤٥٦٧٨٩
language-decimal-mark = ٫

list-more = { $some }، { $one }
list-and = { $some }، و{ $one }
list-or = { $some } أو { $one }

## The worlds

title = السلم والثعبان
way-up = { $up ->
   *[ladder] سلم
    [bubbles] فقاعات
    [rocket] صاروخ
    [neck] رقبة طويلة
    [sunflower] زهرة دوّار الشمس
    [rainbow] قوس قزح
    [cable-car] تلفريك
}
way-down = { $down ->
   *[snake] ثعبان
    [slide] زحليقة
    [eel] ثعبان بحر
    [comet] مذنّب
    [mudslide] منزلق طيني
    [stream] جدول ماء
    [dragon] تنين
    [sledge] زلاجة
}

## The board

start = البداية
start-on-first = ابدأ من { $first }
coloured-in-by = من تلوين

## The picture rules

card-roll = { $dice ->
    [one] ارمِ النرد وعُدّ.
    [two] ارمِ نردين واجمع.
   *[other] ارمِ { $dice } أحجار نرد واجمع.
}
    .then = اتبع الطريق.
card-race = أدر القرص أو ارمِ.
    .then = قل كل عدد.
card-up = { $up ->
   *[ladder] أسفل السلم؟
    [bubbles] فقاعات؟
    [rocket] صاروخ؟
    [neck] رقبة طويلة؟
    [sunflower] أصيص زهرة؟
    [rainbow] قوس قزح؟
    [cable-car] تلفريك؟
}
    .then = { $up ->
       *[ladder] اصعد!
        [bubbles] اصعد معها!
        [rocket] انطلق إلى الأعلى!
        [sunflower] تسلّق!
        [cable-car] اركب واصعد!
    }
card-down = { $down ->
   *[snake] رأس الثعبان؟
    [slide] أعلى الزحليقة؟
    [eel] رأس ثعبان البحر؟
    [comet] مذنّب؟
    [mudslide] منزلق طيني؟
    [stream] بطة؟
    [dragon] رأس التنين؟
    [sledge] زلاجة؟
}
    .then = { $down ->
       *[snake] انزلق إلى الأسفل!
        [comet] اهبط معه!
        [stream] اسبح إلى الأسفل!
    }
card-forward = سهم أبيض؟
    .then = تقدّم بهذا العدد.
card-back = سهم أسود؟
    .then = ارجع بهذا العدد.
card-go-to = لافتة؟
    .then = اذهب إلى ذلك المربع.
card-back-to-start = بيت صغير؟
    .then = ارجع إلى البداية.
card-miss = وجه نائم؟
    .then = انتظر دورًا.
card-miss-more = وجه نائم؟
    .then = انتظر دورًا أو أكثر.
card-roll-again = سهم دائري؟
    .then = ارمِ مرة أخرى!
card-win = { $until ->
   *[winner] أول من يبلغ
    [everyone] اذهب إلى
} { $goal ->
   *[star] النجمة
    [picture] الصورة
    [named] «{ $name }»
}
    .then = { $until ->
       *[winner] هو الفائز!
        [everyone] وشجّع الآخرين!
    }

## The rules

starting-place = { $start ->
   *[off] البداية
    [on] المربع { $first }
}
rule-set-up = ضعوا القطع على { starting-place }. يبدأ صاحب أعلى رمية، ثم ينتقل الدور إلى اليسار.
    .heading = التحضير
rule-share = يمكن أن تقف أكثر من قطعة في مربع واحد.
rule-bump = إذا توقفت على قطعة أخرى فأعدها إلى { starting-place }. القطع آمنة هناك وفي المربع الأخير.
    .heading = إرجاع القطع
rule-turn = ارمِ النرد وتقدّم بعدد ما ظهر. لا يُحسب إلا المربع الذي تتوقف عليه: إذا مررت على { way-up } أو { way-down } في الطريق فتابع سيرك.
    .heading = دورك
rule-race = قل الأعداد التي تمرّ بها وأنت تتقدّم. من الثلاثة قل «أربعة، خمسة» ولا تقل «واحد، اثنان».
    .heading = دورك
rule-labels = أينما توقفت، قل بصوت عالٍ ما في المربع.
    .heading = المربعات
rule-count-by = تزيد الأعداد بمقدار { $step }. تقدّم مربعًا واحدًا لكل نقطة على النرد، وقل كل عدد بصوت عالٍ.
    .heading = العدّ
rule-write-numbers = اكتب الأعداد الناقصة قبل اللعب.
    .heading = الأعداد
rule-die = على نرد هذه اللعبة الأعداد { $faces }. إذا استعملت نردًا عاديًا: { $how }.
    .heading = النرد
rule-large-die = استعمل نردًا أو قرصًا دوّارًا عليه الأعداد { $faces }.
    .heading = النرد
die-range = من { $lowest } إلى { $highest }
die-change = { $spots } على أنه { $face }
die-count = { $pattern ->
    [odd-even] احسب الفردي 1 والزوجي 2
   *[other] احسب { $changes }
}
die-ignore = أعد الرمي إذا ظهر { $spots }
die-both = { $count }؛ و{ $ignore }
rule-enter = يجب أن تحصل على { $rolls } لتغادر البداية، ثم تقدّم بهذا العدد.
    .heading = الدخول
rule-again = { $earned-by ->
   *[highest] إذا حصلت على { $roll }
    [doubles] إذا ظهر العدد نفسه على كل أحجار النرد
} فارمِ مرة أخرى{ $sleepyheads ->
    [0] .
   *[other] ، إلا إذا توقفت على وجه نائم.
}
    .heading = رمية أخرى
rule-third-stop = في المرة الثالثة في الدور نفسه لا تتحرك: انتهى دورك.
rule-third-cancel = في المرة الثالثة في الدور نفسه ارجع إلى حيث بدأ دورك وتوقف.
rule-third-restart = في المرة الثالثة في الدور نفسه ارجع إلى { starting-place } وتوقف.
rule-sleep = إذا كان مع الوجه النائم عدد فانتظر ذلك العدد من الأدوار.
    .heading = النوم
rule-to-start = إذا توقفت على { way-down } بعلامة البداية فارجع إلى حيث بدأت اللعبة.
    .heading = إلى البداية
rule-chain = إذا وصلت عن طريق { $signs ->
    [0] { way-up } أو { way-down }
   *[other] { way-up } أو { way-down } أو إشارة
} إلى مربع تبدأ منه قفزة أخرى { $chains ->
    [follow] فاتبعها أيضًا.
   *[stop] فابقَ هناك.
}
    .heading = واحدة بعد أخرى
rule-finish = { $finish ->
   *[exact] تحتاج إلى العدد المطلوب تمامًا لتصل إلى { $last }. إذا زادت رميتك فابقَ مكانك.
    [bounce] تحتاج إلى العدد المطلوب تمامًا لتصل إلى { $last }. إذا زادت رميتك فعُدّ الباقي إلى الخلف.
    [any] { $until ->
       *[winner] لا تحتاج إلى العدد المطلوب تمامًا: تفوز إذا بلغت { $last } أو تجاوزته.
        [everyone] لا تحتاج إلى العدد المطلوب تمامًا لتصل إلى { $last }.
    }
}
    .heading = النهاية
rule-play-on = تابعوا اللعب حتى يصل الجميع.
    .heading = متابعة اللعب
rule-length = مع { $players ->
    [one] لاعب واحد
    [two] لاعبَين اثنين
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
} تستغرق اللعبة عادةً نحو { $typical ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $typical } دقائق
   *[other] { $typical } دقيقة
}{ $until ->
   *[winner] {""}
    [everyone] {" "}حتى يصل الجميع
}، وتنتهي 9 من كل 10 ألعاب خلال { $long ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $long } دقائق
   *[other] { $long } دقيقة
}. الدقائق تقديرية.
    .heading = المدة
length-is-simulated = هذه الأرقام من ألعاب لعبها الحاسوب.

## Tips

tips = نصائح للألعاب الأولى
tip-count = المسوا كل مربع وقولوا عدده معًا. المربع الذي تقف عليه القطعة لا يُحسب.
    .heading = عُدّوا بصوت عالٍ
tip-path = تتبّعوا الطريق بالإصبع قبل أن تبدؤوا. { $path ->
   *[zigzag] كل صف يسير عكس الذي قبله، والسير في الاتجاه الخطأ هو أكثر الأخطاء شيوعًا.
    [rows] عند نهاية الصف، ارجعوا إلى بداية الصف التالي.
    [trail] إنه يتعرّج من حجر إلى حجر حتى النهاية.
}
    .heading = { $path ->
       *[zigzag] وضّحوا الطريق المتعرّج
        [rows] وضّحوا الصفوف
        [trail] وضّحوا الدرب
    }
tip-finish = اقرؤوا قاعدة النهاية قبل الرمية الأولى{ $until ->
   *[winner] ، وقرّروا هل تتوقفون عند أول فائز أم تتابعون.
    [everyone] .
}
    .heading = اتفقوا على النهاية
tip-luck = الوقوف على { way-down } سوء حظ وليس خطأ. والتأخر ليس نهاية اللعبة: قولوا ذلك قبل أن يحدث.
    .heading = المتقدّم قد ينزلق أيضًا

## The kit

kit-rules = طريقة اللعب
kit-own-rules = القواعد
kit-scale = 100 مم. وإلا فأعد الطباعة بالحجم الفعلي.
kit-spinner = ضع مشبك ورق على النقطة، وثبّته بسنّ قلم رصاص، ثم انقره ليدور. إذا توقف على خط فأدره مرة أخرى.
    .heading = القرص الدوّار
kit-spinner-times = أدره { $dice ->
    [two] مرتين
   *[other] { $dice } مرات
} واجمع.
kit-spinner-care = يجب أن ينتبه أحد الكبار للمشبك.
kit-die = قصّ على الخط المتصل، واطوِ على الخطوط المتقطعة، وألصق الألسنة من الداخل. الورق المقوّى هو الأفضل.
    .heading = نرد من الورق
kit-die-log = أغلق الطرفين بشريط لاصق. دحرجه مثل جذع الشجرة، واقرأ الوجه العلوي.
kit-die-times = { $dice ->
    [two] اصنع اثنين، أو ارمِ مرتين واجمع.
   *[other] اصنع { $dice }، أو ارمِ { $dice } مرات واجمع.
}
kit-tokens =
    { $colour ->
       *[no] لوّنها وقصّ على الخطوط المتصلة.
        [yes] قصّ القطع على الخطوط المتصلة.
    } اطوِها على الخطوط المتقطعة مثل الخيمة، وألصق أحد الطرفين فوق الآخر لتصنع القاعدة.
    قد يختنق الأطفال دون الثالثة بالعملات والأزرار وأحجار النرد الصغيرة. { $size ->
       *[big] استعمل هذه القطع الكبيرة بدلًا منها، وابقَ مع الأطفال أثناء اللعب.
        [small] وكذلك بقطع صغيرة مثل هذه: أبعدها عنهم، وابقَ مع الأطفال أثناء اللعب.
    }
    .heading = قطع اللعب الواقفة

## Posters

poster-sheet = الصف { $row } من { $rows }، الورقة { $column } من { $columns }.
poster-first = ضع هذه الورقة أولًا.
poster-next = قصّ على الخط المتقطع، وألصق تلك الحافة فوق الورقة المجاورة حتى العلامات.

## Lessons

rule-questions = أينما توقفت، أجب عن سؤال المربع.
    .heading = المربعات
question-mark = ؟
question-cards = قصّ على الخطوط المتقطعة وضع البطاقات بجانب اللوحة. إذا توقفت على مربع فيه علامة استفهام فخذ البطاقة التي تحمل رقمه.
    .heading = بطاقات الأسئلة
question-squares = { $count ->
    [one] المربع
   *[other] المربعات
} { $squares }
answers = رقم كل مربع وما فيه وإجابته. لا تعرض هذه الصفحة على اللاعبين.
    .heading = الإجابات
tally = { $named ->
   *[no] اكتب اسم كل طفل فوق عمود.{" "}
    [yes] {""}
}سجّل كل محاولة: علامة صح إن كانت صحيحة، ودائرة إن احتاج إلى مساعدة.
    .heading = ورقة المتابعة
tally-name = الاسم

## Stickers

stickers = قُصّ كل ملصق وألصقه على المربع الذي يحمل رقمه. تناسب الملصقات مربعات عرضها { $side } مم. احفظ البطاقة في العلبة.
    .heading = ملصقات للعبة أقصر
stickers-none = لا حاجة إلى ملصقات. قُصّ البطاقة واحفظها في العلبة.
stickers-needless = تنتهي هذه اللعبة في وقتها، فلا حاجة إلى أي تغيير.
stickers-map = أين تُلصق
stickers-card = قواعد بيتنا
stickers-cover = لا يحدث شيء في { $squares }. إذا وقفت على ملصق فابقَ مكانك.
stickers-cover-many = إذا وقفت على ملصق فلا يحدث شيء: ابقَ مكانك.
stickers-race = { $until ->
   *[winner] تسابقوا إلى الراية في { $square }! يفوز أول من يبلغها أو يتجاوزها.
    [everyone] اتجهوا إلى الراية في { $square }! إنها النهاية الجديدة، ولا تحتاج إلى العدد المطلوب تمامًا.
}
stickers-rest = تبقى القواعد الأخرى كما هي.
stickers-typical = لعبة عادية
stickers-long = لعبة طويلة (1 من كل 10)
stickers-minutes = { $minutes } د
    .before = قبل
    .now = الآن
stickers-estimate = الدقائق تقديرية، مع { $players ->
    [one] لاعب واحد
    [two] لاعبَين اثنين
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
}{ $until ->
   *[winner] .
    [everyone] ، حتى يصل الجميع.
}

## Matching shapes

match-card = أدر القرص.
    .then = اقفز إلى ذلك الشكل.
match-card-again = سهم دائري؟
    .then = أدره مرة أخرى!
match-set-up = ضعوا القطع على { starting-place }. يبدأ الأصغر سنًا.
match-turn = اقفز إلى أول مربع أمامك فيه شكلك. في المربع الأخير كل الأشكال.
    .heading = دورك
match-counting = يمكن للطفل الأكبر أن يرمي النرد ويعدّ المربعات بدلًا من ذلك. الفرص هي نفسها.
    .heading = اللعب بالعدّ
match-tip = قولوا اسم الشكل معًا، ودعوا الطفل يبحث عنه. أشيروا إلى الطريق إن احتاج إلى مساعدة.
    .heading = سمّوا الشكل

## Playing together

team-card-sun = ظهرت الشمس؟
    .then = حرّكها خطوة.
team-card-home = اذهبوا إلى { $goal ->
   *[star] النجمة
    [picture] الصورة
    [named] «{ $name }»
}
    .then = { $rival ->
       *[yes] قبل أن تغيب الشمس!
        [no] كلكم معًا!
    }
team-set-up = ضعوا قطعة واحدة على { starting-place }{ $rival ->
   *[yes] ، والشمس في أول صفّها
    [no] {""}
}. تناوبوا على تحريك هذه القطعة.
team-turn = ارمِ النرد وحرّك القطعة بعدد ما ظهر. لا يُحسب إلا المربع الذي تتوقف عليه.
    .heading = دورك
team-sunset = وصلتم قبل الظلام؟ فزتم جميعًا! وإذا نامت الشمس فقد حان وقت النوم، ونحاول غدًا من جديد.
    .heading = الشمس
team-sun = الشمس
team-die = إذا استعملت نردًا عاديًا: { $how }.
    .heading = النرد
team-spinner = استعمل القرص الدوّار الذي عليه الشمس.
    .heading = القرص الدوّار
team-tip = افرحوا بكل قفزة أيًّا كان صاحبها. الانزلاق ليس خطأ أحد: قولوا معًا «لا بأس!» وتابعوا.
    .heading = أنتم فريق واحد
team-tip-sun = تثاءبوا، وقولوا للشمس «تصبحين على خير»، وضعوا القطعة في سريرها. ثم يطلع الصباح وتلعبون من جديد.
    .heading = إذا غابت الشمس

## Players with names

seats-unnamed = اللاعب { $number }
seats-set-up = ضعوا القطع على { starting-place }.
seats-first = ترتيب اللعب: { $name } أولًا
seats-then = { $some }، ثم { $name }
seats-order = { $order }.
seats-head-start = تبدأ قطعة { $name } من المربع { $square }.

## Practice, and a note of the board's own

repeats-card = قلها { $times ->
    [two] مرتين
   *[other] { $times } مرات
}.
    .then = كلما توقفت.
note-heading = تذكّر
lesson-date = التاريخ
lesson-total = المجموع
lesson-answers = ما في مربعات هذه اللوحات كلها، مع الإجابات. لا تعرض هذه الصفحة على اللاعبين.
    .heading = الإجابات

## The studio

page-tagline = لعبة السلم والثعبان التي تنتهي في وقتها
page-language = لغة هذه الصفحة
page-undo = تراجع
page-redo = إعادة
page-boards = اللوحات
page-who-plays = من يلعب
page-age = عمر الأصغر
page-younger = أصغر
page-older = أكبر
page-players = اللاعبون
page-fewer-players = لاعبون أقل
page-more-players = لاعبون أكثر
page-minutes = الدقائق
page-less-time = وقت أقل
page-more-time = وقت أكثر
page-any = أيّ
page-to-suit = تلقائي
page-usual-minutes =
    استخدم { $minutes ->
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } كالمعتاد لهذا العمر

page-the-board = اللوحة
page-drawing = اللوحة كما ستُطبع
page-loading = جارٍ تجهيز لوحتك…
page-cannot-draw = لا يمكن رسم هذه اللوحة حتى يُصلَح خطؤها.
page-squares-by-key = المربعات. الأسهم للتنقل، وEnter للتعديل، وDelete لحذف قفزة.
page-board-before = اللوحة السابقة
page-board-after = اللوحة التالية
page-place-in-set = اللوحة { $place } من { $boards }
page-another-board = لوحة أخرى
page-another-set = مجموعة أخرى
page-move-jumps = اخلط القفزات
page-add-jumps = أضف القفزات لي
page-hint-finger = المس مربعًا لتغييره.
page-hint-mouse = انقر مربعًا لتغييره. اسحب بين مربعين لإضافة سلم أو ثعبان.

page-verdict = الحكم
page-players-count =
    { $players ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
       *[other] { $players } لاعبًا
    }
page-age-with =
    عمر { $age ->
        [two] سنتين
        [few] { $age } سنوات
       *[other] { $age } سنة
    } مع { $players }
page-duration =
    { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
page-until-all-home = { $duration } حتى يصل الجميع
page-suits = تناسب { $whom }:
page-suits-because = تستغرق اللعبة عادةً نحو { $typical }، وتنتهي 9 من كل 10 خلال { $long } (الهدف: { $aim }).
page-too-long = أطول مما يناسب { $whom }:
page-too-long-because = تستغرق اللعبة عادةً نحو { $typical }، وتتجاوز 1 من كل 10 مدة { $long } (الهدف: { $aim }).
page-too-close = يصعب الحكم مع { $whom }:
page-no-aim = مع { $whom } تستغرق اللعبة عادةً نحو { $typical }، وتنتهي 9 من كل 10 خلال { $long }.
page-print = اطبع
page-faults = الأخطاء
page-warnings = من المفيد معرفته
page-not-working = هذه اللوحة لا تعمل بعد.
page-simulated = محاكاة وليست أرقامًا دقيقة. عدد الألعاب: { $games }.
page-edit-square = عدّل المربع { $square }
page-trim = احذف ما هو خارج اللوحة
page-show-field = اذهب إلى ذلك الإعداد
page-fix-fit = اجعلها تناسب الوقت
page-fix-shorten = ابحث عن ملصقات
page-fix-design = لوحة جديدة
page-fix-font = اختر ملف خط
page-fix-any-roll = اسمح بالفوز بأي رمية
page-fix-minutes =
    اجعل الوقت { $amount ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $amount } دقائق
       *[other] { $amount } دقيقة
    }
page-fix-longer = اصنع لعبة واحدة أطول، برميات من 1 إلى { $amount }
page-dismiss = أغلق التنبيه
page-cancel = إلغاء
page-designing = جارٍ تجربة اللوحات…
page-fitting = جارٍ تحريك القفزات…
page-shortening = جارٍ تجربة الملصقات…

page-look = العنوان والشكل
page-title = العنوان
page-untitled = السلم والثعبان
page-theme = العالم
page-path = المسار
page-path-zigzag = متعرّج
page-path-rows = صفوف
page-path-trail = درب
page-colour = الحبر
page-colour-false = للتلوين
page-colour-true = بالألوان
page-numbers = الأرقام
page-numbers-all = كلها
page-numbers-fives = كل خامس
page-numbers-none = بلا أرقام
page-numbers-dots = مع نقاط
page-count-by = العدّ
page-count-by-other = أو عُدّ بخطوات مقدارها
page-board-language = لغة اللوحة
page-digits = شكل الأرقام
page-digits-native = أرقام اللغة
page-own-language = استخدم ترجمتي…
page-machine-made = الترجمات آلية ولم يراجعها بعد ناطقون باللغة. رسائل الأخطاء بالإنجليزية.
page-instructions = تعليماتك الخاصة بدل القواعد المطبوعة

page-class = الكلمات والمسائل ومجموعات الصف
page-list = كلمات أو أسئلة أو جدول: الصقها أو أفلتها هنا
page-list-files = أضف قائمة أو صورًا…
page-remove-picture = أزل { $name }
page-sums = في المربعات
page-sums-none = قائمتي
page-sums-add = جمع
page-sums-subtract = طرح
page-sums-times = ضرب
page-up-to = حتى
page-count = لوحات مختلفة
page-squares-each = مربعات كل لوحة
page-class-hint = عدد اللاعبين هو للوحة الواحدة: 25 طفلًا على طاولات من 4 يحتاجون 7 لوحات. تبقى اللوحة المعروضة محفوظة.
page-make-boards = اصنع اللوحات
page-deal = ضعها على هذه اللوحة
page-made-set =
    إليك { $boards ->
        [two] لوحتين مختلفتين
        [few] { $boards } لوحات مختلفة
       *[other] { $boards } لوحة مختلفة
    }. زر الطباعة يعطيك الكل.
page-answers = اطبع صفحة للإجابات أيضًا
page-seconds-per-task = الثواني لكل كلمة أو مسألة
page-practice =
    حتى النهاية يؤدي كل طفل نحو { $tasks ->
        [one] مهمة واحدة
        [two] مهمتين
        [few] { $tasks } مهام
       *[other] { $tasks } مهمة
    }، ويمرّ على { $met } من أصل { $all }.

page-mix = السلالم والثعابين والمفاجآت
page-ladders = السلالم
page-snakes = الثعابين
page-actions = مربعات الأوامر
page-climb = المربعات التي يصعدها السلم
page-drop = المربعات التي ينزلها الثعبان
page-least = على الأقل
page-most = على الأكثر
page-keep-rules = احتفظ بنرد هذه اللوحة وقواعدها
page-mix-hint = يقول مربع الأوامر مثلًا «تقدّم 3» أو «ارمِ مرة أخرى». ما تتركه فارغًا يُختار تلقائيًا.
page-make-mix = صمّمها هكذا

page-rules = الحجم والقواعد
page-squares = المربعات
page-columns = الأعمدة
page-die = النرد: 6، أو مثل 1,1,2
page-dice-count = عدد أحجار النرد
page-finish = رمية تتجاوز المربع الأخير
page-finish-exact = لا تحرّك القطعة
page-finish-bounce = ترتدّ
page-finish-any = تفوز
page-bump = الوقوف على قطعة أخرى
page-bump-never = لا يفعل شيئًا
page-bump-start = يعيدها إلى البداية
page-start = تبدأ القطع
page-start-off = خارج اللوحة
page-start-on = على المربع 1
page-enter-on = رميات الدخول
page-roll-again = رمية أخرى
page-again-never = أبدًا
page-again-highest = عند أعلى رقم
page-again-doubles = عند التماثل
page-third = الثالثة على التوالي
page-third-play = تُلعب
page-third-stop = تنهي الدور
page-third-cancel = تلغي الدور
page-third-restart = تعيد إلى البداية
page-chains = إذا انتهت قفزة عند أخرى
page-chains-unset = غير محدد
page-chains-follow = تابع معها
page-chains-stop = قف هناك

page-printing = الورق والملصق الكبير والعُدّة
page-paper = الورق
page-orientation = الاتجاه
page-orientation-auto = الأنسب
page-orientation-portrait = طولي
page-orientation-landscape = عرضي
page-poster = ملصق كبير
page-poster-none = لا، ورقة واحدة
page-poster-size =
    { $sheets ->
        [two] ورقتان
        [few] { $sheets } أوراق
       *[other] { $sheets } ورقة
    }، { $across } في { $down }
page-margin = الهامش بالمليمتر
page-kit = أضف العُدّة: القواعد والدوّارة والنرد والقطع
page-kit-each = دوّارة وقطع لكل طاولة
page-path-only = اطبع المسار وحده ليرسم عليه الطفل

page-time = سير اللعبة ومدتها
page-typical = اللعبة المعتادة
page-long = 9 من 10 تنتهي خلال
page-about-minutes = نحو { $minutes } د
page-curve = احتمال استمرار اللعبة دقيقة بدقيقة
page-caveat = احتمال استمرار اللعبة. الدقائق تقديرية، بمعدل { $seconds } ث لكل رمية.
page-aim = الهدف: { $minutes } د
page-minutes-axis = د
page-games-fit =
    يتسع الوقت لنحو { $games ->
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }.
page-ups-and-downs = حتى النهاية يصعد اللاعب { $climbs } مرة وينزلق { $slides } مرة في المتوسط.
page-no-climb = لا يصعد اللاعب أبدًا في { $percent }٪ من الألعاب.
page-leader-loses = من يتقدّم في المنتصف يخسر { $percent }٪ من الألعاب.
page-seconds-per-roll = الثواني لكل رمية
page-usual-for-age = كالمعتاد لهذا العمر
page-play-on = العب حتى يصل الجميع
page-heat = ظلّل المربعات الأكثر زيارة

page-shorten = قصّر لوحة تملكها
page-shorten-hint = هل تطول لعبة المتجر؟ اخترها من اللوحات أو انسخها على لوحة فارغة. حدّد من يلعب، وسيجد Rungs أقل عدد من الملصقات لتنتهي في وقتها.
page-find-stickers = ابحث عن الملصقات
page-choose-owned = اختر لوحتي
page-square-mm = عرض المربع في لوحتك بالمليمتر
page-cover =
    غطِّ { $count ->
        [one] المربع
        [two] المربعين
       *[other] المربعات
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] ابقَ مكانك إذا زادت الرمية.
        [bounce] ارتدّ إذا زادت الرمية.
       *[other] اسمح بالفوز بأي رمية.
    }
page-race-to = السباق إلى { $square }: يفوز أول من يصله أو يتجاوزه.
page-shorter = تنخفض دقائق الألعاب الطويلة من { $before } إلى { $after }.
page-proof =
    { $proof ->
        [needless] هذه اللوحة تنتهي في وقتها، فلا حاجة إلى تغيير.
        [fewest] لا تكفي تغييرات أقل للوحة كاملة.
        [nearer] لا ملصقات ولا قاعدة نهاية تقصّر اللوحة كاملة بما يكفي.
       *[other] الطرق أكثر من أن تُجرَّب كلها، فقد توجد ملصقات أفضل.
    }
page-long-game = اللعبة الطويلة واحدة من كل 10، والدقائق تقديرية.
page-print-stickers = اطبع الملصقات
page-use-stickers = اعرضه على اللوحة

page-files = الحفظ والمشاركة
page-files-hint = يحوي ملف اللوحة كل شيء حتى الصور، ويُفتح في Rungs على أي جهاز. احفظ كل لوحة تهمّك، فقد ينسى المتصفح ما يحفظه.
page-save-yaml = احفظ ملف اللوحة
page-save-png = احفظ بصيغة PNG
page-save-svg = احفظ بصيغة SVG
page-licences = تراخيص الخطوط
page-saved = حُفظ { $name } في تنزيلاتك.
page-ready-to-print =
    حُفظ { $name } ({ $pages ->
        [one] صفحة واحدة
        [two] صفحتان
        [few] { $pages } صفحات
       *[other] { $pages } صفحة
    }) في تنزيلاتك. افتحه واطبعه «بالحجم الفعلي».
page-share = أرسل إلى طابعة أو تطبيق
page-privacy = لا شيء يغادر هذا الجهاز. لوحاتك وصورك تُصنع وتُحفظ هنا. الدقائق تقديرات تقريبية لكل عمر.

page-square = المربع { $square }
page-square-printed = المربع { $square }، يُطبع { $printed }
page-has-fault = فيه خطأ
page-square-before = المربع السابق
page-square-after = المربع التالي
page-done = تم
page-way-up =
    { $up ->
        [bubbles] فقاعات
        [rocket] صاروخ
        [neck] رقبة طويلة
        [sunflower] زهرة دوّار الشمس
        [rainbow] قوس قزح
        [cable-car] تلفريك
       *[other] سلم
    }
page-way-down =
    { $down ->
        [slide] زحليقة
        [eel] أنقليس
        [comet] مذنّب
        [mudslide] منزلق طيني
        [stream] جدول ماء
        [dragon] تنين
        [sledge] زلاجة
       *[other] ثعبان
    }
page-jump =
    { $way } من { $from } إلى { $to ->
        [0] البداية
       *[other] { $to }
    }
page-from = من
page-to = إلى
page-pin = ثبّت
page-delete = احذف
page-jump-hint = اسحب النقطتين للتحريك. التثبيت يبقيها مكانها عند الخلط.
page-add-to = سلم أو ثعبان إلى
page-a-square = مربع
page-add = أضف
page-pick = المس نهايته
page-picking = المس المربع الذي ينتهي عنده.
page-needs-square = اكتب رقم مربع آخر. لثعبان يعيد إلى البداية اكتب 0.
page-action = ماذا يحدث هنا
page-action-none = لا شيء
page-action-forward = تقدّم
page-action-back = تراجع
page-action-go-to = اذهب إلى مربع
page-action-back-to-start = عُد إلى البداية
page-action-miss = اخسر دورًا
page-amount =
    { $action ->
        [miss] الأدوار
        [go-to] رقمه
       *[other] المسافة
    }
page-label = كلمة أو رمز تعبيري
page-emoji = رمز فوقها
page-answer = الإجابة
page-photo = صورة هذا المربع
page-choose-photo = صورة…
page-no-photo = بلا صورة
page-photo-privacy = الصور لا تغادر هذا الجهاز أبدًا.

page-close = أغلق
page-new = اصنع لوحة جديدة
page-open-file = افتح ملفًا…
page-mine = لوحاتي
page-built-in = ابدأ بواحدة من هذه
page-paste = الصق لوحة كنص
page-pasted = نص ملف اللوحة
page-open-pasted = افتح ما لصقته
page-blank = لوحة فارغة
page-about-blank = ثلاثون مربعًا فارغًا تملؤها كما تشاء.
page-about-age =
    مصممة لعمر { $age ->
        [two] سنتين
       *[other] { $age } سنوات
    }.
page-about-adders = لوحة للعبة المهارة Adders and Ladders.
page-about-animals = سمِّ الحيوان الذي تقف عليه.
page-about-chutes = تخطيط لعبة Chutes and Ladders من Milton Bradley.
page-about-classic = لوحة تقليدية من مئة مربع.
page-about-counting = من 1 إلى 10 لتعلّم الأعداد.
page-about-number-race = عشرة مربعات في خط. قل الأعداد التي تمرّ بها.
page-about-phonics = كلمات إنجليزية فيها sh وch وth للقراءة بصوت عالٍ.
page-about-board =
    { $squares ->
        [few] { $squares } مربعات
        [many] { $squares } مربعًا
       *[other] { $squares } مربع
    }، { $when }
page-about-set =
    { $boards ->
        [two] لوحتان
        [few] { $boards } لوحات
       *[other] { $boards } لوحة
    }، { $when }
page-copy = انسخ
page-action-on = { $action } { $title }
page-removed = حُذفت «{ $title }».
page-bring-back = استعدها
page-forked = غُيّرت هذه اللوحة في تبويب آخر أيضًا. النسختان محفوظتان في اللوحات.
page-changed-copy = هذا هو الملف كما حُفظ. النسخة التي غيّرتها هنا محفوظة أيضًا.
page-go-to-copy = اذهب إلى نسختي المعدّلة

page-storage-blocked = لن يحفظ هذا المتصفح لوحاتك، فإغلاق الصفحة يضيّعها.
page-storage-full = لا مساحة على هذا الجهاز لتغييراتك. احذف لوحة لا تحتاجها أو احفظ ملفًا.
page-save-unkept = احفظ هذه اللوحة في ملف
page-failed = لم ينجح ذلك.
page-too-large = هذا كبير جدًا.
page-too-large-help = استخدم صورًا أصغر أو أقل: الحد 30 ميغابايت.
page-stopped = توقّف الاستوديو.
page-stopped-help = لوحتك آمنة في هذا المتصفح. شغّل الاستوديو من جديد وأعد تحميل الصفحة.
page-cannot-start = تعذّر تشغيل Rungs في هذا المتصفح.
page-cannot-start-help = أعد تحميل الصفحة وأنت متصل. إن لم ينفع ذلك فحدّث المتصفح.
page-crashed = لم يستطع Rungs إكمال ذلك، ربما لنقص الذاكرة.
page-crashed-help = لوحتك آمنة. حاول مجددًا أو استخدم لوحة أو صورة أصغر.
page-no-font = تعذّر تنزيل حروف هذه اللوحة.
page-no-font-help = اتصل بالإنترنت وأعد تحميل الصفحة. بعدها تبقى على هذا الجهاز.
