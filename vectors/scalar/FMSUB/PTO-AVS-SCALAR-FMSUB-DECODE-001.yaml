id: PTO-AVS-SCALAR-FMSUB-DECODE-001
summary: "FMSUB: encoding"
instruction: FMSUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fmsub.fs s7, sp, a1, ->t
    given: {sp: 0xc0b22125, a1: 0xc27daf43, s7: 0xc0afca71}
    run: fmsub.fs s7, sp, a1, ->t
    expect: {t: [0x42bc0064], flags: inexact}
  - name: the fields of fmsub.fd s3, a4, a2, ->x3
    given: {a2: 0x404730f0c9e91d33, a4: 0x4003e0c05f1ade9a, s3: 0xc010690faf068cdf, x3: -91}
    run: fmsub.fd s3, a4, a2, ->x3
    expect: {x3: 0xc04c49c27c558a10, flags: inexact}
  - name: the fields of fmsub.fs s3, s8, s6, ->zero
    given: {s3: 0xc06093ea, s6: 0xbf8ebdd6, s8: 0x40e2612a}
    run: fmsub.fs s3, s8, s6, ->zero
    expect: {flags: inexact}
  - name: the fields of fmsub.fs zero, a7, s3, ->s5
    given: {a7: 0x41eb148c, s3: 0x4164ac47, s5: -91}
    run: fmsub.fs zero, a7, s3, ->s5
    expect: {s5: 0xc164ac47}
  - name: the fields of fmsub.fs a7, a6, t#1, ->s1
    given: {a6: 0x41b23983, a7: 0xc2279dc4, s1: -91, t: [0x401b3f23]}
    run: fmsub.fs a7, a6, t#1, ->s1
    expect: {s1: 0xc469fdf3, flags: inexact}
  - name: the fields of fmsub.fs s6, u#3, a1, ->a0
    given: {a0: -91, a1: 0xc049fa45, s6: 0x40760bd4, u: [28, 29, 0xbff9ca53]}
    run: fmsub.fs s6, u#3, a1, ->a0
    expect: {a0: 0xc08b16d4, flags: inexact}
  - name: the fields of fmsub.fd x1, x0, u#1, ->a7
    given: {a7: -91, x0: 0x4018c48e17c75da2, x1: 0xc0434ff0efa28f3c, u: [0xc01ebe5720a01f48]}
    run: fmsub.fd x1, x0, u#1, ->a7
    expect: {a7: 0xc06cef357814399e, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x401b08563a69ba0b, a1: 0x4015e091561a4b8f, a2: 0x400eb2cb015fcf0c, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x203152c9
  - name: bit 3 inverted
    run: 0x203152c3
  - name: bit 4 inverted
    run: 0x203152db
  - name: bit 5 inverted
    run: 0x203152eb
  - name: bit 6 inverted
    run: 0x2031528b
  - name: bit 14 inverted
    run: 0x203112cb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x401b08563a69ba0b, a1: 0x4015e091561a4b8f, a2: 0x400eb2cb015fcf0c, a3: -91}
  cases:
  - name: SrcType of 2
    run: 0x243152cb
  - name: SrcType of 3
    run: 0x263152cb
