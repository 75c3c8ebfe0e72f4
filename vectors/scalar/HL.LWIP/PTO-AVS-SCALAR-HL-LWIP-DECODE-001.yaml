id: PTO-AVS-SCALAR-HL-LWIP-DECODE-001
summary: The fixed bits and the fields of HL.LWIP
instruction: HL.LWIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x350b0, a6: -91, memory: {0x500: 55424126c3438a49}}
    run: hl.lwip [a0, -0xd2ec], ->u, a6
    expect: {a6: 0x498a43c3, u: [0x26414255]}
  - name: pattern 2
    given: {a3: 0x34278, a7: -91, memory: {0x5a0: bb51661dfb5b6320}}
    run: hl.lwip [a3, -0xcf36], ->a7, a7
    expect: {a7: 0x20635bfb}
  - name: pattern 3
    given: {s1: 0xfffffffffffdf530, s6: -91, memory: {0x5e8: dd3b63ddfff9d1a5}}
    run: hl.lwip [s1, 0x842e], ->s6, u
    expect: {s6: 0xffffffffdd633bdd, u: [0xffffffffa5d1f9ff]}
  - name: pattern 4
    given: {a4: -91, a6: 0xfffffffffffedde4, s5: -91, memory: {0x998: 118669503b9821c8}}
    run: hl.lwip [a6, 0x4aed], ->a4, s5
    expect: {a4: 0x50698611, s5: 0xffffffffc821983b}
  - name: pattern 5
    given: {a2: -91, a7: -91, t: [24, 25, 26, 0xfffffffffffc97a0], memory: {0x9e4: e32032c54f60590c}}
    run: hl.lwip [t#4, 0xdc91], ->a7, a2
    expect: {a2: 0xc59604f, a7: 0xffffffffc53220e3}
  - name: pattern 6
    given: {a0: -91, x2: 0xffffffffffff3980, x3: -91, memory: {0x584: 5fd3c24df7c04635}}
    run: hl.lwip [x2, 0x3301], ->a0, x3
    expect: {a0: 0x4dc2d35f, x3: 0x3546c0f7}
  - name: pattern 7
    given: {a1: -91, s6: 0xfca8, x0: -91, memory: {0xa70: b3b42f532945810f}}
    run: hl.lwip [s6, -0x3c8e], ->x0, a1
    expect: {a1: 0xf814529, x0: 0x532fb4b3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x490, a1: -91, a2: -91, memory: {0x4bc: c5b9350b1d0e88b6}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00b12198201e
  - name: bit 17
    run: 0x00b1219b201e
  - name: bit 19
    run: 0x00b12191201e
