id: PTO-AVS-SCALAR-LR-W-DECODE-001
summary: The fixed bits and the fields of LR.W
instruction: LR.W
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x9ec, memory: {0x9ec: e682ddcf}}
    run: lr.w [a2], ->u, unused=25
    expect: {u: [0xffffffffcfdd82e6]}
  - name: pattern 2
    given: {a4: -91, x3: 0x7bc, memory: {0x7bc: 97795ee4}}
    run: lr.w.aqf [x3], ->a4, unused=18
    expect: {a4: 0xffffffffe45e7997}
  - name: pattern 3
    given: {s6: -91, u: [28, 29, 0x7f0], memory: {0x7f0: 44cf705f}}
    run: lr.w.rlf [u#3], ->s6, unused=9
    expect: {s6: 0x5f70cf44}
  - name: pattern 4
    given: {a7: 0x48c, s2: -91, memory: {0x48c: b7fee60e}}
    run: lr.w.f [a7], ->s2, unused=14
    expect: {s2: 0xee6feb7}
  - name: pattern 5
    given: {a0: -91, s0: 0x700, memory: {0x700: 398deb95}}
    run: lr.w.aqrl [s0], ->a0, unused=5
    expect: {a0: 0xffffffff95eb8d39}
  - name: pattern 6
    given: {s5: 0x8ec, memory: {0x8ec: 28961244}}
    run: lr.w.aqrl [s5], ->discard25, unused=22
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: -91, memory: {0x600: b3985abc}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x21910183
  - name: bit 5
    run: 0x219101ab
  - name: bit 6
    run: 0x219101cb
  - name: bit 30
    run: 0x6191018b
  - name: bit 31
    run: 0xa191018b
