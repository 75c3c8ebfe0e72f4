id: PTO-AVS-FSU-FEQS-TYPE-001
summary: FEQS with each type code
instruction: FEQS
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x80000000bf800000, a1: 0x7ff000013f800000, a2: 0x800000007f7fffff, a3: 0x17f800000, a4: 0x7ff000017f800000}
    run: feqs.fs a0, a1, ->t; feqs.fs a2, a3, ->t; feqs.fs a4, a4, ->t
    expect: {t: [1, 0, 0]}
  - name: fs 2
    given: {a0: 0x8000000000000001, a1: 0x8000000000000000, a2: 0xffffffff3fffffff, a3: 0x13fffffff, a4: 0x1bfffffff, a5: 0x80000000bfffffff}
    run: feqs.fs a0, a1, ->t; feqs.fs a2, a3, ->t; feqs.fs a4, a5, ->t
    expect: {t: [1, 1, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3fffffffffffffff, a1: 0xfff8000000000001, a2: 0x3ff0000000000000}
    run: feqs.fd a0, a0, ->t; feqs.fd a1, a2, ->t
    expect: {t: [0, 1], flags: invalid}
