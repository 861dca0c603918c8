# Held out: no template here is in another split. The notation is that of train-wordings.yaml.
connective:
  - $x some time <before|after> $y.
  - Some time <before|after> $y, $x.
  - $x well <before|after> $y.
  - A little <before|after> $y, $x.
  - In fact, $x <before|after> $y.
  - Immediately <before|after> $y, $x.
  - $x in the weeks <before|after> $y_noun.
  - In the weeks <before|after> $y_noun, $x.
flashback:
  - Some time <earlier, $x_had|later, $x>.
  - A little <earlier|later>, $x.
  - On <an earlier|a later> occasion, $x.
  - Well <before that, $x_had|after that, $x>.
  - $x slightly <earlier|later>.
flashback_again:
  - Some time <before|after> that, $x.
  - <Earlier yet, $x_had|Later yet, $x>.
relative:
  - Nearly $gap <earlier, $x_had|later, $x>.
  - $x exactly $gap <earlier|later>.
  - The <previous|next> evening, $x.
relative_again:
  - Nearly $gap <before|after> that, $x.
gaps: [five days, four weeks, three months, four years, eight hours]
dated:
  - $when, we are told, $x.
  - By all accounts, $x $when.
  - $x, which was $when.
year_spellings: [in $year]
bc_spellings: [in $year]
date_spellings:
  - on $nth $month $year
  - in $month of $year
clause_questions:
  - Did $x_bare at a time <before|after> $y?
  - And did $x_bare <before|after> $y?
  - Is it true that $x <before|after> $y?
noun_questions:
  - Did $x take place <before|after> $y?
  - And was $x <before|after> $y?
year_questions:
  - And was $x <before|after> $y?
distractors:
  - The village has some $number houses.
  - The lane is called after a saint.
  - No one had asked about it before.
  - Fruit ripens later on that slope.
  - Much of this is common knowledge.
  - Fog is frequent in those parts.
