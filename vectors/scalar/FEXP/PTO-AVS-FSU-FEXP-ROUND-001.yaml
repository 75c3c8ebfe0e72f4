id: PTO-AVS-FSU-FEXP-ROUND-001
summary: FEXP under each rounding code
instruction: FEXP
origin: avs fill, with the model's results
run: fexp.fd a0, ->t; fexp.fd a1, ->t
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000}
    expect: {t: [0, 0x7ff0000000000000], flags: overflow underflow inexact}
  - name: nearest, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [0, 0x7f800000], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000, rounding: RDN}
    expect: {t: [0, 0x7fefffffffffffff], flags: overflow underflow inexact}
  - name: down, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000, rounding: RDN}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [0, 0x7f7fffff], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000, rounding: RUP}
    expect: {t: [1, 0x7ff0000000000000], flags: overflow underflow inexact}
  - name: up, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000, rounding: RUP}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [1, 0x7f800000], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000, rounding: RTZ}
    expect: {t: [0, 0x7fefffffffffffff], flags: overflow underflow inexact}
  - name: toward zero, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000, rounding: RTZ}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [0, 0x7f7fffff], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000, core_state: 0x8000000000}
    expect: {t: [0, 0x7ff0000000000000], core_state: 0x9c00000000}
  - name: code 5, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000, core_state: 0xa000000000}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [0, 0x7f800000], core_state: 0xbc00000000}
  - name: code 6, fd
    given: {a0: 0x408f400000000000, a1: 0xc08f400000000000, core_state: 0xc000000000}
    expect: {t: [0, 0x7ff0000000000000], core_state: 0xdc00000000}
  - name: code 7, fs
    given: {a0: 0x447a0000, a1: 0xc47a0000, core_state: 0xe000000000}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t
    expect: {t: [0, 0x7f800000], core_state: 0xfc00000000}
