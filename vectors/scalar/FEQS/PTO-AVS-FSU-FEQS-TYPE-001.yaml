id: PTO-AVS-FSU-FEQS-TYPE-001
summary: FEQS with each type code
instruction: FEQS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  run: feqs.fs a0, a1, ->t; feqs.fs a2, a3, ->t; feqs.fs a4, a5, ->t
  cases:
  - name: fs 1
    given: {a0: 0x7ff00001bf800000, a1: 0x800000003f800000, a2: 0x17f7fffff, a3: 0x7ff000017f800000, a4: 0x7ff00001bf800001, a5: 0x80000000bf800000}
    expect: {t: [0, 0, 0]}
  - name: fs 2
    given: {a0: 0x1bf800001, a1: 0x80000000bf800000, a2: 0x180000000, a3: 0x8000000000000000, a4: 0xffffffffbf800000, a5: 0x80000000bf800001}
    expect: {t: [0, 1, 0]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x7ff8000000000001, a1: 0xfff0000000000000, a2: 0xffefffffffffffff}
    run: feqs.fd a0, a0, ->t; feqs.fd a1, a2, ->t
    expect: {t: [0, 0], core_state: 0x100000000}
