id: PTO-AVS-SCALAR-LWU-PCR-DECODE-001
summary: The fixed bits and the fields of LWU.PCR
instruction: LWU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffffffcee1c, ra: -91, memory: {0x710: 510849cd}}
    run: lwu.pcr [0xc63d], ->ra
    expect: {ra: 0xcd490851}
  - name: pattern 2
    given: {tpc: 0x2d2fc, s8: -91, memory: {0x57c: 4f295c92}}
    run: lwu.pcr [-0xb360], ->s8
    expect: {s8: 0x925c294f}
  - name: pattern 3
    given: {tpc: 0x3e210, s1: -91, memory: {0x75c: 93b3f62e}}
    run: lwu.pcr [-0xf6ad], ->s1
    expect: {s1: 0x2ef6b393}
  - name: pattern 4
    given: {tpc: 0xfffffffffffd388c, memory: {0x58c: 5526619e}}
    run: lwu.pcr [0xb340], ->discard27
    expect: {}
  - name: pattern 5
    given: {tpc: 0xffffffffffff9354, s5: -91, memory: {0x5cc: 21d576f5}}
    run: lwu.pcr [0x1c9e], ->s5
    expect: {s5: 0xf576d521}
  - name: pattern 6
    given: {tpc: 0xfffffffffffd45f0, a3: -91, memory: {0xa8c: fd2ceb2d}}
    run: lwu.pcr [0xb127], ->a3
    expect: {a3: 0x2deb2cfd}
  - name: pattern 7
    given: {tpc: 0x27d88, a2: -91, memory: {0x8a8: c5dbd477}}
    run: lwu.pcr [-0x9d38], ->a2
    expect: {a2: 0x77d4dbc5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x688: 979b18e0}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00b1613b
  - name: bit 2
    run: 0x00b1613d
  - name: bit 3
    run: 0x00b16131
  - name: bit 6
    run: 0x00b16179
  - name: bit 12
    run: 0x00b17139
