id: PTO-AVS-FSU-FNMSUB-TYPE-001
summary: FNMSUB with each type code
instruction: FNMSUB
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x7ff0000100000001, a1: 0x8000000040000000, a2: 0x8000000080000001, a3: 0xffffffff00000000, a4: 0xffffffff3f800000, a5: 0x180000000, a6: 0x7ff000017f7fffff, a7: 0x140000000, ra: 0x800000007f7fffff}
    run: fnmsub.fs a0, a1, a2, ->t; fnmsub.fs a3, a4, a5, ->t; fnmsub.fs a6, a7, ra, ->t
    expect: {t: [0xff7fffff, 0x80000000, 0x80000003]}
  - name: fs 2
    given: {a0: 0x180000001, a1: 0xffffffff00000001, a2: 0x180800000, a3: 0xffffffff80000001, a4: 0x13e800000, a5: 0xffffffff80000000, a6: 0x13f800000, a7: 0x8000000000000000}
    run: fnmsub.fs a0, a1, a2, ->t; fnmsub.fs a3, a4, a5, ->t; fnmsub.fs a5, a6, a7, ->t
    expect: {t: [0, 0, 0x80800000], flags: underflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000, a3: 0x8000000000000001, a4: 0x3fd0000000000000, a5: 0x8000000000000000}
    run: fnmsub.fd a0, a1, a2, ->t; fnmsub.fd a3, a4, a5, ->t
    expect: {t: [0, 0x7ff8000000000000], flags: underflow inexact}
