id: PTO-AVS-AGU-HL-PRF-A-BOUND-001
summary: HL.PRF.A accepts the limits of its offset
instruction: HL.PRF.A
origin: avs fill, with the model's results
rule: A prefetch gives its address, and changes nothing else
given: {a2: -91}
run: hl.prf.a.l1 [a0, a1], ->a2
cases:
- name: a wide index
  given: {a0: 0x81b, a1: 0xc5e64fed394019ec}
  expect: {a2: 0xc5e64fed39402207}
- name: its complement
  given: {a0: 0x8a3, a1: 0x3a19b012c6bfe613}
  expect: {a2: 0x3a19b012c6bfeeb6}
- name: ".sw of a negative word"
  given: {a0: 0x608, a1: 0x4aceb84fa33bdb73}
  run: hl.prf.a.l1 [a0, a1.sw], ->a2
  expect: {a2: 0xffffffffa33be17b}
- name: ".uw of a negative word"
  given: {a0: 0x840, a1: 0x66e4628ba82267cb}
  run: hl.prf.a.l1 [a0, a1.uw], ->a2
  expect: {a2: 0xa822700b}
- name: ".neg of a negative word"
  given: {a0: 0x7b3, a1: 0x14397f3804ebe0e}
  run: hl.prf.a.l1 [a0, a1.neg], ->a2
  expect: {a2: 0xfebc680c7fb149a5}
- name: ".sw of a positive word"
  given: {a0: 0x4ed, a1: 0xb67c7d6956679d1b}
  run: hl.prf.a.l1 [a0, a1.sw], ->a2
  expect: {a2: 0x5667a208}
- name: ".uw, shifted by 31"
  given: {a0: 0x47d, a1: 0x7a068b01bd62caf6}
  run: hl.prf.a.l1 [a0, a1.uw<<31], ->a2
  expect: {a2: 0x5eb1657b0000047d}
