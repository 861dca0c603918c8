# An event is: verb phrase | noun | paraphrase, then | subject, unless a character does it.
# The events of a domain must make sense in any order, and each mention must fit only one of them.
names:
  people:
    she: [Ana, Maria, Sara, Emma, Nina, Lucy, Priya, Mei, Olga, Fatima, Grace, Rosa, Julia, Amy, Helen, Zoe,
      Aisha, Clara, Yuki, Laura, Mrs. Cole, Dr. Anne Reed]
    he: [Tom, Ben, Omar, Ivan, Luis, Sam, Raj, Paul, Ken, David, Ali, Mark, Hugo, Jack, Leo, Peter, Kofi,
      Carlos, Adam, Victor, Mr. Park, Dr. John Hale]
  organisations:
    it: [Norco, Apex, Vantage, Orion, Delmar, Brightway, Kestrel, Summit, Atlas Group, Redwood, Zenith, Halden]
  governments:
    it: [the government, the council, the senate, the ministry, the cabinet, the assembly]
  forces:
    it: [the army, the militia, the regiment, the northern force, the brigade]
  ancients:
    she: [Queen Tama, Queen Irene, Empress Livia]
    he: [King Aram, King Belos, Prince Doran, General Casso]

domains:
  home:
    cast: people
    events:
      - paint the fence | the fence painting | give the fence a new colour
      - bake a cake | the baking | make a cake
      - fix the roof | the roof repair | mend the roof
      - adopt a dog | the adoption | take in a dog
      - throw a party | the party | host a party
      - buy a sofa | the sofa purchase | pay for a sofa
      - clean the attic | the attic cleanup | tidy the attic
      - call the bank | the call to the bank | phone the bank
      - lose a key | the loss of the key | mislay a key
      - visit a friend | the visit | go to see a friend
      - burst | the pipe burst | split open | a pipe
      - fail | the power cut | go off | the power
  biography:
    cast: people
    events:
      - move to Paris | the move to Paris | settle in Paris
      - publish a novel | the novel's publication | bring out a novel
      - win a prize | the prize win | receive an award
      - marry | the wedding | get married
      - join the navy | the enlistment | enlist in the navy
      - start a school | the founding of the school | set up a school
      - fall ill | the illness | get sick
      - inherit a house | the inheritance | come into a house
      - travel to India | the trip to India | visit India
      - earn a degree | the graduation | graduate
      - meet the president | the meeting with the president | talk with the president
      - resign | the resignation | step down
  business:
    cast: organisations
    events:
      - merge with a rival | the merger | combine with a competitor
      - cut jobs | the job cuts | lay off staff
      - open a factory | the factory opening | set up a plant
      - raise prices | the price rise | put up prices
      - recall a product | the recall | withdraw a product
      - hire a new chief | the new chief's hiring | appoint a new boss
      - report a loss | the loss report | post a loss
      - sell a division | the division sale | dispose of a unit
      - sue a supplier | the lawsuit | take a supplier to court
      - repay a loan | the loan repayment | pay off a debt
      - go on strike | the strike | walk out | the workers
      - crash | the market crash | collapse | the market
  politics:
    cast: governments
    events:
      - pass a budget | the budget vote | approve a budget
      - ban smoking | the smoking ban | outlaw smoking
      - raise taxes | the tax rise | increase taxes
      - hold a referendum | the referendum | put a question to the voters
      - sign a treaty | the treaty signing | conclude a treaty
      - launch an inquiry | the inquiry launch | open an investigation
      - apologise | the apology | say sorry
      - reform pensions | the pension reform | overhaul pensions
      - expel a diplomat | the expulsion | send a diplomat home
      - protest | the student protest | demonstrate | students
      - break | the scandal | come to light | a scandal
      - quit | the mayor's exit | leave office | the mayor
  war:
    cast: forces
    events:
      - invade the island | the invasion | land troops on the island
      - bomb the port | the bombing | attack the port from the air
      - capture a fort | the fort's capture | seize a fort
      - retreat | the retreat | pull back
      - declare a ceasefire | the ceasefire | announce a truce
      - free the prisoners | the prisoner release | let the captives go
      - cross the border | the border crossing | pass the frontier
      - destroy a bridge | the bridge's destruction | blow up a bridge
      - surrender | the rebel surrender | give up | the rebels
      - arrive | the envoy's arrival | turn up | an envoy
      - flee | the villagers' flight | run away | the villagers
      - sink | the sinking | go down | a warship
  crime:
    cast: people
    events:
      - rob a shop | the robbery | hold up a store
      - hire a lawyer | the lawyer's hiring | take on an attorney
      - confess | the confession | admit guilt
      - steal a van | the van theft | make off with a van
      - bribe a guard | the bribe | pay off a guard
      - forge a passport | the forgery | fake a passport
      - testify | the testimony | give evidence
      - threaten a clerk | the threat | menace a clerk
      - raid a club | the raid | storm a club | the police
      - vanish | the witness's disappearance | go missing | a witness
      - explode | the explosion | go off | a bomb
      - arrest a dealer | the arrest | detain a dealer | detectives
  farm:
    cast: people
    events:
      - sell a field | the field sale | find a buyer for a field
      - plant an orchard | the orchard planting | put in fruit trees
      - dig a well | the well digging | sink a well
      - build a barn | the building of the barn | put up a barn
      - rent a tractor | the tractor rental | lease a tractor
      - harvest the wheat | the harvest | bring in the wheat
      - shear the sheep | the shearing | clip the sheep
      - drain the pond | the pond draining | empty the pond
      - flood | the flood | overflow | the river
      - hit | the storm | strike | a storm
      - escape | the bull's escape | get loose | a bull
      - catch fire | the shed fire | go up in flames | a shed
  science:
    cast: people
    events:
      - discover a comet | the comet's discovery | find a comet
      - give a lecture | the lecture | deliver a talk
      - file a patent | the patent filing | apply for a patent
      - run an experiment | the experiment | carry out a test
      - get a grant | the grant | obtain funding
      - retract a paper | the retraction | withdraw an article
      - lead an expedition | the expedition | head a field trip
      - invent a sensor | the invention | devise a sensor
      - review a thesis | the thesis review | assess a thesis
      - erupt | the eruption | blow | a volcano
      - lift off | the rocket launch | take off | a rocket
      - leak | the tank leak | spring a leak | a tank
  sport:
    cast: people
    events:
      - break a record | the new record | set a new best
      - injure a knee | the knee injury | hurt a knee
      - change clubs | the club change | switch teams
      - run a marathon | the marathon | race in a marathon
      - fire a coach | the coach's dismissal | sack a trainer
      - score a goal | the goal | find the net
      - miss a penalty | the penalty miss | fail with a penalty
      - give an interview | the interview | talk to the press
      - undergo surgery | the surgery | have an operation
      - riot | the riot | turn violent | the fans
      - reopen | the stadium reopening | open again | the stadium
      - pull out | the sponsor's withdrawal | withdraw | a sponsor
  office:
    cast: people
    events:
      - send an invoice | the sending of the invoice | mail a bill
      - ask for a raise | the request for a raise | request more pay
      - train an intern | the intern's training | teach an intern
      - make a complaint | the complaint | complain
      - present a plan | the presentation | lay out a plan
      - cancel an order | the cancellation | call off an order
      - take a holiday | the holiday | go on vacation
      - argue with a client | the argument | quarrel with a customer
      - update the website | the website update | refresh the site
      - jam | the printer jam | get stuck | the printer
      - ring | the alarm | sound | the alarm
      - check the books | the audit | inspect the accounts | an auditor
  empire:
    cast: ancients
    events:
      - conquer the coast | the conquest | subdue the coast
      - found a colony | the colony's founding | establish a colony
      - dedicate a temple | the temple dedication | consecrate a shrine
      - issue a law code | the law code | proclaim a set of laws
      - besiege a city | the siege | lay siege to a city
      - banish a priest | the banishment | exile a priest
      - order a census | the census | have the people counted
      - form an alliance | the alliance | gain an ally
      - spread | the plague | break out | a plague
      - revolt | the slave revolt | rise up | the slaves
      - burn | the palace fire | go up in flames | the palace
      - shake the land | the earthquake | strike | an earthquake
