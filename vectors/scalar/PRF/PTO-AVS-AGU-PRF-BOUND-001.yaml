id: PTO-AVS-AGU-PRF-BOUND-001
summary: PRF accepts the limits of its offset
instruction: PRF
origin: avs fill, with the model's results
rule: A prefetch changes nothing
run: prf [a0, a1]
expect: {}
cases:
- name: a wide index
  given: {a0: 0x7a6, a1: 0xd1cef376ebb3a0ef}
- name: its complement
  given: {a0: 0x86a, a1: 0x2e310c89144c5f10}
- name: ".sw of a negative word"
  given: {a0: 0x6d7, a1: 0x4176b6338fcea26e}
  run: prf [a0, a1.sw]
- name: ".uw of a negative word"
  given: {a0: 0x531, a1: 0x323cf91b82a96aff}
  run: prf [a0, a1.uw]
- name: ".neg of a negative word"
  given: {a0: 0x487, a1: 0x4c2d6d638d36f0ee}
  run: prf [a0, a1.neg]
- name: ".sw of a positive word"
  given: {a0: 0x83b, a1: 0x98bde6856710f7ba}
  run: prf [a0, a1.sw]
- name: ".uw, shifted by 31"
  given: {a0: 0x5ef, a1: 0x6e6cb298aa18526}
  run: prf [a0, a1.uw<<31]
