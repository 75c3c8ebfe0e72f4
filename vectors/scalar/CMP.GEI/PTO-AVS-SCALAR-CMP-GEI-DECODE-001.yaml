id: PTO-AVS-SCALAR-CMP-GEI-DECODE-001
summary: The fixed bits and the fields of CMP.GEI
instruction: CMP.GEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: -91, ra: 0x4a4}
    run: cmp.gei ra, 0x4a4, ->a7
    expect: {a7: 1}
  - name: pattern 2
    given: {s5: -91, s6: 0x6db}
    run: cmp.gei s6, 0x6dc, ->s5
    expect: {s5: 0}
  - name: pattern 3
    given: {ra: -91, x0: 0xfffffffffffff868}
    run: cmp.gei x0, -0x797, ->ra
    expect: {ra: 0}
  - name: pattern 4
    given: {a2: -91, a5: 0xfffffffffffffb1e}
    run: cmp.gei a5, -0x4e2, ->a2
    expect: {a2: 1}
  - name: pattern 5
    given: {a7: 0x142, s8: -91}
    run: cmp.gei a7, 0x142, ->s8
    expect: {s8: 1}
  - name: pattern 6
    given: {a4: 0x511, s4: -91}
    run: cmp.gei a4, 0x511, ->s4
    expect: {s4: 1}
  - name: pattern 7
    given: {x0: -91, t: [0xfffffffffffffaa2]}
    run: cmp.gei t#1, -0x55d, ->x0
    expect: {x0: 0}
  - name: pattern 8
    given: {x1: 0x167}
    run: cmp.gei x1, 0x168, ->t
    expect: {t: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffff877, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x877151d7
  - name: bit 2
    run: 0x877151d1
  - name: bit 3
    run: 0x877151dd
  - name: bit 4
    run: 0x877151c5
  - name: bit 6
    run: 0x87715195
