id: PTO-AVS-FSU-FADD-TYPE-001
summary: FADD with each type code
instruction: FADD
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x8000000080000000, a1: 0xffffffff80000000, a2: 0xffffffff3f800000, a3: 0xffffffffbf7fffff, a4: 0x800000003f800000, a5: 0x7ff00001b3800001}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t
    expect: {t: [0x3f7fffff, 0x33800000, 0x80000000], flags: inexact}
  - name: fs 2
    given: {a0: 0x800000007f7fffff, a1: 0x7ff000013f800000, a2: 0x100000001, a3: 0x17f800000, a4: 0x80000000ff7fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a2, ->t; fadd.fs a3, a4, ->t
    expect: {t: [0x7f800000, 2, 0x7f7fffff], flags: inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x8000000000000000, a1: 0x7fefffffffffffff}
    run: fadd.fd a0, a0, ->t; fadd.fd a1, a1, ->t
    expect: {t: [0x7ff0000000000000, 0x8000000000000000], flags: overflow inexact}
