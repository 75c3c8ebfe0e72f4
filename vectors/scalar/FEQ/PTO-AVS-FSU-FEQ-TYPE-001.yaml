id: PTO-AVS-FSU-FEQ-TYPE-001
summary: FEQ with each type code
instruction: FEQ
origin: avs fill, with the model's results
run: feq.fs a0, a1, ->t; feq.fs a2, a3, ->t; feq.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x80000000bfffffff, a1: 0x1bfffffff, a2: 0xffffffffbf800000, a3: 0x7ff000013f800000, a4: 0xffffffff3fc00000, a5: 0x13fc00000}
    expect: {t: [1, 0, 1]}
  - name: fs 2
    given: {a0: 0xffffffff80000000, a1: 0x7ff0000100000000, a2: 0xffffffffff800000, a3: 0xffffffffff7fffff, a4: 0xffffffff00000001, a5: 0x100000000}
    expect: {t: [0, 0, 1]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0x3fffffffffffffff, a1: 0x7ff8000000000001}
    run: feq.fd a0, a0, ->t; feq.fd a1, a1, ->t
    expect: {t: [0, 1]}
