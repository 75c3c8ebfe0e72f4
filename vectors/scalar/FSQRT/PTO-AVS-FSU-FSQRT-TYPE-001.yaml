id: PTO-AVS-FSU-FSQRT-TYPE-001
summary: FSQRT with each type code
instruction: FSQRT
origin: avs fill, with the model's results
run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x13f800001, a1: 0x800000007f800000, a2: 0x7ff00001ff800000}
    expect: {t: [0x7fc00000, 0x7f800000, 0x3f800000], flags: invalid inexact}
  - name: fs 2
    given: {a0: 0x7ff00001ff800000, a1: 0x8000000000000001, a2: 0x7ff0000180000000}
    expect: {t: [0x80000000, 0x1a3504f3, 0x7fc00000], flags: invalid inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x7fefffffffffffff, a1: 0x3ff0000000000001}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x3ff0000000000000, 0x5fefffffffffffff], flags: inexact}
