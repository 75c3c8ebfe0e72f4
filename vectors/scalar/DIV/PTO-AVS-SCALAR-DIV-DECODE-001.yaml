id: PTO-AVS-SCALAR-DIV-DECODE-001
summary: "DIV: encoding"
instruction: DIV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of div u#2, t#3, ->s7
    given: {s7: -91, t: [24, 25, 0x6c4a], u: [28, 0x90a24abb1cdc313b]}
    run: div u#2, t#3, ->s7
    expect: {s7: 0xfffef8b9d30048f5}
  - name: the fields of div t#1, a4, ->x0
    given: {a4: 0x7591, x0: -91, t: [0xa3a4d2ddd592bd87]}
    run: div t#1, a4, ->x0
    expect: {x0: 0xffff36e5278acd94}
  - name: the fields of div x1, s2, ->a7
    given: {a7: -91, s2: 0x7256, x1: 0xae606a5d27fa8d3b}
    run: div x1, s2, ->a7
    expect: {a7: 0xffff493e7363b042}
  - name: the fields of div a4, s7, ->a7
    given: {a4: 0x2c515db48466d9dc, a7: -91, s7: 0x53be}
    run: div a4, s7, ->a7
    expect: {a7: 0x877acd4d8d65}
  - name: the fields of div a1, sp, ->x3
    given: {sp: 0x7c0a, a1: 0xe100eca5ff60c84, x3: -91}
    run: div a1, sp, ->x3
    expect: {x3: 0x1d0609673dc9}
  - name: the fields of div ra, u#2, ->s3
    given: {ra: 0x1d04dfce6c3391b, s3: -91, u: [28, 0x4e1a]}
    run: div ra, u#2, ->s3
    expect: {s3: 0x5f1e3d7d4d0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x83386b10be553e0b, a1: 0x6007, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x00310253
  - name: bit 25 inverted
    run: 0x02310257
  - name: bit 26 inverted
    run: 0x04310257
  - name: bit 27 inverted
    run: 0x08310257
  - name: bit 28 inverted
    run: 0x10310257
  - name: bit 29 inverted
    run: 0x20310257
  - name: bit 30 inverted
    run: 0x40310257
  - name: bit 31 inverted
    run: 0x80310257
