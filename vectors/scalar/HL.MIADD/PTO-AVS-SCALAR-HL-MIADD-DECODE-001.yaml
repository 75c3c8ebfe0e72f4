id: PTO-AVS-SCALAR-HL-MIADD-DECODE-001
summary: The fixed bits and the fields of HL.MIADD
instruction: HL.MIADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0x959e2412124de5da, x0: 0x8a46eb79c4c59bb0}
    run: hl.miadd s3, x0, 0x1c282, ->s3
    expect: {s3: 0x778dc3cb5a52553a}
  - name: pattern 2
    given: {a4: 0xfde686447cec8c56, s5: 0x5c71a9299bf2bc42}
    run: hl.miadd s5, a4, 0x403d9, ->discard25
    expect: {}
  - name: pattern 3
    given: {a2: 0x30a89dfe3b1b2a22, a6: -91, t: [24, 0xbd7bcebe1c3c8ff9]}
    run: hl.miadd a2, t#2, 0x6693a, ->a6
    expect: {a6: 0xbef61810d7b6e98c}
  - name: pattern 4
    given: {sp: 0x4231fc13564b12e7, a4: 0x9172e5e213413b17, s7: -91}
    run: hl.miadd a4, sp, 0xb765, ->s7
    expect: {s7: 0x6a5d2c32c962d13a}
  - name: pattern 5
    given: {s1: 0x5f921deff82b0a2d, x1: -91, t: [24, 0x1c3c9aafa1450281]}
    run: hl.miadd t#2, s1, 0x2b00e, ->x1
    expect: {x1: 0x6af28c2def880f7}
  - name: pattern 6
    given: {sp: -91, s0: 0xd2db30e59f17ebdb, t: [24, 25, 26, 0x3c9de0c169eeead9]}
    run: hl.miadd s0, t#4, 0x51cc0, ->sp
    expect: {sp: 0xf19ffb35ca34ca9b}
  - name: pattern 7
    given: {a0: 0x4edefe5100413aa6, a4: -91, s6: 0x48b078184f6fca6a}
    run: hl.miadd s6, a0, 0x34c35, ->a4
    expect: {a4: 0xcb4e2bb46a4c36c8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfc541b518aaf994f, a1: 0x9c0aa9bdc9a2039, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xb031024c0a4e
  - name: bit 17
    run: 0xb031024f0a4e
  - name: bit 18
    run: 0xb03102490a4e
  - name: bit 19
    run: 0xb03102450a4e
  - name: bit 20
    run: 0xb031025d0a4e
  - name: bit 21
    run: 0xb031026d0a4e
  - name: bit 29
    run: 0xb031224d0a4e
  - name: bit 30
    run: 0xb031424d0a4e
