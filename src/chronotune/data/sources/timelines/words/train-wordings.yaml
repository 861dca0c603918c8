# Each template relates event $x to event $y. Of <this|that>, the first is for x being the earlier.
connective:
  - $x <before|after> $y.
  - <Before|After> $y, $x.
  - $x <shortly before|shortly after> $y.
  - <Shortly before|Shortly after> $y, $x.
  - $x <long before|long after> $y.
  - <Long before|Long after> $y, $x.
  - $x <just before|just after> $y.
  - <Just before|Soon after> $y, $x.
  - $x days <before|after> $y.
  - Two weeks <before|after> $y, $x.
  - $x, but that was <before|after> $y.
  - It was <before|after> $y that $x.
  - <$x_had before $y|$x after $y_had>.
  - <Before $y, $x_had|After $y_had, $x>.
  - <$x_had by the time $y|$x once $y_had>.
  - <By the time $y, $x_had|Once $y_had, $x>.
  - $x <before|after> $y_ing.
  - <Before|After> $y_ing, $x.
  - $x <before|after> $y_noun.
  - <Before|After> $y_noun, $x.
  - $x <prior to|following> $y_noun.
  - <Ahead of|In the wake of> $y_noun, $x.

# In these, y is the event of the sentence before. The "again" ones add a third event.
flashback:
  - <Earlier|Later>, $x.
  - <Earlier, $x_had|Later, $x>.
  - <Before that|After that>, $x.
  - <Before that, $x_had|After that, $x>.
  - <Previously, $x_had|Then $x>.
  - <Previously|Subsequently>, $x.
  - <Beforehand|Afterwards>, $x.
  - <By then, $x_had|Next, $x>.
  - $x <earlier|later>.
  - <$x_had earlier|$x later>.
  - <$x_had beforehand|$x afterwards>.
  - <Much earlier|Much later>, $x.
  - <Earlier on, $x_had|Later on, $x>.
  - That was <after|before> $x.
  - <Shortly before, $x_had|Soon after, $x>.
  - $x <before that|after that>.
flashback_again:
  - <Before that|After that>, $x.
  - <Earlier still, $x_had|Later still, $x>.
  - <Even earlier|Even later>, $x.
  - And <before that, $x_had|after that, $x>.
  - $x <even earlier|even later>.
  - <Prior to that|Following that>, $x.
relative:
  - $gap <earlier|later>, $x.
  - $gap <earlier, $x_had|later, $x>.
  - $gap <before|after> that, $x.
  - $x $gap <earlier|later>.
  - <$x_had $gap before|$x $gap afterwards>.
  - The <previous|next> day, $x.
  - The <previous year, $x_had|following year, $x>.
  - The week <before|after>, $x.
relative_again:
  - $gap <before|after> that, $x.
  - $x $gap <before|after> that.
  - $gap <earlier|later> still, $x.
gaps: [an hour, two hours, a day, two days, three days, ten days, a week, three weeks, a month, two months,
  six months, a year, two years, five years, 18 months, 40 minutes]

dated:
  - $when, $x.
  - $x $when.
  - It was $when that $x.
  - Records show that $x $when.
  - $x, reportedly $when.
year_spellings: [in $year]
bc_spellings: [in $year]
date_spellings:
  - in $month $year
  - on $month $day, $year
  - on $day $month $year
  - on $mon $day, $year
  - on $iso
  - on the $nth of $month $year

clause_questions:
  - Did $x_bare <before|after> $y?
  - Did $x_bare <before|after> $y?
  - Did $x_bare <before|after> $y?
  - Did $x_bare <before|after> $y?
  - Is it right that $x <before|after> $y?
  - In the text, did $x_bare <before|after> $y?
  - Did $x_bare at some point <before|after> $y?
  - Can we say $x <before|after> $y?
noun_questions:
  - Was $x <before|after> $y?
  - Was $x <before|after> $y?
  - Did $x happen <before|after> $y?
  - Did $x come <before|after> $y?
year_questions:
  - Was $x <before|after> $y?
  - Did $x come <before|after> $y?

# Some hold a cue word or a number that orders nothing.
distractors:
  - The town lies in a narrow valley.
  - Opinions on the matter differ.
  - Few people had much to say.
  - A neighbour looks after the records.
  - The square is named after a poet.
  - Nobody had heard such a tale before.
  - Winters there are long and wet.
  - About $number families live nearby.
  - The nearest city is $number miles away.
  - Sooner or later, everyone hears the news.
  - Shops close earlier in winter.
  - One witness declined to be named.
  - The account runs to $number pages.
  - Not all of the details are known.
  - The region is known for its cheese.
  - Money is a constant worry, after all.
  - Locals like to put duty before pleasure.
  - Rumours travel fast in such places.
  - Spring comes later in the hills.
  - The roads in the area are poor.
  - Some observers remain doubtful.
  - A footnote lists $number sources.
  - People there tend to keep to themselves.
  - The story is often told, and seldom in the same way.
  - Friends describe the mood as calm.
  - Visitors are rare outside the summer.
  - Officials would not comment on the cost.
  - The main street is lined with old lime trees.
  - Critics say that too much is made of it.
  - It is hard to know what to believe.
