id: PTO-AVS-FSU-FNMADD-TYPE-001
summary: FNMADD with each type code
instruction: FNMADD
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  given: {a5: 0x8000000000000000}
  cases:
  - name: fs 1
    given: {a0: 0x800000003f800001, a1: 0x13f800001, a2: 0x7ff00001bf800002, a3: 0x100000000, a4: 0x13f800000, a6: 0x100000001, a7: 0xffffffff3f800000}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a6, a7, ->t
    expect: {t: [0xbf800000, 0x80000000, 0xa8800000], flags: inexact}
  - name: fs 2
    given: {a0: 0xffffffff00000000, a1: 0x17f800000, a2: 0xffffffff3f800000, a3: 0x7ff0000180000001, a4: 0x800000003e800000, a6: 0x180000001, a7: 0xffffffff00000001, ra: 0x7ff0000100800000}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t
    expect: {t: [0x80800000, 0, 0x7fc00000], flags: invalid underflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, a2: 0x7ff0000000000001}
    run: fnmadd.fd a0, a0, a1, ->t; fnmadd.fd a0, a2, a0, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000], flags: invalid}
