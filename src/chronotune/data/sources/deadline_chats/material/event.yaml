# Model-written. Something that will take place. An ask has four parts:
# question | reply in time | advice once it is over | whole reply once it is over, which says so itself.
- thing: choir audition
  days: [1, 40]
  says: "I'm auditioning for a choir {when}."
  tip: Pick a song that sits well in your range.
  asks:
    - How do I warm up on the day? | Hum gently, sing a few scales, and sip warm water. | How did it go? If you missed it, ask the director for another slot. | Your audition has already been held, so there's no warm-up to plan. Did the director say when you would hear?
    - Should I change my song? | Keep the one you know best and polish the opening bars. | Did you get in? If they call you back, we can choose a new song. | The choir has heard its auditions by now. Keep whatever song you sang, and start a contrasting one in case of a callback.
- thing: housewarming
  days: [2, 30]
  says: "We're throwing a housewarming {when}, about twenty guests."
  tip: Finger food keeps things simple.
  asks:
    - How much ice should I buy? | Get three large bags, and pick them up just before people arrive. | I hope it was fun. Are you planning another get-together? | The housewarming has come and gone, so you can skip the ice. How did everyone like the new place?
    - What do I still need to prepare? | Make a playlist, clear a spot for coats, and chill the drinks. | All that's left is to thank your guests and share the photos. | Your guests have already been and gone; all that remains is returning borrowed dishes and thanking anyone who brought a gift.
- thing: first date
  days: [0.1, 8]
  says: "I have a first date {when} and I'm so nervous."
  tip: A few nerves are normal. Just be curious.
  asks:
    - What should we talk about? | Ask about their favorite places and hobbies, and listen closely. | How was it? If you liked them, send a message and suggest meeting again. | That date should have happened by now. How was it? If you'd like another, mention something they said and suggest a place.
    - Are flowers too much? | A single flower is sweet, but being on time matters more. | I hope it went well. Save the flowers for a second date. | You've already had the first date, so flowers would be for a second one. Did the two of you get along?
- thing: garage sale
  days: [2, 25]
  says: "Our street is holding a garage sale {when}."
  tip: Sort everything into keep, sell and donate.
  asks:
    - How do I price old toys? | Charge a dollar or two each, and use big, clear stickers. | If the toys didn't sell, list them online or donate them. | The street sale is over, so stickers won't help now. Bundle any leftover toys and list them online, or give them to a shelter.
    - Where should I put up signs? | Put them at the busiest corners, with an arrow and the address. | Take down any old signs, and ask the neighbors about the next one. | No signs are needed, because the garage sale has already been held. If you missed it, a local marketplace listing reaches the same buyers.
- thing: salary review
  days: [1, 90]
  says: "My salary review is {when} and I want a raise."
  tip: Collect examples of results you delivered.
  asks:
    - What number should I open with? | Open about ten percent above your target, and back it with market data. | What did they offer? If it was too low, request a follow-up meeting. | Your salary review has already taken place. Tell me what they offered, and we can work out whether to push for more.
    - How do I prepare for that conversation? | Write down three achievements and rehearse your request with a friend. | Tell me how it went, and ask for the outcome in writing. | That conversation should be behind you now; send your manager a short summary of what was agreed so it's on record.
- thing: podcast recording
  days: [0.1, 14]
  says: "I'm a guest on a podcast, and we record {when}."
  tip: Find a quiet room with soft furnishings.
  asks:
    - Do I need a better microphone? | A cheap USB microphone is plenty, so test one beforehand. | Ask the host how the audio turned out before you buy anything. | The episode has already been recorded, so a new microphone won't change it. Only buy one if you plan more appearances.
    - Any last tips before we record? | Speak slowly, keep water nearby, and silence your phone. | If you took part, thank the host and ask when the episode airs. | The recording went ahead already, unless it was moved. Send the host your links and a short bio for the show notes.
- thing: gallery opening
  days: [7, 150]
  says: "My paintings are in a gallery opening {when}!"
  tip: Wonderful! Get the framing done early.
  asks:
    - Who should I invite? | Invite friends, past buyers and the local arts reporter. | Check whether the work is on show, and invite people to drop in. | Opening night has passed, but the paintings may still be hanging. Check with the gallery, then invite friends for a quieter look.
    - Should I print business cards? | Yes, print fifty and leave a stack beside your paintings. | I hope it was a success. Follow up with the people you met. | The gallery has already held the opening. Cards are still handy to leave at the desk, and do write to anyone who showed interest.
- thing: chili cook-off
  days: [2, 45]
  says: "I entered a chili cook-off that takes place {when}."
  tip: Toast your spices for a deeper flavor.
  asks:
    - How spicy should I make it? | Aim for medium heat, so the tasters can enjoy the flavor. | How did you place? Use the feedback to adjust your next batch. | The cook-off has been judged by now, so the heat is up to you. What did the tasters make of your chili?
    - When should I start cooking? | Cook it the night before, because chili improves as it rests. | If you missed it, ask the organizers when the next one is. | That contest is already over. If you're making a pot for home, start whenever you like and let it rest overnight.
- thing: class reunion
  days: [10, 200]
  says: "My class reunion is {when}. I haven't seen anyone in years."
  tip: Most people will be just as unsure as you.
  asks:
    - How dressed up should I be? | Go for smart casual, with shoes you can stand in all evening. | Did you go? If not, you could message a few classmates directly. | The reunion has already happened, so there's no outfit to choose. Did you go, and was it good to see everyone?
    - Should I dig out old photos? | Yes, bring a handful along, since they start conversations easily. | Share them in the class group instead, and ask for pictures of the night. | Your classmates have had their reunion by now; scan the old photos anyway and send them to the people you'd like to keep up with.
- thing: car inspection
  days: [1, 60]
  says: "The car goes in for its inspection {when}."
  tip: Lights and tires are the usual failures.
  asks:
    - One wiper is torn. Does it matter? | Yes, replace it before you take the car in, or it may fail. | Look at the report to see if it failed, then fix the wiper either way. | The inspection should already be done. See whether the wiper is listed on the report, and replace it before any retest.
    - What do I take to the garage? | Take the registration, proof of insurance and a way to pay. | If you didn't go, phone the garage and book a new appointment. | Your slot at the garage has gone by. If the car never went in, rebook and check that it's still legal to drive.
- thing: apartment viewing
  days: [0.1, 7]
  says: "I'm viewing an apartment {when}."
  tip: Have a look around the neighborhood too.
  asks:
    - What should I ask the landlord? | Ask about heating costs, noise, and who handles repairs. | If you liked the place, email your questions and check that it's available. | The viewing has already taken place, so put any remaining questions in an email. Start by asking whether the apartment is still free.
    - Do I need a tape measure? | Yes, take one along and measure the doors and the bedroom. | If you need measurements, ask for a floor plan or a second visit. | You'll have seen the apartment by now. If you forgot to measure, the agent can probably send you a floor plan.
- thing: knee surgery
  days: [5, 180]
  says: "I'm having knee surgery {when}."
  tip: Stronger legs beforehand make recovery easier.
  asks:
    - How do I get the house ready? | Clear the walkways, move essentials within reach, and freeze some meals. | How are you feeling? Focus on your recovery exercises and follow-up visits. | Your operation should be behind you now, so think about recovery. Keep the floors clear and let someone else do the carrying.
    - Which exercises are best for me? | Do gentle leg raises every day to build strength for the operation. | Ask your physiotherapist what is safe at this stage of recovery. | The surgery date has passed, which changes the answer. Stick to the exercises your physiotherapist gave you, and report any new swelling.
- thing: product launch
  days: [5, 180]
  says: "We launch our budgeting app {when}."
  tip: Focus on the one feature people love.
  asks:
    - What should we post on social media? | Post a countdown and a short teaser, with a link to the waiting list. | Drop the teasers and post real customer stories instead. | Launch day has been and gone, so skip the countdown. Post a quick walkthrough and some comments from your first users.
    - Is there time to add dark mode? | Only if it's quick. Fix the known bugs first and keep the release stable. | Plan it as an update, and see what early users are asking for. | The app should already be out. Dark mode can go into an update, once you've dealt with whatever early users have reported.
- thing: comedy set
  days: [0.1, 20]
  says: "I'm doing my first comedy set at an open mic {when}."
  tip: Five tight minutes beat ten loose ones.
  asks:
    - Which joke goes first? | Start with a short, strong one and save your best for the end. | Think back to what got laughs, and open with that next time. | The open mic is over by now. Which joke got the biggest laugh? That one should close your next set.
    - What if I freeze on stage? | Keep a set list in your pocket, pause, and carry on. | How did it go? Sign up for another night while it's fresh. | Your first set is already behind you; if you did freeze, note where it happened and rehearse that transition for next time.
- thing: health inspection
  days: [0.2, 30]
  says: "The health inspector visits my cafe {when}."
  tip: Make sure your temperature logs are complete.
  asks:
    - What should the staff focus on? | Have them scrub the surfaces, label containers and restock the soap. | Go through the inspector's report together and fix whatever was flagged. | The inspector should have been already, so let the report set the priorities. Give each flagged item to one member of staff.
    - Should I close early to get ready? | One early close for a deep clean is well worth it. | There's no need to close. If the visit was moved, tell me the new date. | That visit has already happened, so keep your usual hours. Did the inspector leave you anything to put right?
- thing: anniversary
  days: [2, 120]
  says: "Our tenth anniversary is {when} and I want to surprise my wife."
  tip: Something personal beats something expensive.
  asks:
    - Would a photo album be a good gift? | Yes, order it soon so that it arrives in time for the day. | If you missed it, apologize and give her the album as a belated gift. | Your anniversary has already gone by, but an album is lovely on any day. Add a picture from the celebration if you had one.
    - When should I book the restaurant? | Book it today, and ask for a quiet table by the window. | I hope you celebrated. If not, plan a dinner soon to make up for it. | The big day has passed. If you didn't get to go out, book a table anyway and tell her it's a belated celebration.
- thing: sailing regatta
  days: [3, 100]
  says: "My crew is sailing in a regatta {when}."
  tip: Clean starts win races.
  asks:
    - What should we drill? | Drill your starts and turns until everyone knows their job. | Review how you sailed, and work on the weak points for next season. | The regatta has been sailed, so base your drills on what happened. Where did you lose the most places?
    - Is it worth buying a new sail? | Only if you can get a few practice days with it first. | There's no rush now, so compare prices and wait for a sale. | Racing has already finished; a new sail can't help with that one, so have the old one checked before you spend anything.
- thing: webinar
  days: [0.1, 10]
  says: "I registered for a live beekeeping webinar. It starts {when}."
  tip: Jot down your questions in advance.
  asks:
    - How do I join? | Click the link in your confirmation email a few minutes early. | Ask the organizer whether there is a recording you can watch. | The live session has ended, so the joining link won't work. Look in your inbox for a replay, or ask the organizer.
    - Can I ask the speaker something? | Yes, type it into the chat during the question session. | Send your question to the speaker by email instead. | That webinar has wrapped up and the chat is closed. Most speakers are happy to answer a short question by email.
- thing: eulogy
  days: [1, 10]
  says: "My grandfather died, and I'm giving the eulogy {when}."
  tip: I'm so sorry. Start with one memory.
  asks:
    - How long should I speak? | Aim for five minutes, print it in large type, and pause whenever you need to. | I hope it went gently. You could share the text with your family. | The service has already been held, and I hope it went gently. If relatives ask for your words, a printed copy makes a kind keepsake.
    - What if I cry? | Nobody will mind. Keep water nearby and ask someone to be ready to take over. | If you cried, everyone understood. Be kind to yourself now. | The funeral is behind you now, and any tears there were entirely understood. How have you been holding up since?
- thing: boxing match
  days: [10, 100]
  says: "I signed up for a charity boxing match. It's {when}, three rounds."
  tip: Work on your footwork and your wind.
  asks:
    - How hard should I spar? | Spar lightly twice a week and ease off as the fight gets close. | How did it go? Let your body recover before you spar again. | Fight night has come and gone, so there's no reason to spar hard. Rest up, and see a doctor about any lingering headache.
    - What do I eat beforehand? | Have rice and chicken a few hours ahead, and sip water through the day. | You can eat normally again, with plenty of protein for recovery. | The bout is already over. Go back to ordinary meals, drink plenty, and remember to collect what your sponsors promised.
- thing: photo shoot
  days: [0.2, 25]
  says: "We booked a family photo shoot. The photographer comes {when}."
  tip: Soft colors look best.
  asks:
    - What should the kids wear? | Dress them in comfortable plain clothes and bring a spare top for each. | How did the pictures turn out? I can help you choose some to frame. | The photographer has already been, so the outfits are settled. Would you like help choosing which pictures to print?
    - Indoors or in the garden? | Use the garden if it's cloudy, because the light is kinder there. | Ask the photographer when the proofs will be ready to view. | That shoot should have wrapped up by now; if it was postponed, ask the photographer which spot suits the new time.
- thing: court hearing
  days: [7, 120]
  says: "I'm taking my old roofer to small claims over $2,000. The hearing is {when}."
  tip: Gather every invoice and message.
  asks:
    - What do I say to the judge? | Tell the story in order, keep it brief, and point to your documents. | What was the ruling? If you won, the next step is collecting the money. | Your hearing has already been held. What did the judge decide? If you missed it, ask the clerk right away about your options.
    - Should I bring a witness? | Yes, bring anyone who saw the damage, and tell the clerk in advance. | A witness would only matter for an appeal, so read the judgment first. | The court date has passed, so a new witness is unlikely to be heard. Read the judgment and check whether it can be appealed.
- thing: camping trip
  days: [2, 60]
  says: "Me and three friends go camping at the lake {when}."
  tip: Test the tent in the yard.
  asks:
    - What food should we pack? | Take oats, pasta, tinned beans and plenty of snacks, plus a bag for rubbish. | How was the lake? Air out the tent before you store it. | The lake trip has already come around, so the packing is done with. Note what got eaten and keep that list for next time.
    - Do I need a warmer sleeping bag? | Check the night forecast, and borrow a liner if it looks chilly. | If you were cold out there, look for one in the sales. | You should be back from camping by now. If the nights were cold, a fleece liner is a cheap fix for future trips.
- thing: school play
  days: [5, 80]
  says: "I'm sewing costumes for the school play. Opening night is {when}."
  tip: Safety pins are your friend.
  asks:
    - Can I make a dragon tail in time? | Yes, stuff a fabric cone with foam and tie it on with a belt. | How was the show? You could make the tail for the dress-up box. | Opening night has already passed, so the tail missed its debut. If more performances remain, a stuffed fabric cone is quick to sew.
    - When should we do fittings? | Do one fitting soon and another at the dress rehearsal. | No more fittings are needed. Collect the costumes and wash them. | The play has opened already, so fittings are finished. Check the costumes for split seams and label them before they go into storage.
- thing: investor pitch
  days: [1, 40]
  says: "We got a meeting with an investor! It's {when} at her office."
  tip: Lead with your traction.
  asks:
    - Do we show a live demo? | Show a short one, and keep a video ready in case the wifi fails. | How did she react? Send her a thank-you note with a demo link. | The investor meeting has already happened. If she didn't see the product, send a short demo video with your thank-you note.
    - How much should we ask for? | Ask for enough to last eighteen months, and explain what it buys. | Follow up on the figure you discussed and ask about next steps. | You've made that pitch by now, so stay with the figure you gave her. Has she asked for any more information?
- thing: dinner with the boss
  days: [0.15, 12]
  says: "My boss and her husband are coming to dinner {when}."
  tip: Cook something that you know well.
  asks:
    - Is risotto too risky? | It needs constant stirring, so choose a stew that lets you talk to your guests. | How was the evening? Try the risotto on a quiet night. | That dinner has been served and cleared by now. What did you end up cooking, and did your boss enjoy it?
    - What wine do I get? | Buy one light red and one dry white, plus something without alcohol. | No need to shop for that dinner. Enjoy any bottle that's left. | Your boss's visit is already over, so there's no wine to buy. If they brought a bottle, a quick thank-you would be nice.
- thing: swim meet
  days: [2, 50]
  says: "My son is 9 and has his first swim meet {when}."
  tip: Practice starts and turns.
  asks:
    - How do I calm his nerves? | Tell him the goal is to finish and have fun, and arrive early. | Ask him how it felt, and praise his effort whatever the result. | His first meet is over now, so the nerves should have settled. Ask what he enjoyed most, and leave the times out of it.
    - What goes in his bag? | Pack two towels, spare goggles, a warm hoodie and a banana. | Just rinse his goggles and keep the bag ready for the next one. | The meet has already been swum; empty the bag, dry the towels, and add anything he wished he'd had.
- thing: dental cleaning
  days: [1, 150]
  says: "I finally booked a dental cleaning."
  tip: "Good. Your reminder card says it's {when}, so floss daily until then."
  asks:
    - What should I ask the hygienist? | Ask where you are missing when you brush, and mention any sensitivity. | If you went, follow the advice you got. If not, call to rebook. | Your cleaning appointment has gone by. If a question has come up since, the practice can usually answer it over the phone.
    - Can I drive home afterwards? | Yes, a routine cleaning needs no sedation, so driving is fine. | How did it go? Book your next visit while you think of it. | That appointment is in the past now, so there's no ride to arrange. If you didn't make it, call and rebook.
- thing: town meeting
  days: [2, 35]
  says: "The town meeting about the new bypass is {when}. I plan to speak."
  tip: You'll likely get 3 minutes.
  asks:
    - How do I make my point? | Open with how it affects your street, give one fact, and ask for something specific. | Read the minutes and write to your councillor about the outcome. | The town has already held that meeting. Look up what was decided on the bypass, then put your point to your councillor in writing.
    - Should I bring a petition? | Yes, collect signatures from neighbors and hand it to the clerk. | Send the petition to the council office, and ask when they meet again. | The bypass meeting went ahead already, but a petition can still be delivered. Ask the clerk how to get it on a future agenda.
- thing: craft fair
  days: [6, 110]
  says: "I rented a stall at a craft fair {when} to sell my candles."
  tip: Bring a card reader.
  asks:
    - How much stock do I make? | Make about three times what you expect to sell, mostly small jars. | How were sales? Restock whichever scents went first. | The fair has packed up by now, so hold off on pouring more. Count what's left and see which scents sold best.
    - How do I set up the table? | Use boxes for height, show the prices clearly and put out testers. | Note what drew people in, and use that at your next market. | Your stall day has already passed. If you took a photo of the table, we can use it to plan a better layout.
- thing: language oral
  days: [1, 45]
  says: "Ugh, my French oral is {when} and I freeze when I talk."
  tip: Speak out loud every day.
  asks:
    - Which phrases should I memorize? | Learn a few fillers and ways to ask for a question to be repeated. | How did you get on? Keep chatting in French while you wait for marks. | Your French oral is already done, so you can stop memorizing. How did it feel once you started talking?
    - Is a tutor worth it? | Even two sessions of mock questions would help your confidence. | A tutor can't change that result, but could help with the next level. | The oral has taken place, so a tutor won't affect that mark. Wait for the result, then decide whether you want conversation lessons.
- thing: solar installation
  days: [4, 90]
  says: "The crew is coming {when} to put 14 solar panels on our roof."
  tip: Clear the driveway for them.
  asks:
    - Do I need to be home? | Yes, be there to let them reach the fuse box and to sign off the work. | If they came, check the app to see that the panels are producing. | The installation date has passed, so no need to stay in. If the panels are up, ask the installer for the paperwork and monitoring login.
    - Should I trim the oak first? | Trim it beforehand, so that no branches fall on the new panels. | Hire someone careful, since the panels should be up there now. | The panels should already be on your roof. Use a professional for the oak, and point them out before any cutting starts.
- thing: proposal
  days: [2, 100]
  says: "I'm going to propose to my girlfriend {when}, at the beach where we met."
  tip: Keep the ring somewhere safe.
  asks:
    - What do I say? | Tell her one thing you love about your life together, then ask simply. | Did she say yes? I'd be glad to help you share the news. | The day you picked for proposing has passed. Did you ask her? If you held off, we can plan a new moment.
    - What if it rains? | Bring a big umbrella and pick a cafe nearby as your backup. | I hope the weather held. Tell me how it went! | Your beach day has already been, rain or shine. I hope she said yes, and I'd love to hear how it went.
- thing: fire drill
  days: [0.1, 14]
  says: "I'm the floor warden, and the office fire drill is {when}."
  tip: Walk the exit route once.
  asks:
    - What do I tell my team? | Tell them to leave their things, take the stairs and meet in the car park. | Share how long the evacuation took and what could be better. | The drill has already been run, so give your team feedback instead. Tell them what went smoothly and which exits got crowded.
    - Do I need a checklist? | Yes, print a list of names and rooms so that you can tick them off. | Write up your notes for the safety officer while you remember them. | That fire drill is finished. Turn what you noticed into a checklist, and keep it by the door for a real alarm.
- thing: tandem skydive
  days: [2, 120]
  says: "I can't believe I agreed to this, but {when} I'm jumping out of a plane strapped to an instructor."
  tip: Wear snug shoes with laces.
  asks:
    - I'm going to wear sandals, since it's hot. | Stick with laced sneakers, because the wind will pull sandals straight off and you need grip for the landing. | The jump should be done by now. I hope your shoes stayed on! | Your jump has already happened, so footwear is a settled matter. How was the freefall, and would you do it again?
    - Is the video package worth paying for? | Most people are glad they bought it, since you can't carry your own camera and the freefall passes in a blur. | Ask the center whether they kept any footage of you. | The skydive is behind you now; if anyone filmed it, the center may still sell you the footage.
- thing: chimney sweep visit
  days: [0.15, 30]
  says: "A sweep is coming {when} to do our chimney. It hasn't been touched since we bought the place."
  tip: Leave the fireplace cold until it's been swept.
  asks:
    - It's freezing, so I'm lighting a fire. | Use an electric heater instead, because an unswept flue can catch fire and the sweep needs it cold to work. | If the sweep passed the flue as safe, go ahead. | The sweep should have been by now, so go ahead if the flue was declared safe. Start with a small fire.
    - Should I cover the sofa? | Throw an old sheet over it, roll back the rug, and clear the ornaments off the mantelpiece to be safe. | No need now. Vacuum up any soot without rubbing it. | That visit is already over, so the sofa can stay uncovered. If any soot landed on it, vacuum gently without rubbing.
- thing: parent-teacher meeting
  days: [0.2, 28]
  says: "Leo's teacher asked to see us {when}. Apparently he's struggling with reading."
  tip: Ask Leo how he feels about it first.
  asks:
    - What should we ask her? | Ask for specific examples of where he gets stuck, what the school will try, and how you can help at home. | Email her anything you forgot to raise. | Your meeting with the teacher has already been held. What did she suggest? Anything you forgot to ask can go in an email.
    - Would it help to bring him along? | Go without him so everyone can speak freely, then tell him the encouraging parts and one thing you'll work on together. | Talk him through what she said, starting with the praise. | You'll have seen his teacher by now, so tell Leo the good things she said and agree on one small reading goal.
- thing: sofa delivery
  days: [0.1, 70]
  says: "Our new sofa arrives {when}, and we live up three flights of stairs."
  tip: Measure the tightest turn.
  asks:
    - Should I take the door off its hinges? | Compare the frame with the sofa's narrowest side, and lift the door off only if there's less than an inch spare. | If the sofa is in, leave the door alone. | The delivery slot has passed, so the sofa should be in. If it wouldn't fit, ask the store about removable legs or an exchange.
    - How much do people tip for that? | Ten to twenty dollars each is fair for three flights, and a cold drink is always appreciated too. | The crew has gone, but you could leave a good review. | The crew should have come and gone already. If you didn't tip, a review that names them is a good way to say thanks.
- thing: pub quiz
  days: [0.1, 7]
  says: "My coworkers roped me into a pub quiz {when}. I'm supposed to cover geography."
  tip: Capitals and rivers come up a lot.
  asks:
    - What's a quick way to learn flags? | Group them by region and color pattern, then test yourself with flashcards, concentrating on the pairs that look alike. | The quiz is done, so learn them at leisure for the next. | The quiz has already been played, so there's no need to cram. If the team goes again, flashcards by region work well.
    - We still need a team name. | Try a pun on your line of work, and keep it short enough for the host to read out easily. | Save your ideas for another quiz night. | Quiz night is over, so you must have played under some name. How did the team do on geography?
- thing: pottery taster class
  days: [0.2, 35]
  says: "For once I'm doing something just for me, a one-off pottery class {when}."
  tip: Trim your nails short.
  asks:
    - What should I wear? | Wear old clothes with sleeves that push up, leave your rings at home, and tie back long hair. | If you got clay on anything, let it dry and brush it off. | Your class has already taken place. If your clothes came home muddy, let the clay dry and brush it off before washing.
    - Could I make a teapot? | Aim for a small bowl instead, since centering the clay is hard enough without adding a spout and a lid. | Ask the studio about a longer course if you want to try. | That session has finished, so a teapot would be a project for a longer course. What did you manage to make?
- thing: beach cleanup
  days: [1, 40]
  says: "I'm organizing a beach cleanup, and thirty volunteers are turning up {when}."
  tip: Start on a falling tide.
  asks:
    - How many bags will we need? | Allow three sturdy bags per person, plus a few buckets for glass and a rigid box for anything sharp. | Count what you used and note it for next time. | The cleanup has already been held, so don't buy more. Tell the volunteers how many bags they filled when you thank them.
    - I'm thinking of asking the local paper along. | Send the news desk a short note with the meeting point, your phone number and why this beach matters. | Send them photos and your totals instead. | It's too late for a reporter to attend, as the cleanup is over. Send the paper your best photos and totals instead.
- thing: sheep shearing
  days: [1, 60]
  says: "The shearer can fit in our forty ewes {when}. It's our first year with sheep."
  tip: The fleeces must be completely dry.
  asks:
    - I'll leave them out even if it rains. | Bring them under cover if you possibly can, because wet wool is dangerous to shear and rots in the sack. | Freshly shorn ewes chill easily, so give them shelter. | The shearing should be done by now, so the worry is cold rather than wet wool. Make sure the ewes can reach shelter.
    - How should I set up the pens? | Build a small catching pen right beside a clean, level board, with a gate that lets shorn ewes straight out. | You can take the pens down and store the wool somewhere dry. | Shearing day has gone by. If the flock was done, stack the hurdles and store the fleeces off the ground somewhere dry.
- thing: stocktake
  days: [0.2, 45]
  says: "We shut the hardware store {when} to count every last screw."
  tip: Tidy the shelves before you count.
  asks:
    - Should people work alone or in pairs? | Use pairs, with one counting and one recording, and have them tag each shelf as they finish it. | The count is done, so just recheck the odd figures. | The count should have wrapped up by now. Send a fresh pair to recheck any shelves where the numbers look wrong.
    - What do I put on the door sign? | Say you're closed for inventory, give the reopening hour, and add a phone number for urgent trade orders. | Take the sign down and open as usual. | Your stocktake is already over, so no sign is needed. Open as normal and start reordering whatever came up short.
- thing: accounts audit
  days: [7, 180]
  says: "I'm treasurer of a housing co-op, and {when} an auditor spends the day going through our books."
  tip: Reconcile every bank statement.
  asks:
    - Two invoices are missing. Is that bad? | Ask the suppliers for duplicates, attach them to the matching payments, and tell the auditor openly what happened. | See whether the findings mention them, and send copies. | The auditor has already been through the books. Get duplicates from the suppliers and send them on if the findings mention the gap.
    - How should I arrange the files? | Sort them by month with a summary sheet on top, and keep the minutes approving large payments close at hand. | Arrange them however the auditor recommended. | That audit has taken place, so let the auditor's comments guide your filing. Did they raise anything about the records?
- thing: mediation session
  days: [2, 60]
  says: "My neighbor and I can't agree about his dog barking, so we're seeing a mediator {when}."
  tip: Keep a log of the noise.
  asks:
    - I plan to really let him have it. | You'll get further by describing how the barking affects your sleep and proposing quiet hours he can actually keep. | The session is done, so stick to whatever you agreed. | The mediation has already happened, so a confrontation could undo any progress. Did the two of you reach an agreement?
    - Can I bring recordings? | Check with the mediator first, then pick two short, typical clips rather than playing everything you have collected. | Keep them in case you need a second session. | That session is in the past now; hold on to the recordings, and contact the mediator again if the barking hasn't eased.
- thing: hearing test
  days: [0.2, 75]
  says: "I keep asking people to repeat themselves, so I've got a hearing test {when}."
  tip: Note which situations are hardest.
  asks:
    - Does it hurt? | Not at all. You sit in a quiet booth wearing headphones and press a button whenever you hear a tone. | If you skipped it, do rebook. It's painless. | Your appointment has already gone by. If worry kept you away, please rebook, because the test is only headphones and soft beeps.
    - Should my daughter come with me? | Yes, a familiar voice can be useful in the assessment, and she can take notes while you talk to the audiologist. | Show her the results and bring her to any follow-up. | The test should be behind you, so go over the results with her and invite her to any follow-up visit.
- thing: escape room
  days: [0.1, 12]
  says: "Five of us are doing a submarine escape room {when}, and none of us has tried one."
  tip: Say everything you find out loud.
  asks:
    - Is it cheating to ask for hints? | Not a bit. Ask whenever the whole group is stuck, since the host wants you to see every puzzle. | Hints are normal, so don't feel bad if you used some. | Your game has already ended, and any hints you took were perfectly fair. Did you make it out of the submarine?
    - Can we add a sixth person? | Call the venue to check the room's limit, and expect to pay for the extra player at the desk. | Invite them along when you book another room. | That booking has been and gone, so count your friend in for the next one and choose a room built for six.
- thing: balloon ride
  days: [3, 200]
  says: "My sister treated me to a hot air balloon ride. We go up {when} at dawn."
  tip: Dress in layers.
  asks:
    - I'm scared of heights. Will I cope? | Many nervous people do, because the basket is deep and barely sways. Stand near the middle and watch the horizon. | How did you find it? If it was called off, rebook. | The ride should have taken place by now, weather permitting. How did you cope once you were off the ground?
    - Which camera lens should I take? | Take one wide zoom on a neck strap, since there's little room in the basket for swapping gear. | Pick your best shots and send one to your sister. | Your balloon morning has passed, so it's time for editing instead. A framed print would be a lovely thank-you for your sister.
- thing: book club meeting
  days: [1, 35]
  says: "Book club meets {when} and I'm only on chapter three of Middlemarch."
  tip: The audiobook can help you along.
  asks:
    - Should I just read a summary? | Read as far as you can, use a summary for the rest, and cheerfully admit it to the group. | The discussion is over, so read it at your own speed. | The club has already met, so there's no need for shortcuts. Enjoy the novel slowly, and ask what they picked next.
    - Give me a good discussion question. | Ask whether Dorothea's idealism is a strength or a kind of vanity, and let people argue from their favorite scenes. | Try one in the group chat, since the meeting is done. | That discussion went ahead already, but you could ask the group chat whether Dorothea's idealism helps her or harms her.
- thing: citizenship ceremony
  days: [7, 150]
  says: "After nine years here, I take the oath {when} and become a citizen!"
  tip: Congratulations! Keep the invitation letter safe.
  asks:
    - Do I have to memorize the words? | No, you'll repeat them after an official or read from a card, though saying them aloud at home builds confidence. | You should have said them by now. Keep your certificate safe. | Your ceremony has already been held, so congratulations are in order! Check the spelling on your certificate and store it somewhere safe.
    - How many guests can I bring? | Your letter should give the limit, often two, so ring the office if you hope to bring more family. | Celebrate at home with anyone who couldn't attend. | The oath ceremony is behind you now. Anyone who couldn't be there might enjoy a meal together and a look at the photos.
- thing: first therapy session
  days: [0.1, 40]
  says: "I did it, I booked a therapist. The first session is {when}."
  tip: That's a big step. Go as you are.
  asks:
    - I don't know where to start when she asks. | Start with what made you book, even if it comes out jumbled, and let her questions guide the rest. | How was it? Jot down anything you want to raise next. | That first session should have happened by now. How did it feel? Anything you didn't manage to say can open the next one.
    - Maybe I should cancel. | Wanting to back out is very common. Try going once, and tell her that you nearly didn't come. | If you didn't go, you can always book again. | The appointment time has already passed, so there's nothing to cancel. If you stayed away, a short message is enough to rebook.
- thing: tree felling
  days: [1, 80]
  says: "The dead ash by our garage is coming down {when}. We hired a proper crew."
  tip: Warn the neighbors about the noise.
  asks:
    - Can I keep the wood? | Tell the crew leader you want it, and ask them to cut it into stove lengths and stack it nearby. | Call the firm to see whether they still have it. | The ash should already be down. If the crew took the logs, phone the firm and ask whether they can drop some back.
    - I'll just park in my usual spot. | Park well down the street instead, because the crew needs the driveway and dead ash drops branches unpredictably. | That's fine if the tree is down and the drive is clear. | The felling should be finished, so your usual spot is fine. Just sweep up any twigs and sawdust before you pull in.
- thing: trade show
  days: [10, 210]
  says: "Our little valve company has a booth at a one-day trade show {when}."
  tip: Bring something people can handle.
  asks:
    - What should the banner say? | State the problem you solve in seven words or fewer, in letters people can read from across the aisle. | Hold off on printing until you book another show. | The show has closed its doors, so a banner can wait. Put the effort into calling the people who stopped by.
    - What's the best way to collect leads? | Scan badges or take cards, and scribble one line about each conversation so your follow-up can be personal. | Gather whatever contacts you got and write to each one. | Your day at the booth is over; put whatever cards you gathered into a spreadsheet and email the most promising people first.
- thing: dog show
  days: [4, 120]
  says: "Biscuit, our beagle, makes his debut in the show ring {when}."
  tip: Practice having him stand still.
  asks:
    - He keeps sniffing the floor. Help? | Hold a smelly treat at your waist, reward him whenever his head comes up, and keep the practice sessions short. | The show is over, so train gently for the next one. | Biscuit's debut has already happened, so the pressure is off. Keep rewarding a raised head on walks if you plan to show again.
    - What do I wear as the handler? | Choose flat shoes and a plain outfit that contrasts with his coat, with a pocket for his treats. | Think about what the other handlers wore, for next time. | The judging is all done, so no outfit is needed for now. How did he behave in the ring?
- thing: lesson observation
  days: [0.15, 21]
  says: "I'm a new teacher, and the principal is sitting in on my fractions lesson {when}."
  tip: Teach it the way you normally would.
  asks:
    - I've decided to try a brand new group game. | Use a routine the class already knows, since explaining unfamiliar rules eats up the lesson and invites chaos. | Try it freely, now that nobody is observing. | The observation is over, so this is a good moment to experiment. Try the game and see whether it addresses any feedback.
    - How do I show that they're all learning? | Have everyone answer on mini whiteboards, scan the room, and visibly adjust your next example to what you see. | Bring samples of their work to the feedback talk. | Your principal has already watched the lesson. Take a few pieces of student work to the debrief as evidence of what they learned.
- thing: soup kitchen shift
  days: [0.1, 14]
  says: "I put my name down to serve meals at the shelter {when}. Never done it before."
  tip: Wear closed shoes.
  asks:
    - What do I say to the guests? | Greet them as you would any customer, offer choices where you can, and let them decide how much to chat. | How did you find it? You could sign up again. | Your shift has already finished. How did you find it? Going back regularly is the easiest way to get to know people.
    - Something came up and I can't go. | Phone the coordinator so they can find cover, and offer to take another slot that you're sure about. | Apologize to the coordinator and offer another day. | That shift has already been and gone, so send the coordinator an apology for missing it and offer to take another.
- thing: opera night
  days: [0.2, 160]
  says: "Somebody gave me a ticket to Tosca {when}. I know nothing about opera."
  tip: Skim the plot first.
  asks:
    - When am I supposed to clap? | Clap when the conductor enters, after the big arias and at each curtain, and follow the crowd if unsure. | The performance is over. Did you enjoy it? | The curtain has already come down on that performance. Did you enjoy it? If so, La Boheme is a natural next step.
    - Could I give the ticket to a friend? | Usually yes, though it's wise to ask the box office whether the name on the booking needs changing. | It's no use now, as the performance has been. | That performance has passed, so the ticket won't get anyone in. Check whether the run continues if your friend wants to go.
- thing: carnival parade
  days: [7, 180]
  says: "Our scout troop is building a pirate ship float for the parade {when}."
  tip: Keep it light and tie everything down.
  asks:
    - What do we make the mast from? | Use a length of plastic drainpipe bolted to the trailer, and check its height against any wires along the route. | Keep the idea for another year's float. | The parade has already rolled through town, so save the mast idea for another year. Store any reusable parts somewhere dry.
    - Can the kids throw candy? | Ask the organizers, as many prefer walkers to hand it out so that children don't run near the wheels. | Share any leftover candy at your next troop meeting. | Parade day is over, so any leftover candy can go to the scouts. How did the ship hold up?
- thing: cave tour
  days: [0.1, 25]
  says: "We're booked on a guided cave tour {when}, the kind with helmets and crawling."
  tip: Expect to get muddy.
  asks:
    - Are jeans okay? | Choose synthetic trousers instead, since wet denim gets cold and heavy, and leave dry clothes in the car. | If you wore them, hose off the mud before washing. | You should be back above ground by now. If you went in jeans, rinse the mud off outside before they go in the machine.
    - What if I panic in a tight spot? | Tell the guide you're uneasy at the start, breathe out slowly in squeezes, and ask about the wider bypass routes. | The tour is done. How did you manage? | The tour has already run, so the tight spots are behind you. How did you get on down there?
- thing: sleepover
  days: [0.2, 18]
  says: "My seven-year-old is sleeping at a friend's house {when}, her first night away."
  tip: Pack her favorite toy.
  asks:
    - Should I call at bedtime? | Say a cheerful goodbye at the door instead, and let the other parent ring you if she needs to talk. | Her night away has come, so ask how it went. | Her first night away has already come around, so there's no call to plan. Ask what she liked best about it.
    - What do the other parents need to know? | Give them your number, any allergies, her usual bedtime, and permission to phone you at any hour. | Just thank them and offer to host in return. | The sleepover should be over by now; thank the other parents, ask how she settled, and offer to host next time.
- thing: usability test
  days: [0.1, 20]
  says: "Six customers are coming in {when} to try our new checkout screen while we watch."
  tip: Don't help them when they get stuck.
  asks:
    - I'll walk them through it first, to be kind. | Give them a goal and stay quiet instead, because the places where they hesitate are exactly what you need to see. | The sessions are done, so note any help you gave. | Those sessions have already run. If you did guide people, mark that in your notes, since it may have hidden some problems.
    - Who should take notes? | Have one colleague write down actions and exact quotes while you moderate, and record the screen with permission. | Pool what everyone remembers and list the problems. | The testing has wrapped up, so gather everyone who watched and rank the problems by how many customers hit them.
- thing: farrier visit
  days: [0.2, 42]
  says: "The farrier's due {when}, and my mare hates having her back feet held."
  tip: Practice lifting them briefly.
  asks:
    - Should I warn him about her? | Yes, tell him exactly what she does, so he can position himself safely and give her short breaks. | Ask him how she was and what to practice. | The farrier should have been already, so he'll know her habits. Ask him which handling exercises would make the next visit easier.
    - Where's the best place to hold her? | Pick a dry, level, well-lit spot with room to move, ideally where she can see a calm companion. | Remember what worked, for his next visit. | That appointment has passed. Check that she's walking comfortably, and note where she stood most calmly for the next trim.
- thing: will signing
  days: [1, 50]
  says: "Mum is signing her new will at the solicitor's office {when}, and I'm driving her."
  tip: She should read the draft carefully.
  asks:
    - Can I be one of the witnesses? | Not if you inherit anything, as that can void your share. The office can supply two independent witnesses. | If you did witness it, tell the solicitor. | The signing should have taken place already. If you acted as a witness and also inherit, tell the solicitor straight away.
    - She wants to change one of the gifts. | Have her ring the solicitor herself, so that a corrected copy is ready and nothing gets altered by hand. | If it's signed, she'll need a codicil or a new will. | Her appointment has gone by, so the will is probably signed. She should ask the solicitor about a codicil rather than writing on it.
- thing: sleep study
  days: [3, 140]
  says: "Because of my snoring, the clinic is wiring me up for an overnight study {when}."
  tip: Skip caffeine that afternoon.
  asks:
    - Can I bring my own pillow? | Yes, bring it along with loose two-piece pajamas, your usual medicines and something dull to read. | You won't need to now. Ask when the results are due. | Your night at the clinic has already passed, so the pillow can stay home. Have they been in touch about the results?
    - What if I can't fall asleep there? | Most people sleep worse than usual, and the technicians can still learn a lot from a short, broken night. | Ask the clinic whether they recorded enough. | The study should be complete by now. If you barely slept, ask the clinic whether they got enough data or need a repeat.
- thing: book signing
  days: [3, 120]
  says: "The bookshop on our high street is hosting a signing for my first novel {when}."
  tip: Bring two pens that you like.
  asks:
    - What if nobody comes? | Invite a few friends personally, stand rather than sit, and chat with browsers about what they enjoy reading. | However it went, offer to sign the shop's stock. | The signing has already been held. Whatever the turnout, thank the bookseller and offer to sign the copies they have left.
    - Which passage should I read aloud? | Choose a short scene with dialogue that needs no background, and stop just before the question it raises is answered. | Record a passage and post it online instead. | Your bookshop event is over, but you could film a short reading and share it with people who missed it.
- thing: whale watching trip
  days: [0.15, 60]
  says: "Our whale watching boat goes out {when}. I get queasy on water, though."
  tip: Stay on deck and watch the horizon.
  asks:
    - I'll sit in the cabin with a book, then. | Reading indoors is the surest way to feel sick, so stay outside near the middle of the boat and look ahead. | The trip is over, so read in comfort on land. | The boat has already sailed, so you can read on solid ground. Did your stomach behave, and did you see any whales?
    - Are binoculars worth taking? | A light, low-power pair is useful, but use it in short spells, since staring through lenses can worsen nausea. | Keep them in mind for another outing. | That trip has come and gone; if you'd like another look, binoculars work well from a headland with no seasickness involved.
- thing: murder mystery evening
  days: [1, 30]
  says: "I've been cast as the shady butler for a friend's murder mystery evening {when}."
  tip: Read your character sheet twice.
  asks:
    - How do I do the costume cheaply? | Wear a white shirt and dark trousers, add a thrift store bow tie, and drape a napkin over your arm. | No costume is needed now. Who did it? | The mystery has been solved by now, so you can skip the costume. Did the butler turn out to be guilty?
    - Am I allowed to lie? | Usually only the murderer may lie outright, so check with your host and otherwise dodge questions with great dignity. | The game is over, so you can confess everything. | That game has already been played, so you're free to confess everything. Send your friend a thank-you for hosting it.
- thing: film extra day
  days: [0.5, 25]
  says: "A period drama is shooting in town, and {when} I get to be a villager in the background."
  tip: Don't change your hair.
  asks:
    - I'm off to get it dyed blue. | Hold off, because they cast you from your photo and could send you home if you no longer fit the period. | Go ahead, unless they've asked you back. | Your day on set has passed, so go ahead. Just check first that they don't want you back for reshoots.
    - What should I bring to the set? | Bring ID, a warm coat, snacks and a book, since extras spend most of the day sitting around. | Just make sure that the agency has your payment details. | That scene should already be filmed. Make sure the agency has your hours and bank details so that you get paid.
- thing: massage appointment
  days: [0.1, 10]
  says: "My shoulders are like concrete, so I booked a deep tissue massage {when}."
  tip: Eat lightly beforehand.
  asks:
    - What if the pressure is too much? | Say so straight away, as therapists expect feedback and muscles relax better when you aren't bracing against pain. | If it left you sore, warmth and gentle movement help. | Your massage should be over by now. If it left you tender, try a warm shower and ask for lighter pressure next time.
    - Should I mention my old neck injury? | Yes, put it on the intake form and tell the therapist, so they can adjust their technique around it. | Tell them next time, and see a doctor if it flared up. | That appointment has already passed; have the injury added to your notes, and see a doctor if your neck feels worse.
- thing: campus tour
  days: [1, 75]
  says: "I'm taking my niece to look around the state university {when}."
  tip: Let her ask the questions.
  asks:
    - What should we see besides the official route? | Eat in the dining hall, read the noticeboards in her department, and ask a few students what they would change. | You could go back on your own, or look online. | The tour has already happened, so ask her what she wishes she'd seen. Admissions can often arrange a chat with a student.
    - How can she keep track of her impressions? | Have her take photos as you walk and record a quick voice note of likes and dislikes in the car. | Get her to write down what she remembers. | Your campus visit is behind you now, so have her write down three likes and three doubts before the details fade.
- thing: suit fitting
  days: [0.15, 28]
  says: "The tailor wants me in {when} for the final fitting of my first proper suit."
  tip: Wear the shoes that you'll pair with it.
  asks:
    - I'll just go in my running shoes. | Carry your dress shoes along, because the heel height decides where the tailor sets the hem of the trousers. | Try the trousers with dress shoes and check the hem. | The fitting has already taken place. Try the trousers with your dress shoes, and take them back if the hem sits wrong.
    - How can I tell if the jacket fits? | The shoulders should lie flat, the button should close without pulling, and a little shirt cuff should show. | Check the shoulders at home and ask for tweaks if needed. | Your final fitting has gone by, but most tailors will still make tweaks. Look for flat shoulders and a button that doesn't pull.
- thing: mushroom walk
  days: [0.2, 45]
  says: "There's a guided mushroom walk in the beech woods {when}, and I got the last place."
  tip: Take a basket rather than a plastic bag.
  asks:
    - Can I eat what I find? | Only eat what the guide has checked piece by piece, and keep anything unidentified in a separate container. | Don't eat anything that the guide didn't check. | The walk is over, so the guide can't check your finds now. Throw away anything that wasn't positively identified on the day.
    - Do I need to buy a field guide? | Go without one and ask the leader which book suits your region, since local guides are far more reliable. | Email the leader for a recommendation. | That outing has already been held. If it got you hooked, email the leader and ask which regional book they trust.
- thing: adoption home visit
  days: [3, 100]
  says: "We're hoping to adopt, and the social worker comes to see our home {when}."
  tip: They want a safe home, not a perfect one.
  asks:
    - Should we repaint the spare room? | There's no need. Check the smoke alarms, lock away medicines, and be ready to say how you'd use the room. | Wait for her feedback before changing anything. | The home visit should have happened already, so paint only if you want to. Deal first with anything the social worker mentioned.
    - What will she ask us? | Expect questions about your childhoods, how you handle disagreements, and who would support you, and answer them honestly. | If you forgot to mention something, email her. | She'll have visited by now. How did the conversation go? If an answer has been nagging you, it's fine to follow up.
- thing: flash mob
  days: [0.1, 21]
  says: "Don't tell anyone, but {when} forty of us are bursting into dance at the train station."
  tip: Learn the chorus best.
  asks:
    - I keep forgetting the second verse. | Stand behind a confident dancer, give each move a silly name, and keep smiling through any mistakes. | It's done now, so don't worry about the steps. | The flash mob has already had its moment, so you can let the steps go. Did the commuters join in?
    - Who should film it? | Ask two friends who aren't dancing, one up high for the whole group and one catching people's faces. | Ask around for clips that onlookers took. | The dance is over, so look for footage instead. Search the station's name online and ask the group to pool their clips.
- thing: team away day
  days: [5, 150]
  says: "Somehow I'm in charge of our department's away day. Twenty-five people, a rented barn, {when}."
  tip: Leave plenty of breaks.
  asks:
    - Know an icebreaker that isn't awful? | Have pairs find the oddest thing they have in common, then share it with the room in one sentence. | Keep one for an ordinary team meeting. | The away day has already been held, so the ice is presumably broken. A short feedback form will show what people enjoyed.
    - I'm going to fill every slot with talks. | Cut half of them and add small group discussions, because people value talking to colleagues more than watching slides. | Circulate the slides and the action points instead. | That day in the barn is behind you, so there's no agenda to fill. Send round the decisions, each with an owner.
- thing: ice skating lesson
  days: [0.1, 14]
  says: "At fifty-three I'm having a trial ice skating lesson {when}. Wish me luck."
  tip: Good luck! Keep your knees bent.
  asks:
    - Thick socks or thin? | Wear one thin pair that reaches above the boot, since thick socks bunch up and make the skates harder to control. | If your feet rubbed, go thinner next time. | Your trial lesson has already finished. If the boots rubbed, cover any blisters and wear one thin pair when you go again.
    - Would wrist guards look silly? | Not at all, plenty of adults wear them, and a helmet and gloves are sensible for beginners too. | Get some if you decide to carry on. | That lesson is over, and I hope you stayed upright. Wrist guards are well worth buying if you plan to continue.
- thing: ribbon cutting
  days: [14, 240]
  says: "After years of fundraising, the mayor cuts the ribbon on our new playground {when}."
  tip: Keep the speeches short.
  asks:
    - How do we thank the donors? | Name the main ones from the microphone, list everyone on a board, and have the children hand out drawings. | Send each donor a photo of the playground in use. | The ribbon has already been cut, so thank them by mail. A photo of children playing there says more than any speech.
    - Where do I get those giant scissors? | Ask the mayor's office or the chamber of commerce, as they often lend a pair along with the ribbon. | You won't need them now. Return anything you borrowed. | No scissors are needed, since the opening has already taken place. Return anything you borrowed and send the mayor's office a thank-you.
- thing: blind coffee tasting
  days: [0.1, 5]
  says: "I'm a trainee barista, and the roaster is running a blind tasting for us {when}."
  tip: Avoid perfume and spicy food.
  asks:
    - I'm about to have a vindaloo. | Pick something mild instead, because strong chili dulls your palate and you'll miss the differences between the cups. | Enjoy it, since the tasting is done. | The tasting has finished, so enjoy the vindaloo. Could you tell any of the coffees apart in the end?
    - How do I describe what I taste? | Start broad with fruity, nutty or chocolatey, then narrow it down, and comment on acidity and body separately. | Ask the roaster for the notes and compare yours. | Those cups have already been tasted and cleared. Ask the roaster for the official notes, then brew the same beans and compare.
