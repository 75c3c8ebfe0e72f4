id: PTO-AVS-FSU-FMADD-TYPE-001
summary: FMADD with each type code
instruction: FMADD
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x7ff000017f800000, a1: 0x13f800000, a2: 0x1ff800000, a3: 0x8000000000000000, a4: 0x7ff0000180000000, a5: 0x800000007f7fffff, a6: 0x8000000040000000, a7: 0x80000000ff7fffff}
    run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a1, a4, ->t; fmadd.fs a5, a6, a7, ->t
    expect: {t: [0x7f7fffff, 0, 0x7fc00000], flags: invalid}
  - name: fs 2
    given: {a0: 0x800000007f7fffff, a1: 0x17f7fffff, a2: 0x80000000ff800000, a3: 0x100000000, a4: 0x7ff000013f800000, a5: 0x8000000000000000, a6: 0x17f800000, a7: 0xffffffff3f800000, ra: 0x1ff800000}
    run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a4, a5, ->t; fmadd.fs a6, a7, ra, ->t
    expect: {t: [0x7fc00000, 0, 0xff800000], flags: invalid}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0x3fffffffffffffff, a3: 0x3ff0000000000001, a4: 0xbff0000000000002}
    run: fmadd.fd a0, a1, a2, ->t; fmadd.fd a3, a3, a4, ->t
    expect: {t: [0x3970000000000000, 0x3fffffffffffffff]}
