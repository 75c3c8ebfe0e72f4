id: PTO-AVS-SCALAR-SRAW-DECODE-001
summary: The fixed bits and the fields of SRAW
instruction: SRAW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s4: 0x854ee84d5359041, x0: -91, x2: 0x5323a692b9471f85}
    run: sraw x2, s4, ->x0
    expect: {x0: 0xffffffffdca38fc2}
  - name: pattern 2
    given: {a0: 0x874b9ca01eefecf5, s6: -91, x0: 0x37b52b30436c69d1}
    run: sraw a0, x0, ->s6
    expect: {s6: 0xf77}
  - name: pattern 3
    given: {a6: 0x5316256aaa7aba2a, s3: -91, x3: 0xa4bc3a42ff7dfbfc}
    run: sraw a6, x3, ->s3
    expect: {s3: -6}
  - name: pattern 4
    given: {sp: 0x6ac4e6dca98c037e, a7: -91, u: [28, 0x879ae0a7cf3cfad2]}
    run: sraw u#2, sp, ->a7
    expect: {a7: -1}
  - name: pattern 5
    given: {a5: 0x3602d0da6c25001a, a6: 0x7305f0315f0eef5b, s4: -91}
    run: sraw a5, a6, ->s4
    expect: {s4: 13}
  - name: pattern 6
    given: {s7: -91, t: [24, 0xbc443f0ded1a2eb5, 0xd4029e6cf21c5dce]}
    run: sraw t#2, t#3, ->s7
    expect: {s7: 0xffffffffffffb468}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x16fa817cfbe6f8ec, a1: 0xcb1b0e9360498701, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0031622d
  - name: bit 6
    run: 0x00316265
  - name: bit 25
    run: 0x02316225
  - name: bit 26
    run: 0x04316225
  - name: bit 27
    run: 0x08316225
  - name: bit 28
    run: 0x10316225
  - name: bit 29
    run: 0x20316225
  - name: bit 30
    run: 0x40316225
  - name: bit 31
    run: 0x80316225
