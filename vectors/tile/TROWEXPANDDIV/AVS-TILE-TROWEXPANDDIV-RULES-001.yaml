id: AVS-TILE-TROWEXPANDDIV-RULES-001
summary: "TROWEXPANDDIV: crowded core, flags, zero divisors, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
run: |
  BSTART.SFU TROWEXPANDDIV, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -59 -47 -9
          -45 -14 -43
      U#1:
        dtype: S16
        rows: |
          15
          -51
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -3 -3 0
            0 0 0
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x862ee87824815189, GLOBAL_PTR: 0x412d98219e83ac6e}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -3 -3 0
            0 0 0
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc8c3d66f204098d5, ETEMP_ACR0: 0xd7f5791941477f72, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -3 -3 0
            0 0 0
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -3 -3 0
            0 0 0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5]}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x7fc02000], pad: snan}
        U#1: {dtype: TF32, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: snan 1.5, in FP32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 nan, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [1.5], pad: snan}
        U#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: 1.5 snan, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
        U#1: {dtype: BF16, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: 0 0, in E5M2
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
        U#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: 0 1.5, in HF32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [0], pad: snan}
        U#1: {dtype: HF32, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: 1.5 0, in BF16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
        U#1: {dtype: BF16, rows: [0], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow
      tiles:
        M#1: {dtype: BF16, rows: [inf]}
  - name: 1.5 max, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
        U#1: {dtype: TF32, rows: [0x7f7fe000], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: TF32, rows: [0x00300000]}
  - name: 1.5 tiny, in FP32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [1e-45], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
  - name: inf inf, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
        U#1: {dtype: E5M2, rows: [inf], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: the greatest subnormal and half, in FP16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [0x9fff], pad: snan}
        U#1: {dtype: FP16, rows: [-128], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0x0400]}
  - name: an even subnormal exactly, in TF32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: TF32, rows: [0x9fb80000], pad: snan}
        U#1: {dtype: TF32, rows: [0xdf380000], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0x00400000]}
  - name: zero and under half, in FP32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [0x99c64783], pad: snan}
        U#1: {dtype: FP32, rows: [0xe5e29adf], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: even GRS 001, in FP64
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0xbffd04075fee398f], pad: snan}
        U#1: {dtype: FP64, rows: [0xbfecfcda3c0f95e3], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: FP64, rows: [0x400003f60642e5de]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 0, in FP16, from clear flags
    given:
      tiles:
        U#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: 1.5 max, in FP16, from clear flags
    given:
      tiles:
        U#1: {dtype: FP16, rows: [65504]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [2.29e-5]}
  - name: 1.5 tiny, in FP16, from clear flags
    given:
      tiles:
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x9fff]}
        U#1: {dtype: FP16, rows: [-128]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0x0400]}
  - name: even GRS 001, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.193]}
        U#1: {dtype: FP16, rows: [-0.5625]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [2.121]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            snan
        U#1: {dtype: FP16, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            nan
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 0, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [0]}
    expect:
      flags: divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
  - name: 1.5 max, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [0x7f7fffff]}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x00300000]}
  - name: 1.5 tiny, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [1e-45]}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x1fffffff]}
        U#1: {dtype: FP32, rows: [0x5f000000]}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x00800000]}
  - name: even GRS 001, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xc006e5c2]}
        U#1: {dtype: FP32, rows: [0xbf89ce67]}
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3ffa98b0]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            snan
        U#1: {dtype: FP32, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            nan
- rule: No integer divisor is zero, and a floating one may be
  breaks: divisor-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: a zero of S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            43 -9 -59
            -20 22 -3
        U#1:
          dtype: S64
          rows: |
            -37
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -50 -22 -34
            -24 27 40
        U#1:
          dtype: S32
          rows: |
            30
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -20 22 -47
            36 -30 -57
        U#1:
          dtype: S16
          rows: |
            -13
            0
  - name: a zero of S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -22 -57 32
            -10 -31 11
        U#1:
          dtype: S8
          rows: |
            -5
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            48 41 17
            32 38 50
        U#1:
          dtype: U64
          rows: |
            17
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            42 50 9
            26 11 10
        U#1:
          dtype: U32
          rows: |
            45
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            13 42 17
            40 35 4
        U#1:
          dtype: U16
          rows: |
            42
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            48 34 19
            7 30 21
        U#1:
          dtype: U8
          rows: |
            19
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: No integer divisor is zero, and a floating one may be
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1.5
          -2
  run: |
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: a floating 0
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0
            0
    expect:
      flags: divide-by-zero
      tiles:
        M#1:
          dtype: FP32
          rows: |
            inf
            -inf
  - name: a floating -0
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -0
            -0
    expect:
      flags: divide-by-zero
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -inf
            inf
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E5M2
    given:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1.5
            0.5
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 -3 -1.25
            2.5 3.5 -0.75
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            12 -29 3
            4 49 _
        U#1:
          dtype: S32
          rows: |
            -13
            -51
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            51 58 48
            9 28 2
        U#1:
          dtype: U32
          rows: |
            7
            _
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in U32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            30 15 56
            53 51 45
        U#1:
          dtype: U32
          rows: |
            28
            17
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in TF32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.25 -1.5 2.5
            2 -0.5 1.75
        U#1:
          dtype: TF32
          layout: ColumnMajor
          rows: |
            1.75
            1.5
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in E4M3
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: NZ
          rows: |
            -0.75 2 -1.5
            -0.5 -3 1.25
        U#1:
          dtype: E4M3
          rows: |
            2
            -3.5
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in FP16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.25 0.75 -0.5
            3.5 1.5 -2.5
        U#1:
          dtype: FP16
          layout: NZ
          rows: |
            -2.5
            -1.75
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          17 19 12
          26 45 10
      U#1:
        dtype: HF32
        rows: |
          -1.25
          0.5
  run: |
    BSTART.SFU TROWEXPANDDIV, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 -32 -2
            -0.125 0.00049 0.03125
        U#1:
          dtype: FP16
          rows: |
            -2
            3.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U64
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: FP64
          rows: |
            1e-323
            0x000000000000001c
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            58 20 14
            13 42 28
            13 42 28
        U#1:
          dtype: U16
          rows: |
            52
            50
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5 -2.5 1.25
            0.75 0.5 -1.75
        U#1:
          dtype: BF16
          rows: |
            2.5
            1.75
            1.75
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -15 -29 6 6
            17 -33 44 44
        U#1:
          dtype: S32
          rows: |
            42
            47
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            3 -2 -1.25
            -2.5 1.75 0.5
        U#1:
          dtype: E5M2
          rows: |
            -2 -2
            0.5 0.5
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in HF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            -2 -0.75
            -1.75 0.5
  - name: the second source with a valid column fewer, in U8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            26 16 28
            56 7 30
        U#1: {dtype: U8, valid: [2, 0], pad: 1}
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            44 33 37
            57 28 11
        U#1:
          dtype: U32
          rows: |
            8
            43
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in E4M3
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -3.5 1.25 1.5
            -3 -0.75 0.5
        U#1:
          dtype: E4M3
          shape: [128, 2]
          rows: |
            3
            0.5
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            1.75 -2 1.5
            0.75 -2.5 0.5
        U#1:
          dtype: FP32
          rows: |
            3
            2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in S16
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 51 44
            59 -57 -54
        U#1:
          dtype: S16
          rows: |
            -41
            -51
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -16 -29 -5
            -20 50 -28
        U#1:
          dtype: S8
          rows: |
            -34
            -13
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.5 -1.75 -3
            0.5 -2 0.75
        U#1:
          dtype: FP64
          rows: |
            -1.5
            -2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.75 -3 -2
            -1.5 0.75 1.25
        U#1:
          dtype: FP16
          rows: |
            -2
            3.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U64
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: U64
          rows: |
            2
            28
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            58 20 14
            13 42 28
        U#1:
          dtype: U16
          rows: |
            52
            50
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5 -2.5 1.25
            0.75 0.5 -1.75
        U#1:
          dtype: BF16
          rows: |
            2.5
            1.75
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in HF32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2 -0.75 1.5
            -1.75 0.5 -3
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2 -0.75 1.5
            -1.75 0.5 0xc0000800
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.25 -1.75 -0.5
            0.75 -1.5 2
        U#1:
          dtype: TF32
          rows: |
            -2
            0xc0001000
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in U8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 128]
          rows: |
            34 27 44
            53 19 48
        U#1:
          dtype: U8
          rows: |
            19
            42
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in HF32
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -0.5 2
            -1.5 0.75 1.25
        U#1:
          dtype: HF32
          rows: |
            -3.5
            2
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            3 58 45
            20 7 22
        U#1:
          dtype: U16
          rows: |
            41
            43
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: S16, rows: [-44 -9 25], pad: 0}
      U#1: {dtype: S16, rows: [-15], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [2 0 -1], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [2 0 -1], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [2 0 -1], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [2 0 -1]}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [39 50 18], pad: 0}
        U#1: {dtype: U64, rows: [20], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1 2 0], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-2.5 -0.75 3.5], pad: 0}
        U#1: {dtype: TF32, rows: [2.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: TF32, rows: [-1 -0.3 1.4], pad: 0x7f7fe000}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.75 3.5 2], pad: 57344}
        U#1: {dtype: E5M2, rows: [1.25], pad: 57344}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-0.625 3 1.5], pad: -57344}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.75 -1.25 -1.75], pad: 65504}
        U#1: {dtype: FP16, rows: [2], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0.375 -0.625 -0.875], pad: 65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [13 59 52], pad: 0}
        U#1: {dtype: U8, rows: [58], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 1 0], pad: 0}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [33 45 56], pad: 0}
        U#1: {dtype: U32, rows: [44], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 1 1], pad: 0xffffffff}
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [-10 -47 48], pad: 0}
        U#1: {dtype: S64, rows: [48], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0 0 1], pad: 0x8000000000000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 2.5 -1.25], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [3], pad: 3.39e38}
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [-0.167 0.832 -0.416], pad: 3.39e38}
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.75 -0.5 3], pad: 0}
        U#1: {dtype: FP64, rows: [-2], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0.875 0.25 -1.5], pad: 0xffefffffffffffff}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5 -1.25 3.5], pad: 0x7f7fffff}
        U#1: {dtype: FP32, rows: [-0.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0xbf2aaaab 0x3fd55555 0xc0955555], pad: 0x7f7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [41 -27 58], pad: 0}
        U#1: {dtype: S32, rows: [15], pad: 0x7fffffff}
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [2 -1 3], pad: 0x80000000}
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [26 51 38], pad: 127}
        U#1: {dtype: S8, rows: [-5], pad: 127}
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-5 -10 -7], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.5 -2 -1.75], pad: 0}
        U#1: {dtype: E4M3, rows: [-1.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [0.34375 1.375 1.125], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [28 58 18], pad: 65535}
        U#1: {dtype: U16, rows: [33], pad: 65535}
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 1 0], pad: 65535}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 -1.5 -0.75], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [3], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: HF32, rows: [-0.4166 -0.5 -0.25], pad: 0xff7ff000}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 45 54
            -11 31 -38
        U#1:
          dtype: S16
          rows: |
            -26
            -28
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -30 28 16
            -26 29 -41
        U#1:
          dtype: S16
          rows: |
            -14
            -2
        M#1: {dtype: U8, shape: [16, 8], rows: [1]}
        M#2: {dtype: U8, shape: [16, 8], rows: [1]}
        M#3: {dtype: U8, shape: [16, 8], rows: [1]}
        M#4: {dtype: U8, shape: [16, 8], rows: [1]}
        M#5: {dtype: U8, shape: [16, 8], rows: [1]}
        M#6: {dtype: U8, shape: [16, 8], rows: [1]}
        M#7: {dtype: U8, shape: [16, 8], rows: [1]}
        M#8: {dtype: U8, shape: [16, 8], rows: [1]}
        M#9: {dtype: U8, shape: [16, 8], rows: [1]}
        M#10: {dtype: U8, shape: [16, 8], rows: [1]}
        M#11: {dtype: U8, shape: [16, 8], rows: [1]}
        M#12: {dtype: U8, shape: [16, 8], rows: [1]}
        M#13: {dtype: U8, shape: [16, 8], rows: [1]}
        M#14: {dtype: U8, shape: [16, 8], rows: [1]}
        M#15: {dtype: U8, shape: [16, 8], rows: [1]}
        M#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -30 28 16
          -26 29 -41
      U#1:
        dtype: S16
        rows: |
          -14
          -2
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            2 -2 -1
            13 -14 20
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [28 48]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [0 1]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [28 48]}
        U#1: {dtype: S16, shape: [256, 1], pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [0 1]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [28 48]}
        M#1: {dtype: S16, shape: [512, 1], pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [0 1]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [28 48]}
        N#1: {dtype: S16, shape: [2048, 1], pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [0 1]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 1], pe_mask: 1000, rows: [41]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [28 48]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [0 1]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [28 48]}
        U#1: {dtype: S16, shape: [8192, 1], pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [0 1]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [28 48]}
        M#1: {dtype: S16, shape: [16384, 1], pe_mask: 1000, rows: [41]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [0 1]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, pe_mask: 1110, rows: [2.5]}
        U#1: {dtype: FP64, pe_mask: 1110, rows: [-2]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 1110, rows: [-1.25], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 0100, rows: [8 21 54 42 16 29]}
        U#1: {dtype: U64, pe_mask: 0100, rows: [25]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 0100, rows: [0 0 2 1 0 1], pad: 0xffffffffffffffff}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            8 -41 31 -57 24 -40 -43
            -33 -29 3 -13 10 22 14
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -51
            -2
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0 0 0 1 0 0 0
            16 14 -1 6 -5 -11 -7
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -3.5 1.25 -1.5 -0.75 -3 3 0.5
            -1.75 0.5 1.75 2 1.5 1.25 -2.5
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -1.25
            3.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.8 -1 1.2 0.6 2.4 -2.4 -0.4
            -0.5 0x3fc2492492492492 0.5 0x3fe2492492492492 0x3fdb6db6db6db6db 0x3fd6db6db6db6db7 0xbfe6db6db6db6db7
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [40 22 18 52 14 10 35]}
        U#1: {dtype: U64, pe_mask: 0010, rows: [14]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [2 1 1 3 1 0 2], pad: 0}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            21 -48
            -52 13
            -8 -32
            2 -34
            -29 -3
        U#1:
          dtype: S64
          shape: [32, 1]
          pe_mask: 0001
          rows: |
            37
            50
            -5
            40
            -30
            37
            50
            -5
            40
            -30
            37
            50
            -5
            40
            -30
            37
            50
            -5
            40
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            0 -1
            -1 0
            1 6
            0 0
            0 0
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            -2
            0.75
            1.5
            0.5
            -3.5
        U#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            0.75
            -0.5
            -2.5
            -1.75
            1.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            0xc005555555555555
            -1.5
            -0.6
            0xbfd2492492492492
            0xc002aaaaaaaaaaab
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            35 47 40 7
            24 6 41 56
            58 43 39 50
            2 52 21 14
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            20
            26
            38
            14
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            1 2 2 0
            0 0 1 2
            1*4
            0 3 1 1
  - name: one element, in U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [4]}
        U#1: {dtype: U32, rows: [43]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0]}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            -16 -3 36 26 25 24 29 -16 -3
            -51 5 -57 -9 11 43 21 -51 5
            -14 -2 7 41 -59 -15 -47 -14 -2
        U#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            -41
            50
            14
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            0*9
            -1 0 -1 0*4 -1 0
            -1 0 0 2 -4 -1 -3 -1 0
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            -0.5 0.5 -2.5 3 1.25 1.25 -3.5
            -1.5 2 2 3.5 -0.75 -3 1.75
        U#1:
          dtype: HF32
          pe_mask: 1000
          rows: |
            2.5
            -3.5
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -0.2 0.2 -1 1.2 0.5 0.5 -1.4
            0.4286 -0.5715 -0.5715 -1 0.2143 0.8572 -0.5
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            3 -3.5 1.5 -3 -2.5 -3.5 -2.5
            0.75 -0.5 -1.75 -1.75 0.5 -2 2
        U#1:
          dtype: TF32
          pe_mask: 0100
          rows: |
            -3
            -1.25
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0xff7fe000
          rows: |
            -1 1.167 -0.5 1 0.8335 1.167 0.8335
            -0.6 0.4 1.4 1.4 -0.4 1.6 -1.6
  - name: past 128 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-1.5 3.5 -2 1.75 0.75 -3 0.5]}
        U#1: {dtype: FP32, pe_mask: 1110, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-3 7 -4 3.5 1.5 -6 1], pad: 0x7f7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            47 5
            28 48
            40 39
            2 46
            34 43
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            36
            45
            14
            29
            10
            36
            45
            14
            29
            10
            36
            45
            14
            29
            10
            36
            45
            14
            29
    run: |
      BSTART.SFU TROWEXPANDDIV, U32
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            1 0
            0 1
            2 2
            0 1
            3 4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            1.75
            -0.5
            -3
            3.5
        U#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -3.5
            0.5
            -2
            1.25
            1.5
    run: |
      BSTART.SFU TROWEXPANDDIV, HF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -0.7144
            3.5
            0.25
            -2.4
            2.333
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1100
          rows: |
            -0.75 -2.5 -1.75 -1.5
            -0.5 -3 -3 1.25
            -2 1.5 -1.25 -2.5
            -3.5 0.5 -0.5 -1.5
            2.5 -3.5 -2 1.75
            -0.75 -2.5 -1.75 -1.5
            -0.5 -3 -3 1.25
            -2 1.5 -1.25 -2.5
        U#1:
          dtype: TF32
          pe_mask: 1100
          rows: |
            -2
            -3
            -2.5
            3.5
            0.75
            -2
            -3
            -2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, TF32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 1100
          rows: |
            0.375 1.25 0.875 0.75
            0.1666 1 1 -0.4167
            0.8 -0.6 0.5 1
            -1 0.1428 -0.1428 -0.4285
            3.334 -4.668 -2.666 2.334
            0.375 1.25 0.875 0.75
            0.1666 1 1 -0.4167
            0.8 -0.6 0.5 1
  - name: one column, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            -1.5
            0.75
            1.25
            2.5
            -1.75
            -1.5
        U#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            -1.5
            -3
            0.5
            -0.75
            1.75
            -1.5
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 0001
          pad: 0
          rows: |
            1
            -0.25
            2.5
            0xc055
            -1
            1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            29 53 18 44 35 17 56 29 53
            46 48 59 37 28 24 39 46 48
            57 11 31 16 20 51 49 57 11
        U#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            54
            33
            41
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1000
          pad: 0
          rows: |
            0*6 1 0 0
            1*4 0 0 1 1 1
            1 0*4 1 1 1 0
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            -11 21 8 50 40 -48 27
            -58 57 24 32 42 37 -28
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -3
            44
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            3 -7 -2 -16 -13 16 -9
            -1 1 0*5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [1.25 -0.75 -3 -1.75 -0.5 -2.5 -1.5]}
        U#1: {dtype: FP16, pe_mask: 0100, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-0.4167 0.25 1 0.5835 0.1666 0.8335 0.5]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            57 41 17 55 58 5 22
            42 46 45 7 13 14 27
        U#1:
          dtype: U16
          rows: |
            41
            34
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            1 1 0 1 1 0 0
            1 1 1 0*4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 3.5
            0.5 -1.5
            3.5 -0.75
            1.25 -3
            1.25 -2
        U#1:
          dtype: BF16
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            1.25
            1.75
            -0.75
            1.5
            2
    run: |
      BSTART.SFU TROWEXPANDDIV, BF16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: 0xff7f
          rows: |
            0xbf9a 0x4033
            0.285 -0.855
            0xc095 1
            0.832 -2
            0.625 -1
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 32]
          rows: |
            1.75 1.5 0.75 -1.25 1.25
            -0.5 -2.5 -3 2 1.75
            -3 -1.5 2 0.5 2.5
        U#1:
          dtype: FP16
          rows: |
            1.25
            -0.75
            2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [4, 32]
          pad: 65504
          rows: |
            1.4 1.2 0.6 -1 1
            0.6665 3.334 4 -2.666 -2.334
            -1.2 -0.6 0.8 0.2 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            -5 -3 44 58
            -16 6 27 48
            -25 -32 56 -29
            42 -35 8 -59
            57 -14 -40 -41
        U#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            -39
            -20
            -5
            51
            -34
            -39
            -20
            -5
            51
            -34
            -39
            -20
            -5
            51
            -34
            -39
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            0 0 -1 -1
            0 0 -1 -2
            5 6 -11 5
            0 0 0 -1
            -1 0 1 1
  - name: one row, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1110, rows: [37 -20 -30 35 12 45]}
        U#1: {dtype: S8, pe_mask: 1110, rows: [50]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 1110, rows: [0*6], pad: 0}
  - name: one column, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1100
          rows: |
            48
            32
            12
            49
            21
            48
        U#1:
          dtype: U8
          pe_mask: 1100
          rows: |
            22
            33
            30
            53
            41
            22
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1100
          rows: |
            2
            0
            0
            0
            0
            2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -1.75 -1.75 -1.5 0.75 -2 -0.5 -3
            3.5 -0.75 0.5 -1.25 -1.5 -1.25 3
        U#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            0.75
            -2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 448
          rows: |
            -2.25 -2.25 -2 1 -2.75 -0.6875 -4
            -1.375 0.3125 0xa5 0.5 0.625 0.5 -1.25
  - name: past 64 columns, in E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [3.5 3 -0.5 1.5 -0.75 2 1.25]}
        U#1: {dtype: E5M2, pe_mask: 1100, rows: [1.25]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [3 2.5 -0.375 1.25 -0.625 1.5 1], pad: -57344}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            21 43 14 5 55 22 15
            47 13 16 58 52 30 38
        U#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            34
            55
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            0 1 0 0 1 0 0
            0 0 0 1 0 0 0
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            51 -7
            8 49
            47 11
            36 -29
            43 55
        U#1:
          dtype: S8
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            24
            -39
            -48
            21
            -42
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: -128
          rows: |
            2 0
            0 -1
            0 0
            1 -1
            -1 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            0.75 -0.75 -2.5 -3 2.5
            1.75 3.5 1.25 -3.5 -1.25
            2 2 1.5 0.5 1.5
        U#1:
          dtype: E5M2
          pe_mask: 1000
          rows: |
            3.5
            -0.5
            -2
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            0.21875 0xb3 -0.75 -0.875 0.75
            -3.5 -7 -2.5 7 2.5
            -1 -1 -0.75 -0.25 -0.75
  - name: no padding, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            1.5 -3.5 2.5 -1.75
            -2.5 3 -3 1.25
            -1.5 -0.5 0.5 -2.5
            0.75 -1.5 -1.75 -0.5
            3 -2 1.75 -3.5
        U#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0.5
            3.5
            -2
            -3
            -1.25
    run: |
      BSTART.SFU TROWEXPANDDIV, E4M3
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            3 -7 5 -3.5
            -0.6875 0.875 -0.875 0.34375
            0.75 0.25 -0.25 1.25
            -0.25 0.5 0.5625 0x23
            -2.5 1.625 -1.375 2.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            50 52 41 11 47 5 17
            25 26 29 43 16 15 24
        U#1:
          dtype: U8
          rows: |
            54
            39
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            0*7
            0 0 0 1 0 0 0
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            15
            11
            24
            18
            37
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            56
            34
            11
            6
            18
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            0
            0
            2
            3
            2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            0.75 3 -1.25 0.5 2 -1.25 3
            -1.25 3.5 -2 -2.5 0.75 -0.5 -1.5
            -2.5 3.5 -3.5 -1.5 1.75 1.25 2
            0.5 3 0.5 -1.75 1.75 -3 2.5
            3.5 0.75 -0.75 1.5 1.75 1.5 -2
        U#1:
          dtype: FP16
          valid: [37, 1]
          repeat: true
          rows: |
            2.5
            2
            -3.5
            -1.75
            0.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            0.3 1.2 -0.5 0.2 0.8 -0.5 1.2
            -0.625 1.75 -1 -1.25 0.375 -0.25 -0.75
            0.7144 -1 1 0.4285 -0.5 -0.3572 -0.5713
            -0.2856 -1.714 -0.2856 1 -1 1.714 -1.429
            7 1.5 -1.5 3 3.5 3 -4
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.5 -1.25 -1.5 -2.5 -2 3.5 -2.5
            -1.75 -3.5 3.5 1.5 1.5 -2 3
            -1.75 -1.25 -0.75 1.25 2.5 1.75 -0.5
            -3.5 -3 -0.5 -0.75 0.75 0.75 -0.5
            -3 2 1.5 2.5 -1.25 -2 -1.75
        U#1:
          dtype: FP32
          rows: |
            -1.25
            -3.5
            0.5
            -3
            -2.5
            -1.25
            -3.5
            0.5
            -3
            -2.5
            -1.25
            -3.5
            0.5
            -3
            -2.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0.4 1 1.2 2 1.6 -2.8 2
            0.5 1 -1 0xbedb6db7 0xbedb6db7 0x3f124925 0xbf5b6db7
            -3.5 -2.5 -1.5 2.5 5 3.5 -1
            0x3f955555 1 0x3e2aaaab 0.25 -0.25 -0.25 0x3e2aaaab
            1.2 -0.8 -0.6 -1 0.5 0.8 0.7
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            -24 31 32 47 20 -12 -53
            54 42 -41 -2 3 -43 -34
            57 -45 50 22 -55 -40 -15
            -33 23 28 17 -4 38 44
            -16 46 -21 -36 37 39 -7
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 1000
          valid: [127, 1]
          repeat: true
          rows: |
            -55
            3
            7
            -58
            24
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            0*7
            18 14 -13 0 1 -14 -11
            8 -6 7 3 -7 -5 -2
            0*7
            0 1 0 -1 1 1 0
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 39 7
            -54 -16 -31
        U#1:
          dtype: S16
          rows: |
            -37
            24
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-9 38 11, 49 44 53]}, U#1: {dtype: S16, rows: [31, 55]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [20 -58 -31, -9 26 42]}, U#1: {dtype: S16, rows: [38, 8]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-46 5 50, -2 31 9]}, U#1: {dtype: S16, rows: [-23, -58]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            0 -1 0
            -2 0 -1
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [0 1 0, 0 0 0]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [0 -1 0, -1 3 5]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [2 0 -2, 0 0 0]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -53 31 -4
            -33 28 -6
        U#1:
          dtype: S16
          rows: |
            -37
            -29
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [30 35 10, 33 31 48]}, U#1: {dtype: S16, rows: [21, -22]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-11 58 -47, -12 -31 -17]}, U#1: {dtype: S16, rows: [59, 6]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [34 18 -23, 52 36 -28]}, U#1: {dtype: S16, rows: [25, -33]}}}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            1 0 0
            -1 -1 0
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 21 10
            -14 -46 43
        T#2:
          dtype: S16
          rows: |
            -6
            -5
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -6 -3 -1
            2 9 -8
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -6
            -5
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      tiles:
        T#1: {dtype: S16, rows: [-9]}
        U#1: {dtype: S16, rows: [-3]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-42 -5 12 4]}
        U#1: {dtype: S16, rows: [45]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [0*4]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -59 -31 -23
            19 33 20
        U#1:
          dtype: S16
          rows: |
            -38
            -58
    run: BSTART.SFU TROWEXPANDDIV, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-9]}
      U#1: {dtype: S16, rows: [-3]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -47 -48 -22
            46 45 59
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            33
            -10
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 -48 -22
            46 45 59
        U#1:
          dtype: S16
          rows: |
            33
            -10
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 0 0
            0 0 1
        U#1:
          dtype: U8
          rows: |
            30
            7
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            54 16 42
            20 50 15
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            0
            1
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 -48 -22
            46 45 59
        U#1:
          dtype: S16
          rows: |
            33
            -10
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -4 3 -2
          0 0 -1
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            56 -50 36
            21 17 43
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            -13
            -39
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            56 -50 36
            21 17 43
        U#1:
          dtype: S16
          pad: 1
          rows: |
            -13
            -39
