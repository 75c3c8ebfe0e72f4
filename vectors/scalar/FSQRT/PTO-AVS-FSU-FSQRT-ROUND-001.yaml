id: PTO-AVS-FSU-FSQRT-ROUND-001
summary: "FSQRT: rounding"
instruction: FSQRT
origin: avs fill, with the model's results
given: {a0: 0x402ed76b34e19527}
run: fsqrt.fd a0, ->t
expect: {t: [0x3ff5900000000000]}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: all ones and under half"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [0x3fefffffffffffff], flags: inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0x401ddbe825df3cc8}
    expect: {t: [0x4005db7bee4ab1b0], flags: inexact}
  - name: "FP64: even GRS 011"
    expect: {t: [0x400f6a57a4cd471a], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0x3fe0661ab95ab402}
    expect: {t: [0x3fe6e85f7fa4fcf3], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0x3fd8a0666bc0d76d}
    expect: {t: [0x3fe3d99dbc416c7b], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0x401cdb9519ef72f4}
    expect: {t: [0x40057cddf2eeea09], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0x40202b357cd7a25f}
    expect: {t: [0x4006bf17889cbd8b], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0x3fd04cdf02748799}
    expect: {t: [0x3fe02641c48067d6], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0x4016bf22ce93b9d4}
    expect: {t: [0x400313ce6ff380b8], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: even GRS 000"
    given: {a0: 0x3ffd0f1000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x401ddbe825df3cc8, a2: 0x402ed76b34e19527, a3: 0x3fe0661ab95ab402, a4: 0x3fd8a0666bc0d76d, a5: 0x401cdb9519ef72f4, a6: 0x40202b357cd7a25f, a7: 0x3fd04cdf02748799}
    run: &run1 fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t; fsqrt.fd a3, ->t; fsqrt.fd a4, ->u; fsqrt.fd a5, ->u; fsqrt.fd a6, ->u; fsqrt.fd a7, ->u
    expect: {t: [0x3fe6e85f7fa4fcf2, 0x400f6a57a4cd471a, 0x4005db7bee4ab1b0, 0x3fefffffffffffff], u: [0x3fe02641c48067d5, 0x4006bf17889cbd8b, 0x40057cddf2eeea09, 0x3fe3d99dbc416c7a], flags: inexact}
  - name: "FP64, RDN: odd GRS 111"
    given: {a0: 0x4016bf22ce93b9d4}
    expect: {t: [0x400313ce6ff380b7], flags: inexact}
  - name: "FP64, RDN: even GRS 000"
    given: {a0: 0x3ffd0f1000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x401ddbe825df3cc8, a2: 0x402ed76b34e19527, a3: 0x3fe0661ab95ab402, a4: 0x3fd8a0666bc0d76d, a5: 0x401cdb9519ef72f4, a6: 0x40202b357cd7a25f, a7: 0x3fd04cdf02748799}
    run: *run1
    expect: {t: [0x3fe6e85f7fa4fcf3, 0x400f6a57a4cd471b, 0x4005db7bee4ab1b1, 0x3ff0000000000000], u: [0x3fe02641c48067d6, 0x4006bf17889cbd8c, 0x40057cddf2eeea0a, 0x3fe3d99dbc416c7b], flags: inexact}
  - name: "FP64, RUP: odd GRS 111"
    given: {a0: 0x4016bf22ce93b9d4}
    expect: {t: [0x400313ce6ff380b8], flags: inexact}
  - name: "FP64, RUP: even GRS 000"
    given: {a0: 0x3ffd0f1000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x401ddbe825df3cc8, a2: 0x402ed76b34e19527, a3: 0x3fe0661ab95ab402, a4: 0x3fd8a0666bc0d76d, a5: 0x401cdb9519ef72f4, a6: 0x40202b357cd7a25f, a7: 0x3fd04cdf02748799}
    run: *run1
    expect: {t: [0x3fe6e85f7fa4fcf2, 0x400f6a57a4cd471a, 0x4005db7bee4ab1b0, 0x3fefffffffffffff], u: [0x3fe02641c48067d5, 0x4006bf17889cbd8b, 0x40057cddf2eeea09, 0x3fe3d99dbc416c7a], flags: inexact}
  - name: "FP64, RTZ: odd GRS 111"
    given: {a0: 0x4016bf22ce93b9d4}
    expect: {t: [0x400313ce6ff380b7], flags: inexact}
  - name: "FP64, RTZ: even GRS 000"
    given: {a0: 0x3ffd0f1000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 1 more"
    given: {a1: 0x3fd04cdf02748799, core_state: 0x8000000000}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x3fe02641c48067d6, 0x400f6a57a4cd471a], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 1 more"
    given: {a1: 0x3fd04cdf02748799, core_state: 0xa000000000}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x3fe02641c48067d6, 0x400f6a57a4cd471a], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 1 more"
    given: {a1: 0x3fd04cdf02748799, core_state: 0xc000000000}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x3fe02641c48067d6, 0x400f6a57a4cd471a], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 1 more"
    given: {a1: 0x3fd04cdf02748799, core_state: 0xe000000000}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x3fe02641c48067d6, 0x400f6a57a4cd471a], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  run: fsqrt.fs a0, ->t
  cases:
  - name: "FP32: all ones and under half"
    given: {a0: 0x3e7fffff}
    expect: {t: [0x3effffff], flags: inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0x3f2e5955}
    expect: {t: [0x3f53441a], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0x410daf8f}
    expect: {t: [0x403e7370], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0x3e440587}
    expect: {t: [0x3ee00329], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0x40038cc2}
    expect: {t: [0x3fb78325], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0x3fddf41a}
    expect: {t: [0x3fa88d85], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0x3dab4949}
    expect: {t: [0x3e9411d9], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0x3e50d003}
    expect: {t: [0x3ee734a0], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0x4065a103}
    expect: {t: [0x3ff274ca], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: even GRS 000"
    given: {a0: 0x3e100000}
    run: fsqrt.fs a0, ->t
    expect: {t: [0x3ec00000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: fsqrt.fs a0, ->t
  cases:
  - name: "FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x3e7fffff, a1: 0x3f2e5955, a2: 0x410daf8f, a3: 0x3e440587, a4: 0x40038cc2, a5: 0x3fddf41a, a6: 0x3dab4949, a7: 0x3e50d003}
    run: &run2 fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t; fsqrt.fs a4, ->u; fsqrt.fs a5, ->u; fsqrt.fs a6, ->u; fsqrt.fs a7, ->u
    expect: {t: [0x3ee00328, 0x403e7370, 0x3f53441a, 0x3effffff], u: [0x3ee7349f, 0x3e9411d9, 0x3fa88d85, 0x3fb78324], flags: inexact}
  - name: "FP32, RDN: odd GRS 111"
    given: {a0: 0x4065a103}
    expect: {t: [0x3ff274c9], flags: inexact}
  - name: "FP32, RDN: even GRS 000"
    given: {a0: 0x3e100000}
    expect: {t: [0x3ec00000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: fsqrt.fs a0, ->t
  cases:
  - name: "FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x3e7fffff, a1: 0x3f2e5955, a2: 0x410daf8f, a3: 0x3e440587, a4: 0x40038cc2, a5: 0x3fddf41a, a6: 0x3dab4949, a7: 0x3e50d003}
    run: *run2
    expect: {t: [0x3ee00329, 0x403e7371, 0x3f53441b, 0x3f000000], u: [0x3ee734a0, 0x3e9411da, 0x3fa88d86, 0x3fb78325], flags: inexact}
  - name: "FP32, RUP: odd GRS 111"
    given: {a0: 0x4065a103}
    expect: {t: [0x3ff274ca], flags: inexact}
  - name: "FP32, RUP: even GRS 000"
    given: {a0: 0x3e100000}
    expect: {t: [0x3ec00000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: fsqrt.fs a0, ->t
  cases:
  - name: "FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x3e7fffff, a1: 0x3f2e5955, a2: 0x410daf8f, a3: 0x3e440587, a4: 0x40038cc2, a5: 0x3fddf41a, a6: 0x3dab4949, a7: 0x3e50d003}
    run: *run2
    expect: {t: [0x3ee00328, 0x403e7370, 0x3f53441a, 0x3effffff], u: [0x3ee7349f, 0x3e9411d9, 0x3fa88d85, 0x3fb78324], flags: inexact}
  - name: "FP32, RTZ: odd GRS 111"
    given: {a0: 0x4065a103}
    expect: {t: [0x3ff274c9], flags: inexact}
  - name: "FP32, RTZ: even GRS 000"
    given: {a0: 0x3e100000}
    expect: {t: [0x3ec00000]}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 1 more"
    given: {a0: 0x410daf8f, a1: 0x3e50d003, core_state: 0x8000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t
    expect: {t: [0x3ee734a0, 0x403e7370], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 1 more"
    given: {a0: 0x410daf8f, a1: 0x3e50d003, core_state: 0xa000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t
    expect: {t: [0x3ee734a0, 0x403e7370], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 1 more"
    given: {a0: 0x410daf8f, a1: 0x3e50d003, core_state: 0xc000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t
    expect: {t: [0x3ee734a0, 0x403e7370], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 1 more"
    given: {a0: 0x410daf8f, a1: 0x3e50d003, core_state: 0xe000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t
    expect: {t: [0x3ee734a0, 0x403e7370], core_state: 0xf000000000}
