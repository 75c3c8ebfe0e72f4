id: PTO-AVS-FSU-FLT-TYPE-001
summary: FLT with each type code
instruction: FLT
origin: avs fill, with the model's results
run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x1bf800000, a1: 0x800000003f800000, a2: 0xffffffff00000000, a3: 0xffffffff80000000, a4: 0x7ff0000180000001, a5: 0x7ff0000100000001}
    expect: {t: [1, 0, 1]}
  - name: fs 2
    given: {a0: 0x7ff0000180000001, a1: 0x8000000000000001, a2: 0x7ff00001bf800001, a3: 0x7ff00001bf800000, a4: 0x17f7fffff, a5: 0x800000007f800000}
    expect: {t: [1, 1, 1]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x8000000000000001, a1: 1, a2: 0xbff0000000000001, a3: 0xbff0000000000000}
    run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t
    expect: {t: [1, 1]}
