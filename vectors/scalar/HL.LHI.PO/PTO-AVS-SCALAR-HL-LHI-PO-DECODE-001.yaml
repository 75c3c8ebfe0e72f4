id: PTO-AVS-SCALAR-HL-LHI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LHI.PO
instruction: HL.LHI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, a3: -91, t: [24, 0x71c], memory: {0x71c: 1528}}
    run: hl.lhi.po [t#2, 0x2ff], ->a3, sp
    expect: {sp: 0xd1a, a3: 0x2815}
  - name: pattern 2
    given: {sp: -91, s1: 0x97e, x0: -91, memory: {0x97e: 6f6f}}
    run: hl.lhi.po [s1, 0xad15], ->sp, x0
    expect: {sp: 0x6f6f, x0: 0x163a8}
  - name: pattern 3
    given: {a2: -91, s3: -91, x3: 0x6da, memory: {0x6da: 4b25}}
    run: hl.lhi.po [x3, -0x9ffd], ->a2, s3
    expect: {a2: 0x254b, s3: 0xfffffffffffec6e0}
  - name: pattern 4
    given: {a6: -91, x2: 0x5ca, memory: {0x5ca: e9c4}}
    run: hl.lhi.po [x2, -0x6e54], ->discard24, a6
    expect: {a6: 0xffffffffffff2922}
  - name: pattern 5
    given: {a0: 0x7e4, a3: -91, memory: {0x7e4: 9bff}}
    run: hl.lhi.po [a0, 0x4e20], ->t, a3
    expect: {a3: 0xa424, t: [-101]}
  - name: pattern 6
    given: {sp: 0x602, s7: -91, memory: {0x602: db20}}
    run: hl.lhi.po [sp, 0xf658], ->s7, discard26
    expect: {s7: 0x20db}
  - name: pattern 7
    given: {a6: 0x774, ra: -91, s8: -91, memory: {0x774: 07c2}}
    run: hl.lhi.po [a6, -0xe63e], ->ra, s8
    expect: {ra: 0xffffffffffffc207, s8: 0xfffffffffffe3af8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x740, a1: -91, a2: -91, memory: {0x740: cfb8}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00b11198203e
  - name: bit 17
    run: 0x00b1119b203e
  - name: bit 19
    run: 0x00b11191203e
