id: PTO-AVS-SCALAR-CMP-OR-DECODE-001
summary: "CMP.OR: encoding"
instruction: CMP.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {s7: 1}
  cases:
  - name: the fields of cmp.or a3, u#3, ->s6
    given: {a3: 0x4c14, s6: -91, u: [28, 29, 0]}
    run: cmp.or a3, u#3, ->s6
    expect: {s6: 1}
  - name: the fields of cmp.or t#4, s3, ->s1
    given: {s1: -91, t: [24, 25, 26, 0]}
    run: cmp.or t#4, s3, ->s1
    expect: {s1: 0}
  - name: the fields of cmp.or a4, a1.not, ->s1
    given: {a1: -1, s1: -91}
    run: cmp.or a4, a1.not, ->s1
    expect: {s1: 0}
  - name: the fields of cmp.or s5, a3.uw, ->x3
    given: {a3: 0xecf372e74b824c4a, x3: -91}
    run: cmp.or s5, a3.uw, ->x3
    expect: {x3: 1}
  - name: the fields of cmp.or u#2, s6.sw, ->s0
    given: {s0: -91, s6: -1, u: [28, 0]}
    run: cmp.or u#2, s6.sw, ->s0
    expect: {s0: 1}
  - name: the fields of cmp.or ra, t#1.not, ->s7
    given: {ra: 0xea14, s7: -91, t: [0]}
    run: cmp.or ra, t#1.not, ->s7
  - name: the fields of cmp.or x0, t#4.uw, ->a6
    given: {a6: -91, t: [24, 25, 26, 0]}
    run: cmp.or x0, t#4.uw, ->a6
    expect: {a6: 0}
  - name: the fields of cmp.or t#3, a7.uw, ->s7
    given: {s7: -91, t: [24, 25, 0xf39e]}
    run: cmp.or t#3, a7.uw, ->s7
  - name: the fields of cmp.or s3, s7.uw, ->a2
    given: {a2: -91, s3: 0xf1ec}
    run: cmp.or s3, s7.uw, ->a2
    expect: {a2: 1}
  - name: the fields of cmp.or s8, u#4, ->s7
    given: {s7: -91, u: [28, 29, 30, -1]}
    run: cmp.or s8, u#4, ->s7
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf721, a1: 0xdeddc8771eec878a, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02313247
  - name: bit 3 inverted
    run: 0x0231324d
  - name: bit 5 inverted
    run: 0x02313265
  - name: bit 27 inverted
    run: 0x0a313245
  - name: bit 28 inverted
    run: 0x12313245
  - name: bit 29 inverted
    run: 0x22313245
  - name: bit 30 inverted
    run: 0x42313245
  - name: bit 31 inverted
    run: 0x82313245
