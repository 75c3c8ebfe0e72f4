id: PTO-AVS-SCALAR-HL-LHI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LHI.PR
instruction: HL.LHI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: -91, x0: 0x137b2, memory: {0x744: 1575}}
    run: hl.lhi.pr [x0, -0x9837], ->ra, zero
    expect: {ra: 0x7515}
  - name: pattern 2
    given: {sp: 0xfffffffffffe95e6, s7: -91, s8: -91, memory: {0x946: fba9}}
    run: hl.lhi.pr [sp, 0xb9b0], ->s7, s8
    expect: {s7: 0xffffffffffffa9fb, s8: 0x946}
  - name: pattern 3
    given: {s4: 0x18920, s6: -91, memory: {0xaa0: 4d81}}
    run: hl.lhi.pr [s4, -0xbf40], ->s6, u
    expect: {s6: 0xffffffffffff814d, u: [0xaa0]}
  - name: pattern 4
    given: {a0: -91, a2: -91, s3: 0xffffffffffffd9fe, memory: {0x676: d152}}
    run: hl.lhi.pr [s3, 0x163c], ->a2, a0
    expect: {a0: 0x676, a2: 0x52d1}
  - name: pattern 5
    given: {a6: 0xfffffffffffe7e92, s4: -91, memory: {0x6c0: 0915}}
    run: hl.lhi.pr [a6, 0xc417], ->s4, discard25
    expect: {s4: 0x1509}
  - name: pattern 6
    given: {a2: -91, s5: 0xfffffffffffef39c, s6: -91, memory: {0x67a: 2de5}}
    run: hl.lhi.pr [s5, 0x896f], ->s6, a2
    expect: {a2: 0x67a, s6: 0xffffffffffffe52d}
  - name: pattern 7
    given: {s1: -91, s2: -91, s8: 0x1962c, memory: {0xa30: af8b}}
    run: hl.lhi.pr [s8, -0xc5fe], ->s1, s2
    expect: {s1: 0xffffffffffff8baf, s2: 0xa30}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x46e, a1: -91, a2: -91, memory: {0x45e: 75f7}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff81119827ee
  - name: bit 17
    run: 0xff81119b27ee
  - name: bit 19
    run: 0xff81119127ee
  - name: bit 20
    run: 0xff81118927ee
