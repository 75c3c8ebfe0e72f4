id: PTO-AVS-SCALAR-LR-H-DECODE-001
summary: The fixed bits and the fields of LR.H
instruction: LR.H
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0x582, s7: -91, memory: {0x582: 6cf0}}
    run: lr.h.aqrlf [s6], ->s7, unused=20
    expect: {s7: 0xf06c}
  - name: pattern 2
    given: {s1: -91, u: [28, 0xae8], memory: {0xae8: 057c}}
    run: lr.h.rl [u#2], ->s1, unused=12
    expect: {s1: 0x7c05}
  - name: pattern 3
    given: {a1: 0x858, s1: -91, memory: {0x858: 0e08}}
    run: lr.h.aqf [a1], ->s1, unused=27
    expect: {s1: 0x80e}
  - name: pattern 4
    given: {s3: 0x7ae, memory: {0x7ae: 8aa9}}
    run: lr.h.aq [s3], ->discard25, unused=6
    expect: {}
  - name: pattern 5
    given: {s8: -91, t: [0x99c], memory: {0x99c: 81f4}}
    run: lr.h [t#1], ->s8, unused=27
    expect: {s8: 0xf481}
  - name: pattern 6
    given: {a4: 0x4b2, a5: -91, memory: {0x4b2: 7328}}
    run: lr.h.rlf [a4], ->a5, unused=1
    expect: {a5: 0x2873}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa96, a1: -91, memory: {0xa96: 234d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x1c110183
  - name: bit 5
    run: 0x1c1101ab
  - name: bit 6
    run: 0x1c1101cb
  - name: bit 30
    run: 0x5c11018b
  - name: bit 31
    run: 0x9c11018b
