id: PTO-AVS-FSU-FMIN-TYPE-001
summary: FMIN with each type code
instruction: FMIN
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x800000007f800000, a1: 0x17f800000, a2: 0x7ff0000180000000, a3: 0x180000000, a4: 0x8000000000000000, a5: 0x7ff0000100000000}
    run: fmin.fs a0, a1, ->t; fmin.fs a2, a3, ->t; fmin.fs a4, a5, ->t
    expect: {t: [0, 0x80000000, 0x7f800000]}
  - name: fs 2
    given: {a0: 0x8000000000000001, a1: 0x100000000, a2: 0x7ff000013f800001, a3: 0x7ff000013f800000, a4: 0xffffffffbf800000}
    run: fmin.fs a0, a1, ->t; fmin.fs a2, a3, ->t; fmin.fs a4, a3, ->t
    expect: {t: [0xbf800000, 0x3f800000, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xfff0000000000000, a1: 0xffefffffffffffff, a2: 0x8000000000000000}
    run: fmin.fd a0, a1, ->t; fmin.fd a2, a2, ->t
    expect: {t: [0x8000000000000000, 0xfff0000000000000]}
