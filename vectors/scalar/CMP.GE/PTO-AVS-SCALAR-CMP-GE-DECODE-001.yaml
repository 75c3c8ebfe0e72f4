id: PTO-AVS-SCALAR-CMP-GE-DECODE-001
summary: The fixed bits and the fields of CMP.GE
instruction: CMP.GE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x855c1e11b0ab4ab2, s6: -91, x0: 0x855c1e11b0ab4ab2}
    run: cmp.ge a7, x0.alias3, ->s6
    expect: {s6: 1}
  - name: pattern 2
    given: {a7: -91, s0: 0xd85d7531c546ca6, s2: 0x1c546ca6}
    run: cmp.ge s2, s0.uw, ->a7
    expect: {a7: 1}
  - name: pattern 3
    given: {a4: 0x5fbec331c4c1c3d8, a5: -91, x1: 0x5fbec331c4c1c3d8}
    run: cmp.ge a4, x1, ->a5
    expect: {a5: 1}
  - name: pattern 4
    given: {a7: 0xf8965d0cc126b12f, s5: 0xf8965d0cc126b12f}
    run: cmp.ge s5, a7.alias3, ->u
    expect: {u: [1]}
  - name: pattern 5
    given: {s1: -91, s7: 0x1de3067ac5bc41db, t: [24, 25, 0xffffffffc5bc41db]}
    run: cmp.ge t#3, s7.sw, ->s1
    expect: {s1: 1}
  - name: pattern 6
    given: {s3: 0xd9f7cb87d3d9c048, s7: -91, x3: 0xd9f7cb87d3d9c048}
    run: cmp.ge x3, s3, ->s7
    expect: {s7: 1}
  - name: pattern 7
    given: {s6: 0x40fdec164abf7b2c, s8: 0x40fdec164abf7b2c, x3: -91}
    run: cmp.ge s8, s6, ->x3
    expect: {x3: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaf31540d, a1: 0xd9de3d15af31540e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x04315247
  - name: bit 2
    run: 0x04315241
  - name: bit 3
    run: 0x0431524d
  - name: bit 5
    run: 0x04315265
  - name: bit 6
    run: 0x04315205
  - name: bit 27
    run: 0x0c315245
  - name: bit 28
    run: 0x14315245
  - name: bit 29
    run: 0x24315245
  - name: bit 30
    run: 0x44315245
  - name: bit 31
    run: 0x84315245
