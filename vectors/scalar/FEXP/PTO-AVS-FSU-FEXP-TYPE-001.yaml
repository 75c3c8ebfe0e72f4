id: PTO-AVS-FSU-FEXP-TYPE-001
summary: FEXP with each type code
instruction: FEXP
origin: avs fill, with the model's results
run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fs a2, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  tags: [numeric-profile]
  cases:
  - name: fs 1
    given: {a0: 0x1ff800000, a1: 0x800000007f800000, a2: 0x7ff0000100000000}
    expect: {t: [0x3f800000, 0x7f800000, 0]}
  - name: fs 2
    given: {a0: 0x7ff0000180000000, a1: 0xffffffff7f7fffff, a2: 0xffffffffff800000}
    expect: {t: [0, 0x7f800000, 0x3f800000], flags: overflow inexact}
- rule: SrcType 0 reads all 64 bits
  tags: [numeric-profile]
  cases:
  - name: fd
    given: {a0: 0xffefffffffffffff, a1: 0x7fefffffffffffff}
    run: fexp.fd a0, ->t; fexp.fd a1, ->t
    expect: {t: [0x7ff0000000000000, 0], flags: overflow underflow inexact}
