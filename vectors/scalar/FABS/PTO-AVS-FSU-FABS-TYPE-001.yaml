id: PTO-AVS-FSU-FABS-TYPE-001
summary: FABS with each type code
instruction: FABS
origin: avs fill, with the model's results
run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x80000000ff800000, a1: 0xffffffff80000000, a2: 0x7ff000017f7fffff}
    expect: {t: [0x7f7fffff, 0, 0x7f800000]}
  - name: fs 2
    given: {a0: 0x7ff00001bfc00000, a1: 0x180000001, a2: 0x80000000ff7fffff}
    expect: {t: [0x7f7fffff, 1, 0x3fc00000]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xfff8000000000001, a1: 0xbff8000000000000}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t
    expect: {t: [0x3ff8000000000000, 0x7ff8000000000001]}
