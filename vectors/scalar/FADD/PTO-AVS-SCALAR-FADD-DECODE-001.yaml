id: PTO-AVS-SCALAR-FADD-DECODE-001
summary: The fixed bits and the fields of FADD
instruction: FADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {s2: 0x3fe20260c210c23c, s3: 0xc0480d4da0d2c341, x0: -91}
    run: fadd.fd s3, s2, ->x0
    expect: {x0: 0xc047c5441dca8038, flags: inexact}
  - name: pattern 2
    given: {s1: -91, s5: 0xbff3d31834e395ce, t: [24, 0xc030e3bd84251d76]}
    run: fadd.fd s5, t#2, ->s1
    expect: {s1: 0xc03220ef077356d3, flags: inexact}
  - name: pattern 3
    given: {ra: 0xc000109b7cfe65b8, u: [28, 0xc040a2ee22012c19]}
    run: fadd.fd u#2, ra, ->discard26
    expect: {flags: inexact}
  - name: pattern 4
    given: {sp: -91, x2: 0xbf9cf371, t: [24, 25, 26, 0xc1b3644b]}
    run: fadd.fs t#4, x2, ->sp
    expect: {sp: 0xc1bd3382, flags: inexact}
  - name: pattern 5
    given: {sp: 0x3ff8f9762028a61f, s8: -91, x1: 0x404a99225682f355}
    run: fadd.fd sp, x1, ->s8
    expect: {s8: 0x404b60ee07843886, flags: inexact}
  - name: pattern 6
    given: {a0: 0xc0231dbd8ec5a354, a4: 0x404ab3651379fe5b, s4: -91}
    run: fadd.fd a4, a0, ->s4
    expect: {s4: 0x4045ebf5afc89586}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x402ea93000ce90d7, a1: 0x3fe0f6868888abc0, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00310249
  - name: bit 5
    run: 0x0031026b
  - name: bit 27
    run: 0x0831024b
  - name: bit 28
    run: 0x1031024b
  - name: bit 29
    run: 0x2031024b
  - name: bit 30
    run: 0x4031024b
  - name: bit 31
    run: 0x8031024b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x402ea93000ce90d7, a1: 0x3fe0f6868888abc0, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431024b
  - name: SrcType 3
    run: 0x0631024b
