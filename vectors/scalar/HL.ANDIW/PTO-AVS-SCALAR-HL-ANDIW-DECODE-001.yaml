id: PTO-AVS-SCALAR-HL-ANDIW-DECODE-001
summary: "HL.ANDIW: encoding"
instruction: HL.ANDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.andiw a2, -0x71ce20, ->s2
    given: {a2: 0x22dfe87410c9cd91, s2: -91}
    run: hl.andiw a2, -0x71ce20, ->s2
    expect: {s2: 0x10880180}
  - name: the fields of hl.andiw ra, 0x517a89, ->a7
    given: {a7: -91, ra: 0x6979e638c2bfb352}
    run: hl.andiw ra, 0x517a89, ->a7
    expect: {a7: 0x113200}
  - name: the fields of hl.andiw t#4, -0x6fe7ca, ->x0
    given: {x0: -91, t: [24, 25, 26, 0x761c3efedb58cff1]}
    run: hl.andiw t#4, -0x6fe7ca, ->x0
    expect: {x0: 0xffffffffdb100830}
  - name: the fields of hl.andiw s6, 0x6de840, ->s7
    given: {s6: 0xd1a1f40acba7de15, s7: -91}
    run: hl.andiw s6, 0x6de840, ->s7
    expect: {s7: 0x25c800}
  - name: the fields of hl.andiw a3, 0x39850f, ->s1
    given: {a3: 0xa06289f363d016fb, s1: -91}
    run: hl.andiw a3, 0x39850f, ->s1
    expect: {s1: 0x10040b}
  - name: the fields of hl.andiw s7, 0x6607bc, ->a0
    given: {a0: -91, s7: 0x17e2f04b657d877}
    run: hl.andiw s7, 0x6607bc, ->a0
    expect: {a0: 0x460034}
  - name: the fields of hl.andiw s1, -0x7d39ad, ->s8
    given: {s1: 0x517d8530f15d8c9f, s8: -91}
    run: hl.andiw s1, -0x7d39ad, ->s8
    expect: {s8: 0xfffffffff1008413}
  - name: the fields of hl.andiw a7, -0x11f883, ->s7
    given: {a7: 0xfde64b5341a564c6, s7: -91}
    run: hl.andiw a7, -0x11f883, ->s7
    expect: {s7: 0x41a40444}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xacf525a54bb43ce, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x2de121b491be
  - name: bit 17 inverted
    run: 0x2de121b791be
  - name: bit 18 inverted
    run: 0x2de121b191be
  - name: bit 19 inverted
    run: 0x2de121bd91be
  - name: bit 20 inverted
    run: 0x2de121a591be
  - name: bit 30 inverted
    run: 0x2de161b591be
