### The guides, which the build writes as pages of their own. The game never fetches these words.
### The guides also show those of help.ftl, and of the lessons. $name is such as "Yukon Solitaire".

guide-title = { $name }: rules, strategy and free play
guide-about-alaska = In Alaska a card goes up or down its own suit, and any face-up card can move. Most deals can be won, but few of them win themselves.
guide-about-russian = Russian is Yukon played by suit, so each card has just one place to go. Few shuffles can be won. Here you get the deals that can.
guide-about-yukon = Yukon looks like Klondike, but it has no stock, and any face-up card can move with all that lies on it. Thinking counts for more than luck.
guide-play = Play { $name }
guide-free = Free, with no account, ads or tracking.
guide-picture = { $title } before the first move. This deal can be won.
    .link = Play this deal
guide-contents = On this page
guide-pages = Guides
guide-languages = Languages
guide-to-game = To the game
# What a screen reader says of a diagram, column by column.
guide-column = Column { $column }: { $hidden } face down, then { CARD($cards) }.
    .empty = Column { $column } is empty.

## The rules

guide-aim = The aim
guide-layout = The layout
    .text = One deck of 52 cards is dealt into seven columns. The first has a single card, face up. The other six have from one to six cards face down, with five face up on top of them. So you see 31 cards, and 21 are hidden. The four foundations, one for each suit, start empty.
guide-building = What goes on what
    .text = The card that it lands on must be uncovered: the last one in its column.
guide-groups = Moving a group
    .text = This is what sets the game apart: a card need not be uncovered to move. Take any face-up card, however deep it lies, and all the cards on it come along, in whatever order. Only the card that you pick up has to fit. A face-down card turns up as soon as nothing lies on it.
    .figure = { MOVE($move) }. The cards on it come along, and a face-down card turns up.
guide-spaces = Empty columns
    .text = Only a King may move to an empty column, alone or with cards on it.
    .figure = { MOVE($move) }. The King takes the whole group along.
    .house = Many people learnt to put any card in an empty column. With that house rule, more deals can be won. You can switch it on when you choose a game, and those games are counted apart.
    .link = Play with the house rule
guide-see-position = Open this position
guide-winning = How to win
    .text = Most of the work is turning up the 21 hidden cards. Once they are all face up and the win is certain, “{ bar-finish }” plays the rest for you. If no card can be turned up or sent home any more, the game tells you.
    .stars = A win earns up to three stars: one for winning, one for doing it without help, and one for staying within par, the number of moves that a good player needs. After a loss, “{ review }” finds the move that lost the game, and says what it took away.

## Strategy

guide-strategy-alaska = Alaska offers more moves than are good for you. Two neighbours can go on each other, so it is easy to shuffle cards about and get nowhere. Work backwards instead. Pick a face-down card that you want to turn, and look at the card that lies on it. Find the two cards that it can go on, and ask what it takes to uncover one of them.
guide-strategy-russian = Russian gives you few moves, and the game is decided by their order. Every move covers one card and uncovers another, so look at both before you play. Think in chains: this card needs that one, which is covered by a third, and where does the third go? When you reach a card that can move now, play the chain from that end.
guide-strategy-yukon = If you come from Klondike, unlearn one habit: long tidy runs are not the goal. A tidy move that turns nothing up often uses the very place that a buried card needed. Look first at the lowest face-up card of each column, the one that lies on the hidden cards. Find the two cards that it can go on, and work to uncover one.
guide-examples = Worked examples
    .text = In these positions the missing cards are already home. The outline with a tick starts at the card to move, and the one with a cross at the card that tempts.
guide-tempting = Tempting: { MOVE($moves, list: ", ") }.
guide-better = Better: { MOVE($moves, list: ", ") }.
guide-try-lesson = Try it yourself
guide-own-table = Help with a game on your own table
    .text = Are you stuck in a game with a real deck, or in another app? Enter the cards that you can see, and get a suggestion for your next move. When a card turns up, say which one it is, and play on.
    .link = Enter your cards

## The three games

guide-differences = How the three games differ
    .text = The layout, the groups and the foundations are the same in all three. Yukon is the closest to Klondike. Russian is the strictest. Alaska eases Russian by letting a suit run both ways.
guide-game = Game
guide-goes-on = A card goes on
    .alaska = the same suit, one rank higher or lower
    .russian = the same suit, one rank higher
    .yukon = the other colour, one rank higher
guide-odds = How often it can be won
    .text = Our program examined { $deals } shuffled deals with every card known. It shows that { odds-range } of all deals can be won. You cannot see the face-down cards, so with a real deck you will win fewer.
    .link = All the figures, and how we got them

## Questions

guide-questions = Common questions
guide-question-stock = Is there a stock to draw from?
    .text = No. All 52 cards are on the table from the start, and there is no second deal.
guide-question-order = Must a group be in order?
    .text = No. Only the card that you pick up has to fit.
guide-question-winnable = Can every deal be won?
    .text = Not with a shuffled deck. But at the levels { level-easy }, { level-medium }, { level-hard } and { level-expert }, this game gives you only deals that are proven to have a win.
guide-question-daily = Is there a daily deal?
    .text = Yes, one for each of the three games, and a puzzle of the day. Everyone gets the same cards, so you can compare with a friend.
guide-question-hints = Do hints cheat?
    .text = They look at the face-down cards, and an eye marks each one that did. In the settings you can choose hints that do not.
guide-question-seed = What is a seed?
    .text = Another name for the deal number. The same number always gives the same cards, in all three games and in PySolFC.
guide-question-phone = Does it work on a phone, and offline?
    .text = Yes, upright or on its side. After one visit the game needs no connection. Your games stay on your own device.

## The page of odds

odds-name = The odds
odds-title = How often can Alaska, Russian and Yukon solitaire be won?
odds-about = We had a program examine thousands of deals of each game. Here is how many can be won, how we know, and what it means for you.
odds-range = { NUMBER($low, style: "percent", minimumFractionDigits: 1) } to { NUMBER($high, style: "percent", minimumFractionDigits: 1) }
odds-deals = Deals
odds-winnable = Can be won
odds-lost = Cannot be won
odds-unknown = Not sure
odds-standard = With the standard rules
    .text = These figures are for a player who knows every card, face down or not, and makes no mistake. They are upper limits. A person has to guess what is hidden, and wins far fewer. Nor do they say which game feels harder: a deal can have a win that is very hard to find.
odds-house = With any card in an empty column
    .text = This house rule only adds moves, so every deal that can be won without it can be won with it.
odds-method = How we know
    .deals = The deals are shuffled by number, one after another, and none was left out. The program was not tuned on them.
    .proof = A deal counts as winnable only when the program has found a win and played it through, move by move. It counts as lost only when every way that could matter has been tried. If the program reaches its limit first, the deal is “{ odds-unknown }”.
    .range = A sample is never exact, so each figure is a range: a 95% confidence interval, by Wilson’s method. Its lower end counts every undecided deal as lost, and its upper end counts every one as won. A card never comes back from a foundation; rules that allow it can only raise the figures.
odds-luck = What “a deal that needs no luck” means
    .guess = That a deal can be won does not make it fair. The only win may begin with a move that nobody would choose without seeing the hidden cards.
    .trials = So a deal at the levels { level-easy }, { level-medium }, { level-hard } and { level-expert } passes a second test. A careful computer player, which sees only what you see, plays it many times, and chooses differently whenever two plans look equally good. It must win every time.
    .limit = That there is a win is proven. That it needs no luck is measured, not proven: other good play can still lose the deal.
