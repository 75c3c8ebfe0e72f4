id: PTO-AVS-FSU-FGES-TYPE-001
summary: FGES with each type code
instruction: FGES
origin: avs fill, with the model's results
run: fges.fs a0, a1, ->t; fges.fs a2, a3, ->t; fges.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0xffffffff00000001, a1: 0x7ff0000100000000, a2: 0xffffffff3fffffff, a3: 0x800000003fffffff, a4: 0x800000003f800000, a5: 0xffffffff3f800001}
    expect: {t: [0, 1, 1]}
  - name: fs 2
    given: {a0: 0x8000000000000000, a1: 0x8000000080000000, a2: 0x80000000bf800000, a3: 0xffffffff3f800000, a4: 0x7ff0000180000000, a5: 0x7ff0000100000000}
    expect: {t: [1, 0, 1]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3fffffffffffffff, a1: 0x7fefffffffffffff, a2: 0x7ff0000000000000}
    run: fges.fd a0, a0, ->t; fges.fd a1, a2, ->t
    expect: {t: [0, 1]}
