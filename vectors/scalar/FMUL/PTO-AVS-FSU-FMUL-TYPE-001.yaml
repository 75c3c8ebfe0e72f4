id: PTO-AVS-FSU-FMUL-TYPE-001
summary: FMUL with each type code
instruction: FMUL
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x7ff00001ff800000, a1: 0x7ff0000100000000, a2: 0xffffffff7f7fffff, a3: 0x7ff00001bf800000, a4: 0x7ff0000100000001, a5: 0x800000007f7fffff}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t
    expect: {t: [0x34ffffff, 0xff7fffff, 0x7fc00000], flags: invalid}
  - name: fs 2
    given: {a0: 0x7ff00001007fffff, a1: 0x800000003f800001, a2: 0x7ff0000100800000, a3: 0x13f7fffff, a4: 0x800000003f000000}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a2, a4, ->t
    expect: {t: [0x400000, 0x800000, 0x800000], flags: underflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, a2: 0xfff0000000000000, a3: 1}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t
    expect: {t: [0xfff0000000000000, 0x8000000000000000], flags: underflow inexact}
