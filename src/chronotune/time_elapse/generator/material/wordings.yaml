# Model-written sentence frames. ` | ` separates the turns of a row. `says_length` suits only durations.

event:
  says:
    - "I've got my {thing} coming up {when}."
    - "So, the {thing} is happening {when}. Any advice?"
    - "Help, my {thing} is {when} and I don't feel ready."
    - "They've scheduled the {thing}. It's {when}."
  says_length:
    - "Only {length} to go until my {thing}."
    - "The {thing} is {length} away. What should I be doing?"
  over:
    - "the {thing} has already happened"
    - "your {thing} has already taken place"
    - "the date of your {thing} has passed"
    - "the {thing} is already over"
    - "that {thing} has come and gone"
    - "your {thing} should be behind you by now"
    - "the {thing} has already passed"
    - "the {thing} was a while ago"
    - "your {thing} took place already"
    - "the {thing} must be over by now"
  still_on:
    - "the {thing} is still ahead"
    - "your {thing} has not happened yet"
    - "there is still time"
    - "the {thing} is still to come"
deadline:
  says:
    - "The deadline for my {thing} is {when}."
    - "I need to get the {thing} in {within}."
    - "My {thing} is due {when}. Where do I begin?"
    - "They want the {thing} {within}, no exceptions."
  says_length:
    - "I have {length} to sort out the {thing}."
    - "They set a {hyphened} limit for the {thing}, starting today."
  over:
    - "the deadline has already passed"
    - "the deadline for your {thing} has passed"
    - "your {thing} is now overdue"
    - "the window for the {thing} has closed"
    - "that due date has gone by"
    - "it is too late to send the {thing} on time"
    - "the time for your {thing} has run out"
    - "the {thing} was due a while ago"
    - "the cutoff for the {thing} is already past"
    - "they are no longer taking the {thing}"
  still_on:
    - "you still have time"
    - "the deadline has not passed"
    - "your {thing} is not due yet"
    - "the deadline is still ahead"
validity:
  says:
    - "My {thing} expires {when}."
    - "I have this {thing} that's only good {span}."
    - "Note to self, the {thing} runs out {when}."
    - "Apparently the {thing} lasts {span}."
  says_length:
    - "I just got a {hyphened} {thing}."
    - "There's {length} left on my {thing}."
  over:
    - "the {thing} has expired"
    - "your {thing} has already expired"
    - "that {thing} is no longer valid"
    - "your {thing} has run out"
    - "the {thing} has already ended"
    - "the time on your {thing} is up"
    - "that {thing} has lapsed"
    - "your {thing} ran out a while ago"
    - "the {thing} is out of date by now"
    - "that {thing} has finished"
  still_on:
    - "the {thing} is still valid"
    - "your {thing} has not expired"
    - "you still have time"
    - "the {thing} is still good"
wait:
  says: []
  says_length:
    - "Today is the start of a {hyphened} {thing} for me."
    - "They told me the {thing} takes {length}."
  over:
    - "the wait is over"
    - "the {thing} should be over by now"
    - "your {thing} has ended"
    - "the {thing} is already finished"
    - "that {thing} no longer applies"
    - "the {thing} has passed"
    - "your {thing} should be done by now"
    - "you have waited long enough"
    - "the {thing} has had enough time"
    - "that restriction has been lifted"
  still_on:
    - "the wait is not over"
    - "the {thing} is still on"
    - "it is too early"
    - "your {thing} has not ended yet"

announce:
  - "{}."
  - "{}."
  - "{}."
  - "{}."
  - "{}."
  - "it looks like {}."
  - "heads up, {}."
  - "going by today's date, {}."
  - "a lot can change between messages, and {}."
  - "some time has gone by, so {}."
  - "one thing first: {}."
  - "if I have the dates right, {}."
gap_facts:
  - "You said {said}, and it has been {gap}."
  - "You said {said}, and by now it has been {gap}."
  - "You mentioned {said}, and it has been {gap} since."
  - "You told me {said}, and we spoke {gap} ago."
  - "It has been {gap}, and you said {said}."
date_facts:
  - "You said {said}, and today is {today}."
  - "You mentioned {said}, and it is now {today}."
  - "You told me {said}, and today is {today}."
  - "It is now {today}, and you said {said}."

small_talk:
  - Unrelated, but I keep losing my keys. | Hang a hook by the door.
  - I slept badly last night. | A cool, dark room helps.
  - My desk is a mess. | Clear one corner first.
  - I walked for 40 minutes today. | That's a good habit.
  - Know any good card games? | Rummy is easy to learn.
  - My phone is 4 years old. | A new battery can revive it.
  - I'm a bit stressed about it all. | One step at a time.
  - Tea or cocoa? | Cocoa, on a cold day.
  - I get too many emails. | Unsubscribe from a few.
  - My cousin phoned 2 days ago. | Nice to catch up.
  - I'd like to learn to juggle. | Begin with two balls.
  - The hallway door squeaks. | Oil the hinges.
  - It has rained all morning. | Good weather for reading.
  - I've lived here for 6 years. | It must feel like home.
  - My shoes are wearing out. | A cobbler can resole them.
  - How do I remember names? | Say them back at once.
  - I want a new hobby. | Sketching is cheap to try.
  - My friend says I overthink. | Writing things down may help.
  - Are crosswords good for you? | They're fun, at least.
  - Thanks, that makes sense. | Any time.

correcting: ["Sorry, {}", "Wait, {}", "Correction: {}", "My bad, {}", "No, {}", "Hang on, {}", "Actually, {}"]
needless:
  - It's been a while, so is that question out of date now?
  - Before I go on, has anything changed since your last message?
  - That has probably expired by now. What would you like to do instead?
  - Can you confirm that this is still relevant?
  - Which of the two do you really mean?
  - Some time has gone by. Is this about the same thing as before?
corrections:
  - How many sides does a hexagon have? | Six. | I meant an octagon. | An octagon has eight sides.
  - What do I get by mixing blue and yellow? | Green. | the second paint is red. | Blue and red make purple.
  - What's the plural of mouse? | Mice. | the word was moose. | The plural of moose is just moose.
  - Which planet is biggest? | Jupiter. | I wanted the smallest. | The smallest planet is Mercury.
  - How many players are on a basketball team? | Five on court. | it's volleyball I need. | Volleyball has six players on each side.
  - What's the symbol for gold? | Au. | make that silver. | The symbol for silver is Ag.
  - Give me a rhyme for cat. | Hat. | my line ends in dog. | For dog, try fog, log or frog.
  - What money is used in Sweden? | The krona. | I mixed it up with Switzerland. | Switzerland uses the Swiss franc.
  - How many legs does a spider have? | Six. | spiders have eight. | That's right, I got it wrong. Spiders have eight legs.
  - What's 9 in Roman numerals? | IX. | the number is 19. | In Roman numerals, 19 is XIX.
  - What do rabbits eat? | Mostly hay and greens. | my pet is a hamster. | Hamsters eat pellets, seeds and a little fresh vegetable.
  - Suggest a name for my bakery. | The Golden Crust. | it's a flower shop. | For a flower shop, how about Petal and Stem?
  - What's the opposite of ancient? | Modern. | I was after a synonym. | Good synonyms for ancient are old and antique.
  - How many centimeters are in an inch? | 2.54. | I need it for a foot. | One foot is 30.48 centimeters.
  - Who painted the Mona Lisa? | Leonardo da Vinci. | the painting was The Starry Night. | The Starry Night is by Vincent van Gogh.
  - Which ocean is west of Peru? | The Pacific. | the country is Morocco. | The Atlantic lies to the west of Morocco.
  - Make "gimme that" polite. | Could you pass me that, please? | it should be very formal. | Would you be so kind as to pass me that?
  - Which screwdriver fits a cross-shaped screw? | A Phillips. | mine has a single slot. | For a single slot, use a flathead screwdriver.
  - What is a baby goat called? | A lamb. | that's a sheep. | Quite right, my mistake. A baby goat is a kid.
  - Sort pear, apple and fig. | Apple, fig, pear. | I want reverse order. | In reverse order, they are pear, fig, apple.
  - What's a good herb for tomatoes? | Basil. | I can't stand basil. | Then use oregano or thyme with your tomatoes.
  - How many days are in a week? | Seven. | I meant a fortnight. | A fortnight is 14 days long.
  - Which way does the sun rise? | In the east. | I'm asking about sunset. | The sun sets in the west.
  - What's the square root of 81? | Nine. | it says 64. | The square root of 64 is eight.
