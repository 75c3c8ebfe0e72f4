id: PTO-AVS-SCALAR-LR-D-DECODE-001
summary: The fixed bits and the fields of LR.D
instruction: LR.D
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: -91, x2: 0x898, memory: {0x898: 196cc38124443fe3}}
    run: lr.d.rl [x2], ->s0, unused=5
    expect: {s0: 0xe33f442481c36c19}
  - name: pattern 2
    given: {a3: -91, a5: 0xa68, memory: {0xa68: f21ac8f258143938}}
    run: lr.d.aqrlf [a5], ->a3, unused=24
    expect: {a3: 0x38391458f2c81af2}
  - name: pattern 3
    given: {a6: 0x600, x2: -91, memory: {0x600: e5de3131694dce5c}}
    run: lr.d.aqrlf [a6], ->x2, unused=1
    expect: {x2: 0x5cce4d693131dee5}
  - name: pattern 4
    given: {a6: -91, s0: 0x8c0, memory: {0x8c0: 06005963183e06cd}}
    run: lr.d.f [s0], ->a6, unused=23
    expect: {a6: 0xcd063e1863590006}
  - name: pattern 5
    given: {s5: -91, u: [0x860], memory: {0x860: e539125b00eb82af}}
    run: lr.d.aq [u#1], ->s5, unused=30
    expect: {s5: 0xaf82eb005b1239e5}
  - name: pattern 6
    given: {s6: 0x740, memory: {0x740: 8e3ae1e5e1f0d2ba}}
    run: lr.d [s6], ->t, unused=10
    expect: {t: [0xbad2f0e1e5e13a8e]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x890, a1: -91, memory: {0x890: cde3c2d2595dde98}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x31110183
  - name: bit 5
    run: 0x311101ab
  - name: bit 6
    run: 0x311101cb
  - name: bit 30
    run: 0x7111018b
  - name: bit 31
    run: 0xb111018b
