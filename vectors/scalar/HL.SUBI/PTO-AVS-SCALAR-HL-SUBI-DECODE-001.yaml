id: PTO-AVS-SCALAR-HL-SUBI-DECODE-001
summary: "HL.SUBI: encoding"
instruction: HL.SUBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.subi s4, 0x7029d0, ->s1
    given: {s1: -91, s4: 0x35e603dddee9639b}
    run: hl.subi s4, 0x7029d0, ->s1
    expect: {s1: 0x35e603ddde7939cb}
  - name: the fields of hl.subi u#3, 0xa343a, ->a1
    given: {a1: -91, u: [28, 29, 0xd68dd900c507b9a4]}
    run: hl.subi u#3, 0xa343a, ->a1
    expect: {a1: 0xd68dd900c4fd856a}
  - name: the fields of hl.subi s5, 0xb642bc, ->a6
    given: {a6: -91, s5: 0xff53a1b7d1267c14}
    run: hl.subi s5, 0xb642bc, ->a6
    expect: {a6: 0xff53a1b7d0703958}
  - name: the fields of hl.subi sp, 0xdca709, ->s6
    given: {sp: 0x581d2448b0fab200, s6: -91}
    run: hl.subi sp, 0xdca709, ->s6
    expect: {s6: 0x581d2448b01e0af7}
  - name: the fields of hl.subi t#1, 0xa15d43, ->s5
    given: {s5: -91, t: [0x42629e0b1b8bbd78]}
    run: hl.subi t#1, 0xa15d43, ->s5
    expect: {s5: 0x42629e0b1aea6035}
  - name: the fields of hl.subi a1, 0x3da84, ->x3
    given: {a1: 0x389ce7ab770086da, x3: -91}
    run: hl.subi a1, 0x3da84, ->x3
    expect: {x3: 0x389ce7ab76fcac56}
  - name: the fields of hl.subi a2, 0x4d8067, ->s3
    given: {a2: 0xd3ca157423a6f576, s3: -91}
    run: hl.subi a2, 0x4d8067, ->s3
    expect: {s3: 0xd3ca15742359750f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x88fe1234d49b6d55, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xdbf11194533e
  - name: bit 18 inverted
    run: 0xdbf11191533e
  - name: bit 20 inverted
    run: 0xdbf11185533e
  - name: bit 30 inverted
    run: 0xdbf15195533e
