id: PTO-AVS-FSU-FMSUB-TYPE-001
summary: FMSUB with each type code
instruction: FMSUB
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x100000001, a1: 0x7ff0000100000001, a2: 0x1bf800000, a3: 0xffffffff80000001, a4: 0xffffffff00000001, a5: 0xffffffff80800000, a6: 0x17f7fffff, a7: 0xffffffff7f7fffff, ra: 0x7ff000017f800000}
    run: fmsub.fs a0, a1, a2, ->t; fmsub.fs a3, a4, a5, ->t; fmsub.fs a6, a7, ra, ->t
    expect: {t: [0xff800000, 0x800000, 0x3f800000], flags: inexact}
  - name: fs 2
    given: {a0: 0x800000007f7fffff, a1: 0xffffffff7f800000, a2: 0xffffffff3f800001, a3: 0x1337ffffe, a4: 0x7ff00001bf800001, a5: 0x7ff0000180000001, a6: 0x8000000000000001, a7: 0x7ff0000180800000}
    run: fmsub.fs a0, a0, a1, ->t; fmsub.fs a2, a3, a4, ->t; fmsub.fs a5, a6, a7, ->t
    expect: {t: [0x800000, 0x3f800001, 0xff800000], flags: inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0xfff8000000000001, a2: 0x7ff0000000000001, a3: 0xbff0000000000000}
    run: fmsub.fd a0, a0, a1, ->t; fmsub.fd a2, a0, a3, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000], flags: invalid}
