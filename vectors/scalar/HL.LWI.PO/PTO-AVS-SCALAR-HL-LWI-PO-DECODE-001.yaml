id: PTO-AVS-SCALAR-HL-LWI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LWI.PO
instruction: HL.LWI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: -91, s7: 0x8f8, x0: -91, memory: {0x8f8: ef7dca46}}
    run: hl.lwi.po [s7, 0xd31e], ->x0, s6
    expect: {s6: 0x35570, x0: 0x46ca7def}
  - name: pattern 2
    given: {a7: -91, ra: -91, x2: 0x7a8, memory: {0x7a8: 67e770be}}
    run: hl.lwi.po [x2, 0x6c2c], ->a7, ra
    expect: {a7: 0xffffffffbe70e767, ra: 0x1b858}
  - name: pattern 3
    given: {a1: -91, a7: 0x6d4, s1: -91, memory: {0x6d4: 876d29e7}}
    run: hl.lwi.po [a7, -0x2afe], ->a1, s1
    expect: {a1: 0xffffffffe7296d87, s1: 0xffffffffffff5adc}
  - name: pattern 4
    given: {a2: 0xa84, s5: -91, memory: {0xa84: 1b14f213}}
    run: hl.lwi.po [a2, -0xfe57], ->t, s5
    expect: {s5: 0xfffffffffffc1128, t: [0x13f2141b]}
  - name: pattern 5
    given: {a6: 0x4c0, ra: -91, x2: -91, memory: {0x4c0: 61bdef3b}}
    run: hl.lwi.po [a6, 0x8ed5], ->ra, x2
    expect: {ra: 0x3befbd61, x2: 0x24014}
  - name: pattern 6
    given: {a1: -91, s5: -91, t: [24, 0x864], memory: {0x864: fb6f3ced}}
    run: hl.lwi.po [t#2, -0xcf10], ->s5, a1
    expect: {a1: 0xfffffffffffccc24, s5: 0xffffffffed3c6ffb}
  - name: pattern 7
    given: {a2: -91, a5: 0x4c4, s2: -91, memory: {0x4c4: f7bf0f59}}
    run: hl.lwi.po [a5, 0x2a43], ->a2, s2
    expect: {a2: 0x590fbff7, s2: 0xadd0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x490, a1: -91, a2: -91, memory: {0x490: 633e41ca}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00a12198203e
  - name: bit 17
    run: 0x00a1219b203e
  - name: bit 19
    run: 0x00a12191203e
