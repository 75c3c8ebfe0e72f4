id: PTO-AVS-FSU-FRECIP-TYPE-001
summary: FRECIP with each type code
instruction: FRECIP
origin: avs fill, with the model's results
run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x8000000000800000, a1: 0x8000000080000000, a2: 0x7ff000013f7fffff}
    expect: {t: [0x3f800001, 0xff800000, 0x7e800000], flags: divide-by-zero inexact}
  - name: fs 2
    given: {a0: 0x8000000000000000, a1: 0x7ff000017f800000, a2: 0x8000000080000001}
    expect: {t: [0xff800000, 0, 0x7f800000], flags: divide-by-zero overflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x7ff0000000000001, a1: 0x3fefffffffffffff}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t
    expect: {t: [0x3ff0000000000001, 0x7ff8000000000000], flags: invalid inexact}
