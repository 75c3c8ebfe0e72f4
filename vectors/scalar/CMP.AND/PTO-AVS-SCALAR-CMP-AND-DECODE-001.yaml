id: PTO-AVS-SCALAR-CMP-AND-DECODE-001
summary: "CMP.AND: encoding"
instruction: CMP.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {u: [1]}
  cases:
  - name: the fields of cmp.and a1, s0.sw, ->a4
    given: {a1: 0xffffffff8268c431, a4: -91, s0: 0x250955a37d973bce}
    run: cmp.and a1, s0.sw, ->a4
    expect: {a4: 0}
  - name: the fields of cmp.and s1, s5.sw, ->u
    given: {s1: 0x3c55b0d4, s5: 0xbee1d0e23c55b0d4}
    run: cmp.and s1, s5.sw, ->u
  - name: the fields of cmp.and s6, x2.not, ->a6
    given: {a6: -91, s6: 0x5071b653d4abc3fd, x2: 0x5071b653d4abc3fd}
    run: cmp.and s6, x2.not, ->a6
    expect: {a6: 0}
  - name: the fields of cmp.and x2, t#1.uw, ->x1
    given: {x1: -91, x2: 2, t: [0xc1c046d01ecdd7ae]}
    run: cmp.and x2, t#1.uw, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.and s1, s4.uw, ->s0
    given: {s0: -91, s1: 16, s4: 0x44fb25fc042e9e90}
    run: cmp.and s1, s4.uw, ->s0
    expect: {s0: 1}
  - name: the fields of cmp.and t#4, a3, ->s6
    given: {a3: 0xf966ff555c2d3c7e, s6: -91, t: [24, 25, 26, 2]}
    run: cmp.and t#4, a3, ->s6
    expect: {s6: 1}
  - name: the fields of cmp.and x3, t#1.sw, ->u
    given: {x3: 0x200, t: [0x9145627c150cc600]}
    run: cmp.and x3, t#1.sw, ->u
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x17454c5babe675f0, a1: 0x17454c5babe675f0, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x06312247
  - name: bit 3 inverted
    run: 0x0631224d
  - name: bit 5 inverted
    run: 0x06312265
  - name: bit 27 inverted
    run: 0x0e312245
  - name: bit 28 inverted
    run: 0x16312245
  - name: bit 29 inverted
    run: 0x26312245
  - name: bit 30 inverted
    run: 0x46312245
  - name: bit 31 inverted
    run: 0x86312245
