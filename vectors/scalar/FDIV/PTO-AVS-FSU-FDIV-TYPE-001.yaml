id: PTO-AVS-FSU-FDIV-TYPE-001
summary: FDIV with each type code
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x7ff0000100000001, a1: 0x7ff0000180000000, a2: 0x17f7fffff, a3: 0xffffffff00000001}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a2, ->t; fdiv.fs a3, a3, ->t
    expect: {t: [0x3f800000, 0x3f800000, 0xff800000], flags: divide-by-zero}
  - name: fs 2
    given: {a0: 0x7ff0000180000001, a1: 0xffffffff7f7fffff, a2: 0x100000001, a3: 0x180000000, a4: 0x8000000000000001, a5: 0xffffffff00000001}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t
    expect: {t: [0x3f800000, 0xff800000, 0x80000000], flags: divide-by-zero underflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001, a2: 0xfff8000000000001}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a0, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000]}
