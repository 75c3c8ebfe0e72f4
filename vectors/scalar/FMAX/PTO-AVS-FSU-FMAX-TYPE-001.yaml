id: PTO-AVS-FSU-FMAX-TYPE-001
summary: FMAX with each type code
instruction: FMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  run: fmax.fs a0, a1, ->t; fmax.fs a2, a3, ->t; fmax.fs a4, a5, ->t
  cases:
  - name: fs 1
    given: {a0: 0x8000000080000000, a1: 0x7ff0000180000000, a2: 0x8000000080000001, a3: 0x8000000000000001, a4: 0x17f800000, a5: 0xffffffff7f800000}
    expect: {t: [0x7f800000, 1, 0x80000000]}
  - name: fs 2
    given: {a0: 0x800000003f800000, a1: 0x13f800001, a2: 0x800000007f7fffff, a3: 0xffffffff7f800000, a4: 0x7ff00001bf800000, a5: 0x80000000bf800001}
    expect: {t: [0xbf800000, 0x7f800000, 0x3f800001]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
    run: fmax.fd a0, a1, ->t; fmax.fd a1, a2, ->t
    expect: {t: [0x3ff0000000000000, 0x3ff0000000000001]}
