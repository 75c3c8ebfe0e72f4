id: PTO-AVS-SCALAR-MINU-DECODE-001
summary: "MINU: encoding"
instruction: MINU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of minu s8, a0, ->x3
    given: {a0: 0x5c38afca49511d70, s8: 0x5464d4e426f384d8, x3: -91}
    run: minu s8, a0, ->x3
    expect: {x3: 0x5464d4e426f384d8}
  - name: the fields of minu t#3, s2, ->a6
    given: {a6: -91, s2: 0x2dda6334a11073ce, t: [24, 25, 0xef81e3e404cf668a]}
    run: minu t#3, s2, ->a6
    expect: {a6: 0x2dda6334a11073ce}
  - name: the fields of minu a6, x3, ->s6
    given: {a6: 0x9bf3fdaac6ef13f5, s6: -91, x3: 0xa95ce88d0efa323}
    run: minu a6, x3, ->s6
    expect: {s6: 0xa95ce88d0efa323}
  - name: the fields of minu a2, t#2, ->u
    given: {a2: 0xdb23d9a790c8f893, t: [24, 0xa504302b8751d840]}
    run: minu a2, t#2, ->u
    expect: {u: [0xa504302b8751d840]}
  - name: the fields of minu s4, s5, ->s2
    given: {s2: -91, s4: 0x4f00ea285c110645, s5: 0x63e719ed2b0d0fd8}
    run: minu s4, s5, ->s2
    expect: {s2: 0x4f00ea285c110645}
  - name: the fields of minu x1, s3, ->a0
    given: {a0: -91, s3: 0xfeaf9895b1ab3c04, x1: 0x13638c10a5e5aa06}
    run: minu x1, s3, ->a0
    expect: {a0: 0x13638c10a5e5aa06}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc936b9e25b5c99df, a1: 0xad8578d22812ec6c, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x08315253
  - name: bit 5 inverted
    run: 0x0831527b
  - name: bit 6 inverted
    run: 0x0831521b
  - name: bit 13 inverted
    run: 0x0831725b
  - name: bit 25 inverted
    run: 0x0a31525b
  - name: bit 26 inverted
    run: 0x0c31525b
  - name: bit 28 inverted
    run: 0x1831525b
  - name: bit 29 inverted
    run: 0x2831525b
  - name: bit 30 inverted
    run: 0x4831525b
  - name: bit 31 inverted
    run: 0x8831525b
