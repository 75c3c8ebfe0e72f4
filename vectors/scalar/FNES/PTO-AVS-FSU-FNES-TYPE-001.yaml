id: PTO-AVS-FSU-FNES-TYPE-001
summary: FNES with each type code
instruction: FNES
origin: avs fill, with the model's results
run: fnes.fs a0, a1, ->t; fnes.fs a2, a3, ->t; fnes.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  given: {a0: 0x8000000000000000}
  cases:
  - name: fs 1
    given: {a1: 0x7ff0000180000000, a2: 0x7ff000013fffffff, a3: 0x13fffffff, a4: 0x7ff000017f7fffff, a5: 0x17f800000}
    expect: {t: [1, 0, 0]}
  - name: fs 2
    given: {a1: 0xffffffff80000000, a2: 0x13f800000, a3: 0x800000003f800001, a4: 0x7ff00001ff800000, a5: 0x80000000ff7fffff}
    expect: {t: [1, 1, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
    run: fnes.fd a0, a1, ->t; fnes.fd a1, a2, ->t
    expect: {t: [0, 0], flags: invalid}
