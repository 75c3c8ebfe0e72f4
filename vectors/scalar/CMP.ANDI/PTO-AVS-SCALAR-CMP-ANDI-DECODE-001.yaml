id: PTO-AVS-SCALAR-CMP-ANDI-DECODE-001
summary: "CMP.ANDI: encoding"
instruction: CMP.ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.andi s6, -0x78d, ->x1
    given: {s6: 1, x1: -91}
    run: cmp.andi s6, -0x78d, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.andi a7, 0x71e, ->ra
    given: {a7: 0xfffffffffffff8e1, ra: -91}
    run: cmp.andi a7, 0x71e, ->ra
    expect: {ra: 0}
  - name: the fields of cmp.andi a2, 0x4c9, ->discard24
    given: {a2: 0x4c9}
    run: cmp.andi a2, 0x4c9, ->discard24
    expect: {}
  - name: the fields of cmp.andi s1, 0x534, ->x1
    given: {s1: 0xfffffffffffffacb, x1: -91}
    run: cmp.andi s1, 0x534, ->x1
    expect: {x1: 0}
  - name: the fields of cmp.andi u#4, -0x718, ->a0
    given: {a0: -91, u: [28, 29, 30, 0x717]}
    run: cmp.andi u#4, -0x718, ->a0
    expect: {a0: 0}
  - name: the fields of cmp.andi s7, 0x285, ->a1
    given: {a1: -91, s7: 0xfffffffffffffd7a}
    run: cmp.andi s7, 0x285, ->a1
    expect: {a1: 0}
  - name: the fields of cmp.andi a0, -0x4fe, ->s1
    given: {a0: 0x4fd, s1: -91}
    run: cmp.andi a0, -0x4fe, ->s1
    expect: {s1: 0}
  - name: the fields of cmp.andi ra, -0x37f, ->x2
    given: {ra: 0xfffffffffffffc81, x2: -91}
    run: cmp.andi ra, -0x37f, ->x2
    expect: {x2: 1}
  - name: the fields of cmp.andi t#4, 0x76e, ->x3
    given: {x3: -91, t: [24, 25, 26, 2]}
    run: cmp.andi t#4, 0x76e, ->x3
    expect: {x3: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 2, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x752121d7
  - name: bit 2 inverted
    run: 0x752121d1
  - name: bit 3 inverted
    run: 0x752121dd
  - name: bit 4 inverted
    run: 0x752121c5
