id: PTO-AVS-SCALAR-ANDI-DECODE-001
summary: The fixed bits and the fields of ANDI
instruction: ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x7911190c1e6ba3be, s0: -91}
    run: andi a6, -0x344, ->s0
    expect: {s0: 0x7911190c1e6ba0bc}
  - name: pattern 2
    given: {ra: -91, x1: 0xc96c5c3879c6d761}
    run: andi x1, 0x321, ->ra
    expect: {ra: 0x321}
  - name: pattern 3
    given: {s5: -91, s8: 0x38719bbe3ffbdf81}
    run: andi s8, 0x15c, ->s5
    expect: {s5: 0x100}
  - name: pattern 4
    given: {a1: 0xee2d233ace578d2f, s2: -91}
    run: andi a1, -0x7c0, ->s2
    expect: {s2: 0xee2d233ace578800}
  - name: pattern 5
    given: {a2: 0x40ea1be07b87abbc, x0: -91}
    run: andi a2, -0x359, ->x0
    expect: {x0: 0x40ea1be07b87a8a4}
  - name: pattern 6
    given: {s6: -91, t: [0x8fc32bc44aa863ed]}
    run: andi t#1, 0x64b, ->s6
    expect: {s6: 0x249}
  - name: pattern 7
    given: {a4: -91, s3: 0xfcd3b5217c4a40ff}
    run: andi s3, 0x392, ->a4
    expect: {a4: 0x92}
  - name: pattern 8
    given: {a4: 0xd8a38b12cc7174c4, x0: -91}
    run: andi a4, 0x56d, ->x0
    expect: {x0: 0x444}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb19e1a9e0af337bb, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0xd551219d
  - name: bit 14
    run: 0xd5516195
