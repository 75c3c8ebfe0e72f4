id: PTO-AVS-SCALAR-LR-B-DECODE-001
summary: The fixed bits and the fields of LR.B
instruction: LR.B
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0x7c4, x2: -91, memory: {0x7c4: cc}}
    run: lr.b.rl [s1], ->x2, unused=17
    expect: {x2: 0xcc}
  - name: pattern 2
    given: {x1: -91, x2: 0x9a5, memory: {0x9a5: 31}}
    run: lr.b.f [x2], ->x1, unused=7
    expect: {x1: 49}
  - name: pattern 3
    given: {a7: -91, u: [28, 29, 30, 0xa09], memory: {0xa09: 1f}}
    run: lr.b.rl [u#4], ->a7, unused=8
    expect: {a7: 31}
  - name: pattern 4
    given: {a0: 0x987, s3: -91, memory: {0x987: 90}}
    run: lr.b.aq [a0], ->s3, unused=30
    expect: {s3: 0x90}
  - name: pattern 5
    given: {ra: -91, s6: 0x892, memory: {0x892: 8a}}
    run: lr.b.aqrlf [s6], ->ra, unused=3
    expect: {ra: 0x8a}
  - name: pattern 6
    given: {a7: 0x617, s6: -91, memory: {0x617: 87}}
    run: lr.b.aqf [a7], ->s6, unused=28
    expect: {s6: 0x87}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b1, a1: -91, memory: {0x9b1: ce}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x09c10183
  - name: bit 5
    run: 0x09c101ab
  - name: bit 6
    run: 0x09c101cb
  - name: bit 30
    run: 0x49c1018b
  - name: bit 31
    run: 0x89c1018b
