id: PTO-AVS-SCALAR-HL-ORIW-DECODE-001
summary: The fixed bits and the fields of HL.ORIW
instruction: HL.ORIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: -91, s8: 0x14341fa1864f12e3}
    run: hl.oriw s8, -0x3c7deb, ->s6
    expect: {s6: 0xffffffffffcf92f7}
  - name: pattern 2
    given: {a1: 0xe1f1064af88f389e, s3: -91}
    run: hl.oriw a1, 0x34d023, ->s3
    expect: {s3: 0xfffffffff8bff8bf}
  - name: pattern 3
    given: {ra: -91, t: [0xe3f584bc96c55a92]}
    run: hl.oriw t#1, 0x93c57, ->ra
    expect: {ra: 0xffffffff96cd7ed7}
  - name: pattern 4
    given: {a7: -91, s1: 0x9fb9bafb0afc8146}
    run: hl.oriw s1, 0x6e09b0, ->a7
    expect: {a7: 0xafe89f6}
  - name: pattern 5
    given: {s5: -91, x2: 0xdb15c5c386a02b1a}
    run: hl.oriw x2, 0x507ea8, ->s5
    expect: {s5: 0xffffffff86f07fba}
  - name: pattern 6
    given: {a5: -91, a6: 0xcede8e9c852aa9c0}
    run: hl.oriw a6, -0x4f7834, ->a5
    expect: {a5: 0xffffffffffbaafcc}
  - name: pattern 7
    given: {a3: 0x76c2ec94fd9ac045, x0: -91}
    run: hl.oriw a3, -0x709eb6, ->x0
    expect: {x0: 0xffffffffff9fe14f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf649671ab6600f19, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x4ae131b4cabe
  - name: bit 17
    run: 0x4ae131b7cabe
  - name: bit 18
    run: 0x4ae131b1cabe
  - name: bit 19
    run: 0x4ae131bdcabe
  - name: bit 20
    run: 0x4ae131a5cabe
  - name: bit 30
    run: 0x4ae171b5cabe
