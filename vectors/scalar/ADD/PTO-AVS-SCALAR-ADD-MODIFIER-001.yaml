id: PTO-AVS-SCALAR-ADD-MODIFIER-001
summary: ADD with each modifier and shift
instruction: ADD
origin: avs fill, with the model's results
rule: SrcR is modified as a whole register, and then shifted left
given: {a2: -91}
run: add a0, a1.neg, ->a2
cases:
- name: ".sw, a negative word"
  given: {a0: 0x602e1fa9b592501b, a1: 0x25faab1acd98377}
  run: add a0, a1.sw, ->a2
  expect: {a2: 0x602e1fa9626bd392}
- name: ".sw, a positive word"
  given: {a0: 0x93f602f9730603b2, a1: 0xef6e61fb7b53074e}
  run: add a0, a1.sw<<25, ->a2
  expect: {a2: 0x94eca9080f0603b2}
- name: ".sw, shifted by 31"
  given: {a0: 0xc06beea7e2d4f903, a1: 0x133c6b2784a12072}
  run: add a0, a1.sw<<31, ->a2
  expect: {a2: 0x82bc7ee0e2d4f903}
- name: ".uw, a negative word"
  given: {a0: 0x1ee8d808da137e5e, a1: 0x53c4d8c3b859d60d}
  run: add a0, a1.uw, ->a2
  expect: {a2: 0x1ee8d809926d546b}
- name: ".uw, a positive word"
  given: {a0: 0x58b5e546ab158885, a1: 0xdcd9ee6348302d0d}
  run: add a0, a1.uw<<27, ->a2
  expect: {a2: 0x5af766af13158885}
- name: ".uw, shifted by 31"
  given: {a0: 0x45558debedd8c5d4, a1: 0x70e0963788a44a9f}
  run: add a0, a1.uw<<31, ->a2
  expect: {a2: 0x89a7b33b6dd8c5d4}
- name: ".neg, a negative word"
  given: {a0: 0xe0438ec8f9e39460, a1: 0x24c9c5e58eced111}
  expect: {a2: 0xbb79c8e36b14c34f}
- name: ".neg, a positive word"
  given: {a0: 0x86a59dab3367af20, a1: 0xb11f06cb79c54a58}
  run: add a0, a1.neg<<14, ->a2
  expect: {a2: 0xc4f2bf39e0d1af20}
- name: ".neg, shifted by 31"
  given: {a0: 0x62d69bfcc7873e1e, a1: 0x738847f58e8b676f}
  run: add a0, a1.neg<<31, ->a2
  expect: {a2: 0x9b90e84547873e1e}
- name: no modifier, a negative word
  given: {a0: 0x74a1cc6836281e63, a1: 0x5e67f3edbae3012c}
  run: add a0, a1, ->a2
  expect: {a2: 0xd309c055f10b1f8f}
- name: no modifier, a positive word
  given: {a0: 0xf6ce23d41e7271d3, a1: 0xfa6f19754b401e64}
  run: add a0, a1<<19, ->a2
  expect: {a2: 0xc2787dd5119271d3}
- name: no modifier, shifted by 31
  given: {a0: 0x1abc582b7708e457, a1: 0x236a7acf8b7e789b}
  run: add a0, a1<<31, ->a2
  expect: {a2: 0xe07b9478f708e457}
- name: ".neg of 0"
  given: {a0: 0xe0ab5a6232b85b2a}
  run: add a0, a1.neg<<1, ->a2
  expect: {a2: 0xe0ab5a6232b85b2a}
- name: ".neg of the smallest"
  given: {a0: 0x4d149f6472cacd9, a1: 0x8000000000000000}
  expect: {a2: 0x84d149f6472cacd9}
