# Held out: no name, domain or event here is in another split. The notation is that of train-events.yaml.
names:
  people:
    she: [Ruth, Ines, Tara, Wendy, Leila, Bella]
    he: [Noah, Felix, Arjun, Simon, Diego, Karl]
  organisations:
    it: [Linden Hospital, Mercy Clinic, Oakfield Hospital]
  ancients:
    she: [Lady Nefra, Lady Sabe]
    he: [Lord Hanno, Lord Teshu]

domains:
  music:
    cast: people
    events:
      - record an album | the album recording | make an album
      - tour Japan | the Japan tour | play across Japan
      - compose a hymn | the hymn's composition | write a hymn
      - tune the piano | the piano tuning | put the piano in tune
      - audition for a choir | the audition | try out for a choir
      - donate a violin | the violin donation | give away a violin
      - rehearse a duet | the rehearsal | practise a duet
      - split up | the band's split | break up | the band
      - snap | the string snapping | break | a string
  sailing:
    cast: people
    events:
      - patch the sail | the sail patching | repair the sail
      - rescue a swimmer | the rescue | save a swimmer
      - spot a whale | the whale sighting | see a whale
      - enter a regatta | the regatta entry | sign up for a regatta
      - scrub the deck | the deck scrubbing | wash the deck
      - borrow a compass | the compass loan | get a compass on loan
      - replace the anchor | the anchor replacement | change the anchor
      - capsize | the capsizing | turn over | a dinghy
      - stall | the engine stall | cut out | the engine
  hospital:
    cast: organisations
    events:
      - close a ward | the ward closure | shut a ward
      - install a scanner | the scanner installation | put in a scanner
      - recruit nurses | the nurse recruitment | take on nurses
      - test a vaccine | the vaccine trial | try out a vaccine
      - expand the pharmacy | the pharmacy expansion | enlarge the pharmacy
      - transplant a heart | the transplant | give a patient a new heart
      - restrict visiting | the visiting restriction | limit visiting
      - retire | the surgeon's retirement | stop working | a surgeon
      - break down | the ambulance breakdown | stop running | an ambulance
  caravan trade:
    cast: ancients
    events:
      - mint silver coins | the minting | strike silver coins
      - abolish a toll | the toll's abolition | end a toll
      - pave a road | the road paving | lay stones on a road
      - import horses | the horse import | bring in horses
      - pardon a merchant | the pardon | forgive a merchant
      - fortify an oasis | the fortification | wall an oasis
      - dry up | the canal's drying | run dry | a canal
      - ambush a caravan | the ambush | attack a caravan | bandits
