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

## The picture rules. Each line should be three or four short words.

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

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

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

## Players with names. Write so that any name fits, a girl's or a boy's.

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

## Joining a poster

poster-joining = ضع الورقة الأولى من اللوحة. قصّ كل ورقة أخرى على خطها المتقطع، وألصق تلك الحافة فوق الورقة المجاورة حتى العلامات.

## The studio

## The top of the page, and who plays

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

## The board on the screen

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

## The verdict, and what to do about it

page-verdict = الحكم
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
page-fix-longer = اصنع لعبة واحدة أطول، برميات من 1 إلى { $amount }
page-dismiss = أغلق التنبيه
page-cancel = إلغاء
page-designing = جارٍ تجربة اللوحات…
page-fitting = جارٍ تحريك القفزات…
page-shortening = جارٍ تجربة الملصقات…

## Title and look

page-look = العنوان والشكل
page-title = العنوان
page-theme = العالم
page-path = المسار
page-colour = الحبر
page-colour-false = للتلوين
page-colour-true = بالألوان
page-numbers = الأرقام
page-count-by = العدّ
page-count-by-other = أو عُدّ بخطوات مقدارها
page-board-language = لغة اللوحة
page-digits = شكل الأرقام
page-own-language = استخدم ترجمتي…
page-instructions = تعليماتك الخاصة بدل القواعد المطبوعة

## Lists and class sets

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
page-practice =
    حتى النهاية يؤدي كل طفل نحو { $tasks ->
        [one] مهمة واحدة
        [two] مهمتين
        [few] { $tasks } مهام
       *[other] { $tasks } مهمة
    }، ويمرّ على { $met } من أصل { $all }.

## Designing to order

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

## Size and rules

page-rules = الحجم والقواعد
page-squares = المربعات
page-columns = الأعمدة
page-start = تبدأ القطع
page-roll-again = رمية أخرى
page-chains-unset = غير محدد

## Paper

page-printing = الورق والملصق الكبير والعُدّة
page-poster = ملصق كبير
page-poster-none = لا، ورقة واحدة
page-poster-size =
    { $sheets ->
        [two] ورقتان
        [few] { $sheets } أوراق
       *[other] { $sheets } ورقة
    }، { $across } في { $down }
page-kit = أضف العُدّة: القواعد والدوّارة والنرد والقطع

## How it plays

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
page-heat = ظلّل المربعات الأكثر زيارة

## Shortening

page-shorten = قصّر لوحة تملكها
page-shorten-hint = هل تطول لعبة المتجر؟ اخترها من اللوحات أو انسخها على لوحة فارغة. حدّد من يلعب، وسيجد Rungs أقل عدد من الملصقات لتنتهي في وقتها.
page-find-stickers = ابحث عن الملصقات
page-choose-owned = اختر لوحتي
page-square-mm = عرض المربع في لوحتك بالمليمتر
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

## Saving

page-files = الحفظ والمشاركة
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

## A square's panel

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

## The shelf of boards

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
page-copy = انسخ
page-action-on = { $action } { $title }
page-removed = حُذفت «{ $title }».
page-bring-back = استعدها
page-forked = غُيّرت هذه اللوحة في تبويب آخر أيضًا. النسختان محفوظتان في اللوحات.
page-changed-copy = هذا هو الملف كما حُفظ. النسخة التي غيّرتها هنا محفوظة أيضًا.
page-go-to-copy = اذهب إلى نسختي المعدّلة

## When something goes wrong

page-storage-blocked = لن يحفظ هذا المتصفح لوحاتك، فإغلاق الصفحة يضيّعها.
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

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] «{ $text }»
}
fault-range = { $first } إلى { $last }
fault-square = { $square ->
    [0] البداية
   *[other] المربع { $square }
}
fault-percent = { $bound ->
   *[none] { $percent }%
    [under] أقل من { $percent }%
    [over] أكثر من { $percent }%
}
fault-way = { $kind ->
   *[ladder] { way-up }
    [snake] { way-down }
}
fault-ways = { $count } من نوع «{ fault-way }»
fault-the-jump = { $way } { $jump }
fault-the-action = الأمر { $action } في المربع { $square }
fault-action = «{ $action ->
   *[forward] تقدّم { $amount }
    [back] ارجع { $amount }
    [go-to] اذهب إلى { $amount }
    [back-to-start] ارجع إلى البداية
    [miss] انتظر { $amount }
    [roll-again] ارمِ مرة أخرى
}»

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }؛ أو { $one }
advice-sentence = { $steps }.
advice-time-limit = حدّد عمرًا أو عددًا من الدقائق
advice-minutes = اسمح بمدة { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { NUMBER($minutes) } دقائق
   *[other] { NUMBER($minutes) } دقيقة
}
advice-players = العبوا على طاولات في كل منها { $players }، بنسخة لكل طاولة
advice-squares = اجعل عدد مربعات اللوحة { $squares }
advice-counts = استعمل { $ladders } و{ $snakes }
advice-lengths = اسمح لكل { $way } بطول من { $least } إلى { $most } من المربعات
advice-actions = اجعل عدد مربعات الأوامر { $count }
advice-place-freely = دع القفزات تقع في أي مكان
advice-boards = اجعل عدد اللوحات { $count }
advice-poster = اطبعها ملصقًا كبيرًا من { $across } في { $down } من الأوراق
advice-font = أعطِ ملف خط آخر
advice-starter = ابدأ من لوحة فارغة
advice-shorten = قصّر هذه اللوحة
advice-optimize = { $where ->
   *[file] أعد توزيع قفزاتها
    [page] اضغط «{ page-fix-fit }»
}
advice-design = صمّم لوحة جديدة
advice-die = استعمل نردًا أو قرصًا دوّارًا عليه { $value }
advice-dice-count = { $value ->
    [1] ارمِ نردًا واحدًا
    [2] ارمِ نردين
   *[other] ارمِ { $value } أحجار نرد
}
advice-start = { $value ->
    [0] ابدأ من خارج اللوحة
   *[other] ابدأ من المربع { $value }
}
advice-finish = { $value ->
   *[any] اسمح بالفوز بأي رمية
    [exact] ابقَ مكانك إذا زادت الرمية
    [bounce] ارجع إلى الخلف إذا زادت الرمية
}
advice-roll-again = { $value ->
   *[never] لا تسمح برمية إضافية
    [highest] ارمِ مرة أخرى عند أعلى عدد
    [doubles] ارمِ مرة أخرى عند تماثل العددين
}
advice-third-in-a-row = { $value ->
   *[play] العب الرمية الثالثة المتتالية كغيرها
    [stop] اجعل الرمية الثالثة المتتالية تنهي الدور
    [cancel] اجعل الرمية الثالثة المتتالية تلغي الدور
    [restart] اجعل الرمية الثالثة المتتالية تعيد إلى البداية
}
advice-enter-on = { $value ->
    [any] ادخل بأي رمية
   *[other] ادخل عند الحصول على { $value }
}
advice-chains = { $value ->
   *[follow] أتبع القفزة بالتي تليها
    [stop] توقف بعد قفزة واحدة
}
advice-bump = { $value ->
   *[never] دع القطع تتشارك المربع
    [start] أعد إلى البداية القطعة التي يُوقف عليها
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = يجب أن تكون قيمة { $subject } نصًا.
advice-quotes = ضعها بين "علامتي اقتباس مزدوجتين".
fault-not-a-choice = يجب أن تكون قيمة { $subject } هي { $choices }، لا { $typed }.
fault-not-whole = يجب أن تكون قيمة { $subject } عددًا صحيحًا، لا { $typed }.
advice-digits-alone = اكتبها بالأرقام فقط، بلا إشارة أو وحدة.
fault-under-least = يجب ألا تقل قيمة { $subject } عن { NUMBER($least) }، لكنها { NUMBER($number) }.
fault-over-most = قيمة { $subject } تتجاوز الحد، وهو { NUMBER($most) }.
advice-number-in = اختر عددًا من { NUMBER($least) } إلى { NUMBER($most) }.
fault-negative = يجب أن تكون قيمة { $subject } أعدادًا صحيحة غير سالبة، لا { $typed }.
advice-no-minus = احذف إشارة السالب. ولكتابة مدى، اكتب `1..3`.
fault-not-wholes = يجب أن تكون قيمة { $subject } أعدادًا صحيحة، لا { $typed }.
advice-commas = افصل بينها بفواصل، مثل `1, 2, 6`.
fault-many-numbers = الأعداد في { $subject } أكثر من { NUMBER($most) }.
advice-list-fewer = اكتب أعدادًا أقل.
fault-not-a-number = يجب أن تكون قيمة { $subject } عددًا، لا { $typed }.
advice-plain-number = اكتب عددًا من { NUMBER($least) } إلى { NUMBER($most) }، بلا وحدة أو فاصل.
fault-length = يجب أن تكون قيمة { $subject } من { $least } إلى { $most } مم، لا { $typed }.
advice-length = اكتب المليمترات، مثل 25، أو أضف وحدة، مثل 2.5cm أو 1in.
advice-measure = قِس مربعًا من لوحتك، واكتبه مثل 35 أو 3.5cm أو 1.4in.
advice-did-you-mean = هل تقصد `{ $word }`؟
advice-one-of-those = اكتب إحدى هذه الكلمات.
advice-own-language = للغة أخرى، ترجم ملف اللغة الإنجليزي وأعطِ ملفه، مثل my.ftl.
advice-roll-again-where = للرمية اكتب `highest`. وللمربع اكتب `16: roll again` تحت `actions:`.
advice-faces = اكتب أعلى وجوهه، مثل 6، أو كل وجوهه، مثل `1, 1, 2, 2, 3, 3`.
advice-rolls = اذكر الرميات التي تُدخل القطعة، مثل `1, 6`، أو اكتب “any”.
fault-large-die = قيمة { $subject } تتجاوز الحد: عدد الوجوه { $faces } على الأكثر، ولا يزيد أي منها على { $highest }.
advice-smaller-die = استعمل نردًا أصغر.
advice-start-where = مع 0 يبدأ اللعب من خارج اللوحة، ومع 1 من المربع 1.
fault-long-text = عدد الحروف في { $subject } هو { NUMBER($length) }، والحد { NUMBER($most) }.
advice-shorten-text = اختصر النص.
fault-poster = لا يمكن أن تكون قيمة { $subject } هي { $typed }.
advice-poster-size = اذكر عدد الأوراق عرضًا وطولًا، كلًا من 1 إلى { $most }، مثل 2x2.

## Subjects

fault-subject-square = المربع
fault-subject-seat = { $part ->
   *[player] اللاعب
    [name] اسم اللاعب
    [age] عمر اللاعب
    [picture] صورة اللاعب
    [crop] قصّ صورة اللاعب
    [head_start] البداية المتقدمة
}
fault-subject-label = محتوى المربع { $square }
fault-subject-action = أمر المربع { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] اكتب `forward 4` أو `back 2` أو `go to 15` أو `back to start` أو `miss 1` أو `roll again`.
    [page] غيّر عدده.
}
fault-moves-nowhere = يجب أن يحرّك { $subject } القطعة مربعًا واحدًا على الأقل.
fault-missed-turns = يجب أن يفوّت { $subject } من 1 إلى { $most } من الأدوار.
fault-bare-number = قد يكون { $subject } عددًا من المربعات، وقد يكون مربعًا يُذهب إليه.
advice-bare-number = اكتب `forward { $number }` أو `go to { $number }`.
fault-not-an-action = لا يمكن لعب { $subject }: { $typed }.
fault-negative-square = لا يوجد مربع { $typed }.
    .help = يبدأ ترقيم المربعات من 1.
fault-missing-square = رقم المربع ناقص هنا.
    .help = اكتب عددًا واحدًا، مثل `4: 14`.
fault-action-repeated = المربع { $square } مذكور مرتين، لكن أمره يُلعب مرة واحدة.
    .help = احذف إحداهما.
fault-two-actions = للمربع { $square } أمران.
    .help = يفعل المربع شيئًا واحدًا. أبقِ أحدهما.
fault-miss-repeated = المربع { $square } مذكور أكثر من مرة، لكن لا يفوت فيه إلا دور واحد.
    .help = ليكون عدد الأدوار الفائتة { $turns }، احذفه من هذه القائمة وأضف `{ $square }: miss { $turns }` تحت `actions:`.
fault-picture-twice = الصورة { $name } مذكورة مرتين.
    .help = أبقِ واحدة.
fault-picture-not-base64 = الصورة { $name } تالفة.
    .help = أعطِ ملف الصورة بترميز base64، أو احذف هذا المدخل واحفظ الملف بجانب اللوحة.
fault-jump-without-ends = هذا لا يبيّن أين تبدأ القفزة وأين تنتهي.
    .help = اكتبها هكذا `4: 14`، أو اذكر طرفيها فقط، مثل `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = القيمة { $typed } ليست قفزة.
    .help = اذكر بدايتها ونهايتها، مثل `4: 14` أو `4 -> 14`.
fault-two-labels = للمربع { $square } محتويان.
    .help = أبقِ أحدهما.
fault-part-twice = في { $subject } يتكرر `{ $part }` مرتين.
advice-keep-one = أبقِ واحدًا.
fault-image-and-emoji = في { $subject } صورة ورمز تعبيري معًا، والمربع يعرض واحدًا فقط.
fault-empty-label = ليس في { $subject } نص ولا صورة.
advice-write-a-label = اكتب كلمة، مثل `7: apple`، أو صورة، مثل `7: {"{"}text: frog, image: frog.png{"}"}`، أو سؤالًا، مثل `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = بين {"{"} و{"}"} يحتاج النص الذي فيه فاصلة إلى "علامتي اقتباس مزدوجتين".
fault-unknown-part = في { $subject } يوجد { $typed }، وهو ليس { $parts }.
fault-roll-again-squares = المفتاح { $typed } قاعدة للنرد، لا قائمة مربعات.
    .help = للمربع اكتب `{ $square }: roll again` تحت `actions:`. وللرمية اكتب `roll_again: highest` تحت `rules:`.
fault-misplaced-key = المفتاح { $typed } في غير مكانه.
    .help = { $section ->
        [top] انقله إلى الحافة اليسرى للملف، بلا إزاحة.
       *[other] انقله إلى تحت `{ $section }:`، بإزاحة مسافتين.
    }
fault-size-key = قد يعني { $typed } كل المربعات، وقد يعني مربعات ضلع واحد.
    .help = اكتب `squares: { $side }` ليكون المجموع { $side }، أو `squares: { $area }` للوحة { $side } في { $side }.
fault-dice-key = قد يعني { $typed } وجوه النرد، وقد يعني عدد أحجار النرد.
    .help = تحت `rules:` اكتب `die: { $number }` لوجوه من 1 إلى { $number }، أو `dice_count: { $number }` لعدد الأحجار.
fault-rows-key = لا يوجد إعداد اسمه { $typed }.
    .help = أعطِ `squares` و`columns`، ومنهما تُعرف الصفوف.
fault-loose-square = يبدو { $typed } مربعًا، لكنه بين الإعدادات.
    .help = أزحه مسافتين تحت `ladders:` أو `snakes:` أو `actions:` أو `labels:`.
fault-unknown-key = لا يوجد إعداد اسمه { $typed }.
advice-known-keys = الإعدادات هنا هي { $keys }.
fault-empty-file = هذا الملف فارغ.
fault-no-keys = ليس في هذا الملف أسطر بصيغة `key: value`، فهو ليس لوحة.
advice-least-board = تحتاج اللوحة إلى سطر واحد على الأقل مثل `squares: 30`.
fault-no-squares = لا تذكر اللوحة عدد مربعاتها.
    .help = أضف سطرًا مثل `squares: 30`.
fault-newer-format = صُنعت هذه اللوحة بإصدار أحدث من Rungs: صيغتها { $format }.
    .help = ثبّت أحدث إصدار. هذا الإصدار يقرأ الصيغة { $latest }.
fault-not-a-pair = القيمة { $typed } ليست زوجًا بصيغة `key: value`.
    .help = اكتب كل زوج في سطر مُزاح خاص به، مثل `{ $example }`.
fault-key-twice = المفتاح { $key } مذكور مرتين.
    .help = أبقِ واحدًا، أو اجمع محتواهما تحت واحد.
fault-seats-miscounted = عدد اللاعبين المذكور { $players }، لكن في قائمتهم { $seats }.
    .help = اذكر كل اللاعبين، أو احذف العدد.
fault-no-time-limit = لا شيء يحدّد كم يجوز أن تطول اللعبة.
fault-age-comma = قُرئ `--age { $typed }` على أنه طفل واحد عمره { $age }.
    .help = لطفلين بعمرين مختلفين، سمِّ كلًا منهما، مثل `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = في هذا الملف من المستويات أو العناصر أو الإحالات أكثر بكثير مما تحتاجه أي لوحة.
    .help = تأكد أنه الملف الصحيح.
fault-two-documents = في هذا الملف أكثر من مستند.
    .help = اجعل في الملف لوحة واحدة: احذف السطر `---` الذي في الوسط، أو كل ما بعده.
fault-not-plain-text = { $kind ->
    [rtf] هذا الملف نص منسّق (RTF)، لا نص عادي.
    [pdf] هذا ملف PDF، لا نص عادي.
    [picture] هذا الملف صورة، لا نص عادي.
   *[document] هذا الملف مستند أو جدول بيانات أو أرشيف مضغوط، لا نص عادي.
}
    .help = { $kind ->
        [rtf] احفظه نصًا عاديًا. في TextEdit اختر أولًا «تنسيق» ثم «تحويل إلى نص عادي».
        [document] احفظه نصًا عاديًا، بترميز UTF-8 إن سُئلت.
       *[other] أعطِ ملف اللوحة نفسها، وامتداده yaml.
    }
fault-large-file = يتجاوز هذا الملف الحد، وهو 1 ميغابايت، و40 ميغابايت أخرى للصور التي فيه.
    .help = أكبر اللوحات تحتاج إلى أقل من ذلك بكثير. تأكد أنه الملف الصحيح.
fault-broken-text = يبدأ هذا الملف نصًا بترميز { $encoding }، لكنه لا يستمر كذلك.
    .help = احفظه نصًا عاديًا، بترميز UTF-8 إن سُئلت.
fault-control-character = في هذا الملف حرف تحكّم غير مرئي، فقد لا يكون نصًا أصلًا.
    .help = إن كان الملف الصحيح فأعد كتابة هذا السطر واحفظه نصًا عاديًا.
fault-guessed-encoding = هذا الملف ليس بترميز UTF-8، فقُرئ بترميز { $encoding }.
    .help = إن ظهرت حروف خاطئة فاحفظه من جديد بترميز UTF-8.
fault-open-bracket = هنا قوس لم يُغلق، أو فاصلة ناقصة.
    .help = أغلق كل {"{"} وكل [، وضع فواصل بين العناصر.
fault-backslash = الشرطة المائلة العكسية بين علامتي اقتباس مزدوجتين تبدأ رمزًا خاصًا.
    .help = اكتبها مرتين، أو استعمل 'علامتي اقتباس مفردتين'.
fault-open-quote = هذا الاقتباس لا يُغلق أبدًا.
    .help = أضف علامة الإغلاق.
fault-stray-colon = هنا نقطتان في غير مكانهما.
    .help = ضع `key: value` واحدًا في كل سطر، بإزاحة الأسطر المجاورة. والنص الذي فيه نقطتان يحتاج إلى "علامتي اقتباس".
fault-no-colon = ينقص هذا السطر نقطتان ومسافة.
    .help = ضعهما بعد الإعداد أو المربع، مثل `die: 3` أو `2: 14`. ويبدأ التعليق بالعلامة #.
fault-out-of-line = هذا لا يحاذي ما قبله.
    .help = ضع `key: value` واحدًا في كل سطر، واجعل إزاحة أسطر المجموعة متساوية.
fault-special-character = يبدأ هذا بحرف له معنى خاص في YAML.
    .help = إن كان نصًا فضعه بين "علامتي اقتباس مزدوجتين".
fault-table-of-pairs = هذا الملف جدول من أزواج المربعات، وهو جزء من لوحة فقط.
    .help = اكتب `squares: 100`، أو عددها أيًا كان، ثم `jumps:`. وتحته ضع الأزواج وحدها، زوجًا في كل سطر، بإزاحة مسافتين.
fault-two-out-of-line = هذان السطران غير متحاذيين.
    .help = اجعل إزاحة أسطر المجموعة متساوية. وإن كان نصًا واحدًا فيه نقطتان فضعه بين "علامتي اقتباس".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = ملف اللغة { $name } يتجاوز الحد، وهو 256 كيلوبايت.
    .help = أبقِ الرسائل التي تُطبع فقط.
fault-catalogue-brackets = في ملف اللغة { $name } أقواس كثيرة جدًا في رسالة السطر { $line }.
    .help = بسّطها.
fault-catalogue-syntax = تتعذّر قراءة ملف اللغة { $name } بدءًا من السطر { $line }، { $typed }.
    .help = صيغة الرسالة `name = words`، وبقية أسطرها مُزاحة. أغلق كل `{"{"}`، وعلّم خيارًا من كل مجموعة بالعلامة `*`.
fault-catalogue-number = في ملف اللغة { $name } عدد طويل جدًا في `{ $id }`.
    .help = اكتبه خارج الأقواس.
fault-catalogue-variable = ليس لملف اللغة { $name } قيمة للمتغير `${ $unknown }` في `{ $id }`.
    .help = يمكنه استعمال { $known }.
fault-catalogue-reference = يستعمل ملف اللغة { $name } الاسم `{ $unknown }` في `{ $id }`، لكنه لا يعرّفه.
    .help = أضفه، أو صحّح كتابته. تبدأ القيمة بالعلامة `$`.
fault-catalogue-circle = يدور ملف اللغة { $name } في حلقة بدءًا من `{ $id }`.
    .help = لا يمكن لرسالة أن تستعمل نفسها، ولا رسالة أخرى تستعملها.
fault-catalogue-digits = ليس في ملف اللغة { $name } عشرة أرقام في `language-digits`.
    .help = اكتب الأرقام من 0 إلى 9، بلا شيء بينها.
fault-catalogue-lacks = تنقص ملف اللغة { $name } رسائل عددها { $count }: { $ids }.
    .help = انسخ كلًا منها من ملف اللغة الإنجليزي وترجمها. وإلى ذلك الحين تُطبع بالإنجليزية.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] عُدّ كل حركة
    [match] طابق الأشكال، بلا عدّ
}
advice-together = { $value ->
   *[true] العبوا معًا بقطعة واحدة
    [false] تسابقوا، ولكل لاعب قطعته
}
advice-rival-steps = { $value ->
    [0] العب بلا شمس
    [one] اجعل الشمس تغيب في خطوة واحدة
    [two] اجعل الشمس تغيب في خطوتين
    [few] اجعل الشمس تغيب في { $value } خطوات
   *[other] اجعل الشمس تغيب في { $value } خطوة
}
advice-rival-faces = { $value ->
    [one] أعطِ الشمس وجهًا واحدًا من النرد
    [two] أعطِ الشمس وجهين من النرد
   *[other] أعطِ الشمس { $value } من وجوه النرد
}

## The settings, as the studio names its fields

setting-name = العنوان
setting-squares = المربعات
setting-columns = الأعمدة
setting-instructions = تعليماتك الخاصة بدل القواعد المطبوعة
setting-note = ملاحظة تُطبع مع القواعد
setting-highlight = حروف تُطبع بخط عريض
setting-theme = العالم
setting-path = المسار
setting-path-choice = { $choice ->
   *[zigzag] متعرّج
    [rows] صفوف
    [trail] درب
}
setting-colour = بالألوان
setting-numbers = الأعداد
setting-numbers-choice = { $choice ->
   *[all] كلها
    [fives] كل خامس
    [none] بلا أرقام
    [dots] مع نقاط
}
setting-count-by = العدّ بخطوات مقدارها
setting-language = لغة اللوحة
setting-digits = الأرقام
setting-digits-choice = { $choice ->
   *[latin] من 0 إلى 9
    [native] أرقام اللغة
}
setting-age = عمر الأصغر
setting-players = اللاعبون
setting-minutes = الدقائق
setting-seconds-per-roll = ثواني كل رمية
setting-seconds-per-task = ثواني كل كلمة أو مسألة
setting-repeats = مرات قول كل واحدة
setting-play-on = اللعب حتى يصل الجميع
setting-die = النرد
setting-dice-count = عدد أحجار النرد
setting-start = مربع البداية
setting-finish = رمية تتجاوز المربع الأخير
setting-finish-choice = { $choice ->
   *[exact] لا تحرّك القطعة
    [bounce] ترتدّ
    [any] تفوز
}
setting-roll-again = رمية إضافية
setting-roll-again-choice = { $choice ->
   *[never] أبدًا
    [highest] عند أعلى رقم
    [doubles] عند التماثل
}
setting-third-in-a-row = الرمية الثالثة المتتالية
setting-third-in-a-row-choice = { $choice ->
   *[play] تُلعب
    [stop] تنهي الدور
    [cancel] تلغي الدور
    [restart] تعيد إلى البداية
}
setting-enter-on = رميات الدخول
setting-chains = إذا انتهت قفزة عند أخرى
setting-chains-choice = { $choice ->
   *[follow] تابع معها
    [stop] قف هناك
}
setting-bump = الوقوف على قطعة أخرى
setting-bump-choice = { $choice ->
   *[never] لا يفعل شيئًا
    [start] يعيدها إلى البداية
}
setting-move = طريقة التحرك
setting-move-choice = { $choice ->
   *[count] عدّ
    [match] أشكال
}
setting-together = اللعب معًا
setting-rival-steps = الخطوات حتى تغيب الشمس
setting-rival-faces = الشموس على القرص
setting-paper = الورق
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Letter
    [a3] A3
    [legal] Legal
    [tabloid] Tabloid
}
setting-orientation = اتجاه الورقة
setting-orientation-choice = { $choice ->
   *[auto] الأنسب
    [portrait] طولي
    [landscape] عرضي
}
setting-poster = ملصق كبير
setting-square-mm = عرض المربع بالمليمتر
setting-token-mm = عرض القطعة بالمليمتر
setting-margin = الهامش بالمليمتر
setting-large-print = خط كبير
setting-kit = أضف العُدّة: القواعد والقرص الدوّار والنرد والقطع
setting-kit-each = قرص دوّار وقطع لكل طاولة
setting-answers = اطبع صفحة الإجابات أيضًا
setting-blank = اطبع المسار وحده ليرسم عليه الطفل
setting-no-source = لا تضع ملف اللوحة في ملف PDF

## The ways of playing, and who is playing

page-how-to-move = طريقة التحرك
page-who-wins = من يفوز
page-way-count = عدّ
page-way-match = أشكال
page-way-race = سباق
page-way-together = معًا
page-who-is-playing = من يلعب
page-player = اللاعب { $number }
page-seat-name = الاسم
page-seat-age = العمر
page-seat-head-start = يبدأ من
page-grown-up = كبير
page-add-player = أضف لاعبًا
page-remove-player = احذف اللاعب { $number }
page-goes-first = الدور الأول
page-go-first = أعطه الدور الأول
page-seat-wins = الفوز في { $percent }% من الألعاب
page-team-wins = يفوز الجميع في { $percent }% من الألعاب.
page-chances-simulated = هذه الفرص من المحاكاة، وليست دقيقة تمامًا.
page-seat-wins-question = ما نسبة فوز { $name } التي تريدها؟
page-seat-wins-choice = { $percent ->
    [0] حسب الحظ
   *[other] نحو { $percent }% من الألعاب، ببداية متقدمة
}
page-team-wins-question = كم مرة تريدون الوصول قبل أن تغيب الشمس؟
page-team-wins-choice = { $percent ->
    [100] دائمًا: بلا شمس
   *[other] نحو { $percent }% من الألعاب
}
page-finding-odds = جارٍ حساب الفرص…
page-built-in-sunset =
    .about = لا أحد يخسر وحده: طابقوا الأشكال وصِلوا معًا قبل غروب الشمس.
page-built-in-shapes =
    .about = بلا عدّ: أدِر القرص واقفز إلى الحجر التالي الذي يحمل الشكل نفسه.
page-built-in-head-start =
    .about = سباق مع الأخ الأكبر، تبدأ فيه الصغرى متقدّمة.

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count ->
    [one] لاعب واحد
    [two] لاعبَين اثنين
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
verdict-age-with = { $players } بعمر { $age }
verdict-minutes = { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { NUMBER($minutes) } دقائق
   *[other] { NUMBER($minutes) } دقيقة
}
verdict-heading = { $mood ->
   *[suits] مناسبة مع { $whom }:
    [brief] قصيرة جدًا مع { $whom }:
    [too-long] أطول من اللازم مع { $whom }:
    [too-close] على الحد تمامًا مع { $whom }:
    [no-aim] مع { $whom }:
}
verdict-typical = تستغرق اللعبة عادةً نحو { $typical }{ $play_on ->
   *[no] {""}
    [yes] {" "}حتى يصل الجميع
}
verdict-ends-within = { verdict-typical }، وتنتهي 9 من كل 10 ألعاب خلال { $long }.
verdict-runs-over = { verdict-typical }، وتستغرق لعبة من كل 10 نحو { $long } أو أكثر.
verdict-aim = الوقت المتاح يصل إلى { $aim }.
verdict-games-fit = يمكن خلال { $aim } إكمال نحو { $games ->
    [two] لعبتين
    [few] { NUMBER($games) } ألعاب
   *[other] { NUMBER($games) } لعبة
}.
verdict-few-turns = لا يحصل كل لاعب إلا على نحو { $turns ->
    [one] دور واحد
    [two] دورين
   *[other] { $turns } أدوار
}.
verdict-team-wins = تفوزون معًا في { $share } من الألعاب.
verdict-team-always-wins = تفوزون معًا في كل لعبة.
verdict-simulated = هذا من ألعاب لعبها الحاسوب، وعددها { NUMBER($games) }.

## Faults in where things are put

fault-off-board = { $part ->
   *[start] تبدأ هذه القفزة ({ $thing }) من المربع { $square }
    [end] تنتهي هذه الحركة ({ $thing }) في المربع { $square }
    [action] الأمر { $thing } في المربع { $square }
    [label] يوجد محتوى في المربع { $square }
}، لكن المربعات من 1 إلى { $last }.
advice-square-on-board = اختر مربعًا من 1 إلى { $last }
fault-on-finish = { $part ->
   *[start] تبدأ هذه القفزة ({ $thing }) من المربع { $square }
    [action] الأمر { $thing } في المربع { $square }
}، وهو المربع الأخير حيث يكون الفوز قد تحقق.
    .help = انقل ذلك إلى مربع قبله، مثل { $earlier }، أو احذفه.
fault-goes-nowhere = تبدأ هذه القفزة ({ $way }) وتنتهي في المربع { $square }.
    .help = أعطها نهاية أخرى، أو احذفها.
fault-wrong-way = { $kind ->
   *[ladder] ينبغي أن تصعد هذه القفزة ({ $way })
    [snake] ينبغي أن تنزل هذه القفزة ({ $way })
}، لكنها تذهب من { $from } إلى { $to }.
    .help = هل تقصد من { $to } إلى { $from }؟ وإلا فاذكرها تحت { $key }.
fault-before-start = الأمر { $action } في المربع { $square } ينتهي قبل البداية.
    .help = ارجع مربعات أقل، أو اجعله «ارجع إلى البداية».
fault-there-already = الأمر { $action } موجود في المربع { $square } أصلًا.
    .help = أعطه مربعًا آخر يذهب إليه، أو احذفه.
fault-listed-twice = هذا مذكور مرتين: { $one }.
    .help = احذف إحداهما.
fault-same-start = تبدأ من المربع { $square } قفزتان: { $one } و{ $other }.
    .help = لا يمكن للقطعة أن تأخذهما معًا. ابدأ إحداهما من مربع آخر، أو احذفها.
fault-same-square = في المربع { $square } شيئان: { $thing } و{ $other_thing }.
    .help = يفعل المربع شيئًا واحدًا. انقل أحدهما إلى مربع آخر، أو احذفه.
fault-chain = { $part ->
   *[start] نهاية { $one } هي بداية { $other }.
    [action] نهاية { $one } عند { $other }.
}
    .help = هل تتابع القطعة إلى { $end }، أم تبقى في المربع { $square }؟
fault-circle = المربعات { $squares } تدور بالقطعة في حلقة لا تنتهي.
advice-move-an-end = انقل أحد أطرافها
fault-never-landed-on = لا يمكن لأي قطعة أن تتوقف على هذا: { $special }.
    .help = انقله إلى مربع يبلغه النرد، أو احذفه.
fault-label-not-played = مكتوب في المربع { $square } { $text }، لكن المربع لا يفعل ذلك.
    .help = لا تدخل الكلمات في الحساب. ليُلعب ذلك أعطِ المربع { $square } الأمر { $action }.

## Rules that cannot work

fault-doubles-with-one-die = لا يمكن أن يتماثل عددان بنرد واحد.
fault-always-again = كل رمية لهذا النرد تمنح رمية أخرى، فلن ينتهي أي دور.
fault-idle-third = قاعدة الرمية الثالثة المتتالية بلا أثر، إذ لا توجد رميات إضافية.
fault-idle-entry = لا حاجة إلى رمية للدخول، فالقطع تبدأ على اللوحة.
fault-no-entry = لن تدخل أي قطعة اللوحة، فالحصول على { $rolls } لا يحرّك قطعة أبدًا.
fault-bounces-off = رمية قدرها { $highest } قد ترتدّ إلى خارج لوحة عدد مربعاتها { $last }.
fault-highest-roll = قد يبلغ مجموع هذه الأحجار { $highest }، والحد { $limit }.
    .help = استعمل أحجار نرد أقل، أو نردًا أصغر.
fault-many-roll-agains = حين يمكن إلغاء الدور، لا يزيد عدد مربعات «ارمِ مرة أخرى» في لوحة بهذا الحجم على { $most }.
advice-remove-some = احذف بعضها

fault-matching-needs = مطابقة الأشكال لا تعمل مع هذه القيمة للإعداد { $key }.
fault-together-needs = اللعب معًا لا يعمل مع هذه القيمة للإعداد { $key }.
fault-together-misses = لا يمكن أن يفوت أحدًا دور في المربع { $square }، فالجميع يحرّكون القطعة نفسها.
    .help = أعطِ ذلك المربع أمرًا آخر، أو احذف الأمر.
fault-rival-in-a-race = لا تلعب الشمس إلا أمام فريق، وهذه اللعبة سباق.
fault-together-head-start = لا يمكن لأحد أن يبدأ متقدمًا، فالجميع يحرّكون القطعة نفسها.
    .help = احذف البداية المتقدمة، أو تسابقوا.
fault-head-start-too-far = لا يمكن أن تكون البداية المتقدمة في المربع { $square }، فالفوز في المربع { $last }.
    .help = اختر مربعًا قبله.
fault-head-start-on-special = لا يمكن أن تكون البداية المتقدمة في المربع { $square }، بسبب { $special }.
    .help = اختر مربعًا عاديًا.
fault-head-start-traps = القطعة التي تبدأ من المربع { $square } قد تعلق إلى الأبد.
    .help = اختر مربعًا آخر للبداية المتقدمة.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = قد تعلق قطعة إلى الأبد في { $squares }. { $is_at_once ->
   *[no] يمكنها الوصول إلى هناك عن طريق { $route }.
    [yes] يمكنها الوصول إلى هناك في حركتها الأولى.
} { $why }
fault-unwinnable = لن يبلغ أحد المربع { $last } أبدًا. { $why }
fault-stuck-die = هذا النرد لا يحرّك قطعة أبدًا.
fault-stuck-blocked = لا يتجاوز أي دور { $farthest }، فالقطعة تُعاد من { $squares }.
fault-stuck-outside = لا تدخل القطعة إلا عند الحصول على { $rolls }، وذلك يتجاوز بها المربع الأخير.
fault-stuck-short = من { $farthest } يلزم { $needed } تمامًا للوصول، والنرد لا يعطي ذلك.
fault-stuck = لا ينتهي أي دور بعد { $farthest }.
advice-move-or-remove = انقل أو احذف { $specials }
advice-way-down-from = أعطِ المربع { $square } قفزة خاصة به ({ $way })
advice-roll-a-one = استعمل نردًا فيه العدد 1، واترك فراغات بين القفزات
fault-endless-turn = الدور الذي يبلغ { $squares } لا ينتهي أبدًا: كل رمية تؤدي إلى أخرى.
    .help = انقل مربع «ارمِ مرة أخرى»، أو ما يعيد إليه.
fault-endless = لا تكاد الألعاب على هذه اللوحة تنتهي: متوسط الأدوار التي يحتاجها لاعب واحد { NUMBER($turns) }.
    .help = الحد { NUMBER($limit) }. احذف بعض طرق النزول أو قصّرها، وخاصة حيث يتجاور عدد منها.
fault-drawn-out = بين حين وآخر ستستمر لعبة على هذه اللوحة ملايين الأدوار.
    .help = في مكان ما تكاد القطعة تعلق. اترك فراغات حيث تتجاور عدة ثعابين.
fault-endless-bumping = مع لاعبين عددهم { $players } يُرجع بعضهم قطع بعض، { $why ->
   *[proved] قد تستمر اللعبة إلى الأبد، لأن القطع تظل تعيد بعضها.
    [seen] ظلت لعبة محاكاة مستمرة بعد 4 ملايين رمية.
    [slow] لا تكاد الألعاب تنتهي: يحتاج اللاعب إلى أكثر من 5000 دور في المتوسط.
}
    .help = القطعة وحدها تصل إلى النهاية.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = أُلغي البحث.
    .help = ابدأه من جديد.
fault-no-time = مع { $whom } لم توجد لوحة تنتهي خلال { $aim }. وعلى أسرعها تستغرق لعبة من كل 10 نحو { $long } أو أكثر.
advice-fewer-players-or-squares = العب بلاعبين أقل، أو على مربعات أقل
fault-no-place = لا تتسع هذه اللوحة لقفزة ({ $way }) طولها من { $least } إلى { $most }{ $has_one_row ->
   *[no] .
    [yes] ، إذ لا يمكن لأي قفزة أن تغيّر صفها.
}
fault-no-room = لم توجد طريقة لوضع { $ladders } و{ $snakes } على مربعات عددها { $squares }{ $is_free ->
   *[no] {" "}بحيث تتوزع جيدًا ولا تتقاطع وتُستعمل كلها.
    [yes] .
}
advice-room-for-fewer = يتسع المكان لعدد أقل.
advice-no-room-for-fewer = ولم تكفِ قفزات أقل. اسمح بمربعات أو دقائق أكثر، أو ثبّت عددًا أقل.
fault-nothing-to-keep = لا تبدأ أي قفزة من المربع { $square }، فلا يمكن تثبيتها.
    .help = { $count ->
        [0] ليس في هذه اللوحة قفزات بعد، فلا تثبّت شيئًا.
       *[other] سمِّ القفزة ببدايتها: { $starts }.
    }
fault-keeps-too-many = طلبت إبقاء { $kept }، لكن العدد المحدّد { $count }.
    .help = يشمل العدد القفزات المثبّتة.
advice-keep-fewer = ثبّت عددًا أقل
fault-few-boards = عدد اللوحات المختلفة التي وُجدت لهذه المجموعة { $count } فقط.
fault-no-room-for-actions = لا يتسع المكان لمربعات أوامر عددها { $count }.
advice-more-squares = اسمح بمربعات أكثر

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = هذه أفضل لوحة وُجدت لما طلبته، لكن { $aims }.
    .help = يمكن اللعب بها مع ذلك. تكون الألعاب أمتع مع وقت أطول لكل لاعب، ونرد صغير، وحرية في اختيار الحجم والقفزات.
fault-dull-many-slides = اللاعب ينزلق أكثر مما يصعد ({ NUMBER($slides) } مقابل { NUMBER($climbs) })
fault-dull-few-slides = طرق النزول لا تكاد تؤثر (مرات النزول { NUMBER($slides) } مقابل { NUMBER($climbs) } للصعود)
fault-dull-no-climb = اللاعب لا يصادف أي { $way } في { $share } من الألعاب
fault-dull-short-ladder = ليس كل { $way } أنفع من رمية قدرها { $highest }
fault-dull-safe-lead = من يتقدّم في منتصف اللعبة لا يخسر إلا في { $share } من المرات
fault-few-rounds = تنتهي اللعبة عادةً في { $rounds ->
    [one] جولة واحدة
    [two] جولتين
   *[other] { $rounds } جولات
}، فلا يحصل أحد على أدوار كثيرة.
advice-hard-to-lengthen = تحتاج إطالتها إلى دقائق أكثر، ومعها مربعات أكثر أو نرد أصغر.
advice-longer-game = هل تفضّل لعبة واحدة أطول؟
advice-one-rule = بقاعدة واحدة تنتهي 9 من كل 10 ألعاب خلال { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = عدد القطع { $count }، والحد { $limit }.
    .help = ثلاث قطع أو أربع تصنع لعبة جيدة.
fault-token-off-board = لا يوجد مربع { $square } لتقف عليه قطعة.
    .help = استعمل من 0، لقطعة لم تبدأ، إلى { $last }، لقطعة وصلت.
fault-token-cannot-rest = لا يمكن أن تبقى قطعة في المربع { $square }، بسبب { $special }.
    .help = ضعها على { $rest }.
fault-no-token-there = لا يمكن لأي قطعة أن تتحرك من { $from }. اختر { $squares }.
fault-step-past-finish = هذا يتجاوز { $last }. أقصى عدد من الخطوات لهذه القطعة { $most }.
fault-step-too-long = تتحرك القطعة من 1 إلى { $most } خطوات.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = اللاعب الذي يتسابق وحده يفوز في كل لعبة.
    .help = أضف لاعبًا آخر.
fault-wins-missed = { $why ->
   *[steps] يفوز الفريق في { $found } من الألعاب، لا { $wanted }: كل خطوة للشمس تغيّر الفرصة كثيرًا.
    [most-steps] يفوز الفريق في { $found } من الألعاب، لا { $wanted }: للشمس أكبر عدد ممكن من الخطوات.
    [one-step] يفوز الفريق في { $found } من الألعاب، لا { $wanted }: لا تحتاج الشمس إلا إلى خطوة واحدة.
    [given] فرصة الفوز { $found }، لا { $wanted }.
    [head-start] يفوز اللاعب الأول في { $found } من الألعاب، لا { $wanted }: لا توجد بداية متقدمة أقرب من ذلك في الوقت المتاح.
}
    .help = { $why ->
       *[steps] لعبة أطول، أو وجوه أكثر للشمس، تتيح اختيارًا أدق.
        [most-steps] أعطِ الشمس وجوهًا أقل، أو العب على لوحة أقصر.
        [one-step] أعطِ الشمس وجوهًا أكثر، أو العب على لوحة أطول.
        [given] لا تحدّد خطوات الشمس أو البداية المتقدمة، ليمكن اختيارها.
        [head-start] اللوحة الأطول تتيح اختيارًا أدق. ولتقليل الفوز دع لاعبًا آخر يبدأ.
    }
fault-nothing-to-practise = لا شيء للتدرّب عليه، فليس في اللوحة كلمات ولا صور ولا مسائل.
    .help = أعطِ قائمة، أو مسائل.
fault-little-practice = خلال { $aim } ينجز كل لاعب من المهام نحو { $most }، لا { $wanted }.
    .help = مع لاعبين أقل، أو مهام أسرع، ينجز كل لاعب أكثر.
setting-wins = نسبة الفوز
setting-practice = مهام كل لاعب
fault-stranded-labels = { $count ->
    [one] لن يصادف أحد محتوى المربع { $squares }، إذ لا تبقى فيه قطعة أبدًا.
   *[other] لن يصادف أحد محتوى المربعات { $squares }، إذ لا تبقى فيها قطعة أبدًا.
}
    .help = لا تبقى القطعة في بداية قفزة. ضع كل كلمة في مربع عادي يبلغه النرد.

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] الصورة { $name }
    [no] الصورة التي اخترتها
}
fault-picture-over-limit = { fault-the-picture } تتجاوز الحد، وهو 30 ميغابايت.
    .help = استعمل صورة أصغر.
fault-picture-damaged = { fault-the-picture } تالفة أو ناقصة.
    .help = افتحها في محرّر صور، واحفظها بصيغة PNG أو JPEG ببضعة آلاف من البكسلات على الأكثر.
fault-picture-too-big = { fault-the-picture } فيها بكسلات كثيرة جدًا.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } ليست ملف PNG أو JPEG أو WebP أو GIF أو SVG.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] الملف { $name }
    [no] ذلك الملف
}
fault-font-over-limit = { fault-the-file } يتجاوز الحد، وهو 30 ميغابايت.
    .help = استعمل خطًا أصغر.
fault-font-only-colour = { fault-the-file } ليس فيه إلا صور ملوّنة.
    .help = استغنِ عنه. في Rungs رموز تعبيرية خاصة به، بالخطوط وبالألوان.
fault-font-damaged = { fault-the-file } ليس خطًا ذا حدود مرسومة، أو هو تالف.
    .help = أعطِ ملف TrueType أو OpenType، امتداده ttf أو otf أو ttc.
fault-font-restricted = رخصة الخط { $name } تمنع تضمينه، فتظهر حروفه في ملف PDF رسومًا لا يمكن نسخها أو البحث فيها.
fault-font-in-colour = في الخط { $name } صور ملوّنة لا يمكن طباعتها.
    .help = حيث لا يوجد فيه رسم بسيط يُستعمل الخط التالي.
fault-font-unembeddable = لا يمكن تضمين الخط { $name } في ملف PDF.
    .help = اختر خطًا آخر، أو ارسم ملف SVG أو PNG.
fault-catalogue-garbled = ملف اللغة { $name } ليس نصًا بترميز UTF-8.
    .help = احفظه من جديد، واختر الترميز UTF-8.

## Printing, saving and searching

fault-no-such-option = لا يوجد خيار { $option }.
    .help = { $count ->
        [1] اختر 1.
        [2] اختر 1 أو 2.
       *[other] اختر من 1 إلى { $count }.
    }
fault-of-board = اللوحة { $number }: { $fault }
fault-in-board = في اللوحة { $number } خطأ.
    .help = اذهب إلى اللوحة { $number } لتراه وتصلحه.
fault-file-kind = لا يستطيع الاستوديو حفظ هذا النوع من الملفات.
    .help = اختر { $choices }.
fault-lengths-reversed = { $kind ->
   *[ladder] لا يمكن أن يصعد السلم { $least } على الأقل و{ $most } على الأكثر.
    [snake] لا يمكن أن ينزل الثعبان { $least } على الأقل و{ $most } على الأكثر.
}
    .help = ضع العدد الأصغر أولًا.
advice-nothing-shortens = لا تكفي الملصقات ولا قاعدة نهاية أخرى ولا نهاية أقرب. اسمح بدقائق أكثر، أو العب بلاعبين أقل.
advice-design-for-tasks = المهام تبطئ اللعبة. أعطِ الكلمات نفسها للأمر `rungs design`، لتحصل على لوحة تحسب حسابها.

## The fields of a wish for a new board, as faults name them

setting-count = لوحات مختلفة
setting-ladders = السلالم
setting-snakes = الثعابين
setting-actions = مربعات الأوامر
setting-least-climb = أقل ما يصعده السلم
setting-most-climb = أكثر ما يصعده السلم
setting-least-drop = أقل ما ينزله الثعبان
setting-most-drop = أكثر ما ينزله الثعبان
setting-sums = نوع المسائل
setting-up-to = حتى

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = السلم والثعبان
    .about = لوحة تقليدية من مئة مربع.
page-built-in-chutes =
    .title = السلم والزحليقة
    .about = لوحة لعبة Chutes and Ladders من Milton Bradley.
page-built-in-age-2 =
    .about = أحجار ضخمة في أعماق البحر ورميات من 1 أو 2، لعمر سنتين.
page-built-in-age-3 =
    .about = درب من الأحجار في الغابة، لعمر 3 سنوات.
page-built-in-age-4 =
    .title = في الملعب
    .about = زحليقات ونرد عادي، لعمر 4 سنوات.
page-built-in-age-5 =
    .about = صواريخ ومذنّبات، مع مربعَي أوامر، لعمر 5 سنوات.
page-built-in-age-6 =
    .title = السباق إلى 100
    .about = مئة مربع ونهاية بالعدد المطلوب تمامًا، ومع ذلك تنتهي في وقتها، لعمر 6 سنوات.
page-built-in-counting =
    .title = عُدّ إلى عشرة
    .about = سباق مستقيم من 1 إلى 10، لتعلّم الأعداد.
page-built-in-number-race =
    .title = سباق الأعداد
    .about = سباق مستقيم من 1 إلى 10، لأول إحساس بالعدد.
page-built-in-animals =
    .title = درب الحيوانات
    .about = لوحة مصوّرة: سمِّ الحيوان الذي تتوقف عليه.
page-built-in-phonics =
    .title = اقرأ واصعد
    .about = كلمات إنجليزية فيها sh وch وth، تُقرأ بصوت عالٍ عند التوقف.
page-built-in-adders =
    .title = الأفاعي والسلالم
    .about = لعبة المهارة، على لوحة لا تعادل فيها.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: تنخفض دقائق الألعاب الطويلة من { NUMBER($before) } إلى { NUMBER($after) }.
advice-change-nothing = لا تغيّر شيئًا
advice-cover = غطِّ { $covered }
advice-cover-and = { $stickers }، و{ $rule }
advice-jumps-on = { $count ->
    [one] المربع { $squares } ({ $way })
   *[other] المربعات { $squares } ({ $way })
}
advice-action-on = { $action }
advice-race-to = تسابقوا إلى المربع { $square }{ $is_covered ->
    [yes] {" "}(غطِّ ما عليه)
   *[no] {""}
}، ويفوز أول من يبلغه أو يتجاوزه{ $is_passed ->
    [yes] ، ولو عن طريق { $way }
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = ليس في ملف PDF هذا لوحة.
    .help = لا يُفتح إلا ملف PDF صنعه Rungs وفيه ملف اللوحة. و«الطباعة إلى PDF» تحذفه أيضًا، فاستعمل الملف كما حُفظ أول مرة.
fault-pdf-damaged = تتعذّر قراءة ملف PDF هذا: فهو تالف أو ناقص أو مقفل.
    .help = جرّب نسخة أخرى، أو أعطِ ملف اللوحة نفسها، وامتداده yaml.
fault-pdf-too-large = يتجاوز ملف PDF هذا الحد، وهو { $megabytes } ميغابايت.
    .help = أعطِ ملف اللوحة نفسها، وامتداده yaml.
fault-first-of-set = عدد اللوحات في ملف PDF هذا { $count }، ولا تُستعمل هنا إلا الأولى.
    .help = الطباعة والفحص والمقارنة تأخذها كلها.

## Pictures for words

fault-no-pictures = { $count ->
    [one] لم توجد صورة للكلمة
   *[other] لم توجد صور لكلمات عددها { $count }
}: { $words }.
    .help = { $where ->
       *[file] لا تأخذ الكلمة رمزًا تعبيريًا إلا إذا كانت اسمه. لاختيار رمز اكتبه قبل الكلمة.
        [page] لا تأخذ الكلمة رمزًا تعبيريًا إلا إذا كانت اسمه. يمكنك البحث عن رمز آخر في الجدول.
    }
fault-more-words = { $count } غيرها

## The library

## Faults of a board's page

fault-small-squares = عرض المربعات { $side } مم فقط، وهذا قليل على الأيدي الصغيرة.
advice-squarer-poster = اختر الأعمدة بحيث تقترب اللوحة من الشكل المربع، واطبعها ملصقًا كبيرًا
fault-question-cards = لا يتسع المكان لقراءة المحتوى في مربعات عددها { $count }، فتحيل علامة الاستفهام فيها إلى ورقة بطاقات.
    .help = للاستغناء عن البطاقات استعمل نصوصًا أقصر أو مربعات أقل أو ورقًا أكبر.
fault-small-labels = الخط أصغر من 9 نقاط في مربعات عددها { $count }: يُطبع { $label } في المربع { $square } بحجم { $points }.
advice-shorter-labels = استعمل نصوصًا أقصر أو مربعات أقل
fault-label-picture-not-supplied = الصورة { $name } للمربع { $square } غير موجودة.
    .help = أضف الصورة، أو أفرغ المربع.
fault-missing-glyph = لا يوجد في أي خط الحرف { $letter } ({ $codes }) الوارد في { $part ->
    [label] محتوى المربع { $square }
    [name] العنوان
    [instructions] التعليمات
    [note] الملاحظة
    [seats] اسم أحد اللاعبين
    [language] ملف اللغة
   *[board] اللوحة
}.
advice-another-character = استعمل حرفًا آخر
fault-catalogue-not-supplied = ملف اللغة { $name } غير موجود.
    .help = أضف ذلك الملف، أو اختر لغة أخرى.
fault-no-room-for-rules = قواعد ملف اللغة أطول من أن يتسع لها ما تحت اللوحة.
    .help = اختصر رسائل `rule-` فيه، أو استعمل ورقًا أكبر.
fault-no-room-for-instructions = أسطر التعليمات أكثر من أن يتسع لها ما تحت اللوحة.
    .help = ادمج بعض الأسطر أو احذفها، أو استعمل ورقًا أكبر.
fault-no-room-for-name = لا يتسع أعلى الصفحة للعنوان.
    .help = اختصره، أو ضع فيه مسافات.
fault-tangled-jumps = { $count ->
    [one] تمرّ القفزة { $jumps } فوق حجر ليس لها، فيصعب رؤية نهايتها.
   *[other] تمرّ قفزات عددها { $count } فوق أحجار ليست لها، فيصعب رؤية نهاياتها: انظر { $jumps }.
}
fault-squares-out-of-reach = حتى أكبر ملصق لا يعطي إلا مربعات عرضها { $side } مم، لا { NUMBER($wanted) }.
    .help = استعمل ورقًا أكبر أو مربعات أقل.
fault-large-print-out-of-reach = حتى على أكبر ملصق تبقى بعض الكلمات أصغر من 18 نقطة.
    .help = استعمل ورقًا أكبر أو مربعات أقل أو نصوصًا أقصر.

## On paper

## The kit and the stickers

fault-replaced-rules = تحلّ التعليمات محلّ القواعد المطبوعة، فلا تشرح الصفحة { $count ->
    [one] الإعداد
    [two] الإعدادين
   *[other] الإعدادات
} { $rules }.
    .help = اذكر ذلك في التعليمات. أو احذفها واكتب ملاحظة، فهي تُطبع مع القواعد.
fault-token-picture-not-supplied = الصورة { $name } لقطعة أحد اللاعبين غير موجودة.
    .help = أضف الصورة، أو احذفها من ذلك اللاعب.
fault-sticker-too-wide = لا يتسع هذا الورق لملصق عرضه { NUMBER($side) } مم.
    .help = تحقّق من عرض المربع، أو استعمل ورقًا أكبر أو هامشًا أصغر.

## The panel for photos

page-portraits = الصور والهدف
page-faces-hint = توضع صورة اللاعب على قطعته، وتُطبع القطعة مع اللوحة.
page-faces-move-hint = اسحب الصورة لتحريكها، وحرّك المؤشر لتكبيرها. تُطبع القطع مع اللوحة.
page-move-photo = صورة { $name }. تحرّكها مفاتيح الأسهم.
page-zoom-photo = كبّر صورة { $name }
page-goal-name = إلى أين يؤدي الطريق؟
page-goal-example = بيت جدتي
page-choose-goal-photo = صورة الهدف…
page-no-goal-photo = بلا صورة
page-goal-photo = الهدف

## How a teacher's list was read

advice-list-read = { $what }.
advice-list-then = { $first }؛ { $then }
advice-list-under = { $what }، تحت { $headings }
advice-list-words = { $count ->
    [one] كلمة واحدة
    [two] كلمتان
    [few] { NUMBER($count) } كلمات
   *[other] { NUMBER($count) } كلمة
}
advice-list-questions = { $count ->
    [one] سؤال واحد
    [two] سؤالان
    [few] { NUMBER($count) } أسئلة
    [many] { NUMBER($count) } سؤالًا
   *[other] { NUMBER($count) } سؤال
}
advice-list-answers = { $count ->
    [one] إجابة واحدة
    [two] إجابتان
    [few] { NUMBER($count) } إجابات
   *[other] { NUMBER($count) } إجابة
}
advice-list-pictures = { $count ->
    [one] صورة واحدة
    [two] صورتان
    [few] { NUMBER($count) } صور
   *[other] { NUMBER($count) } صورة
}
advice-list-groups = { $count ->
    [one] المجموعة هي { $names }
    [two] المجموعتان هما { $names }
   *[other] المجموعات هي { $names }
}
advice-list-repeats = حُذف المكرّر، وعدده { NUMBER($count) }
advice-list-unused-columns = { $count ->
    [one] العمود { $numbers } غير مستعمل
   *[other] الأعمدة { $numbers } غير مستعملة
}
advice-list-unused-rows = { $count ->
    [one] الصف { $numbers } غير مستعمل
   *[other] الصفوف { $numbers } غير مستعملة
}

## Lists that could be read in two ways

fault-list-each = يمكن قراءة هذه القائمة بطريقتين. { $taken ->
   *[line] اعتُبر كل سطر كامل محتوى مربع واحد.
    [row] اعتُبر كل صف كلمة وبجانبها إجابتها.
    [cell] اعتُبرت كل خلية محتوى مربع مستقل.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] لإبقاء كل سطر كاملًا أضف `--label-each line`.
            [row] لكلمة وإجابتها في كل صف أضف `--label-each row`.
            [cell] لجعل كل خلية في مربع أضف `--label-each cell`.
            [word] لجعل كل كلمة في مربع أضف `--label-each word`.
        }
        [page] إن لم يكن الجدول كما أردت فاختر «{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }».
    }
fault-list-headings = اعتُبر الصف الذي فيه { $row } عنوانًا، فهو ليس على اللوحة.
    .help = { $where ->
       *[file] إن كان مكانه على اللوحة فأضف `--headings no`.
        [page] إن كان مكانه على اللوحة فأوقف «{ setting-headings }».
    }
fault-list-no-headings = الصف الذي فيه { $row } على اللوحة، لكنه قد يكون عناوين.
    .help = { $where ->
       *[file] لاستبعاده أضف `--headings yes`.
        [page] لاستبعاده فعّل «{ setting-headings }».
    }
fault-list-numbering = اعتُبر العدد الذي يبدأ به كل سطر ترقيمًا، فاستُبعد.
    .help = { $where ->
       *[file] لإبقاء كل سطر كاملًا أضف `--label-each line`.
        [page] لإبقائه اختر «{ page-list-each-line }».
    }
fault-list-numbers = اعتُبر العمود { $column } ترقيمًا، فاستُبعد.
    .help = { $where ->
       *[file] لوضع هذه الأعداد في المربعات أضف `--word-column { $column }`.
        [page] لوضع هذه الأعداد في المربعات اختر «{ page-list-role-word }» فوق ذلك العمود.
    }
fault-list-captions = اعتُبر العمود { $words } هو الإجابات، فلا تعرض المربعات إلا الصور.
    .help = { $where ->
       *[file] لطباعته تحت الصور أضف `--picture-column { $pictures }`.
        [page] لطباعته تحت الصور اختر «{ page-list-role-picture }» فوق العمود { $pictures }.
    }
fault-list-wrong-sum = الناتج في { $sum } خاطئ، وسيظهر في صفحة الإجابات.
    .help = { $where ->
       *[file] صحّحه. ولمسائل الصواب والخطأ أضف `--label-each line`.
        [page] صحّحه. ولمسائل الصواب والخطأ اختر «{ page-list-each-line }».
    }
fault-list-no-group = الصفوف التي بلا مجموعة، مثل { $row }، أُعطيت لكل المجموعات.
    .help = إن كان الصف لمجموعة واحدة فاكتب اسمها بجانبه.

## Other faults of a list

fault-list-empty = القائمة فارغة.
    .help = { $where ->
       *[file] اكتب كلمة أو رمزًا تعبيريًا في كل سطر.
        [page] اكتب بعض الكلمات، أو أضف صورًا، أو اختر مسائل.
    }
fault-list-not-text = هذا الملف ليس نصًا عاديًا ولا جدول بيانات يمكن قراءته.
    .help = احفظ القائمة نصًا أو بصيغة CSV أو xlsx أو ods، بلا كلمة مرور، أو انسخها وألصقها نصًا.
fault-list-too-large = تتجاوز هذه القائمة الحد، وهو 1 ميغابايت من النص.
    .help = تأكد أنه الملف الصحيح، أو أبقِ الجزء الذي تحتاجه فقط.
fault-list-other-sheets = قُرئت الورقة { $sheet } وحدها، دون { $other }.
    .help = لاستعمال ورقة أخرى انقلها إلى المقدمة.
fault-list-long-label = النص { $text } أطول مما يجوز لمحتوى مربع أو لإجابة، وحدّ الحروف { $most }.
    .help = اختصره، أو استبعد عموده.
fault-list-no-word = { $count ->
    [one] ليس في الصف { $row } كلمة، فاستُبعد.
   *[other] استُبعدت صفوف ليس فيها كلمة، وعددها { NUMBER($count) }. أولها { $row }.
}
    .help = اكتب الكلمة، أو خذ الكلمات من عمود آخر.
fault-list-unsolved = { $count ->
    [one] تعذّر حل المسألة { $sums }، فليس لها إجابة.
   *[other] تعذّر حل مسائل عددها { NUMBER($count) }، فليس لها إجابات، ومنها { $sums }.
}
    .help = اكتب كل إجابة في عمود ثانٍ.
fault-list-no-column = ليس في القائمة عمود { $column }.
    .help = { $has_headings ->
        [yes] أعطِ عددًا من 1 إلى { $width }، أو عنوانًا. العناوين هي { $known }.
       *[no] أعطِ عددًا من 1 إلى { $width }.
    }
fault-list-column-twice = اختير العمود { $column } لشيئين.
    .help = اختر عمودًا آخر لأحدهما.
fault-list-many-groups = عدد المجموعات في القائمة { NUMBER($count) }، والحد { $most }.
    .help = تحقّق من العمود الذي فيه المجموعات.
fault-list-no-pictures = ليس في هذا المجلد صور يمكن طباعتها.
    .help = احفظ الصور بصيغة PNG أو JPEG أو WebP أو GIF أو SVG.
fault-list-other-files = { $count ->
    [one] الملف { $name } ليس صورة يمكن طباعتها، فاستُبعد.
   *[other] استُبعدت ملفات ليست صورًا يمكن طباعتها، وعددها { NUMBER($count) }. منها { $name }.
}
    .help = احفظ الصور بصيغة PNG أو JPEG أو WebP أو GIF أو SVG.
fault-list-picture-missing = تذكر القائمة الصورة { $name }، وهي لم تُضف.
    .help = أضفها مع القائمة، أو احذفها منها.
fault-picture-linked = { fault-the-picture } تعرض ملفًا آخر، وهو لا يُفتح أبدًا.
    .help = افتحها في برنامج رسم، واحفظها بصيغة PNG.
fault-picture-lettering = { fault-the-picture } فيها كتابة لا يملك Rungs خطًّا لها.
    .help = احفظها بصيغة PNG، أو حوّل كتابتها إلى مسارات.

## Dealing a list over boards

fault-list-no-free-square = ليس في هذه اللوحة مربع شاغر لكلمة أو صورة.
    .help = توضع الكلمات في المربعات التي ليس فيها قفزة ولا أمر. استعمل لوحة فيها بعض منها.
fault-list-several-boards = عدد عناصر القائمة { NUMBER($items) }، وهو أكثر مما تتسع له لوحة، فوُزّعت على لوحات عددها { $boards }.
    .help = لتقليل اللوحات، اختصر القائمة.
fault-list-left-over = عدد عناصر القائمة { NUMBER($items) }، ولم يبقَ مكان لآخر { NUMBER($left) } منها.
    .help = قسّم القائمة، واصنع مجموعة لوحات من كل جزء.
fault-list-group-replaced = ليس في القائمة الجديدة شيء للمجموعة { $old }، فانتقلت لوحاتها إلى المجموعة الجديدة { $new }.
    .help = للاحتفاظ بالمجموعتين، أضف إلى القائمة صفوفًا للمجموعة { $old }.
fault-list-group-unchanged = ليس في القائمة الجديدة شيء للمجموعة { $group }، فتبقى لوحاتها بكلماتها القديمة.
    .help = أضف إلى القائمة صفوفًا لتلك المجموعة.
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = لا توجد في هذه اللوحة كلمة فيها { $letters }، فلا يبرز أي حرف.
    .help = اختر حروفًا متجاورة في الكلمات.
fault-list-no-labels = ليس في مربعات اللوحة كلمات، فلا توجد صفحة إجابات.
    .help = وزّع مسائل، أو قائمة في عمودها الثاني إجابات.
fault-list-no-answers = ليس لأي مربع إجابة، فصفحة الإجابات تسرد المربعات فقط.
    .help = وزّع مسائل، أو قائمة في عمودها الثاني إجابات.

## The table of a list, in the studio

page-list-each-line = سطر كامل
page-list-each-row = صف من جدول
page-list-each-cell = خلية
page-list-each-word = كلمة مفردة
page-list-role-word = الكلمة
page-list-role-answer = الإجابة
page-list-role-picture = الصورة
page-list-role-group = المجموعة
page-list-role-none = غير مستعمل
page-list-column = ما في العمود { $column }
page-list-cell = الصف { $row }، العمود { $column }
page-list-picture = اختر صورة الصف { $row }
page-list-remove-row = احذف الصف { $row }
page-list-new-row = أضف…
page-list-add-column = أضف عمودًا
page-list-more-rows = في النص أعلاه صفوف أخرى، عددها { $count }.
page-list-guess = خمّن الأعمدة من جديد
page-list-back = أعد القائمة القديمة
page-find-pictures = ابحث عن صورة لكل كلمة
page-finding = اختر صورة
page-finding-name = ابحث بالاسم
page-finding-none = بلا صورة
page-finding-nothing = لا توجد صورة بهذا الاسم. جرّب كلمة أقصر، أو كلمة أخرى.
page-sums-divide = القسمة
page-sums-bonds = مكوّنات العدد
page-sums-doubles = ضعف العدد
page-tables = جداول الضرب
page-tables-all = كلها، أو بعضها مثل 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = مربع واحد لكل
setting-headings = { page-list-headings }
page-list-headings = الصف الأول عناوين

## Labels that look like moves

fault-list-labels-not-played = في مربعات عددها { $count } كلمات مثل { $text } تبدو حركات، لكن المربعات لا تنفّذها.
    .help = لا تدخل الكلمات في الحساب. إن كانت للقراءة فقط فلا حاجة إلى أي تغيير.
page-practice-wanted = المهام التي ينجزها كل طفل في اللعبة

## A world of one's own

fault-world-key = ليس للعالم إعداد اسمه { $key }.
    .help = إعداداته هي { $keys }.
fault-world-choice = لا يمكن أن تكون قيمة `{ $key }` في العالم هي { $typed }.
    .help = اختر { $choices }.
fault-world-shape = يجب أن يكون `{ $key }` مجموعة أسماء، لكل منها قيمته.
    .help = اكتب كلًا منها في سطر خاص به، بصيغة `name: value`.
fault-world-colour = قيمة `{ $part }` في لوحة الألوان ليست لونًا.
    .help = اكتبه كما في صفحات الويب، بين علامتي اقتباس، مثل `"#a5d8f5"`.
fault-world-words = يجب أن يكون `{ $key }` في العالم نصًا لا تزيد حروفه على { $most }.
    .help = اكتبه مرة واحدة، أو مرة لكل لغة، مثل `ar: عالمي`.
fault-world-pictures = يجب أن تكون صور العالم قائمة لا تزيد ملفاتها على { $most }.
    .help = استبعد بعضها.
fault-world-syntax = تتعذّر قراءة ملف العالم بدءًا من السطر { $line }.
    .help = اكتب كل إعداد مرة واحدة بصيغة `name: value`. وضع النص الذي فيه نقطتان بين علامتي اقتباس.
fault-world-file-too-large = يتجاوز ملف العالم الحد، وهو { $kilobytes } كيلوبايت.
    .help = أبقِ فيه إعداداته فقط. أما صوره فتوضع بجانبه.
fault-world-is-empty = ليس في { $name } صور يُصنع منها عالم.
    .help = ضع فيه رسومًا أو صورًا، بصيغة PNG أو JPEG أو WebP أو SVG.
fault-world-blank = الصورة { $name } فارغة.
    .help = استبعدها. وإن كانت مرسومة بالأبيض فاجعل خطها أو خلفيتها أغمق.
fault-world-unknown = لا يوجد عالم اسمه { $name }.
    .help = { $where ->
       *[file] اختر { $choices }، أو أعطِ مسار مجلد صور. وفي ملف اللوحة يبدأ المسار من مجلد ذلك الملف.
        [page] اختر عالمًا آخر، أو أفلت صور ذلك المجلد على العوالم.
    }
fault-world-drawing = رسم العالم { $name } تالف، أو فيه أكثر من أشكال بسيطة.
    .help = اصنع العالم من جديد من مجلده.
fault-world-lacks-picture = صورة العالم { $name } ليست مع اللوحة.
    .help = اصنع العالم من جديد من مجلده.

page-own-world = عالمك
page-own-world-add = أضف صورًا
page-own-world-hint = أفلت هنا رسومًا أو صورًا لتصنع عالمك الخاص. تكفي خمس.
page-built-in-birthday =
    .title = مغامرة عيد الميلاد
    .about = هدية، على كل قطعة فيها وجه، وفي نهايتها كعكة.

## The studio: work under way, and searches that fail

page-reading-photo = جارٍ قراءة الصورة…
page-reading-files = جارٍ قراءة الملفات…
page-reading-jumps = جارٍ قراءة القفزات…
page-making-file = جارٍ إعداد الملف…
page-dealing = جارٍ توزيع الكلمات…
page-unmade = ستظهر لوحتك الجديدة هنا.
page-not-made = لم تُصنع بعد
page-cannot-make = لا يمكن صنع تلك اللوحة.
page-try-again = حاول مرة أخرى
page-keep-board = أبقِ اللوحة المعروضة
page-go-back = ارجع إلى اللوحة السابقة
page-yours-is-kept = هذه لوحة جديدة. لوحتك محفوظة كما كانت في «اللوحات».
page-deal-set = ضعها على هذه اللوحات

## The studio: buttons that cure a fault

page-make-room = أفسح مكانًا لكل شيء: عدد المربعات { $squares }
page-remove-jump = احذف: { $jump }
page-remove-action = احذف أمر المربع { $square }
page-remove-label = أفرغ المربع { $square }
page-put-back = أعده كما كان
page-use-usual = استعمل الإعداد المعتاد

## The studio: a board from a shop, and Adders

page-typed-jumps = السلالم والثعابين: اكتب أو ألصق بداية كل منها ونهايته
page-type-owned = أدخل لوحتي
page-skill = لعبة مهارة:
page-skill-because = هي للاعبَين وبلا نرد، فلا وقت يُقدَّر لها.
page-skill-rules =
    لعبة مهارة للاعبَين، بلا نرد. ضعا ثلاث قطع على البداية، وهي لكما معًا.
    في دورك حرّك أي قطعة 1 أو 2 أو 3 أو 4 مربعات إلى الأمام، دون أن تتجاوز 30. يمكن أن تقف أكثر من قطعة في مربع واحد.
    إذا توقفت القطعة عند أسفل سلم صعدت، وإذا توقفت على رأس أفعى انزلقت.
    يفوز من يوصل آخر قطعة إلى النجمة. تناوبا على البدء، وجرّبا قطعًا أكثر.

## The studio: the shelf, and files

page-card-players = { $players ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
}
page-card-age = العمر { $age }، { page-card-players }
page-card-squares = { $squares ->
    [few] { $squares } مربعات
    [many] { $squares } مربعًا
   *[other] { $squares } مربع
}
page-card-boards = { $boards ->
    [one] لوحة واحدة
    [two] لوحتان
    [few] { $boards } لوحات
   *[other] { $boards } لوحة
}
page-card-printed = طُبعت. { $when }
page-card-changed = { $when }
page-rename = غيّر الاسم
page-shelf-name = اسمها في «اللوحات»
page-bin = اللوحات المحذوفة
page-empty-bin = احذفها نهائيًا
page-at-line = السطر { $line }: { $fault }
page-saving-hint = ملف PDF الذي تطبعه يُفتح من جديد في Rungs على أي جهاز، مع صوره. وكذلك كل ملف من هذه الملفات. احتفظ بملف لكل لوحة تهمّك، فقد ينسى المتصفح ما يحفظه.
page-ready-to-share = الملف { $name } جاهز.
page-download = نزّله
page-not-shared = لم يقبل هذا الجهاز مشاركة ذلك الملف.
page-not-shared-help = نزّله، وأرسله من ملفاتك.
page-not-our-zip = هذا الملف المضغوط لم يحفظه Rungs، أو أُعيد ضغطه بعد ذلك.
page-not-our-zip-help = فكّ ضغطه، وافتح الملفات التي فيه.
page-same-names = لهذه الصور الاسم نفسه في مجلدات مختلفة، فاستُبعدت: { $names }.
page-same-names-help = افتح كل مربع معلَّم، واختر صورته هناك.
page-machine-translated = الترجمات آلية، ولم يراجعها أهل اللغة بعد.
page-no-room-to-keep = ليس في هذا الجهاز مكان لحفظ تغييراتك. احذف بعض ما في «اللوحات» نهائيًا، أو احفظ ملفًا.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: خارج اللوحة
    [1] 1
}
setting-die-example = 6، أو مثل 1,1,2

page-no-part = تعذّر تنزيل حروف هذه اللوحة أو صورها.
page-no-part-help = اتصل بالإنترنت وحمّل الصفحة من جديد. بعد ذلك تبقى محفوظة على هذا الجهاز.
