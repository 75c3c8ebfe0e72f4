id: PTO-AVS-SCALAR-FGE-DECODE-001
summary: "FGE: encoding"
instruction: FGE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {a7: 1}
  cases:
  - name: the fields of fge.fs t#1, t#2, ->s0
    given: {s0: -91, t: [0x41fe12e5, 0x3f1abf31]}
    run: fge.fs t#1, t#2, ->s0
    expect: {s0: 1}
  - name: the fields of fge.fd s2, u#2, ->s5
    given: {s2: 0xc04b60ae74742648, s5: -91, u: [28, 0xc039d7a2162734f0]}
    run: fge.fd s2, u#2, ->s5
    expect: {s5: 0}
  - name: the fields of fge.fs s1, a0, ->u
    given: {a0: 0xbf808190, s1: 0xbf808190}
    run: fge.fs s1, a0, ->u
    expect: {u: [1]}
  - name: the fields of fge.fd a0, x2, ->a7
    given: {a0: 0x3fedd3623eb69aad, a7: -91, x2: 0x3fedd3623eb69aad}
    run: fge.fd a0, x2, ->a7
  - name: the fields of fge.fs s8, a1, ->x1
    given: {a1: 0x3f85b702, s8: 0x3f5abcf3, x1: -91}
    run: fge.fs s8, a1, ->x1
    expect: {x1: 0}
  - name: the fields of fge.fd x3, s1, ->a4
    given: {a4: -91, s1: 0x40054e33ac8d396c, x3: 0x40054e33ac8d396c}
    run: fge.fd x3, s1, ->a4
    expect: {a4: 1}
  - name: the fields of fge.fs u#4, u#4, ->a7
    given: {a7: -91, u: [28, 29, 30, 0xc246dcca]}
    run: fge.fs u#4, u#4, ->a7
  - name: the fields of fge.fs zero, u#3, ->u
    given: {u: [28, 29, 0xc04bd5a1]}
    run: fge.fs zero, u#3, ->u
    expect: {u: [1, 28, 29, 0xc04bd5a1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x40023713ea81e081, a1: 0x40023713ea81e081, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x00313253
  - name: bit 5 inverted
    run: 0x0031327b
  - name: bit 28 inverted
    run: 0x1031325b
  - name: bit 29 inverted
    run: 0x2031325b
  - name: bit 30 inverted
    run: 0x4031325b
  - name: bit 31 inverted
    run: 0x8031325b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x40023713ea81e081, a1: 0x40023713ea81e081, a2: -91}
  cases:
  - name: SrcType of 2
    run: 0x0431325b
  - name: SrcType of 3
    run: 0x0631325b
