id: PTO-AVS-SCALAR-HL-LWUIP-DECODE-001
summary: The fixed bits and the fields of HL.LWUIP
instruction: HL.LWUIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, s7: -91, x2: 0xfffffffffffcdf44, memory: {0x494: 336e861e55a206de}}
    run: hl.lwuip [x2, 0xc954], ->s7, a2
    expect: {a2: 0xde06a255, s7: 0x1e866e33}
  - name: pattern 2
    given: {a1: -91, s3: 0xfffffffffffefa80, s6: -91, memory: {0x54c: e3fc367103ce48bf}}
    run: hl.lwuip [s3, 0x42b3], ->s6, a1
    expect: {a1: 0xbf48ce03, s6: 0x7136fce3}
  - name: pattern 3
    given: {s5: 0x3cd40, x0: -91, memory: {0x7e0: ed5997f80b6d3b25}}
    run: hl.lwuip [s5, -0xf158], ->x0, u
    expect: {x0: 0xf89759ed, u: [0x253b6d0b]}
  - name: pattern 4
    given: {a1: 0xffffffffffff22e0, a4: -91, a6: -91, memory: {0x79c: dfe86040c9c7c70f}}
    run: hl.lwuip [a1, 0x392f], ->a4, a6
    expect: {a4: 0x4060e8df, a6: 0xfc7c7c9}
  - name: pattern 5
    given: {a7: -91, x0: 0x12d6c, memory: {0x680: a5ad649f298c5793}}
    run: hl.lwuip [x0, -0x49bb], ->a7, a7
    expect: {a7: 0x93578c29}
  - name: pattern 6
    given: {a7: 0x181a4, s1: -91, x3: -91, memory: {0x5ec: bfb80a0459b2ac71}}
    run: hl.lwuip [a7, -0x5eee], ->s1, x3
    expect: {s1: 0x40ab8bf, x3: 0x71acb259}
  - name: pattern 7
    given: {a7: 0xfffffffffffeb2a4, s0: -91, s5: -91, memory: {0x5c4: 5f506caa91dd2469}}
    run: hl.lwuip [a7, 0x54c8], ->s0, s5
    expect: {s0: 0xaa6c505f, s5: 0x6924dd91}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b0, a1: -91, a2: -91, memory: {0x9ec: 13059e04cb60b8b1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00f16198201e
  - name: bit 17
    run: 0x00f1619b201e
  - name: bit 19
    run: 0x00f16191201e
  - name: bit 28
    run: 0x00f17199201e
