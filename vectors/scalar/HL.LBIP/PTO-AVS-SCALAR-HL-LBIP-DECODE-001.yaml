id: PTO-AVS-SCALAR-HL-LBIP-DECODE-001
summary: "HL.LBIP: encoding"
instruction: HL.LBIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbip [u#1, 0x741], ->discard26, s5
    given: {s5: -91, u: [0xe7], memory: {0x828: efcf}}
    run: hl.lbip [u#1, 0x741], ->discard26, s5
    expect: {s5: -49}
  - name: the fields of hl.lbip [s6, 0x38cf], ->s8, a2
    given: {a2: -91, s6: 0xffffffffffffcee0, s8: -91, memory: {0x7af: c7b1}}
    run: hl.lbip [s6, 0x38cf], ->s8, a2
    expect: {a2: -79, s8: -57}
  - name: the fields of hl.lbip [t#3, -0xd760], ->s2, a7
    given: {a7: -91, s2: -91, t: [24, 25, 0xe131], memory: {0x9d1: f771}}
    run: hl.lbip [t#3, -0xd760], ->s2, a7
    expect: {a7: 113, s2: -9}
  - name: the fields of hl.lbip [a4, 0x413e], ->a5, s7
    given: {a4: 0xffffffffffffc5de, a5: -91, s7: -91, memory: {0x71c: 0b29}}
    run: hl.lbip [a4, 0x413e], ->a5, s7
    expect: {a5: 11, s7: 41}
  - name: the fields of hl.lbip [a1, -0x2d7d], ->a6, s8
    given: {a1: 0x3693, a6: -91, s8: -91, memory: {0x916: 9503}}
    run: hl.lbip [a1, -0x2d7d], ->a6, s8
    expect: {a6: -107, s8: 3}
  - name: the fields of hl.lbip [a7, 0xa774], ->zero, s4
    given: {a7: 0xffffffffffff600f, s4: -91, memory: {0x783: 73d9}}
    run: hl.lbip [a7, 0xa774], ->zero, s4
    expect: {s4: -39}
  - name: the fields of hl.lbip [a2, -0x23e8], ->x0, s1
    given: {a2: 0x2d30, s1: -91, x0: -91, memory: {0x948: 1371}}
    run: hl.lbip [a2, -0x23e8], ->x0, s1
    expect: {s1: 113, x0: 19}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x656, a1: -91, a2: -91, memory: {0x65c: a507}}
  cases:
  - name: bit 16 inverted
    run: 0x00610198201e
  - name: bit 17 inverted
    run: 0x0061019b201e
  - name: bit 19 inverted
    run: 0x00610191201e
