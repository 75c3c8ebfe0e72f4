id: PTO-AVS-SCALAR-C-SEXT-B-DECODE-001
summary: "C.SEXT.B: encoding"
instruction: C.SEXT.B
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.sext.b a3, ->t
    given: {a3: 0x3d208837772945d3}
    run: c.sext.b a3, ->t
    expect: {t: [-45]}
  - name: the fields of c.sext.b t#2, ->t
    given: {t: [24, 0x6fa10d69ab94655f]}
    run: c.sext.b t#2, ->t
    expect: {t: [95, 24, 0x6fa10d69ab94655f]}
  - name: the fields of c.sext.b ra, ->t
    given: {ra: 0x4cc9047f9f2eb325}
    run: c.sext.b ra, ->t
    expect: {t: [37]}
  - name: the fields of c.sext.b x2, ->t
    given: {x2: 0xaffba746c9780514}
    run: c.sext.b x2, ->t
    expect: {t: [20]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 15 inverted
    breaks: word-decodes
    given: {a0: 0xd1c4bc4c72f1099b}
    run: 0xc09c
    expect: {fault: IllegalInstruction}
