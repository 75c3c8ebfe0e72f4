id: PTO-AVS-SCALAR-HL-SH-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SH.UPO
instruction: HL.SH.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x9f56176d6ff68f3, a7: 0x802, s0: -91, s6: -13, memory: {0x802: 4f33}}
    run: hl.sh.upo a2, [a7, s6.neg], ->s0
    expect: {s0: 0x80f, memory: {0x802: f368}}
  - name: pattern 2
    given: {a2: -91, a3: 0x1cee27f18965d178, a6: 0xa7c, t: [24, 25, 26, -2], memory: {0xa7c: 6fef}}
    run: hl.sh.upo a3, [a6, t#4], ->a2
    expect: {a2: 0xa7a, memory: {0xa7c: 78d1}}
  - name: pattern 3
    given: {a5: 15, s5: 0x988, s7: 0x7389d7f160eb5651, memory: {0x988: 19b4}}
    run: hl.sh.upo s7, [s5, a5.sw], ->discard25
    expect: {memory: {0x988: 5156}}
  - name: pattern 4
    given: {a4: 2, s0: 0x548c8806e4531243, s4: 0x8c6, x1: -91, memory: {0x8c6: 9577}}
    run: hl.sh.upo s0, [s4, a4.uw], ->x1
    expect: {x1: 0x8c8, memory: {0x8c6: 4312}}
  - name: pattern 5
    given: {a3: 0x8e4, a6: -13, t: [0x4eca299e00a17cb8], memory: {0x8e4: 81e1}}
    run: hl.sh.upo t#1, [a3, a6], ->discard26
    expect: {memory: {0x8e4: b87c}}
  - name: pattern 6
    given: {a0: -91, a2: -12, s2: 0xa0ad257a77018a9, s7: 0x4aa, memory: {0x4aa: c3e0}}
    run: hl.sh.upo s2, [s7, a2], ->a0
    expect: {a0: 0x49e, memory: {0x4aa: a918}}
  - name: pattern 7
    given: {a2: -91, s7: 0x8a13932d78249c0e, x2: 0x8ee, t: [7], memory: {0x8ee: 0bd5}}
    run: hl.sh.upo s7, [x2, t#1.neg], ->a2
    expect: {a2: 0x8e7, memory: {0x8ee: 0e9c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5aa154693a4e2309, a1: 0x71c, a2: 8, a3: -91, memory: {0x71c: 8192}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041d049281e
  - name: bit 6
    run: 0x1041d049287e
  - name: bit 7
    run: 0x1041d04928be
  - name: bit 8
    run: 0x1041d049293e
  - name: bit 9
    run: 0x1041d0492a3e
  - name: bit 10
    run: 0x1041d0492c3e
  - name: bit 16
    run: 0x1041d048283e
  - name: bit 17
    run: 0x1041d04b283e
  - name: bit 18
    run: 0x1041d04d283e
  - name: bit 19
    run: 0x1041d041283e
  - name: bit 21
    run: 0x1041d069283e
  - name: bit 23
    run: 0x1041d0c9283e
  - name: bit 24
    run: 0x1041d149283e
  - name: bit 25
    run: 0x1041d249283e
  - name: bit 26
    run: 0x1041d449283e
  - name: bit 27
    run: 0x1041d849283e
  - name: bit 28
    run: 0x1041c049283e
