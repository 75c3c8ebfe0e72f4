id: PTO-AVS-SCALAR-LH-DECODE-001
summary: "LH: encoding"
instruction: LH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lh [t#4, a7<<22], ->a3
    given: {a3: -91, a7: 6, t: [24, 25, 26, 0xfffffffffe800956], memory: {0x956: 53e4}}
    run: lh [t#4, a7<<22], ->a3
    expect: {a3: 0xffffffffffffe453}
  - name: the fields of lh [s7, a3.sw<<24], ->s7
    given: {a3: -14, s7: 0xe00061c, memory: {0x61c: efaf}}
    run: lh [s7, a3.sw<<24], ->s7
    expect: {s7: 0xffffffffffffafef}
  - name: the fields of lh [a5, s5.neg<<5], ->s6
    given: {a5: 0x6fc, s5: 2, s6: -91, memory: {0x6bc: 6b03}}
    run: lh [a5, s5.neg<<5], ->s6
    expect: {s6: 0x36b}
  - name: the fields of lh [s1, sp<<9], ->t
    given: {sp: -1, s1: 0x7f2, memory: {0x5f2: 2107}}
    run: lh [s1, sp<<9], ->t
    expect: {t: [0x721]}
  - name: the fields of lh [a6, t#3.sw<<23], ->ra
    given: {a6: 0x20004c2, ra: -91, t: [24, 25, -4], memory: {0x4c2: 9514}}
    run: lh [a6, t#3.sw<<23], ->ra
    expect: {ra: 0x1495}
  - name: the fields of lh [sp, s3.uw], ->a6
    given: {sp: 0xffffffff00000584, a6: -91, s3: -10, memory: {0x57a: ab67}}
    run: lh [sp, s3.uw], ->a6
    expect: {a6: 0x67ab}
  - name: the fields of lh [x0, x2.uw<<10], ->a2
    given: {a2: -91, x0: 0xfffffc0000002232, x2: -7, memory: {0x632: 0b7d}}
    run: lh [x0, x2.uw<<10], ->a2
    expect: {a2: 0x7d0b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x936, a1: -14, a2: -91, memory: {0x928: a5bc}}
  cases:
  - name: bit 2 inverted
    run: 0x0031120d
  - name: bit 3 inverted
    run: 0x00311201
  - name: bit 6 inverted
    run: 0x00311249
