id: PTO-AVS-SCALAR-HL-LBUIP-DECODE-001
summary: "HL.LBUIP: encoding"
instruction: HL.LBUIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbuip [s1, -0xa9a0], ->discard24, s6
    given: {s1: 0xb16f, s6: -91, memory: {0x7cf: f777}}
    run: hl.lbuip [s1, -0xa9a0], ->discard24, s6
    expect: {s6: 119}
  - name: the fields of hl.lbuip [a0, 0xc79a], ->s6, x2
    given: {a0: 0xffffffffffff3f5f, s6: -91, x2: -91, memory: {0x6f9: 29df}}
    run: hl.lbuip [a0, 0xc79a], ->s6, x2
    expect: {s6: 41, x2: 0xdf}
  - name: the fields of hl.lbuip [t#4, 0xa246], ->s1, a0
    given: {a0: -91, s1: -91, t: [24, 25, 26, 0xffffffffffff63ba], memory: {0x600: 6f81}}
    run: hl.lbuip [t#4, 0xa246], ->s1, a0
    expect: {a0: 0x81, s1: 111}
  - name: the fields of hl.lbuip [s7, 0x3975], ->s5, s2
    given: {s2: -91, s5: -91, s7: 0xffffffffffffcd7a, memory: {0x6ef: fbb5}}
    run: hl.lbuip [s7, 0x3975], ->s5, s2
    expect: {s2: 0xb5, s5: 0xfb}
  - name: the fields of hl.lbuip [s6, -0xf260], ->a5, ra
    given: {a5: -91, ra: -91, s6: 0xf9da, memory: {0x77a: 191d}}
    run: hl.lbuip [s6, -0xf260], ->a5, ra
    expect: {a5: 25, ra: 29}
  - name: the fields of hl.lbuip [s2, -0x8f65], ->a0, a6
    given: {a0: -91, a6: -91, s2: 0x986c, memory: {0x907: 5375}}
    run: hl.lbuip [s2, -0x8f65], ->a0, a6
    expect: {a0: 83, a6: 117}
  - name: the fields of hl.lbuip [a2, 0x880d], ->s4, x1
    given: {a2: 0xffffffffffff8282, s4: -91, x1: -91, memory: {0xa8f: 8d01}}
    run: hl.lbuip [a2, 0x880d], ->s4, x1
    expect: {s4: 0x8d, x1: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7a9, a1: -91, a2: -91, memory: {0x79b: e997}}
  cases:
  - name: bit 16 inverted
    run: 0xff21419827de
  - name: bit 17 inverted
    run: 0xff21419b27de
  - name: bit 19 inverted
    run: 0xff21419127de
  - name: bit 20 inverted
    run: 0xff21418927de
  - name: bit 22 inverted
    run: 0xff2141d927de
