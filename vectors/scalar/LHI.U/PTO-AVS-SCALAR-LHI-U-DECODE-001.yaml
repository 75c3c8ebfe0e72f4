id: PTO-AVS-SCALAR-LHI-U-DECODE-001
summary: The fixed bits and the fields of LHI.U
instruction: LHI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0x4ca, s8: -91, memory: {0x968: c5cc}}
    run: lhi.u [s1, 0x49e], ->s8
    expect: {s8: 0xffffffffffffccc5}
  - name: pattern 2
    given: {a0: -91, s5: 0xcd5, memory: {0x682: 0599}}
    run: lhi.u [s5, -0x653], ->a0
    expect: {a0: 0xffffffffffff9905}
  - name: pattern 3
    given: {a3: 0x4fd, a7: -91, memory: {0x812: f53f}}
    run: lhi.u [a3, 0x315], ->a7
    expect: {a7: 0x3ff5}
  - name: pattern 4
    given: {s2: -91, s8: 0x20e, memory: {0x658: cb17}}
    run: lhi.u [s8, 0x44a], ->s2
    expect: {s2: 0x17cb}
  - name: pattern 5
    given: {s4: 0x91a, s5: -91, memory: {0x45c: b54e}}
    run: lhi.u [s4, -0x4be], ->s5
    expect: {s5: 0x4eb5}
  - name: pattern 6
    given: {s5: 0xc24, x2: -91, memory: {0x884: cdd7}}
    run: lhi.u [s5, -0x3a0], ->x2
    expect: {x2: 0xffffffffffffd7cd}
  - name: pattern 7
    given: {ra: 0x5ef, s1: -91, memory: {0x8a0: 5d8a}}
    run: lhi.u [ra, 0x2b1], ->s1
    expect: {s1: 0xffffffffffff8a5d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x799, a1: -91, memory: {0x79e: 5ff3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x005111ab
  - name: bit 2
    run: 0x005111ad
  - name: bit 12
    run: 0x005101a9
