# Longer verbs that double their last letter. Those of one syllable follow a rule.
doubling: [admit, expel]

# The past tense, then the participle if it differs.
irregular:
  blow: blew blown
  break: broke broken
  bring: brought
  build: built
  burst: burst
  buy: bought
  catch: caught
  come: came come
  cut: cut
  dig: dug
  do: did done
  fall: fell fallen
  find: found
  flee: fled
  forgive: forgave forgiven
  get: got gotten
  give: gave given
  go: went gone
  have: had
  hide: hid hidden
  hit: hit
  hold: held
  hurt: hurt
  lay: laid
  lead: led
  leave: left
  let: let
  lose: lost
  make: made
  meet: met
  mislay: mislaid
  pay: paid
  put: put
  quit: quit
  repay: repaid
  rewrite: rewrote rewritten
  ring: rang rung
  rise: rose risen
  run: ran run
  say: said
  see: saw seen
  sell: sold
  send: sent
  set: set
  shake: shook shaken
  show: showed shown
  shut: shut
  sink: sank sunk
  split: split
  spread: spread
  spring: sprang sprung
  steal: stole stolen
  strike: struck
  take: took taken
  teach: taught
  throw: threw thrown
  undergo: underwent undergone
  win: won
  withdraw: withdrew withdrawn
  write: wrote written
