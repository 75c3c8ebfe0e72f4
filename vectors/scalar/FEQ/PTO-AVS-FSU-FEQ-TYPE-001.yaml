id: PTO-AVS-FSU-FEQ-TYPE-001
summary: FEQ with each type code
instruction: FEQ
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  run: feq.fs a0, a1, ->t; feq.fs a2, a3, ->t; feq.fs a4, a5, ->t
  cases:
  - name: fs 1
    given: {a0: 0x80000000bf800000, a1: 0x13f800000, a2: 0xffffffff3fc00000, a3: 0x7ff000013fc00000, a4: 0xffffffff00000001, a5: 0x100000000}
    expect: {t: [0, 1, 0]}
  - name: fs 2
    given: {a0: 0xffffffff80000000, a1: 0x7ff0000100000000, a2: 0xffffffff00000001, a3: 0xffffffff00000000, a4: 0xffffffff7f7fffff, a5: 0x17f800000}
    expect: {t: [0, 0, 1]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x7ff8000000000001, a1: 0x8000000000000001, a2: 1}
    run: feq.fd a0, a0, ->t; feq.fd a1, a2, ->t
    expect: {t: [0, 0]}
