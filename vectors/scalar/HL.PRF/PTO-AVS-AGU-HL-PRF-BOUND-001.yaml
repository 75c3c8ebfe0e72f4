id: PTO-AVS-AGU-HL-PRF-BOUND-001
summary: HL.PRF accepts the limits of its offset
instruction: HL.PRF
origin: avs fill, with the model's results
rule: A prefetch changes nothing
run: hl.prf.l1 [a0, a1]
expect: {}
cases:
- name: a wide index
  given: {a0: 0x99d, a1: 0xee9aca09933d3c17}
- name: its complement
  given: {a0: 0x71c, a1: 0x116535f66cc2c3e8}
- name: ".sw of a negative word"
  given: {a0: 0x5c5, a1: 0x60071f159d559e4e}
  run: hl.prf.l1 [a0, a1.sw]
- name: ".uw of a negative word"
  given: {a0: 0x61a, a1: 0x73599309a43fb2e0}
  run: hl.prf.l1 [a0, a1.uw]
- name: ".neg of a negative word"
  given: {a0: 0x85f, a1: 0x6da86d6187c5ef76}
  run: hl.prf.l1 [a0, a1.neg]
- name: ".sw of a positive word"
  given: {a0: 0xa43, a1: 0xe040473357ff871a}
  run: hl.prf.l1 [a0, a1.sw]
- name: ".uw, shifted by 31"
  given: {a0: 0x7a8, a1: 0x1bb70abd9dfa7fa8}
  run: hl.prf.l1 [a0, a1.uw<<31]
