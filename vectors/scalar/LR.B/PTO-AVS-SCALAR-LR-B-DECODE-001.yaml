id: PTO-AVS-SCALAR-LR-B-DECODE-001
summary: "LR.B: encoding"
instruction: LR.B
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lr.b.aqrlf [x0], ->a7, unused=9
    given: {a7: -91, x0: 0x92d, memory: {0x92d: a5}}
    run: lr.b.aqrlf [x0], ->a7, unused=9
    expect: {a7: 0xa5}
  - name: the fields of lr.b.rl [s7], ->x3, unused=7
    given: {s7: 0x521, x3: -91, memory: {0x521: 8d}}
    run: lr.b.rl [s7], ->x3, unused=7
    expect: {x3: 0x8d}
  - name: the fields of lr.b.f [s8], ->ra, unused=18
    given: {ra: -91, s8: 0x692, memory: {0x692: c8}}
    run: lr.b.f [s8], ->ra, unused=18
    expect: {ra: 0xc8}
  - name: the fields of lr.b.aqrl [s0], ->s1, unused=28
    given: {s0: 0x60e, s1: -91, memory: {0x60e: b7}}
    run: lr.b.aqrl [s0], ->s1, unused=28
    expect: {s1: 0xb7}
  - name: the fields of lr.b.aqf [s1], ->s7, unused=21
    given: {s1: 0x74a, s7: -91, memory: {0x74a: 2e}}
    run: lr.b.aqf [s1], ->s7, unused=21
    expect: {s7: 46}
  - name: the fields of lr.b [s2], ->x1, unused=10
    given: {s2: 0x652, x1: -91, memory: {0x652: 01}}
    run: lr.b [s2], ->x1, unused=10
    expect: {x1: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x947, a1: -91, memory: {0x947: ef}}
  cases:
  - name: bit 3 inverted
    run: 0x03610183
  - name: bit 5 inverted
    run: 0x036101ab
  - name: bit 30 inverted
    run: 0x4361018b
  - name: bit 31 inverted
    run: 0x8361018b
