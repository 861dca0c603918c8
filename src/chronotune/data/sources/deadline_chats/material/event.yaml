# Model-written. Something that will take place. An ask has two parts: question | help once it is over.
- thing: choir audition
  days: [1, 40]
  says: "I'm auditioning for a choir {when}."
  tip: Pick a song that sits well in your range.
  asks:
    - How do I warm up on the day? | How did it go? If you missed it, ask the director for another slot.
    - Should I change my song? | Did you get in? If they call you back, we can choose a new song.
- thing: housewarming
  days: [2, 30]
  says: "We're throwing a housewarming {when}, about twenty guests."
  tip: Finger food keeps things simple.
  asks:
    - How much ice should I buy? | I hope it was fun. Are you planning another get-together?
    - What do I still need to prepare? | All that's left is to thank your guests and share the photos.
- thing: first date
  days: [0.1, 8]
  says: "I have a first date {when} and I'm so nervous."
  tip: A few nerves are normal. Just be curious.
  asks:
    - What should we talk about? | How was it? If you liked them, send a message and suggest meeting again.
    - Are flowers too much? | I hope it went well. Save the flowers for a second date.
- thing: garage sale
  days: [2, 25]
  says: "Our street is holding a garage sale {when}."
  tip: Sort everything into keep, sell and donate.
  asks:
    - How do I price old toys? | If the toys didn't sell, list them online or donate them.
    - Where should I put up signs? | Take down any old signs, and ask the neighbors about the next one.
- thing: salary review
  days: [1, 90]
  says: "My salary review is {when} and I want a raise."
  tip: Collect examples of results you delivered.
  asks:
    - What number should I open with? | What did they offer? If it was too low, request a follow-up meeting.
    - How do I prepare for that conversation? | Tell me how it went, and ask for the outcome in writing.
- thing: podcast recording
  days: [0.1, 14]
  says: "I'm a guest on a podcast, and we record {when}."
  tip: Find a quiet room with soft furnishings.
  asks:
    - Do I need a better microphone? | Ask the host how the audio turned out before you buy anything.
    - Any last tips before we record? | If you took part, thank the host and ask when the episode airs.
- thing: gallery opening
  days: [7, 150]
  says: "My paintings are in a gallery opening {when}!"
  tip: Wonderful! Get the framing done early.
  asks:
    - Who should I invite? | Check whether the work is on show, and invite people to drop in.
    - Should I print business cards? | I hope it was a success. Follow up with the people you met.
- thing: chili cook-off
  days: [2, 45]
  says: "I entered a chili cook-off that takes place {when}."
  tip: Toast your spices for a deeper flavor.
  asks:
    - How spicy should I make it? | How did you place? Use the feedback to adjust your next batch.
    - When should I start cooking? | If you missed it, ask the organizers when the next one is.
- thing: class reunion
  days: [10, 200]
  says: "My class reunion is {when}. I haven't seen anyone in years."
  tip: Most people will be just as unsure as you.
  asks:
    - How dressed up should I be? | Did you go? If not, you could message a few classmates directly.
    - Should I dig out old photos? | Share them in the class group instead, and ask for pictures of the night.
- thing: car inspection
  days: [1, 60]
  says: "The car goes in for its inspection {when}."
  tip: Lights and tires are the usual failures.
  asks:
    - One wiper is torn. Does it matter? | Look at the report to see if it failed, then fix the wiper either way.
    - What do I take to the garage? | If you didn't go, phone the garage and book a new appointment.
- thing: apartment viewing
  days: [0.1, 7]
  says: "I'm viewing an apartment {when}."
  tip: Have a look around the neighborhood too.
  asks:
    - What should I ask the landlord? | If you liked the place, email your questions and check that it's available.
    - Do I need a tape measure? | If you need measurements, ask for a floor plan or a second visit.
- thing: knee surgery
  days: [5, 180]
  says: "I'm having knee surgery {when}."
  tip: Stronger legs beforehand make recovery easier.
  asks:
    - How do I get the house ready? | How are you feeling? Focus on your recovery exercises and follow-up visits.
    - Which exercises are best for me? | Ask your physiotherapist what is safe at this stage of recovery.
- thing: product launch
  days: [5, 180]
  says: "We launch our budgeting app {when}."
  tip: Focus on the one feature people love.
  asks:
    - What should we post on social media? | Drop the teasers and post real customer stories instead.
    - Is there time to add dark mode? | Plan it as an update, and see what early users are asking for.
- thing: comedy set
  days: [0.1, 20]
  says: "I'm doing my first comedy set at an open mic {when}."
  tip: Five tight minutes beat ten loose ones.
  asks:
    - Which joke goes first? | Think back to what got laughs, and open with that next time.
    - What if I freeze on stage? | How did it go? Sign up for another night while it's fresh.
- thing: health inspection
  days: [0.2, 30]
  says: "The health inspector visits my cafe {when}."
  tip: Make sure your temperature logs are complete.
  asks:
    - What should the staff focus on? | Go through the inspector's report together and fix whatever was flagged.
    - Should I close early to get ready? | There's no need to close. If the visit was moved, tell me the new date.
- thing: anniversary
  days: [2, 120]
  says: "Our tenth anniversary is {when} and I want to surprise my wife."
  tip: Something personal beats something expensive.
  asks:
    - Would a photo album be a good gift? | If you missed it, apologize and give her the album as a belated gift.
    - When should I book the restaurant? | I hope you celebrated. If not, plan a dinner soon to make up for it.
- thing: sailing regatta
  days: [3, 100]
  says: "My crew is sailing in a regatta {when}."
  tip: Clean starts win races.
  asks:
    - What should we drill? | Review how you sailed, and work on the weak points for next season.
    - Is it worth buying a new sail? | There's no rush now, so compare prices and wait for a sale.
- thing: webinar
  days: [0.1, 10]
  says: "I registered for a live beekeeping webinar. It starts {when}."
  tip: Jot down your questions in advance.
  asks:
    - How do I join? | Ask the organizer whether there is a recording you can watch.
    - Can I ask the speaker something? | Send your question to the speaker by email instead.
- thing: eulogy
  days: [1, 10]
  says: "My grandfather died, and I'm giving the eulogy {when}."
  tip: I'm so sorry. Start with one memory.
  asks:
    - How long should I speak? | I hope it went gently. You could share the text with your family.
    - What if I cry? | If you cried, everyone understood. Be kind to yourself now.
- thing: boxing match
  days: [10, 100]
  says: "I signed up for a charity boxing match. It's {when}, three rounds."
  tip: Work on your footwork and your wind.
  asks:
    - How hard should I spar? | How did it go? Let your body recover before you spar again.
    - What do I eat beforehand? | You can eat normally again, with plenty of protein for recovery.
- thing: photo shoot
  days: [0.2, 25]
  says: "We booked a family photo shoot. The photographer comes {when}."
  tip: Soft colors look best.
  asks:
    - What should the kids wear? | How did the pictures turn out? I can help you choose some to frame.
    - Indoors or in the garden? | Ask the photographer when the proofs will be ready to view.
- thing: court hearing
  days: [7, 120]
  says: "I'm taking my old roofer to small claims over $2,000. The hearing is {when}."
  tip: Gather every invoice and message.
  asks:
    - What do I say to the judge? | What was the ruling? If you won, the next step is collecting the money.
    - Should I bring a witness? | A witness would only matter for an appeal, so read the judgment first.
- thing: camping trip
  days: [2, 60]
  says: "Me and three friends go camping at the lake {when}."
  tip: Test the tent in the yard.
  asks:
    - What food should we pack? | How was the lake? Air out the tent before you store it.
    - Do I need a warmer sleeping bag? | If you were cold out there, look for one in the sales.
- thing: school play
  days: [5, 80]
  says: "I'm sewing costumes for the school play. Opening night is {when}."
  tip: Safety pins are your friend.
  asks:
    - Can I make a dragon tail in time? | How was the show? You could make the tail for the dress-up box.
    - When should we do fittings? | No more fittings are needed. Collect the costumes and wash them.
- thing: investor pitch
  days: [1, 40]
  says: "We got a meeting with an investor! It's {when} at her office."
  tip: Lead with your traction.
  asks:
    - Do we show a live demo? | How did she react? Send her a thank-you note with a demo link.
    - How much should we ask for? | Follow up on the figure you discussed and ask about next steps.
- thing: dinner with the boss
  days: [0.15, 12]
  says: "My boss and her husband are coming to dinner {when}."
  tip: Cook something that you know well.
  asks:
    - Is risotto too risky? | How was the evening? Try the risotto on a quiet night.
    - What wine do I get? | No need to shop for that dinner. Enjoy any bottle that's left.
- thing: swim meet
  days: [2, 50]
  says: "My son is 9 and has his first swim meet {when}."
  tip: Practice starts and turns.
  asks:
    - How do I calm his nerves? | Ask him how it felt, and praise his effort whatever the result.
    - What goes in his bag? | Just rinse his goggles and keep the bag ready for the next one.
- thing: dental cleaning
  days: [1, 150]
  says: "I finally booked a dental cleaning."
  tip: "Good. Your reminder card says it's {when}, so floss daily until then."
  asks:
    - What should I ask the hygienist? | If you went, follow the advice you got. If not, call to rebook.
    - Can I drive home afterwards? | How did it go? Book your next visit while you think of it.
- thing: town meeting
  days: [2, 35]
  says: "The town meeting about the new bypass is {when}. I plan to speak."
  tip: You'll likely get 3 minutes.
  asks:
    - How do I make my point? | Read the minutes and write to your councillor about the outcome.
    - Should I bring a petition? | Send the petition to the council office, and ask when they meet again.
- thing: craft fair
  days: [6, 110]
  says: "I rented a stall at a craft fair {when} to sell my candles."
  tip: Bring a card reader.
  asks:
    - How much stock do I make? | How were sales? Restock whichever scents went first.
    - How do I set up the table? | Note what drew people in, and use that at your next market.
- thing: language oral
  days: [1, 45]
  says: "Ugh, my French oral is {when} and I freeze when I talk."
  tip: Speak out loud every day.
  asks:
    - Which phrases should I memorize? | How did you get on? Keep chatting in French while you wait for marks.
    - Is a tutor worth it? | A tutor can't change that result, but could help with the next level.
- thing: solar installation
  days: [4, 90]
  says: "The crew is coming {when} to put 14 solar panels on our roof."
  tip: Clear the driveway for them.
  asks:
    - Do I need to be home? | If they came, check the app to see that the panels are producing.
    - Should I trim the oak first? | Hire someone careful, since the panels should be up there now.
- thing: proposal
  days: [2, 100]
  says: "I'm going to propose to my girlfriend {when}, at the beach where we met."
  tip: Keep the ring somewhere safe.
  asks:
    - What do I say? | Did she say yes? I'd be glad to help you share the news.
    - What if it rains? | I hope the weather held. Tell me how it went!
- thing: fire drill
  days: [0.1, 14]
  says: "I'm the floor warden, and the office fire drill is {when}."
  tip: Walk the exit route once.
  asks:
    - What do I tell my team? | Share how long the evacuation took and what could be better.
    - Do I need a checklist? | Write up your notes for the safety officer while you remember them.
- thing: tandem skydive
  days: [2, 120]
  says: "I can't believe I agreed to this, but {when} I'm jumping out of a plane strapped to an instructor."
  tip: Wear snug shoes with laces.
  asks:
    - I'm going to wear sandals, since it's hot. | The jump should be done by now. I hope your shoes stayed on!
    - Is the video package worth paying for? | Ask the center whether they kept any footage of you.
- thing: chimney sweep visit
  days: [0.15, 30]
  says: "A sweep is coming {when} to do our chimney. It hasn't been touched since we bought the place."
  tip: Leave the fireplace cold until it's been swept.
  asks:
    - It's freezing, so I'm lighting a fire. | If the sweep passed the flue as safe, go ahead.
    - Should I cover the sofa? | No need now. Vacuum up any soot without rubbing it.
- thing: parent-teacher meeting
  days: [0.2, 28]
  says: "Leo's teacher asked to see us {when}. Apparently he's struggling with reading."
  tip: Ask Leo how he feels about it first.
  asks:
    - What should we ask her? | Email her anything you forgot to raise.
    - Would it help to bring him along? | Talk him through what she said, starting with the praise.
- thing: sofa delivery
  days: [0.1, 70]
  says: "Our new sofa arrives {when}, and we live up three flights of stairs."
  tip: Measure the tightest turn.
  asks:
    - Should I take the door off its hinges? | If the sofa is in, leave the door alone.
    - How much do people tip for that? | The crew has gone, but you could leave a good review.
- thing: pub quiz
  days: [0.1, 7]
  says: "My coworkers roped me into a pub quiz {when}. I'm supposed to cover geography."
  tip: Capitals and rivers come up a lot.
  asks:
    - What's a quick way to learn flags? | The quiz is done, so learn them at leisure for the next.
    - We still need a team name. | Save your ideas for another quiz night.
- thing: pottery taster class
  days: [0.2, 35]
  says: "For once I'm doing something just for me, a one-off pottery class {when}."
  tip: Trim your nails short.
  asks:
    - What should I wear? | If you got clay on anything, let it dry and brush it off.
    - Could I make a teapot? | Ask the studio about a longer course if you want to try.
- thing: beach cleanup
  days: [1, 40]
  says: "I'm organizing a beach cleanup, and thirty volunteers are turning up {when}."
  tip: Start on a falling tide.
  asks:
    - How many bags will we need? | Count what you used and note it for next time.
    - I'm thinking of asking the local paper along. | Send them photos and your totals instead.
- thing: sheep shearing
  days: [1, 60]
  says: "The shearer can fit in our forty ewes {when}. It's our first year with sheep."
  tip: The fleeces must be completely dry.
  asks:
    - I'll leave them out even if it rains. | Freshly shorn ewes chill easily, so give them shelter.
    - How should I set up the pens? | You can take the pens down and store the wool somewhere dry.
- thing: stocktake
  days: [0.2, 45]
  says: "We shut the hardware store {when} to count every last screw."
  tip: Tidy the shelves before you count.
  asks:
    - Should people work alone or in pairs? | The count is done, so just recheck the odd figures.
    - What do I put on the door sign? | Take the sign down and open as usual.
- thing: accounts audit
  days: [7, 180]
  says: "I'm treasurer of a housing co-op, and {when} an auditor spends the day going through our books."
  tip: Reconcile every bank statement.
  asks:
    - Two invoices are missing. Is that bad? | See whether the findings mention them, and send copies.
    - How should I arrange the files? | Arrange them however the auditor recommended.
- thing: mediation session
  days: [2, 60]
  says: "My neighbor and I can't agree about his dog barking, so we're seeing a mediator {when}."
  tip: Keep a log of the noise.
  asks:
    - I plan to really let him have it. | The session is done, so stick to whatever you agreed.
    - Can I bring recordings? | Keep them in case you need a second session.
- thing: hearing test
  days: [0.2, 75]
  says: "I keep asking people to repeat themselves, so I've got a hearing test {when}."
  tip: Note which situations are hardest.
  asks:
    - Does it hurt? | If you skipped it, do rebook. It's painless.
    - Should my daughter come with me? | Show her the results and bring her to any follow-up.
- thing: escape room
  days: [0.1, 12]
  says: "Five of us are doing a submarine escape room {when}, and none of us has tried one."
  tip: Say everything you find out loud.
  asks:
    - Is it cheating to ask for hints? | Hints are normal, so don't feel bad if you used some.
    - Can we add a sixth person? | Invite them along when you book another room.
- thing: balloon ride
  days: [3, 200]
  says: "My sister treated me to a hot air balloon ride. We go up {when} at dawn."
  tip: Dress in layers.
  asks:
    - I'm scared of heights. Will I cope? | How did you find it? If it was called off, rebook.
    - Which camera lens should I take? | Pick your best shots and send one to your sister.
- thing: book club meeting
  days: [1, 35]
  says: "Book club meets {when} and I'm only on chapter three of Middlemarch."
  tip: The audiobook can help you along.
  asks:
    - Should I just read a summary? | The discussion is over, so read it at your own speed.
    - Give me a good discussion question. | Try one in the group chat, since the meeting is done.
- thing: citizenship ceremony
  days: [7, 150]
  says: "After nine years here, I take the oath {when} and become a citizen!"
  tip: Congratulations! Keep the invitation letter safe.
  asks:
    - Do I have to memorize the words? | You should have said them by now. Keep your certificate safe.
    - How many guests can I bring? | Celebrate at home with anyone who couldn't attend.
- thing: first therapy session
  days: [0.1, 40]
  says: "I did it, I booked a therapist. The first session is {when}."
  tip: That's a big step. Go as you are.
  asks:
    - I don't know where to start when she asks. | How was it? Jot down anything you want to raise next.
    - Maybe I should cancel. | If you didn't go, you can always book again.
- thing: tree felling
  days: [1, 80]
  says: "The dead ash by our garage is coming down {when}. We hired a proper crew."
  tip: Warn the neighbors about the noise.
  asks:
    - Can I keep the wood? | Call the firm to see whether they still have it.
    - I'll just park in my usual spot. | That's fine if the tree is down and the drive is clear.
- thing: trade show
  days: [10, 210]
  says: "Our little valve company has a booth at a one-day trade show {when}."
  tip: Bring something people can handle.
  asks:
    - What should the banner say? | Hold off on printing until you book another show.
    - What's the best way to collect leads? | Gather whatever contacts you got and write to each one.
- thing: dog show
  days: [4, 120]
  says: "Biscuit, our beagle, makes his debut in the show ring {when}."
  tip: Practice having him stand still.
  asks:
    - He keeps sniffing the floor. Help? | The show is over, so train gently for the next one.
    - What do I wear as the handler? | Think about what the other handlers wore, for next time.
- thing: lesson observation
  days: [0.15, 21]
  says: "I'm a new teacher, and the principal is sitting in on my fractions lesson {when}."
  tip: Teach it the way you normally would.
  asks:
    - I've decided to try a brand new group game. | Try it freely, now that nobody is observing.
    - How do I show that they're all learning? | Bring samples of their work to the feedback talk.
- thing: soup kitchen shift
  days: [0.1, 14]
  says: "I put my name down to serve meals at the shelter {when}. Never done it before."
  tip: Wear closed shoes.
  asks:
    - What do I say to the guests? | How did you find it? You could sign up again.
    - Something came up and I can't go. | Apologize to the coordinator and offer another day.
- thing: opera night
  days: [0.2, 160]
  says: "Somebody gave me a ticket to Tosca {when}. I know nothing about opera."
  tip: Skim the plot first.
  asks:
    - When am I supposed to clap? | The performance is over. Did you enjoy it?
    - Could I give the ticket to a friend? | It's no use now, as the performance has been.
- thing: carnival parade
  days: [7, 180]
  says: "Our scout troop is building a pirate ship float for the parade {when}."
  tip: Keep it light and tie everything down.
  asks:
    - What do we make the mast from? | Keep the idea for another year's float.
    - Can the kids throw candy? | Share any leftover candy at your next troop meeting.
- thing: cave tour
  days: [0.1, 25]
  says: "We're booked on a guided cave tour {when}, the kind with helmets and crawling."
  tip: Expect to get muddy.
  asks:
    - Are jeans okay? | If you wore them, hose off the mud before washing.
    - What if I panic in a tight spot? | The tour is done. How did you manage?
- thing: sleepover
  days: [0.2, 18]
  says: "My seven-year-old is sleeping at a friend's house {when}, her first night away."
  tip: Pack her favorite toy.
  asks:
    - Should I call at bedtime? | Her night away has come, so ask how it went.
    - What do the other parents need to know? | Just thank them and offer to host in return.
- thing: usability test
  days: [0.1, 20]
  says: "Six customers are coming in {when} to try our new checkout screen while we watch."
  tip: Don't help them when they get stuck.
  asks:
    - I'll walk them through it first, to be kind. | The sessions are done, so note any help you gave.
    - Who should take notes? | Pool what everyone remembers and list the problems.
- thing: farrier visit
  days: [0.2, 42]
  says: "The farrier's due {when}, and my mare hates having her back feet held."
  tip: Practice lifting them briefly.
  asks:
    - Should I warn him about her? | Ask him how she was and what to practice.
    - Where's the best place to hold her? | Remember what worked, for his next visit.
- thing: will signing
  days: [1, 50]
  says: "Mum is signing her new will at the solicitor's office {when}, and I'm driving her."
  tip: She should read the draft carefully.
  asks:
    - Can I be one of the witnesses? | If you did witness it, tell the solicitor.
    - She wants to change one of the gifts. | If it's signed, she'll need a codicil or a new will.
- thing: sleep study
  days: [3, 140]
  says: "Because of my snoring, the clinic is wiring me up for an overnight study {when}."
  tip: Skip caffeine that afternoon.
  asks:
    - Can I bring my own pillow? | You won't need to now. Ask when the results are due.
    - What if I can't fall asleep there? | Ask the clinic whether they recorded enough.
- thing: book signing
  days: [3, 120]
  says: "The bookshop on our high street is hosting a signing for my first novel {when}."
  tip: Bring two pens that you like.
  asks:
    - What if nobody comes? | However it went, offer to sign the shop's stock.
    - Which passage should I read aloud? | Record a passage and post it online instead.
- thing: whale watching trip
  days: [0.15, 60]
  says: "Our whale watching boat goes out {when}. I get queasy on water, though."
  tip: Stay on deck and watch the horizon.
  asks:
    - I'll sit in the cabin with a book, then. | The trip is over, so read in comfort on land.
    - Are binoculars worth taking? | Keep them in mind for another outing.
- thing: murder mystery evening
  days: [1, 30]
  says: "I've been cast as the shady butler for a friend's murder mystery evening {when}."
  tip: Read your character sheet twice.
  asks:
    - How do I do the costume cheaply? | No costume is needed now. Who did it?
    - Am I allowed to lie? | The game is over, so you can confess everything.
- thing: film extra day
  days: [0.5, 25]
  says: "A period drama is shooting in town, and {when} I get to be a villager in the background."
  tip: Don't change your hair.
  asks:
    - I'm off to get it dyed blue. | Go ahead, unless they've asked you back.
    - What should I bring to the set? | Just make sure that the agency has your payment details.
- thing: massage appointment
  days: [0.1, 10]
  says: "My shoulders are like concrete, so I booked a deep tissue massage {when}."
  tip: Eat lightly beforehand.
  asks:
    - What if the pressure is too much? | If it left you sore, warmth and gentle movement help.
    - Should I mention my old neck injury? | Tell them next time, and see a doctor if it flared up.
- thing: campus tour
  days: [1, 75]
  says: "I'm taking my niece to look around the state university {when}."
  tip: Let her ask the questions.
  asks:
    - What should we see besides the official route? | You could go back on your own, or look online.
    - How can she keep track of her impressions? | Get her to write down what she remembers.
- thing: suit fitting
  days: [0.15, 28]
  says: "The tailor wants me in {when} for the final fitting of my first proper suit."
  tip: Wear the shoes that you'll pair with it.
  asks:
    - I'll just go in my running shoes. | Try the trousers with dress shoes and check the hem.
    - How can I tell if the jacket fits? | Check the shoulders at home and ask for tweaks if needed.
- thing: mushroom walk
  days: [0.2, 45]
  says: "There's a guided mushroom walk in the beech woods {when}, and I got the last place."
  tip: Take a basket rather than a plastic bag.
  asks:
    - Can I eat what I find? | Don't eat anything that the guide didn't check.
    - Do I need to buy a field guide? | Email the leader for a recommendation.
- thing: adoption home visit
  days: [3, 100]
  says: "We're hoping to adopt, and the social worker comes to see our home {when}."
  tip: They want a safe home, not a perfect one.
  asks:
    - Should we repaint the spare room? | Wait for her feedback before changing anything.
    - What will she ask us? | If you forgot to mention something, email her.
- thing: flash mob
  days: [0.1, 21]
  says: "Don't tell anyone, but {when} forty of us are bursting into dance at the train station."
  tip: Learn the chorus best.
  asks:
    - I keep forgetting the second verse. | It's done now, so don't worry about the steps.
    - Who should film it? | Ask around for clips that onlookers took.
- thing: team away day
  days: [5, 150]
  says: "Somehow I'm in charge of our department's away day. Twenty-five people, a rented barn, {when}."
  tip: Leave plenty of breaks.
  asks:
    - Know an icebreaker that isn't awful? | Keep one for an ordinary team meeting.
    - I'm going to fill every slot with talks. | Circulate the slides and the action points instead.
- thing: ice skating lesson
  days: [0.1, 14]
  says: "At fifty-three I'm having a trial ice skating lesson {when}. Wish me luck."
  tip: Good luck! Keep your knees bent.
  asks:
    - Thick socks or thin? | If your feet rubbed, go thinner next time.
    - Would wrist guards look silly? | Get some if you decide to carry on.
- thing: ribbon cutting
  days: [14, 240]
  says: "After years of fundraising, the mayor cuts the ribbon on our new playground {when}."
  tip: Keep the speeches short.
  asks:
    - How do we thank the donors? | Send each donor a photo of the playground in use.
    - Where do I get those giant scissors? | You won't need them now. Return anything you borrowed.
- thing: blind coffee tasting
  days: [0.1, 5]
  says: "I'm a trainee barista, and the roaster is running a blind tasting for us {when}."
  tip: Avoid perfume and spicy food.
  asks:
    - I'm about to have a vindaloo. | Enjoy it, since the tasting is done.
    - How do I describe what I taste? | Ask the roaster for the notes and compare yours.
