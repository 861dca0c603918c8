# Held out: no name, domain or event here is in another split. The notation is that of train-events.yaml.
names:
  people:
    she: [Alice, Nadia, Irma, Chloe, Sonia, Hana]
    he: [Oscar, Tariq, Henry, Marco, Emil, Jonas]
  organisations:
    it: [Westline Rail, Coastal Rail, Northern Transit]
  ancients:
    she: [Princess Ilona, Princess Meret]
    he: [Chief Orvan, Chief Bato]

domains:
  restaurant:
    cast: people
    events:
      - rewrite the menu | the menu rewrite | revise the menu
      - cater a banquet | the banquet | cook for a banquet
      - promote a waiter | the waiter's promotion | give a waiter a better job
      - taste the wine | the wine tasting | sample the wine
      - renovate the kitchen | the renovation | do up the kitchen
      - refund a guest | the refund | pay a guest back
      - spill the soup | the soup spill | knock over the soup
      - overheat | the oven's overheating | get too hot | the oven
      - deliver fish | the fish delivery | bring fish | a truck
  art:
    cast: people
    events:
      - carve a statue | the statue carving | sculpt a statue
      - restore a mural | the mural restoration | repair a mural
      - auction a sketch | the auction | put a sketch up for bids
      - exhibit in Rome | the Rome exhibition | show work in Rome
      - photograph a dancer | the photo shoot | take pictures of a dancer
      - design a poster | the poster design | create a poster
      - judge a contest | the judging | act as a contest judge
      - relocate | the gallery's relocation | move | the gallery
      - crack | the vase cracking | get a crack | a vase
  railway:
    cast: organisations
    events:
      - extend a line | the line extension | lengthen a line
      - lower fares | the fare cut | reduce fares
      - demolish a depot | the demolition | knock down a depot
      - inspect a tunnel | the tunnel inspection | examine a tunnel
      - rename a station | the renaming | give a station a new name
      - suspend night trains | the night train suspension | halt night trains
      - upgrade the signals | the signal upgrade | improve the signals
      - derail | the derailment | leave the rails | a wagon
      - block the track | the landslide | cover the track | a landslide
  island tribes:
    cast: ancients
    events:
      - consult an oracle | the oracle consultation | question an oracle
      - erect a pillar | the raising of the pillar | put up a pillar
      - sacrifice an ox | the sacrifice | offer up an ox
      - explore a cave | the cave exploration | search a cave
      - ransom a hostage | the ransom | buy back a hostage
      - stage a feast | the feast | hold a feast
      - darken the sky | the eclipse | hide the sun | an eclipse
      - plunder a harbour | the plundering | loot a harbour | pirates
