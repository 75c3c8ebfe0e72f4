id: PTO-AVS-SCALAR-CMP-GEUI-DECODE-001
summary: "CMP.GEUI: encoding"
instruction: CMP.GEUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.geui t#3, 0x366, ->a2
    given: {a2: -91, t: [24, 25, 0x366]}
    run: cmp.geui t#3, 0x366, ->a2
    expect: {a2: 1}
  - name: the fields of cmp.geui a5, 179, ->s2
    given: {a5: 0xb3, s2: -91}
    run: cmp.geui a5, 179, ->s2
    expect: {s2: 1}
  - name: the fields of cmp.geui a3, 0x602, ->s8
    given: {a3: 0x602, s8: -91}
    run: cmp.geui a3, 0x602, ->s8
    expect: {s8: 1}
  - name: the fields of cmp.geui ra, 0x51c, ->s7
    given: {ra: 0x51c, s7: -91}
    run: cmp.geui ra, 0x51c, ->s7
    expect: {s7: 1}
  - name: the fields of cmp.geui x0, 0xe55, ->a6
    given: {a6: -91, x0: 0xe55}
    run: cmp.geui x0, 0xe55, ->a6
    expect: {a6: 1}
  - name: the fields of cmp.geui t#1, 0x889, ->x1
    given: {x1: -91, t: [0x889]}
    run: cmp.geui t#1, 0x889, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.geui sp, 0x9e8, ->ra
    given: {sp: 0x9e8, ra: -91}
    run: cmp.geui sp, 0x9e8, ->ra
    expect: {ra: 1}
  - name: the fields of cmp.geui a5, 0xfef, ->sp
    given: {sp: -91, a5: 0xfee}
    run: cmp.geui a5, 0xfef, ->sp
    expect: {sp: 0}
  - name: the fields of cmp.geui x0, 0x2dd, ->a3
    given: {a3: -91, x0: 0x2dc}
    run: cmp.geui x0, 0x2dd, ->a3
    expect: {a3: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x69e, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x69f171d7
  - name: bit 2 inverted
    run: 0x69f171d1
  - name: bit 3 inverted
    run: 0x69f171dd
  - name: bit 4 inverted
    run: 0x69f171c5
  - name: bit 6 inverted
    run: 0x69f17195
