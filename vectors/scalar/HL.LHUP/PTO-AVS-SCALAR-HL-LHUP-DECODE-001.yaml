id: PTO-AVS-SCALAR-HL-LHUP-DECODE-001
summary: The fixed bits and the fields of HL.LHUP
instruction: HL.LHUP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 4, a6: -91, ra: 0xfffffffff0000970, memory: {0x970: 4396333c}}
    run: hl.lhup [ra, sp.sw<<26], ->u, a6
    expect: {a6: 0x3c33, u: [0x9643]}
  - name: pattern 2
    given: {a1: -91, a7: 0x8192, s7: -15, memory: {0x992: c13d85e2}}
    run: hl.lhup [a7, s7<<11], ->a1, t
    expect: {a1: 0x3dc1, t: [0xe285]}
  - name: pattern 3
    given: {a4: -91, s5: -91, x1: 0xa8c, u: [28, 29, -2], memory: {0xa8a: bd0dd1cb}}
    run: hl.lhup [x1, u#3.sw], ->a4, s5
    expect: {a4: 0xdbd, s5: 0xcbd1}
  - name: pattern 4
    given: {a5: -91, a6: -91, x1: 11, t: [0xb0a], memory: {0xa5a: 3d635f4a}}
    run: hl.lhup [t#1, x1.neg<<4], ->a6, a5
    expect: {a5: 0x4a5f, a6: 0x633d}
  - name: pattern 5
    given: {sp: -91, a4: 0x82c, a5: -2, s6: -91, memory: {0x72c: bd56e17a}}
    run: hl.lhup [a4, a5<<7], ->s6, sp
    expect: {sp: 0x7ae1, s6: 0x56bd}
  - name: pattern 6
    given: {a6: -5, x0: -91, x2: 0xe0000000a00004a2, memory: {0x4a2: eff1f5d9}}
    run: hl.lhup [x2, a6.uw<<29], ->a6, x0
    expect: {a6: 0xf1ef, x0: 0xd9f5}
  - name: pattern 7
    given: {sp: 0xffff0000000a071c, a6: -10, ra: -91, x1: -91, memory: {0x71c: e93c9b3f}}
    run: hl.lhup [sp, a6.uw<<16], ->x1, ra
    expect: {ra: 0x3f9b, x1: 0x3ce9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x48d, a1: 11, a2: -91, a3: -91, memory: {0x498: adcb8bca}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00315209280e
  - name: bit 6
    run: 0x00315209285e
  - name: bit 7
    run: 0x00315209289e
  - name: bit 8
    run: 0x00315209291e
  - name: bit 9
    run: 0x003152092a1e
  - name: bit 10
    run: 0x003152092c1e
  - name: bit 16
    run: 0x00315208281e
  - name: bit 17
    run: 0x0031520b281e
  - name: bit 19
    run: 0x00315201281e
  - name: bit 22
    run: 0x00315249281e
