id: PTO-AVS-SCALAR-FEQS-DECODE-001
summary: The fixed bits and the fields of FEQS
instruction: FEQS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xbf211209, s7: -91, t: [24, 25, 26, 0xbf211209]}
    run: feqs.fs t#4, ra, ->s7
    expect: {s7: 1}
  - name: pattern 2
    given: {s1: 0x40cc8f3e, s5: 0x40cc8f3e}
    run: feqs.fs s1, s5, ->t
    expect: {t: [1]}
  - name: pattern 3
    given: {a6: -91, x2: 0x426163c0, u: [0x426163c0]}
    run: feqs.fs x2, u#1, ->a6
    expect: {a6: 1}
  - name: pattern 4
    given: {sp: 0xc023cc7fbb9ad671, s4: 0xc023cc7fbb9ad671}
    run: feqs.fd sp, s4, ->s4
    expect: {s4: 1}
  - name: pattern 5
    given: {a2: -91, x3: 0xc1e510f2, t: [0xc1e510f2]}
    run: feqs.fs t#1, x3, ->a2
    expect: {a2: 1}
  - name: pattern 6
    given: {sp: 0x409403fa, a5: 0x409403fa, s6: -91}
    run: feqs.fs a5, sp, ->s6
    expect: {s6: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbfebe77bbaac6403, a1: 0xc02c240aa01990cf, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x08310253
  - name: bit 4
    run: 0x0831024b
  - name: bit 5
    run: 0x0831027b
  - name: bit 28
    run: 0x1831025b
  - name: bit 29
    run: 0x2831025b
  - name: bit 30
    run: 0x4831025b
  - name: bit 31
    run: 0x8831025b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbfebe77bbaac6403, a1: 0xc02c240aa01990cf, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0c31025b
  - name: SrcType 3
    run: 0x0e31025b
