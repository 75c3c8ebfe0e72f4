id: PTO-AVS-FSU-FEXP-ROUND-001
summary: "FEXP: rounding"
instruction: FEXP
origin: avs fill, with the model's results
given: {a0: 0x408f400000000000}
run: fexp.fd a0, ->t
expect: {t: [0], flags: underflow inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 1000"
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: -1000"
    given: {a0: 0xc08f400000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64, RDN: 1000"
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: -1000"
    given: {a0: 0xc08f400000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64, RUP: 1000"
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: -1000"
    given: {a0: 0xc08f400000000000}
    expect: {t: [1], flags: underflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: 1000"
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: -1000"
    given: {a0: 0xc08f400000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  cases:
  - name: "FP64, rounding code 4: 1000"
    expect: {t: [0x7ff0000000000000], core_state: 0x9400000000}
  - name: "FP64, rounding code 4: -1000"
    given: {a0: 0xc08f400000000000}
    expect: {t: [0], core_state: 0x9800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  cases:
  - name: "FP64, rounding code 5: 1000"
    expect: {t: [0x7ff0000000000000], core_state: 0xb400000000}
  - name: "FP64, rounding code 5: -1000"
    given: {a0: 0xc08f400000000000}
    expect: {t: [0], core_state: 0xb800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  cases:
  - name: "FP64, rounding code 6: 1000"
    expect: {t: [0x7ff0000000000000], core_state: 0xd400000000}
  - name: "FP64, rounding code 6: -1000"
    given: {a0: 0xc08f400000000000}
    expect: {t: [0], core_state: 0xd800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  cases:
  - name: "FP64, rounding code 7: 1000"
    expect: {t: [0x7ff0000000000000], core_state: 0xf400000000}
  - name: "FP64, rounding code 7: -1000"
    given: {a0: 0xc08f400000000000}
    expect: {t: [0], core_state: 0xf800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: -1000"
    given: {a0: 0xc47a0000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, RDN: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: -1000"
    given: {a0: 0xc47a0000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, RUP: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: -1000"
    given: {a0: 0xc47a0000}
    expect: {t: [1], flags: underflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, RTZ: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: -1000"
    given: {a0: 0xc47a0000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, rounding code 4: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], core_state: 0x9400000000}
  - name: "FP32, rounding code 4: -1000"
    given: {a0: 0xc47a0000}
    expect: {t: [0], core_state: 0x9800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, rounding code 5: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], core_state: 0xb400000000}
  - name: "FP32, rounding code 5: -1000"
    given: {a0: 0xc47a0000}
    expect: {t: [0], core_state: 0xb800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, rounding code 6: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], core_state: 0xd400000000}
  - name: "FP32, rounding code 6: -1000"
    given: {a0: 0xc47a0000}
    expect: {t: [0], core_state: 0xd800000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  run: fexp.fs a0, ->t
  cases:
  - name: "FP32, rounding code 7: 1000"
    given: {a0: 0x447a0000}
    expect: {t: [0x7f800000], core_state: 0xf400000000}
  - name: "FP32, rounding code 7: -1000"
    given: {a0: 0xc47a0000}
    expect: {t: [0], core_state: 0xf800000000}
