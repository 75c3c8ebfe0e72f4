id: PTO-AVS-FSU-FGE-TYPE-001
summary: FGE with each type code
instruction: FGE
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  expect: {t: [1, 1, 1]}
  cases:
  - name: fs 1
    given: {a0: 0x7ff000013f800001, a1: 0x800000003f800000, a2: 0xffffffff00000001, a3: 0x8000000000000000, a4: 0xffffffffbf800000, a5: 0xffffffffbf800001}
    run: fge.fs a0, a1, ->t; fge.fs a2, a3, ->t; fge.fs a4, a5, ->t
  - name: fs 2
    given: {a0: 0x1bfffffff, a1: 0x7ff00001bf800000, a2: 0xffffffffbf800001, a3: 0x13fc00000}
    run: fge.fs a0, a0, ->t; fge.fs a1, a2, ->t; fge.fs a3, a3, ->t
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xbff0000000000000, a1: 0x3ff0000000000000, a2: 0xbff0000000000001}
    run: fge.fd a0, a1, ->t; fge.fd a2, a0, ->t
    expect: {t: [0, 0]}
