id: PTO-AVS-FSU-FNES-TYPE-001
summary: FNES with each type code
instruction: FNES
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  run: fnes.fs a0, a1, ->t; fnes.fs a2, a3, ->t; fnes.fs a4, a5, ->t
  cases:
  - name: fs 1
    given: {a0: 0x7ff0000100000000, a1: 0x7ff0000180000000, a2: 0x17f7fffff, a3: 0x7ff000017f800000, a4: 0x1bf800001, a5: 0xffffffffbf800000}
    expect: {t: [1, 1, 0]}
  - name: fs 2
    given: {a0: 0x13f800000, a1: 0x800000003f800001, a2: 0x7ff00001bf800001, a3: 0x80000000bf800000, a4: 0x8000000080000000, a5: 0x7ff0000100000000}
    expect: {t: [0, 1, 1]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
    run: fnes.fd a0, a1, ->t; fnes.fd a1, a2, ->t
    expect: {t: [0, 0], core_state: 0x100000000}
