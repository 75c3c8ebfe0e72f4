id: PTO-AVS-SCALAR-HL-SW-PO-DECODE-001
summary: The fixed bits and the fields of HL.SW.PO
instruction: HL.SW.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xf75285afb0701913, a2: -6, s1: -91, s5: 0x948, memory: {0x948: bf7a7f79}}
    run: hl.sw.po a1, [s5, a2.sw<<2], ->s1
    expect: {s1: 0x930, memory: {0x948: 131970b0}}
  - name: pattern 2
    given: {a0: -9, ra: 0xdffda5a40e9c2556, s4: 0x5f4, s5: -91, memory: {0x5f4: f509f572}}
    run: hl.sw.po ra, [s4, a0.neg<<2], ->s5
    expect: {s5: 0x618, memory: {0x5f4: 56259c0e}}
  - name: pattern 3
    given: {a1: -14, a2: -91, x0: 0xc3fe56afa4af0a48, t: [24, 25, 0x4a8], memory: {0x4a8: 0bcad5ba}}
    run: hl.sw.po x0, [t#3, a1<<2], ->a2
    expect: {a2: 0x470, memory: {0x4a8: 480aafa4}}
  - name: pattern 4
    given: {a4: 0x54c, a7: 0x3f8064eebbaf7656, x1: -91, u: [28, -5], memory: {0x54c: 2d51ba04}}
    run: hl.sw.po a7, [a4, u#2<<2], ->x1
    expect: {x1: 0x538, memory: {0x54c: 5676afbb}}
  - name: pattern 5
    given: {a7: 0x5d4, ra: -91, s2: 0xd18f89005a14c9f0, t: [-1], memory: {0x5d4: 6bb087e8}}
    run: hl.sw.po s2, [a7, t#1<<2], ->ra
    expect: {ra: 0x5d0, memory: {0x5d4: f0c9145a}}
  - name: pattern 6
    given: {s0: -91, s5: 8, x0: 0x8c0, memory: {0x8c0: 779b715f}}
    run: hl.sw.po x0, [x0, s5.neg<<2], ->s0
    expect: {s0: 0x8a0, memory: {0x8c0: c0080000}}
  - name: pattern 7
    given: {sp: 0xa8c, s4: -2, s7: 0xf08b402af598645a, s8: -91, memory: {0xa8c: 45184ac5}}
    run: hl.sw.po s7, [sp, s4.uw<<2], ->s8
    expect: {s8: 0x400000a84, memory: {0xa8c: 5a6498f5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7538ec41e00a56a5, a1: 0x69c, a2: 6, a3: -91, memory: {0x69c: 51ec50ed}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041a049281e
  - name: bit 6
    run: 0x1041a049287e
  - name: bit 7
    run: 0x1041a04928be
  - name: bit 8
    run: 0x1041a049293e
  - name: bit 9
    run: 0x1041a0492a3e
  - name: bit 10
    run: 0x1041a0492c3e
  - name: bit 16
    run: 0x1041a048283e
  - name: bit 17
    run: 0x1041a04b283e
  - name: bit 18
    run: 0x1041a04d283e
  - name: bit 19
    run: 0x1041a041283e
  - name: bit 23
    run: 0x1041a0c9283e
  - name: bit 24
    run: 0x1041a149283e
  - name: bit 25
    run: 0x1041a249283e
  - name: bit 26
    run: 0x1041a449283e
  - name: bit 27
    run: 0x1041a849283e
