id: PTO-AVS-SCALAR-HL-REM-DECODE-001
summary: The fixed bits and the fields of HL.REM
instruction: HL.REM
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s7: 0xb0143791506dad2a, x2: 0x77c2}
    run: hl.rem s7, x2, ->a6, u
    expect: {a6: 0xffffffffffffcdbe, u: [0xffff552831b61676]}
  - name: pattern 2
    given: {a7: 0x72c1, ra: -91, s0: 0xed1ca9143ff4527, x1: -91}
    run: hl.rem s0, a7, ->ra, x1
    expect: {ra: 0xd4f, x1: 0x210f6ba8a5d8}
  - name: pattern 3
    given: {a7: -91, ra: 0x5bd6, x0: -91, u: [28, 29, 0xe648c1c30d77c28]}
    run: hl.rem u#3, ra, ->x0, a7
    expect: {a7: 0x281ef82f0cb0, x0: 0x5108}
  - name: pattern 4
    given: {a3: -91, s5: -91, x1: 0xeaa0d1f3d21a4423, u: [28, 0x646b]}
    run: hl.rem x1, u#2, ->a3, s5
    expect: {a3: 0xffffffffffffb1c6, s5: 0xffffc98413d5d657}
  - name: pattern 5
    given: {a1: -91, a3: 0xa9b8a2ed005ee5d9, s7: 0x7aef}
    run: hl.rem a3, s7, ->discard27, a1
    expect: {a1: 0xffff4c54b84d821f}
  - name: pattern 6
    given: {a3: 0x5349, a6: 0x8ae2efcda534468c, s3: -91, x3: -91}
    run: hl.rem a6, a3, ->x3, s3
    expect: {s3: 0xfffe9804e57f157c, x3: 0xfffffffffffff230}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa5c9e392bdc74859, a1: 0x5c0b, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00314257281e
  - name: bit 5
    run: 0x00314257282e
  - name: bit 6
    run: 0x00314257284e
  - name: bit 7
    run: 0x00314257288e
  - name: bit 8
    run: 0x00314257290e
  - name: bit 9
    run: 0x003142572a0e
  - name: bit 10
    run: 0x003142572c0e
  - name: bit 16
    run: 0x00314256280e
  - name: bit 18
    run: 0x00314253280e
  - name: bit 19
    run: 0x0031425f280e
  - name: bit 20
    run: 0x00314247280e
  - name: bit 21
    run: 0x00314277280e
  - name: bit 41
    run: 0x02314257280e
  - name: bit 42
    run: 0x04314257280e
  - name: bit 43
    run: 0x08314257280e
  - name: bit 44
    run: 0x10314257280e
  - name: bit 45
    run: 0x20314257280e
  - name: bit 46
    run: 0x40314257280e
  - name: bit 47
    run: 0x80314257280e
