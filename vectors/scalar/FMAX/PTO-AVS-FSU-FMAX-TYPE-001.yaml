id: PTO-AVS-FSU-FMAX-TYPE-001
summary: FMAX with each type code
instruction: FMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  run: fmax.fs a0, a1, ->t; fmax.fs a2, a3, ->t; fmax.fs a4, a5, ->t
  cases:
  - name: fs 1
    given: {a0: 0x80000000ff800000, a1: 0x1ff7fffff, a2: 0xffffffff3f800000, a3: 0x7ff000013f800001, a4: 0x1bf800001, a5: 0x80000000bf800000}
    expect: {t: [0xbf800000, 0x3f800001, 0xff7fffff]}
  - name: fs 2
    given: {a0: 0xffffffff7f800000, a1: 0x7ff000017f800000, a2: 0x8000000000000000, a3: 0xffffffff00000001, a4: 0x1bf800000, a5: 0x13f800000}
    expect: {t: [0x3f800000, 1, 0x7f800000]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, a2: 0x7fefffffffffffff, a3: 0x7ff0000000000000}
    run: fmax.fd a0, a1, ->t; fmax.fd a2, a3, ->t
    expect: {t: [0x7ff0000000000000, 0x3ff0000000000000]}
