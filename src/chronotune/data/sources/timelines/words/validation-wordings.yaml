# Held out: no template here is in another split. The notation is that of train-wordings.yaml.
connective:
  - $x a while <before|after> $y.
  - A while <before|after> $y, $x.
  - $x not long <before|after> $y.
  - Not long <before|after> $y, $x.
  - As it happens, $x <before|after> $y.
  - Right <before|after> $y, $x.
  - $x in the days <before|after> $y_noun.
  - In the days <before|after> $y_noun, $x.
flashback:
  - A while <earlier, $x_had|later, $x>.
  - Somewhat <earlier|later>, $x.
  - At <an earlier|a later> point, $x.
  - Not long <before that, $x_had|after that, $x>.
  - $x a bit <earlier|later>.
flashback_again:
  - A while <before|after> that, $x.
  - Still <earlier, $x_had|later, $x>.
relative:
  - About $gap <earlier, $x_had|later, $x>.
  - $x roughly $gap <earlier|later>.
  - The <previous|next> morning, $x.
relative_again:
  - About $gap <before|after> that, $x.
gaps: [four days, two weeks, five months, three years, six hours]
dated:
  - Back $when, $x.
  - We know that $x $when.
  - $x, and that was $when.
year_spellings: [in $year]
bc_spellings: [in $year]
date_spellings:
  - on $month $nth, $year
  - in $mon $year
clause_questions:
  - Did $x_bare sometime <before|after> $y?
  - So did $x_bare <before|after> $y?
  - Is it the case that $x <before|after> $y?
noun_questions:
  - Did $x occur <before|after> $y?
  - So was $x <before|after> $y?
year_questions:
  - So was $x <before|after> $y?
distractors:
  - The coast is $number miles to the west.
  - A cousin takes after the grandfather.
  - Nothing like it had been seen before.
  - Dusk falls earlier in the north.
  - Accounts of it vary a good deal.
  - The wind there seldom drops.
