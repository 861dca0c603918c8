# Model-written. Something that will take place. An ask is: question | reply in time | reply once it is over.
- thing: choir audition
  days: [1, 40]
  says: "I'm auditioning for a choir {when}."
  tip: Pick a song that sits well in your range.
  asks:
    - How do I warm up on the day? | Hum gently, sing a few scales, and sip warm water. | How did it go? If you missed it, ask the director for another slot.
    - Should I change my song? | Keep the one you know best and polish the opening bars. | Did you get in? If they call you back, we can choose a new song.
- thing: housewarming
  days: [2, 30]
  says: "We're throwing a housewarming {when}, about twenty guests."
  tip: Finger food keeps things simple.
  asks:
    - How much ice should I buy? | Get three large bags, and pick them up just before people arrive. | I hope it was fun. Are you planning another get-together?
    - What do I still need to prepare? | Make a playlist, clear a spot for coats, and chill the drinks. | All that's left is to thank your guests and share the photos.
- thing: first date
  days: [0.1, 8]
  says: "I have a first date {when} and I'm so nervous."
  tip: A few nerves are normal. Just be curious.
  asks:
    - What should we talk about? | Ask about their favorite places and hobbies, and listen closely. | How was it? If you liked them, send a message and suggest meeting again.
    - Are flowers too much? | A single flower is sweet, but being on time matters more. | I hope it went well. Save the flowers for a second date.
- thing: garage sale
  days: [2, 25]
  says: "Our street is holding a garage sale {when}."
  tip: Sort everything into keep, sell and donate.
  asks:
    - How do I price old toys? | Charge a dollar or two each, and use big, clear stickers. | If the toys didn't sell, list them online or donate them.
    - Where should I put up signs? | Put them at the busiest corners, with an arrow and the address. | Take down any old signs, and ask the neighbors about the next one.
- thing: salary review
  days: [1, 90]
  says: "My salary review is {when} and I want a raise."
  tip: Collect examples of results you delivered.
  asks:
    - What number should I open with? | Open about ten percent above your target, and back it with market data. | What did they offer? If it was too low, request a follow-up meeting.
    - How do I prepare for that conversation? | Write down three achievements and rehearse your request with a friend. | Tell me how it went, and ask for the outcome in writing.
- thing: podcast recording
  days: [0.1, 14]
  says: "I'm a guest on a podcast, and we record {when}."
  tip: Find a quiet room with soft furnishings.
  asks:
    - Do I need a better microphone? | A cheap USB microphone is plenty, so test one beforehand. | Ask the host how the audio turned out before you buy anything.
    - Any last tips before we record? | Speak slowly, keep water nearby, and silence your phone. | If you took part, thank the host and ask when the episode airs.
- thing: gallery opening
  days: [7, 150]
  says: "My paintings are in a gallery opening {when}!"
  tip: Wonderful! Get the framing done early.
  asks:
    - Who should I invite? | Invite friends, past buyers and the local arts reporter. | Check whether the work is on show, and invite people to drop in.
    - Should I print business cards? | Yes, print fifty and leave a stack beside your paintings. | I hope it was a success. Follow up with the people you met.
- thing: chili cook-off
  days: [2, 45]
  says: "I entered a chili cook-off that takes place {when}."
  tip: Toast your spices for a deeper flavor.
  asks:
    - How spicy should I make it? | Aim for medium heat, so the tasters can enjoy the flavor. | How did you place? Use the feedback to adjust your next batch.
    - When should I start cooking? | Cook it the night before, because chili improves as it rests. | If you missed it, ask the organizers when the next one is.
- thing: class reunion
  days: [10, 200]
  says: "My class reunion is {when}. I haven't seen anyone in years."
  tip: Most people will be just as unsure as you.
  asks:
    - How dressed up should I be? | Go for smart casual, with shoes you can stand in all evening. | Did you go? If not, you could message a few classmates directly.
    - Should I dig out old photos? | Yes, bring a handful along, since they start conversations easily. | Share them in the class group instead, and ask for pictures of the night.
- thing: car inspection
  days: [1, 60]
  says: "The car goes in for its inspection {when}."
  tip: Lights and tires are the usual failures.
  asks:
    - One wiper is torn. Does it matter? | Yes, replace it before you take the car in, or it may fail. | Look at the report to see if it failed, then fix the wiper either way.
    - What do I take to the garage? | Take the registration, proof of insurance and a way to pay. | If you didn't go, phone the garage and book a new appointment.
- thing: apartment viewing
  days: [0.1, 7]
  says: "I'm viewing an apartment {when}."
  tip: Have a look around the neighborhood too.
  asks:
    - What should I ask the landlord? | Ask about heating costs, noise, and who handles repairs. | If you liked the place, email your questions and check that it's available.
    - Do I need a tape measure? | Yes, take one along and measure the doors and the bedroom. | If you need measurements, ask for a floor plan or a second visit.
- thing: knee surgery
  days: [5, 180]
  says: "I'm having knee surgery {when}."
  tip: Stronger legs beforehand make recovery easier.
  asks:
    - How do I get the house ready? | Clear the walkways, move essentials within reach, and freeze some meals. | How are you feeling? Focus on your recovery exercises and follow-up visits.
    - Which exercises are best for me? | Do gentle leg raises every day to build strength for the operation. | Ask your physiotherapist what is safe at this stage of recovery.
- thing: product launch
  days: [5, 180]
  says: "We launch our budgeting app {when}."
  tip: Focus on the one feature people love.
  asks:
    - What should we post on social media? | Post a countdown and a short teaser, with a link to the waiting list. | Drop the teasers and post real customer stories instead.
    - Is there time to add dark mode? | Only if it's quick. Fix the known bugs first and keep the release stable. | Plan it as an update, and see what early users are asking for.
- thing: comedy set
  days: [0.1, 20]
  says: "I'm doing my first comedy set at an open mic {when}."
  tip: Five tight minutes beat ten loose ones.
  asks:
    - Which joke goes first? | Start with a short, strong one and save your best for the end. | Think back to what got laughs, and open with that next time.
    - What if I freeze on stage? | Keep a set list in your pocket, pause, and carry on. | How did it go? Sign up for another night while it's fresh.
- thing: health inspection
  days: [0.2, 30]
  says: "The health inspector visits my cafe {when}."
  tip: Make sure your temperature logs are complete.
  asks:
    - What should the staff focus on? | Have them scrub the surfaces, label containers and restock the soap. | Go through the inspector's report together and fix whatever was flagged.
    - Should I close early to get ready? | One early close for a deep clean is well worth it. | There's no need to close. If the visit was moved, tell me the new date.
- thing: anniversary
  days: [2, 120]
  says: "Our tenth anniversary is {when} and I want to surprise my wife."
  tip: Something personal beats something expensive.
  asks:
    - Would a photo album be a good gift? | Yes, order it soon so that it arrives in time for the day. | If you missed it, apologize and give her the album as a belated gift.
    - When should I book the restaurant? | Book it today, and ask for a quiet table by the window. | I hope you celebrated. If not, plan a dinner soon to make up for it.
- thing: sailing regatta
  days: [3, 100]
  says: "My crew is sailing in a regatta {when}."
  tip: Clean starts win races.
  asks:
    - What should we drill? | Drill your starts and turns until everyone knows their job. | Review how you sailed, and work on the weak points for next season.
    - Is it worth buying a new sail? | Only if you can get a few practice days with it first. | There's no rush now, so compare prices and wait for a sale.
- thing: webinar
  days: [0.1, 10]
  says: "I registered for a live beekeeping webinar. It starts {when}."
  tip: Jot down your questions in advance.
  asks:
    - How do I join? | Click the link in your confirmation email a few minutes early. | Ask the organizer whether there is a recording you can watch.
    - Can I ask the speaker something? | Yes, type it into the chat during the question session. | Send your question to the speaker by email instead.
- thing: eulogy
  days: [1, 10]
  says: "My grandfather died, and I'm giving the eulogy {when}."
  tip: I'm so sorry. Start with one memory.
  asks:
    - How long should I speak? | Aim for five minutes, print it in large type, and pause whenever you need to. | I hope it went gently. You could share the text with your family.
    - What if I cry? | Nobody will mind. Keep water nearby and ask someone to be ready to take over. | If you cried, everyone understood. Be kind to yourself now.
- thing: boxing match
  days: [10, 100]
  says: "I signed up for a charity boxing match. It's {when}, three rounds."
  tip: Work on your footwork and your wind.
  asks:
    - How hard should I spar? | Spar lightly twice a week and ease off as the fight gets close. | How did it go? Let your body recover before you spar again.
    - What do I eat beforehand? | Have rice and chicken a few hours ahead, and sip water through the day. | You can eat normally again, with plenty of protein for recovery.
- thing: photo shoot
  days: [0.2, 25]
  says: "We booked a family photo shoot. The photographer comes {when}."
  tip: Soft colors look best.
  asks:
    - What should the kids wear? | Dress them in comfortable plain clothes and bring a spare top for each. | How did the pictures turn out? I can help you choose some to frame.
    - Indoors or in the garden? | Use the garden if it's cloudy, because the light is kinder there. | Ask the photographer when the proofs will be ready to view.
- thing: court hearing
  days: [7, 120]
  says: "I'm taking my old roofer to small claims over $2,000. The hearing is {when}."
  tip: Gather every invoice and message.
  asks:
    - What do I say to the judge? | Tell the story in order, keep it brief, and point to your documents. | What was the ruling? If you won, the next step is collecting the money.
    - Should I bring a witness? | Yes, bring anyone who saw the damage, and tell the clerk in advance. | A witness would only matter for an appeal, so read the judgment first.
- thing: camping trip
  days: [2, 60]
  says: "Me and three friends go camping at the lake {when}."
  tip: Test the tent in the yard.
  asks:
    - What food should we pack? | Take oats, pasta, tinned beans and plenty of snacks, plus a bag for rubbish. | How was the lake? Air out the tent before you store it.
    - Do I need a warmer sleeping bag? | Check the night forecast, and borrow a liner if it looks chilly. | If you were cold out there, look for one in the sales.
- thing: school play
  days: [5, 80]
  says: "I'm sewing costumes for the school play. Opening night is {when}."
  tip: Safety pins are your friend.
  asks:
    - Can I make a dragon tail in time? | Yes, stuff a fabric cone with foam and tie it on with a belt. | How was the show? You could make the tail for the dress-up box.
    - When should we do fittings? | Do one fitting soon and another at the dress rehearsal. | No more fittings are needed. Collect the costumes and wash them.
- thing: investor pitch
  days: [1, 40]
  says: "We got a meeting with an investor! It's {when} at her office."
  tip: Lead with your traction.
  asks:
    - Do we show a live demo? | Show a short one, and keep a video ready in case the wifi fails. | How did she react? Send her a thank-you note with a demo link.
    - How much should we ask for? | Ask for enough to last eighteen months, and explain what it buys. | Follow up on the figure you discussed and ask about next steps.
- thing: dinner with the boss
  days: [0.15, 12]
  says: "My boss and her husband are coming to dinner {when}."
  tip: Cook something that you know well.
  asks:
    - Is risotto too risky? | It needs constant stirring, so choose a stew that lets you talk to your guests. | How was the evening? Try the risotto on a quiet night.
    - What wine do I get? | Buy one light red and one dry white, plus something without alcohol. | No need to shop for that dinner. Enjoy any bottle that's left.
- thing: swim meet
  days: [2, 50]
  says: "My son is 9 and has his first swim meet {when}."
  tip: Practice starts and turns.
  asks:
    - How do I calm his nerves? | Tell him the goal is to finish and have fun, and arrive early. | Ask him how it felt, and praise his effort whatever the result.
    - What goes in his bag? | Pack two towels, spare goggles, a warm hoodie and a banana. | Just rinse his goggles and keep the bag ready for the next one.
- thing: dental cleaning
  days: [1, 150]
  says: "I finally booked a dental cleaning."
  tip: "Good. Your reminder card says it's {when}, so floss daily until then."
  asks:
    - What should I ask the hygienist? | Ask where you are missing when you brush, and mention any sensitivity. | If you went, follow the advice you got. If not, call to rebook.
    - Can I drive home afterwards? | Yes, a routine cleaning needs no sedation, so driving is fine. | How did it go? Book your next visit while you think of it.
- thing: town meeting
  days: [2, 35]
  says: "The town meeting about the new bypass is {when}. I plan to speak."
  tip: You'll likely get 3 minutes.
  asks:
    - How do I make my point? | Open with how it affects your street, give one fact, and ask for something specific. | Read the minutes and write to your councillor about the outcome.
    - Should I bring a petition? | Yes, collect signatures from neighbors and hand it to the clerk. | Send the petition to the council office, and ask when they meet again.
- thing: craft fair
  days: [6, 110]
  says: "I rented a stall at a craft fair {when} to sell my candles."
  tip: Bring a card reader.
  asks:
    - How much stock do I make? | Make about three times what you expect to sell, mostly small jars. | How were sales? Restock whichever scents went first.
    - How do I set up the table? | Use boxes for height, show the prices clearly and put out testers. | Note what drew people in, and use that at your next market.
- thing: language oral
  days: [1, 45]
  says: "Ugh, my French oral is {when} and I freeze when I talk."
  tip: Speak out loud every day.
  asks:
    - Which phrases should I memorize? | Learn a few fillers and ways to ask for a question to be repeated. | How did you get on? Keep chatting in French while you wait for marks.
    - Is a tutor worth it? | Even two sessions of mock questions would help your confidence. | A tutor can't change that result, but could help with the next level.
- thing: solar installation
  days: [4, 90]
  says: "The crew is coming {when} to put 14 solar panels on our roof."
  tip: Clear the driveway for them.
  asks:
    - Do I need to be home? | Yes, be there to let them reach the fuse box and to sign off the work. | If they came, check the app to see that the panels are producing.
    - Should I trim the oak first? | Trim it beforehand, so that no branches fall on the new panels. | Hire someone careful, since the panels should be up there now.
- thing: proposal
  days: [2, 100]
  says: "I'm going to propose to my girlfriend {when}, at the beach where we met."
  tip: Keep the ring somewhere safe.
  asks:
    - What do I say? | Tell her one thing you love about your life together, then ask simply. | Did she say yes? I'd be glad to help you share the news.
    - What if it rains? | Bring a big umbrella and pick a cafe nearby as your backup. | I hope the weather held. Tell me how it went!
- thing: fire drill
  days: [0.1, 14]
  says: "I'm the floor warden, and the office fire drill is {when}."
  tip: Walk the exit route once.
  asks:
    - What do I tell my team? | Tell them to leave their things, take the stairs and meet in the car park. | Share how long the evacuation took and what could be better.
    - Do I need a checklist? | Yes, print a list of names and rooms so that you can tick them off. | Write up your notes for the safety officer while you remember them.
