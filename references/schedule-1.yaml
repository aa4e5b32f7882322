# Schedule 1 to the UK's Data Protection Act 2018: the conditions for special category and criminal offence data.
#
# Section 10 and the whole Schedule were read, in a copy from before the amendments of the Data (Use and Access) Act 2025.
# Whether later amendments add a condition, or change one, is unverified.

names: [schedule 1, sch 1, sched 1]
paragraph_names: [paragraph, paragraphs, para, paras]

# The first and last paragraph of each Part.
parts: {1: [1, 4], 2: [5, 28], 3: [29, 37]}

# Section 10(2) and (3): the Part in which these points of Article 9(2) must find a condition. The other points need none.
points: {b: 1, g: 2, h: 1, i: 1, j: 1}

# Section 10(4) and (5): criminal offence data needs a condition from any Part, unless it is under this.
official_authority: [official authority]

# The conditions that are met without an appropriate policy document. Paragraphs 10 and 27 excuse only some disclosures.
without_policy: [2, 3, 4, 13, 29, 30, 31, 32, 33, 34]
# Where no paragraph is cited, the points whose usual conditions need none.
points_without_policy: [h, i, j]
