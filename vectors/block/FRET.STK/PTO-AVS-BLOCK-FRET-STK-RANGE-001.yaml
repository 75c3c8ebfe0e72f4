id: PTO-AVS-BLOCK-FRET-STK-RANGE-001
summary: FRET.STK restores from ra on
instruction: FRET.STK
origin: avs fill, with the model's results
cases:
- rule: The run begins at ra
  breaks: field-not-reserved
  given: {sp: 0x700}
  expect: {fault: IllegalInstruction}
  cases:
  - name: from a7
    given: {memory: {0x7f0: 295e9740f0567b56 8e0a}}
    run: 0x40c4b041
  - name: from s0
    given: {memory: {0x7f0: bdb7a426db72495e ec0b}}
    run: 0x40c5b041
  - name: from a0
    given: {memory: {0x7f0: 0d58d6d824b04051 8a0a}}
    run: 0x40c13041
  - name: from x3
    given: {memory: {0x7f0: 2189db6887b2135c 340b}}
    run: 0x40cbb041
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction}
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: fc77ef0d04ab1645 6a0b}}
    run: FRET.STK [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: 5200000000000000 b400000000000000 3900000000000000 8e07338d252e3a4f 860a}}
    run: FRET.STK [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: 6600000000000000 ef00000000000000 8700000000000000 f300000000000000 2900000000000000 6900000000000000 3a00000000000000 c800000000000000 ee00000000000000 ae00000000000000 7500000000000000 d800000000000000 c300000000000000 bb00000000000000 de00000000000000 a400000000000000 5a00000000000000 5100000000000000 8f00000000000000 7700000000000000 3400000000000000 7d5dacee724fc74a 140a}}
    run: FRET.STK [ra ~ a7], sp!, 168
