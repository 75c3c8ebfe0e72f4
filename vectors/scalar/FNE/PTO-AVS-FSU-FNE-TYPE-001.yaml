id: PTO-AVS-FSU-FNE-TYPE-001
summary: FNE with each type code
instruction: FNE
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x13fc00000, a1: 0x800000003fc00000, a2: 0x800000003fffffff, a3: 0x80000000bfffffff, a4: 0x1bfffffff}
    run: fne.fs a0, a1, ->t; fne.fs a2, a2, ->t; fne.fs a3, a4, ->t
    expect: {t: [0, 0, 0]}
  - name: fs 2
    given: {a0: 0xffffffff7f800000, a1: 0x7ff0000100000001, a2: 0x8000000000000000, a3: 0x7ff00001bf800000, a4: 0x13f800000}
    run: fne.fs a0, a0, ->t; fne.fs a1, a2, ->t; fne.fs a3, a4, ->t
    expect: {t: [1, 1, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, a2: 0xfff0000000000000, a3: 0xffefffffffffffff}
    run: fne.fd a0, a1, ->t; fne.fd a2, a3, ->t
    expect: {t: [1, 0], flags: invalid}
