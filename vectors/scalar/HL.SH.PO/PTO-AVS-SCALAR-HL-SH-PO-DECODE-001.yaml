id: PTO-AVS-SCALAR-HL-SH-PO-DECODE-001
summary: The fixed bits and the fields of HL.SH.PO
instruction: HL.SH.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s2: 0x72e, s6: 4, u: [28, 29, 30, 0x68bfee60704f0f9e], memory: {0x72e: 55ba}}
    run: hl.sh.po u#4, [s2, s6.neg<<1], ->a6
    expect: {a6: 0x726, memory: {0x72e: 9e0f}}
  - name: pattern 2
    given: {sp: 0x5b25680fda510f, ra: -2, s1: -91, u: [28, 29, 0x572], memory: {0x572: 9b12}}
    run: hl.sh.po sp, [u#3, ra.uw<<1], ->s1
    expect: {s1: 0x20000056e, memory: {0x572: 0f51}}
  - name: pattern 3
    given: {a1: -5, a2: 0x23333d21e055dae1, a5: 0x584, s7: -91, memory: {0x584: 37f2}}
    run: hl.sh.po a2, [a5, a1.sw<<1], ->s7
    expect: {s7: 0x57a, memory: {0x584: e1da}}
  - name: pattern 4
    given: {a2: 10, s6: -91, s7: 0x7c8, s8: 0x7a47b54657a552cd, memory: {0x7c8: 3f14}}
    run: hl.sh.po s8, [s7, a2.sw<<1], ->s6
    expect: {s6: 0x7dc, memory: {0x7c8: cd52}}
  - name: pattern 5
    given: {sp: 0x6ea, a5: -91, a6: 0x35713638934d54ac, s5: -13, memory: {0x6ea: 4327}}
    run: hl.sh.po a6, [sp, s5.uw<<1], ->a5
    expect: {a5: 0x2000006d0, memory: {0x6ea: ac54}}
  - name: pattern 6
    given: {x0: 0xf19295393c79de47, x3: -91, t: [0x764], u: [28, 29, -6], memory: {0x764: d3e6}}
    run: hl.sh.po x0, [t#1, u#3<<1], ->x3
    expect: {x3: 0x758, memory: {0x764: 47de}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfa1d7241ec21cebf, a1: 0x5bc, a2: 8, a3: -91, memory: {0x5bc: c164}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x10419049281e
  - name: bit 6
    run: 0x10419049287e
  - name: bit 7
    run: 0x1041904928be
  - name: bit 8
    run: 0x10419049293e
  - name: bit 9
    run: 0x104190492a3e
  - name: bit 10
    run: 0x104190492c3e
  - name: bit 16
    run: 0x10419048283e
  - name: bit 17
    run: 0x1041904b283e
  - name: bit 19
    run: 0x10419041283e
  - name: bit 23
    run: 0x104190c9283e
  - name: bit 24
    run: 0x10419149283e
  - name: bit 25
    run: 0x10419249283e
  - name: bit 26
    run: 0x10419449283e
  - name: bit 27
    run: 0x10419849283e
