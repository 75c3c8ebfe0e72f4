id: PTO-AVS-FSU-FMSUB-TYPE-001
summary: FMSUB with each type code
instruction: FMSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  run: fmsub.fs a0, a1, a2, ->t; fmsub.fs a3, a4, a5, ->t; fmsub.fs a6, a7, ra, ->t
  cases:
  - name: fs 1
    given: {a0: 0x800000003f800001, a1: 0x1337ffffe, a2: 0x7ff00001bf800001, a3: 0x180000001, a4: 0xffffffff3e800000, a5: 0xffffffff80000000, a6: 0xffffffff3f800001, a7: 0x13f800001, ra: 0xffffffff3f800002}
    expect: {t: [0x28800000, 0x80000000, 0x3f800001], core_state: 0x1800000000}
  - name: fs 2
    given: {a0: 0x8000000000000000, a1: 0x800000003f800000, a2: 0xffffffff80000000, a3: 0xffffffff3fc00000, a4: 0x140000000, a5: 0x7ff0000140400000, a6: 0x7ff000013f800001, a7: 0x80000000337ffffe, ra: 0x7ff00001bf800001}
    expect: {t: [0x3f800001, 0, 0], core_state: 0x1000000000}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000}
    run: fmsub.fd a0, a1, a2, ->t; fmsub.fd a1, a0, a2, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000], core_state: 0x100000000}
