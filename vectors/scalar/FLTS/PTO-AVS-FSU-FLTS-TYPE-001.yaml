id: PTO-AVS-FSU-FLTS-TYPE-001
summary: FLTS with each type code
instruction: FLTS
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x180000001, a1: 0x8000000000000001, a2: 0xffffffffbf800000, a3: 0xffffffffbf800001, a4: 0x800000007f800000}
    run: flts.fs a0, a1, ->t; flts.fs a2, a3, ->t; flts.fs a4, a4, ->t
    expect: {t: [0, 0, 1]}
  - name: fs 2
    given: {a0: 0x800000003fffffff, a1: 0x13fc00000, a2: 0xffffffff3fc00000, a3: 0x7ff00001bfffffff, a4: 0x1bfffffff}
    run: flts.fs a0, a0, ->t; flts.fs a1, a2, ->t; flts.fs a3, a4, ->t
    expect: {t: [0, 0, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
    run: flts.fd a0, a1, ->t; flts.fd a1, a2, ->t
    expect: {t: [0, 0], flags: invalid}
