id: PTO-AVS-SCALAR-LR-H-DECODE-001
summary: "LR.H: encoding"
instruction: LR.H
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lr.h.rl [s3], ->a7, unused=17
    given: {a7: -91, s3: 0x652, memory: {0x652: 3fd2}}
    run: lr.h.rl [s3], ->a7, unused=17
    expect: {a7: 0xd23f}
  - name: the fields of lr.h.aqf [a0], ->x2, unused=9
    given: {a0: 0xa38, x2: -91, memory: {0xa38: 0f45}}
    run: lr.h.aqf [a0], ->x2, unused=9
    expect: {x2: 0x450f}
  - name: the fields of lr.h.aqf [u#3], ->s5, unused=22
    given: {s5: -91, u: [28, 29, 0x7c8], memory: {0x7c8: 2ce1}}
    run: lr.h.aqf [u#3], ->s5, unused=22
    expect: {s5: 0xe12c}
  - name: the fields of lr.h.rl [t#2], ->x3, unused=5
    given: {x3: -91, t: [24, 0x7d0], memory: {0x7d0: f874}}
    run: lr.h.rl [t#2], ->x3, unused=5
    expect: {x3: 0x74f8}
  - name: the fields of lr.h.f [s6], ->s2, unused=26
    given: {s2: -91, s6: 0x93a, memory: {0x93a: d6c7}}
    run: lr.h.f [s6], ->s2, unused=26
    expect: {s2: 0xc7d6}
  - name: the fields of lr.h.aqrl [a3], ->ra, unused=14
    given: {a3: 0x536, ra: -91, memory: {0x536: a2c9}}
    run: lr.h.aqrl [a3], ->ra, unused=14
    expect: {ra: 0xc9a2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4e4, a1: -91, memory: {0x4e4: a8a4}}
  cases:
  - name: bit 3 inverted
    run: 0x14710183
  - name: bit 5 inverted
    run: 0x147101ab
  - name: bit 6 inverted
    run: 0x147101cb
  - name: bit 30 inverted
    run: 0x5471018b
  - name: bit 31 inverted
    run: 0x9471018b
