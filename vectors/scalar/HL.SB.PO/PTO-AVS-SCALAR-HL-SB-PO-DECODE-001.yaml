id: PTO-AVS-SCALAR-HL-SB-PO-DECODE-001
summary: The fixed bits and the fields of HL.SB.PO
instruction: HL.SB.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x6b1, s3: 0x140da8e8e1356e01, s5: -7, x3: -91, memory: {0x6b1: 77}}
    run: hl.sb.po s3, [a2, s5], ->x3
    expect: {x3: 0x6aa, memory: {0x6b1: 01}}
  - name: pattern 2
    given: {sp: 0xfc055bd5358a4ac6, s1: -91, s6: -8, t: [0x844], memory: {0x844: ad}}
    run: hl.sb.po sp, [t#1, s6.uw], ->s1
    expect: {s1: 0x10000083c, memory: {0x844: c6}}
  - name: pattern 3
    given: {a5: 0x9cb, a6: -5, a7: 0xe76502102833d46, s5: -91, memory: {0x9cb: eb}}
    run: hl.sb.po a7, [a5, a6.neg], ->s5
    expect: {s5: 0x9d0, memory: {0x9cb: 46}}
  - name: pattern 4
    given: {a2: 7, ra: -91, s5: 0x9e0, x0: 0x820046f8c4f23f8, memory: {0x9e0: d5}}
    run: hl.sb.po x0, [s5, a2.sw], ->ra
    expect: {ra: 0x9e7, memory: {0x9e0: f8}}
  - name: pattern 5
    given: {a0: 0x982, a7: -91, t: [24, 0x34260b30ae619753], u: [28, 29, 30, -10], memory: {0x982: d5}}
    run: hl.sb.po t#2, [a0, u#4.sw], ->a7
    expect: {a7: 0x978, memory: {0x982: 53}}
  - name: pattern 6
    given: {a4: -4, s0: 0x607, s5: -91, memory: {0x607: 7b}}
    run: hl.sb.po a4, [s0, a4.uw], ->s5
    expect: {s5: 0x100000603, memory: {0x607: fc}}
  - name: pattern 7
    given: {a5: -91, s0: -14, s7: 0xb30e8a42eb4eccc6, u: [28, 0x5cc], memory: {0x5cc: 21}}
    run: hl.sb.po s7, [u#2, s0], ->a5
    expect: {a5: 0x5be, memory: {0x5cc: c6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1a303957c8a348f9, a1: 0x60e, a2: -4, a3: -91, memory: {0x60e: af}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x10418049281e
  - name: bit 6
    run: 0x10418049287e
  - name: bit 7
    run: 0x1041804928be
  - name: bit 8
    run: 0x10418049293e
  - name: bit 9
    run: 0x104180492a3e
  - name: bit 10
    run: 0x104180492c3e
  - name: bit 16
    run: 0x10418048283e
  - name: bit 17
    run: 0x1041804b283e
  - name: bit 19
    run: 0x10418041283e
  - name: bit 23
    run: 0x104180c9283e
  - name: bit 24
    run: 0x10418149283e
  - name: bit 25
    run: 0x10418249283e
  - name: bit 26
    run: 0x10418449283e
  - name: bit 27
    run: 0x10418849283e
  - name: bit 30
    run: 0x1041c049283e
