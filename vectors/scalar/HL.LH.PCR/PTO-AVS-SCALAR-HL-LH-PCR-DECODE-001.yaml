id: PTO-AVS-SCALAR-HL-LH-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LH.PCR
instruction: HL.LH.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x2eaeda98, ra: -91, memory: {0x468: 050b}}
    run: hl.lh.pcr [-0xbabb58c], ->ra
    expect: {ra: 0xb05}
  - name: pattern 2
    given: {tpc: 0xffffffffd91e49d4, a1: -91, memory: {0xa08: 4bd4}}
    run: hl.lh.pcr [0x9b8700d], ->a1
    expect: {a1: 0xffffffffffffd44b}
  - name: pattern 3
    given: {tpc: 0xfffffffff251d328, s5: -91, memory: {0x4c8: c528}}
    run: hl.lh.pcr [0x36b8c68], ->s5
    expect: {s5: 0x28c5}
  - name: pattern 4
    given: {tpc: 0xfffffffff597ad3c, s1: -91, memory: {0x808: ed6d}}
    run: hl.lh.pcr [0x29a16b3], ->s1
    expect: {s1: 0x6ded}
  - name: pattern 5
    given: {tpc: 0xffffffffc9ea6714, s5: -91, memory: {0x61c: 6f78}}
    run: hl.lh.pcr [0xd8567c2], ->s5
    expect: {s5: 0x786f}
  - name: pattern 6
    given: {tpc: 0x1e61fe50, s2: -91, memory: {0x464: 3d0b}}
    run: hl.lh.pcr [-0x7987e7b], ->s2
    expect: {s2: 0xb3d}
  - name: pattern 7
    given: {tpc: 0x27fd2420, x3: -91, memory: {0x888: 5b8b}}
    run: hl.lh.pcr [-0x9ff46e6], ->x3
    expect: {x3: 0xffffffffffff8b5b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x940: 3983}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x01081138000e
  - name: bit 17
    run: 0x0108113b000e
  - name: bit 18
    run: 0x0108113d000e
  - name: bit 19
    run: 0x01081131000e
  - name: bit 22
    run: 0x01081179000e
