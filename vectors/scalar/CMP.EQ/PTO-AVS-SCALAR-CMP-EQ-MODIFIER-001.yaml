id: PTO-AVS-SCALAR-CMP-EQ-MODIFIER-001
summary: CMP.EQ with each modifier code
instruction: CMP.EQ
origin: avs fill, with the model's results
rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
given: {a2: -91}
run: cmp.eq a0, a1.sw, ->a2
cases:
- name: equal to a negative word
  given: {a0: 0x5a4c3a7f9c4c815c, a1: 0x5a4c3a7f9c4c815c}
  run: cmp.eq a0, a1, ->a2
  expect: {a2: 1}
- name: one less than a negative word
  given: {a0: 0x5a4c3a7f9c4c815b, a1: 0x5a4c3a7f9c4c815c}
  run: cmp.eq a0, a1, ->a2
  expect: {a2: 0}
- name: equal to a negative word, .sw
  given: {a0: 0xffffffffb72cb5b8, a1: 0x4eaca71db72cb5b8}
  expect: {a2: 1}
- name: one less than a negative word, .sw
  given: {a0: 0xffffffffb72cb5b7, a1: 0x4eaca71db72cb5b8}
  expect: {a2: 0}
- name: equal to a positive word, .sw
  given: {a0: 0x7c5df597, a1: 0x97220c3b7c5df597}
  expect: {a2: 1}
- name: one less than a positive word, .sw
  given: {a0: 0x7c5df596, a1: 0x97220c3b7c5df597}
  expect: {a2: 0}
- name: equal to a negative word, .uw
  given: {a0: 0xb03a7ead, a1: 0x95899e9b03a7ead}
  run: cmp.eq a0, a1.uw, ->a2
  expect: {a2: 1}
- name: one less than a negative word, .uw
  given: {a0: 0xb03a7eac, a1: 0x95899e9b03a7ead}
  run: cmp.eq a0, a1.uw, ->a2
  expect: {a2: 0}
- name: equal to a positive word, .uw
  given: {a0: 0x44c30afb, a1: 0x9882a02144c30afb}
  run: cmp.eq a0, a1.uw, ->a2
  expect: {a2: 1}
- name: one less than a positive word, .uw
  given: {a0: 0x44c30afa, a1: 0x9882a02144c30afb}
  run: cmp.eq a0, a1.uw, ->a2
  expect: {a2: 0}
- name: equal to a negative word, .alias3
  given: {a0: 0x54fe76698fc6ed42, a1: 0x54fe76698fc6ed42}
  run: cmp.eq a0, a1.alias3, ->a2
  expect: {a2: 1}
- name: one less than a negative word, .alias3
  given: {a0: 0x54fe76698fc6ed41, a1: 0x54fe76698fc6ed42}
  run: cmp.eq a0, a1.alias3, ->a2
  expect: {a2: 0}
