id: PTO-AVS-FSU-FSUB-TYPE-001
summary: FSUB with each type code
instruction: FSUB
origin: avs fill, with the model's results
run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x100800000, a1: 0x7ff0000100000001, a2: 0xffffffff7f7fffff, a3: 0x80000000ff7fffff, a4: 0x7ff0000100000000, a5: 0x8000000000000000}
    expect: {t: [0, 0x7f800000, 0x7fffff], flags: overflow inexact}
  - name: fs 2
    given: {a0: 0x1ff800000, a1: 0xffffffff7f800000, a2: 0xffffffff00000001, a3: 0x7ff0000180000001, a4: 0x17f800000, a5: 0x7ff000017f7fffff}
    expect: {t: [0x7f800000, 2, 0xff800000]}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x7ff0000000000000, a1: 0x3ff0000000000001, a2: 0xbc9fffffffffffff}
    run: fsub.fd a0, a0, ->t; fsub.fd a1, a2, ->t
    expect: {t: [0x3ff0000000000001, 0x7ff8000000000000], flags: invalid inexact}
