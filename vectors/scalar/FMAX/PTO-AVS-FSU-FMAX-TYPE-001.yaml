id: PTO-AVS-FSU-FMAX-TYPE-001
summary: FMAX with each type code
instruction: FMAX
origin: avs fill, with the model's results
run: fmax.fs a0, a1, ->t; fmax.fs a2, a3, ->t; fmax.fs a4, a5, ->t
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended
  cases:
  - name: fs 1
    given: {a0: 0x7ff000013fffffff, a1: 0x800000003f800000, a2: 0x8000000000000000, a3: 0x100000001, a4: 0xffffffffff800000, a5: 0x7ff00001ff7fffff}
    expect: {t: [0xff7fffff, 1, 0x3fffffff]}
  - name: fs 2
    given: {a0: 0x800000007f800000, a1: 0xffffffff7f800000, a2: 0x7ff00001ff800000, a3: 0x80000000ff7fffff, a4: 0xffffffff3fffffff, a5: 0x13f800000}
    expect: {t: [0x3fffffff, 0xff7fffff, 0x7f800000]}
- rule: SrcType 0 reads all 64 bits
  cases:
  - name: fd
    given: {a0: 0xbfffffffffffffff, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
    run: fmax.fd a0, a0, ->t; fmax.fd a1, a2, ->t
    expect: {t: [0x7ff8000000000000, 0xbfffffffffffffff], flags: invalid}
