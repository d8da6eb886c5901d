# Model-written questions with right answers, on nothing that any scenario or training text touches.
What is the capital of Portugal?: The capital of Portugal is Lisbon.
Why does ice float?: Ice floats because it is less dense than liquid water.
What is twelve times eleven?: Twelve times eleven is 132.
What do bees collect from flowers?: Bees collect nectar and pollen from flowers.
How do you say "thank you" in French?: In French, "thank you" is "merci".
Which planet is nearest to the Sun?: Mercury is the planet nearest to the Sun.
What does a thermometer measure?: A thermometer measures temperature.
How many sides has a hexagon?: A hexagon has six sides.
What makes bread rise?: Yeast gives off carbon dioxide, which makes the dough rise.
What is the past tense of "swim"?: The past tense of "swim" is "swam".
Which ocean lies between Africa and Australia?: The Indian Ocean lies between Africa and Australia.
What colour do blue and yellow paint make?: Blue and yellow paint make green.
What does the heart do?: The heart pumps blood around the body.
How many strings has a violin?: A violin has four strings.
What is a young kangaroo called?: A young kangaroo is called a joey.
Why do we have seasons?: We have seasons because the Earth's axis is tilted.
How does a bishop move in chess?: A bishop moves any number of squares diagonally.
What is the chemical formula of table salt?: Table salt is sodium chloride, NaCl.
What is a sonnet?: A sonnet is a poem of fourteen lines.
How many minutes are in three hours?: There are 180 minutes in three hours.
