id: PTO-AVS-FSU-FLTS-TYPE-001
summary: FLTS with each type code
instruction: FLTS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x180000001, a1: 0x8000000000000001, a2: 0xffffffffbf800000, a3: 0xffffffffbf800001, a4: 0x80000000ff800000, a5: 0x80000000ff7fffff}
    run: flts.fs a0, a1, ->t; flts.fs a2, a3, ->t; flts.fs a4, a5, ->t
    expect: {t: [1, 0, 1]}
  - name: fs 2
    given: {a0: 0x800000003fc00000, a1: 0x1ff800000, a2: 0xffffffffff7fffff, a3: 0x7ff000017f7fffff, a4: 0x17f800000}
    run: flts.fs a0, a0, ->t; flts.fs a1, a2, ->t; flts.fs a3, a4, ->t
    expect: {t: [1, 1, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, a2: 0x7fefffffffffffff, a3: 0x7ff0000000000000}
    run: flts.fd a0, a1, ->t; flts.fd a2, a3, ->t
    expect: {t: [1, 0], core_state: 0x100000000}
