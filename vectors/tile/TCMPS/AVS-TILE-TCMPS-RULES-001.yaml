id: AVS-TILE-TCMPS-RULES-001
summary: "TCMPS: crowded core, floats, signed integers, unsigned integers, flags, scalar encodings, comparisons, small destination, layouts, operand shapes, padding, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, spare room"
instruction: TCMPS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCMPS, S16
  B.DATR Zero, LT
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x947d95e0e27d0012
    tiles:
      T#1:
        dtype: S16
        rows: |
          -17 11 24
          28 -8 5
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0
            0 1 1
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcb6c74438fe97f55, GLOBAL_PTR: 0x37a36843fe5f9438}}
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0
            0 1 1
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x280e79d3ba18c132, ETEMP_ACR0: 0x7dcaf728b2afd062, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0
            0 1 1
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            1 1 0
            0 1 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0x3fea94e329169672 0x3fea94e329169673 0x3fea94e329169670 0x3fea94e329169676 0x3fea94e32916967a 0x3fea94e329169662 0x3fea94e329169652 0x3fea94e329169632
          0x3fea94e3291696f2 0x3fea94e329169772 0x3fea94e329169472 0x3fea94e329169272 0x3fea94e329169e72 0x3fea94e329168672 0x3fea94e32916b672 0x3fea94e32916d672
          0x3fea94e329161672 0x3fea94e329179672 0x3fea94e329149672 0x3fea94e329129672 0x3fea94e3291e9672 0x3fea94e329069672 0x3fea94e329369672 0x3fea94e329569672
          0x3fea94e329969672 0x3fea94e328169672 0x3fea94e32b169672 0x3fea94e32d169672 0x3fea94e321169672 0x3fea94e339169672 0x3fea94e309169672 0x3fea94e369169672
          0x3fea94e3a9169672 0x3fea94e229169672 0x3fea94e129169672 0x3fea94e729169672 0x3fea94eb29169672 0x3fea94f329169672 0x3fea94c329169672 0x3fea94a329169672
          0x3fea946329169672 0x3fea95e329169672 0x3fea96e329169672 0x3fea90e329169672 0x3fea9ce329169672 0x3fea84e329169672 0x3feab4e329169672 0x3fead4e329169672
          0x3fea14e329169672 0x3feb94e329169672 0x3fe894e329169672 0x3fee94e329169672 0x3fe294e329169672 0x3ffa94e329169672 0x3fca94e329169672 0x3faa94e329169672
          0x3f6a94e329169672 0x3eea94e329169672 0x3dea94e329169672 0x3bea94e329169672 0x37ea94e329169672 0x2fea94e329169672 0x1fea94e329169672 0x7fea94e329169672
          0xbfea94e329169672 0 -0 5e-324 -5e-324 0x3fea94e329169672 0x3fea94e329169673 0x3fea94e329169670
  run: |
    BSTART.VEC TCMPS, FP16
    B.DATR Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1, EQ
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0*7
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*5 1 0 0
  - name: FP64 every bit, with scalar 1, NE
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1*7
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*5 0 1 1
  - name: FP64 every bit, with scalar 1, LT
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 0 1 1 1
            0 0 1 1 0 1 0 0
            1 0 1 1 0 1 0 0
            0 1 0 0 1 0 1 0
            0 1 1 0 0 0 1 1
            1 0 0 1 0 1 0 0
            1 0 1 0 1 0 1 1
            1*7 0
            1*5 0 0 1
  - name: FP64 every bit, with scalar 1, GT
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0 1 1 0 0 0
            1 1 0 0 1 0 1 1
            0 1 0 0 1 0 1 1
            1 0 1 1 0 1 0 1
            1 0 0 1 1 1 0 0
            0 1 1 0 1 0 1 1
            0 1 0 1 0 1 0 0
            0*7 1
            0*6 1 0
  - name: FP64 every bit, with scalar 1, LE
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1 0 0 1 1 1
            0 0 1 1 0 1 0 0
            1 0 1 1 0 1 0 0
            0 1 0 0 1 0 1 0
            0 1 1 0 0 0 1 1
            1 0 0 1 0 1 0 0
            1 0 1 0 1 0 1 1
            1*7 0
            1*6 0 1
  - name: FP64 every bit, with scalar 1, GE
    given: {a0: 0x3fea94e329169672}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 1 0 0 0
            1 1 0 0 1 0 1 1
            0 1 0 0 1 0 1 1
            1 0 1 1 0 1 0 1
            1 0 0 1 1 1 0 0
            0 1 1 0 1 0 1 1
            0 1 0 1 0 1 0 0
            0*7 1
            0*5 1 1 0
  - name: FP64 awkward scalar 1, EQ
    given:
      a0: 0x8000000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
            1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
            1e-323 0xffefffffffffffff 0 -0 5e-324 -5e-324 -1 0xbff0000000000001
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0*6
            0*8
            0 0 1 1 0*4
  - name: FP64 awkward scalar 1, NE
    given:
      a0: 0x8000000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
            1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
            1e-323 0xffefffffffffffff 0 -0 5e-324 -5e-324 -1 0xbff0000000000001
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 0 1*6
            1*8
            1 1 0 0 1*4
  - name: FP64 awkward scalar 2, LT
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
            1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
            1e-323 0xffefffffffffffff 0 -0 5e-324 -5e-324 -1 0xbff0000000000001
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0*6 1 0
            0*8
            0 1 0*6
  - name: FP64 awkward scalar 2, GT
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
            1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
            1e-323 0xffefffffffffffff 0 -0 5e-324 -5e-324 -1 0xbff0000000000001
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1*5 0 0 0
            1 0 0 1 0 1 1 1
            1 0 1*5 0
  - name: FP32 every bit, with scalar 1, EQ
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0*7
            0*8
            0*8
            0*8
            0*5 1 0 0
  - name: FP32 every bit, with scalar 1, NE
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1*7
            1*8
            1*8
            1*8
            1*5 0 1 1
  - name: FP32 every bit, with scalar 1, LT
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*4 1 0 0 1
            1 0 1 0 1*4
            0 0 0 1 0 1 0 1
            1 0*6 1
            0*8
  - name: FP32 every bit, with scalar 1, GT
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1 1 1 0 1 1 0
            0 1 0 1 0*4
            1 1 1 0 1 0 1 0
            0 1*6 0
            1*5 0 1 1
  - name: FP32 every bit, with scalar 1, LE
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0 0 0 1 0 0 1
            1 0 1 0 1*4
            0 0 0 1 0 1 0 1
            1 0*6 1
            0*5 1 0 0
  - name: FP32 every bit, with scalar 1, GE
    given:
      a0: 0x6b129f03bf2b8537
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0xbf2b8537 0xbf2b8536 0xbf2b8535 0xbf2b8533 0xbf2b853f 0xbf2b8527 0xbf2b8517 0xbf2b8577
            0xbf2b85b7 0xbf2b8437 0xbf2b8737 0xbf2b8137 0xbf2b8d37 0xbf2b9537 0xbf2ba537 0xbf2bc537
            0xbf2b0537 0xbf2a8537 0xbf298537 0xbf2f8537 0xbf238537 0xbf3b8537 0xbf0b8537 0xbf6b8537
            0xbfab8537 0xbe2b8537 0xbd2b8537 0xbb2b8537 0xb72b8537 0xaf2b8537 0x9f2b8537 0xff2b8537
            0x3f2b8537 0 -0 1e-45 -1e-45 0xbf2b8537 0xbf2b8536 0xbf2b8535
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*4 0 1 1 0
            0 1 0 1 0*4
            1 1 1 0 1 0 1 0
            0 1*6 0
            1*8
  - name: FP32 awkward scalar 1, LE
    given:
      a0: 0x52c547b580000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
            3e-45 0xff7fffff 0 -0 1e-45 -1e-45 -1 0xbf800001
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0 1*4 0
            0*8
            0 1 1 1 0 1 1 1
  - name: FP32 awkward scalar 1, GE
    given:
      a0: 0x52c547b580000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
            3e-45 0xff7fffff 0 -0 1e-45 -1e-45 -1 0xbf800001
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            1 0 0 1 0 1 1 1
            1 0 1 1 1 0 0 0
  - name: FP32 awkward scalar 3, EQ
    given:
      a0: 0xf644388d7fc00001
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
            3e-45 0xff7fffff 0 -0 1e-45 -1e-45 -1 0xbf800001
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
  - name: FP32 awkward scalar 3, NE
    given:
      a0: 0xf644388d7fc00001
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
            3e-45 0xff7fffff 0 -0 1e-45 -1e-45 -1 0xbf800001
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
  - name: TF32 every bit, with scalar 1, EQ
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*6 0 0
            0*8
            0*8
            0*5 1 1 1
  - name: TF32 every bit, with scalar 1, NE
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*6 1 1
            1*8
            1*8
            1*5 0 0 0
  - name: TF32 every bit, with scalar 1, LT
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0 1 0 0 0 1 1 0
            1 0*6 1
            0*8
  - name: TF32 every bit, with scalar 1, GT
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*6 1 1
            1 0 1 1 1 0 0 1
            0 1*6 0
            1*5 0 0 0
  - name: TF32 every bit, with scalar 1, LE
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*6 0 0
            0 1 0 0 0 1 1 0
            1 0*6 1
            0*5 1 1 1
  - name: TF32 every bit, with scalar 1, GE
    given:
      a0: 0x9e85659bf4ee000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0.808*8
            -0.808*6 -0.8076 -0.807
            -0.806 -0.812 -0.8003 -0.7925 -0.777 -0.8706 -0.933 -0.558
            -1.616 -0.202 -0.0505 0xbb4ee000 0xb74ee000 0xaf4ee000 0x9f4ee000 0xff4ee000
            0.808 0 -0 1e-41 -1e-41 -0.808 -0.808 -0.808
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1 0 1 1 1 0 0 1
            0 1*6 0
            1*8
  - name: TF32 awkward scalar 1, LT
    given:
      a0: 0x5579370b80000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
            2e-41 0xff7fe000 0 -0 1e-41 -1e-41 -1 -1.001
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 0 0 1*4 0
            0*8
            0 1 0 0 0 1 1 1
  - name: TF32 awkward scalar 1, GT
    given:
      a0: 0x5579370b80000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
            2e-41 0xff7fe000 0 -0 1e-41 -1e-41 -1 -1.001
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 0 1 0*5
            1 0 0 1 0 1 1 1
            1 0 0 0 1 0 0 0
  - name: TF32 awkward scalar 4, LE
    given:
      a0: 0xa06aaac900000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
            2e-41 0xff7fe000 0 -0 1e-41 -1e-41 -1 -1.001
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0 1*4 0
            0*8
            0 1 1 1 0 1 1 1
  - name: TF32 awkward scalar 4, GE
    given:
      a0: 0xa06aaac900000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
            2e-41 0xff7fe000 0 -0 1e-41 -1e-41 -1 -1.001
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            1 0 0 1 0 1 1 1
            1 0 1 1 1 0 0 0
  - name: HF32 every bit, with scalar 1, EQ
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*5 0 0 0
            0*8
            0*8
            0*5 1 1 1
  - name: HF32 every bit, with scalar 1, NE
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*5 1 1 1
            1*8
            1*8
            1*5 0 0 0
  - name: HF32 every bit, with scalar 1, LT
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*5 1 0 1
            1 0 1 0 0 1 0 0
            1 0*6 1
            0*8
  - name: HF32 every bit, with scalar 1, GT
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*6 1 0
            0 1 0 1 1 0 1 1
            0 1*6 0
            1*5 0 0 0
  - name: HF32 every bit, with scalar 1, LE
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*6 0 1
            1 0 1 0 0 1 0 0
            1 0*6 1
            0*5 1 1 1
  - name: HF32 every bit, with scalar 1, GE
    given:
      a0: 0x1382b6fbbf6d2000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0.9263*8
            -0.9263*5 -0.9265 -0.9258 -0.9272
            -0.9282 -0.9224 -0.934 -0.9106 -0.895 -0.9888 -0.8013 -0.6763
            -1.8525 0xbe6d2000 0xbd6d2000 0xbb6d2000 0xb76d2000 0xaf6d2000 0x9f6d2000 0xff6d2000
            0.9263 0 -0 6e-42 -6e-42 -0.9263 -0.9263 -0.9263
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*5 0 1 0
            0 1 0 1 1 0 1 1
            0 1*6 0
            1*8
  - name: HF32 awkward scalar 1, EQ
    given:
      a0: 0x751f119580000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
            1e-41 0xff7ff000 0 -0 6e-42 -6e-42 -1 -1.0005
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0*6
            0*8
            0 0 1 1 0*4
  - name: HF32 awkward scalar 1, NE
    given:
      a0: 0x751f119580000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
            1e-41 0xff7ff000 0 -0 6e-42 -6e-42 -1 -1.0005
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 0 1*6
            1*8
            1 1 0 0 1*4
  - name: HF32 awkward scalar 5, LT
    given:
      a0: 0xd40d1eed3f801000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
            1e-41 0xff7ff000 0 -0 6e-42 -6e-42 -1 -1.0005
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1*7 0
            1 0*7
            1*8
  - name: HF32 awkward scalar 5, GT
    given:
      a0: 0xd40d1eed3f801000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
            1e-41 0xff7ff000 0 -0 6e-42 -6e-42 -1 -1.0005
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0*8
            0 0 0 1 0 1 0 1
            0*8
  - name: FP16 every bit, with scalar 1, EQ
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0*7
            0*8
            0*5 1 0 0
  - name: FP16 every bit, with scalar 1, NE
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1*7
            1*8
            1*5 0 1 1
  - name: FP16 every bit, with scalar 1, LT
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1 1 0 0 0 1 1
            1 0 0 1 0 0 0 1
            0*6 1 1
  - name: FP16 every bit, with scalar 1, GT
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 1 1 0 0
            0 1 1 0 1 1 1 0
            1*5 0 0 0
  - name: FP16 every bit, with scalar 1, LE
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 0 0 1 1
            1 0 0 1 0 0 0 1
            0*5 1 1 1
  - name: FP16 every bit, with scalar 1, GE
    given:
      a0: 0x6679d46e820bbb1c
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.8887 -0.889 -0.8896 -0.8867 -0.885 -0.881 -0.9043 -0.92
            -0.951 -0.7637 -0.6387 -1.777 -0.2222 0xab1c 0x9b1c -58240
            0.8887 0 -0 6e-8 -6e-8 -0.8887 -0.889 -0.8896
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0 0 1 1 1 0 0
            0 1 1 0 1 1 1 0
            1*6 0 0
  - name: FP16 awkward scalar 1, LE
    given:
      a0: 0x4ef7c48b3bb78000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
            1e-7 -65504 0 -0 6e-8 -6e-8 -1 -1.001
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 1*4 0
            0*8
            0 1 1 1 0 1 1 1
  - name: FP16 awkward scalar 1, GE
    given:
      a0: 0x4ef7c48b3bb78000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
            1e-7 -65504 0 -0 6e-8 -6e-8 -1 -1.001
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            1 0 0 1 0 1 1 1
            1 0 1 1 1 0 0 0
  - name: FP16 awkward scalar 6, EQ
    given:
      a0: 0x96ce3d31441d7c01
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
            1e-7 -65504 0 -0 6e-8 -6e-8 -1 -1.001
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
  - name: FP16 awkward scalar 6, NE
    given:
      a0: 0x96ce3d31441d7c01
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
            1e-7 -65504 0 -0 6e-8 -6e-8 -1 -1.001
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
  - name: BF16 every bit, with scalar 1, EQ
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0*7
            0*8
            0*5 1 0 0
  - name: BF16 every bit, with scalar 1, NE
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1*7
            1*8
            1*5 0 1 1
  - name: BF16 every bit, with scalar 1, LT
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 0 1
            0 1*6 0
            1*5 0 0 1
  - name: BF16 every bit, with scalar 1, GT
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 1 0 0 0 1 1 0
            1 0*6 1
            0*6 1 0
  - name: BF16 every bit, with scalar 1, LE
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0 1 1 1 0 0 1
            0 1*6 0
            1*6 0 1
  - name: BF16 every bit, with scalar 1, GE
    given:
      a0: 0x9e15e1b842973f4e
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3f4e 0.81 0x3f4c 0x3f4a 0x3f46 0x3f5e 0x3f6e 0x3f0e
            0x3fce 0.201 0.0503 0.00314 1.23e-5 0x2f4e 0x1f4e 2.74e38
            0xbf4e 0 -0 9e-41 -9e-41 0x3f4e 0.81 0x3f4c
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 1 0
            1 0*6 1
            0*5 1 1 0
  - name: BF16 awkward scalar 1, LT
    given:
      a0: 0x3a0df769f6978000
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38
            2e-40 0xff7f 0 -0 9e-41 -9e-41 -1 -1.01
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1*4 0
            0*8
            0 1 0 0 0 1 1 1
  - name: BF16 awkward scalar 1, GT
    given:
      a0: 0x3a0df769f6978000
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38
            2e-40 0xff7f 0 -0 9e-41 -9e-41 -1 -1.01
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0*5
            1 0 0 1 0 1 1 1
            1 0 0 0 1 0 0 0
  - name: BF16 awkward scalar 7, LE
    given:
      a0: 0xf8b263c3fffb0001
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38
            2e-40 0xff7f 0 -0 9e-41 -9e-41 -1 -1.01
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*7 0
            0*8
            0 1*7
  - name: BF16 awkward scalar 7, GE
    given:
      a0: 0xf8b263c3fffb0001
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38
            2e-40 0xff7f 0 -0 9e-41 -9e-41 -1 -1.01
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0*5
            1 0 0 1 0 1 1 1
            1 0 0 0 1 0 0 0
  - name: E4M3 every bit, with scalar 1, EQ
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0*7
            0*5 1 0 0
  - name: E4M3 every bit, with scalar 1, NE
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1*7
            1*5 0 1 1
  - name: E4M3 every bit, with scalar 1, LT
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*5 1 1 0
            1*5 0 0 0
  - name: E4M3 every bit, with scalar 1, GT
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1*4 0 0 1
            0*6 1 1
  - name: E4M3 every bit, with scalar 1, LE
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0*4 1 1 0
            1*6 0 0
  - name: E4M3 every bit, with scalar 1, GE
    given:
      a0: 0xd0c22dc6b4227b30
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 0.5625 0.625 0.75 1 0.125 0.03125 128
            -0.5 0 -0 0x01 0x81 0.5 0.5625 0.625
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*5 0 0 1
            0*5 1 1 1
  - name: E4M3 awkward scalar 1, EQ
    given:
      a0: 0x16bb0d7f97f60180
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 0xff 1
            nan 1.25 1.125 448 0x02 -448 0 -0
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0*6
            0*6 1 1
  - name: E4M3 awkward scalar 1, NE
    given:
      a0: 0x16bb0d7f97f60180
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 0xff 1
            nan 1.25 1.125 448 0x02 -448 0 -0
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1*6
            1*6 0 0
  - name: E4M3 awkward scalar 3, LT
    given:
      a0: 0x9c5c8bd4d419977f
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 0xff 1
            nan 1.25 1.125 448 0x02 -448 0 -0
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
  - name: E4M3 awkward scalar 3, GT
    given:
      a0: 0x9c5c8bd4d419977f
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 0xff 1
            nan 1.25 1.125 448 0x02 -448 0 -0
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
  - name: E5M2 every bit, with scalar 1, EQ
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0*7
            0*5 1 0 0
  - name: E5M2 every bit, with scalar 1, NE
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1*7
            1*5 0 1 1
  - name: E5M2 every bit, with scalar 1, LT
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 1 1 0
            1*5 0 0 1
  - name: E5M2 every bit, with scalar 1, GT
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0 1 0 0 0 1
            0*6 1 0
  - name: E5M2 every bit, with scalar 1, LE
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1 0 1 1 1 0
            1*6 0 1
  - name: E5M2 every bit, with scalar 1, GE
    given:
      a0: 0xfacf1cbe58425b3a
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.75 0.875 0.5 1.5 0.1875 0x2a 0.003 49152
            -0.75 0 -0 2e-5 -2e-5 0.75 0.875 0.5
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 0 0 1
            0*5 1 1 0
  - name: E5M2 awkward scalar 1, LE
    given:
      a0: 0x5d6168e93a69b180
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff 0x7f inf snan 1.5 1.25 57344
            3e-5 -57344 0 -0 2e-5 -2e-5 -1 -1.25
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1*4 0
            0*8
            0 1 1 1 0 1 1 1
  - name: E5M2 awkward scalar 1, GE
    given:
      a0: 0x5d6168e93a69b180
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff 0x7f inf snan 1.5 1.25 57344
            3e-5 -57344 0 -0 2e-5 -2e-5 -1 -1.25
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            1 0 0 1 0 1 1 1
            1 0 1 1 1 0 0 0
  - name: E5M2 awkward scalar 2, EQ
    given:
      a0: 0x67d76890363123bd
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff 0x7f inf snan 1.5 1.25 57344
            3e-5 -57344 0 -0 2e-5 -2e-5 -1 -1.25
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*5 1 0 0
            0*8
            0*7 1
  - name: E5M2 awkward scalar 2, NE
    given:
      a0: 0x67d76890363123bd
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff 0x7f inf snan 1.5 1.25 57344
            3e-5 -57344 0 -0 2e-5 -2e-5 -1 -1.25
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*5 0 1 1
            1*8
            1*7 0
  - name: S64 every bit, with scalar 1, EQ
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1 0*7
  - name: S64 every bit, with scalar 1, NE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0 1*7
  - name: S64 every bit, with scalar 1, LT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*7 0
            0*8
            0*8
            0*8
            0*8
            0 1 1 1 0 1 1 1
  - name: S64 every bit, with scalar 1, GT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*7 1
            1*8
            1*8
            1*8
            1*8
            0*4 1 0 0 0
  - name: S64 every bit, with scalar 1, LE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*7 0
            0*8
            0*8
            0*8
            0*8
            1*4 0 1 1 1
  - name: S64 every bit, with scalar 1, GE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
            0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
            0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa
            0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
            0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*7 1
            1*8
            1*8
            1*8
            1*8
            1 0 0 0 1 0 0 0
  - name: S64 every bit, with scalar 2, EQ
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: S64 every bit, with scalar 2, NE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: S64 every bit, with scalar 2, LT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1 0*7
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            1 1 1 0 1*4
  - name: S64 every bit, with scalar 2, GT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0 1*7
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 0 0 1 0*4
  - name: S64 every bit, with scalar 2, LE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1 0*7
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 1 1 0 1*4
  - name: S64 every bit, with scalar 2, GE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0xd555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
            0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
            0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
            0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0 1*7
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            0 0 0 1 0*4
  - name: S64 awkward scalar 1, EQ
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x32257a1b1a8f97da 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 0*6
            0*6 1 0
  - name: S64 awkward scalar 1, NE
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x32257a1b1a8f97da 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 0 1*6
            1*6 0 1
  - name: S64 awkward scalar 2, LT
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x32257a1b1a8f97da 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 1 1 0 1 1 0 0
            0 0 1 0 0 1 1 1
  - name: S64 awkward scalar 2, GT
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x32257a1b1a8f97da 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 0 0 1 0 0 0 1
            1 1 0 1 1 0 0 0
  - name: S32 every bit, with scalar 1, EQ
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            1 0*7
  - name: S32 every bit, with scalar 1, NE
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            0 1*7
  - name: S32 every bit, with scalar 1, LT
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*7 0
            0*8
            0*8
            0 1 1 1 0 1 1 1
  - name: S32 every bit, with scalar 1, GT
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*7 1
            1*8
            1*8
            0*4 1 0 0 0
  - name: S32 every bit, with scalar 1, LE
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*7 0
            0*8
            0*8
            1*4 0 1 1 1
  - name: S32 every bit, with scalar 1, GE
    given:
      a0: 0x39d107a7aaaaaaaa
      tiles:
        T#1:
          dtype: S32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0xaaaaaaab
            0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
            0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*7 1
            1*8
            1*8
            1 0 0 0 1 0 0 0
  - name: S32 every bit, with scalar 2, EQ
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: S32 every bit, with scalar 2, NE
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: S32 every bit, with scalar 2, LT
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1 0*7
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            1 1 1 0 1*4
  - name: S32 every bit, with scalar 2, GT
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0 1*7
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 0 0 1 0*4
  - name: S32 every bit, with scalar 2, LE
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1 0*7
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 1 1 0 1*4
  - name: S32 every bit, with scalar 2, GE
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0xd5555555 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555
            0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0 1*7
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            0 0 0 1 0*4
  - name: S32 awkward scalar 1, LE
    given:
      a0: 0x5840456180000001
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 -65536 0x7ffffffd 0xe2064bc6 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0*6
            0*5 1 1 0
  - name: S32 awkward scalar 1, GE
    given:
      a0: 0x5840456180000001
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 -65536 0x7ffffffd 0xe2064bc6 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 1*7
            1*5 0 1 1
  - name: S32 awkward scalar 3, EQ
    given:
      a0: 0xb0b0497f00010000
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 -65536 0x7ffffffd 0xe2064bc6 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0*7 1
            0*8
  - name: S32 awkward scalar 3, NE
    given:
      a0: 0xb0b0497f00010000
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 -65536 0x7ffffffd 0xe2064bc6 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1*7 0
            1*8
  - name: S16 every bit, with scalar 1, EQ
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            1 0*7
  - name: S16 every bit, with scalar 1, NE
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            0 1*7
  - name: S16 every bit, with scalar 1, LT
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*7 0
            0*8
            0 1 1 1 0 1 1 1
  - name: S16 every bit, with scalar 1, GT
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*7 1
            1*8
            0*4 1 0 0 0
  - name: S16 every bit, with scalar 1, LE
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*7 0
            0*8
            1*4 0 1 1 1
  - name: S16 every bit, with scalar 1, GE
    given:
      a0: 0x385004e8e9f5aaaa
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21848 -21854 -21878 -21974 -22358 -23894 -30038 -21845
            -21842 -21830 -21782 -21590 -20822 -17750 -5462 10922
            -21846 -32768 -32767 -32766 32767 -21848 -21854 -21878
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*7 1
            1*8
            1 0 0 0 1 0 0 0
  - name: S16 every bit, with scalar 2, EQ
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: S16 every bit, with scalar 2, NE
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: S16 every bit, with scalar 2, LT
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1 0*7
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            1 1 1 0 1*4
  - name: S16 every bit, with scalar 2, GT
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0 1*7
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 0 0 1 0*4
  - name: S16 every bit, with scalar 2, LE
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1 0*7
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 1 1 0 1*4
  - name: S16 every bit, with scalar 2, GE
    given:
      a0: 0xa09db6b8d56f5555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            -10923 21847 21853 21877 21973 22357 23893 30037
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -32768 -32767 -32766 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0 1*7
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            0 0 0 1 0*4
  - name: S16 awkward scalar 1, LT
    given:
      a0: 0x7de5c78617938001
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 -256 32765 28681 -32768 -32767 -32766
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0*7
            0*5 1 0 0
  - name: S16 awkward scalar 1, GT
    given:
      a0: 0x7de5c78617938001
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 -256 32765 28681 -32768 -32767 -32766
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1*6
            1*5 0 0 1
  - name: S16 awkward scalar 4, LE
    given:
      a0: 0x8c76ead9b4557ffe
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 -256 32765 28681 -32768 -32767 -32766
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 1*4
            1*8
  - name: S16 awkward scalar 4, GE
    given:
      a0: 0x8c76ead9b4557ffe
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 -256 32765 28681 -32768 -32767 -32766
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 0*4
            0*8
  - name: S8 every bit, with scalar 1, EQ
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            1 0*7
  - name: S8 every bit, with scalar 1, NE
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            0 1*7
  - name: S8 every bit, with scalar 1, LT
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            0 1 1 1 0 1 1 1
  - name: S8 every bit, with scalar 1, GT
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1*5
            0*4 1 0 0 0
  - name: S8 every bit, with scalar 1, LE
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0*5
            1*4 0 1 1 1
  - name: S8 every bit, with scalar 1, GE
    given:
      a0: 0x5a278ed502cf0faa
      tiles:
        T#1:
          dtype: S8
          rows: |
            -88 -94 -118 -85 -82 -70 -22 42
            -86 -128 -127 -126 127 -88 -94 -118
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1*5
            1 0 0 0 1 0 0 0
  - name: S8 every bit, with scalar 2, EQ
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*7 1
            0*8
  - name: S8 every bit, with scalar 2, NE
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*7 0
            1*8
  - name: S8 every bit, with scalar 2, LT
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*5 0 0 0
            0 1 0 1 0 1 1 0
            1 1 1 0 1*4
  - name: S8 every bit, with scalar 2, GT
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*5 1 1 1
            1 0 1 0 1 0 0 0
            0 0 0 1 0*4
  - name: S8 every bit, with scalar 2, LE
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*5 0 0 0
            0 1 0 1 0 1 1 1
            1 1 1 0 1*4
  - name: S8 every bit, with scalar 2, GE
    given:
      a0: 0xadbb4ee1579da355
      tiles:
        T#1:
          dtype: S8
          rows: |
            84 81 69 21 -43 87 93 117
            86 83 88 79 96 63 -1 85
            -128 -127 -126 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*5 1 1 1
            1 0 1 0 1 0 0 1
            0 0 0 1 0*4
  - name: S8 awkward scalar 1, EQ
    given:
      a0: 0x5a755fe9cd88f981
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 -16 125 -110 -128 -127 -126
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*6
            0*6 1 0
  - name: S8 awkward scalar 1, NE
    given:
      a0: 0x5a755fe9cd88f981
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 -16 125 -110 -128 -127 -126
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*6
            1*6 0 1
  - name: S8 awkward scalar 5, LT
    given:
      a0: 0x77e0c5f28ccff780
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 -16 125 -110 -128 -127 -126
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
  - name: S8 awkward scalar 5, GT
    given:
      a0: 0x77e0c5f28ccff780
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 -16 125 -110 -128 -127 -126
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1*7
            1*5 0 1 1
  - name: U64 every bit, with scalar 1, EQ
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1 0*7
  - name: U64 every bit, with scalar 1, NE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0 1*7
  - name: U64 every bit, with scalar 1, LT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1*7
  - name: U64 every bit, with scalar 1, GT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          valid: [9, 8]
          repeat: true
          pad: 0
          rows: |
            0
            0
            0
            0
            1
            1
            1
            1
  - name: U64 every bit, with scalar 1, LE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          valid: [9, 8]
          repeat: true
          pad: 0
          rows: |
            1
            1
            1
            1
            0
            0
            0
            0
  - name: U64 every bit, with scalar 1, GE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
            0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
            0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
            0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
            0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
            0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
            0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0*7
  - name: U64 every bit, with scalar 2, EQ
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: U64 every bit, with scalar 2, NE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: U64 every bit, with scalar 2, LT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0*4 1*4
  - name: U64 every bit, with scalar 2, GT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1*4 0*4
  - name: U64 every bit, with scalar 2, LE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0*4 1*4
  - name: U64 every bit, with scalar 2, GE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [32, 8]
          rows: |
            0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
            0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
            0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
            0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
            0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
            0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
            0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
            0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1*4 0*4
  - name: U64 awkward scalar 1, EQ
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xffb8b2ee6a39f822 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 0*6
            0*6 1 0
  - name: U64 awkward scalar 1, NE
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xffb8b2ee6a39f822 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 0 1*6
            1*6 0 1
  - name: U64 awkward scalar 6, LT
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xffb8b2ee6a39f822 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0*8
            0*8
  - name: U64 awkward scalar 6, GT
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xffb8b2ee6a39f822 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1*5 0 1 1
            1*8
  - name: U32 every bit, with scalar 1, EQ
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            1 0*7
  - name: U32 every bit, with scalar 1, NE
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            0 1*7
  - name: U32 every bit, with scalar 1, LT
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            0*8
            0*8
            0 1*7
  - name: U32 every bit, with scalar 1, GT
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          valid: [5, 8]
          repeat: true
          pad: 0
          rows: |
            0
            0
            1
            1
  - name: U32 every bit, with scalar 1, LE
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          valid: [5, 8]
          repeat: true
          pad: 0
          rows: |
            1
            1
            0
            0
  - name: U32 every bit, with scalar 1, GE
    given:
      a0: 0x5d7ba095aaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
            0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
            0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
            0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            1*8
            1*8
            1 0*7
  - name: U32 every bit, with scalar 2, EQ
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: U32 every bit, with scalar 2, NE
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: U32 every bit, with scalar 2, LT
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0*4 1*4
  - name: U32 every bit, with scalar 2, GT
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1*4 0*4
  - name: U32 every bit, with scalar 2, LE
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0*4 1*4
  - name: U32 every bit, with scalar 2, GE
    given:
      a0: 0x827559dd55555555
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
            0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
            0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
            0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1*4 0*4
  - name: U32 awkward scalar 1, LE
    given:
      a0: 0x54d2939d80000001
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 0xffff0000 0x7ffffffd 0x50fe72d8 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 1
            1 1 0 1*4 0
  - name: U32 awkward scalar 1, GE
    given:
      a0: 0x54d2939d80000001
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 0xffff0000 0x7ffffffd 0x50fe72d8 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0 1 1 0 1 0 0 0
            0 0 1 0 0 0 1 1
  - name: U32 awkward scalar 2, EQ
    given:
      a0: 0xfe360df100000001
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 0xffff0000 0x7ffffffd 0x50fe72d8 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            0*6 1 0
            0*8
  - name: U32 awkward scalar 2, NE
    given:
      a0: 0xfe360df100000001
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 0xffff0000 0x7ffffffd 0x50fe72d8 0x80000000 0x80000001 0x80000002
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [4, 8]
          pad: 0
          rows: |
            1*6 0 1
            1*8
  - name: U16 every bit, with scalar 1, EQ
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            1 0*7
  - name: U16 every bit, with scalar 1, NE
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            0 1*7
  - name: U16 every bit, with scalar 1, LT
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            0*8
            0 1*7
  - name: U16 every bit, with scalar 1, GT
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            1*8
            0*8
  - name: U16 every bit, with scalar 1, LE
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            0*8
            1*8
  - name: U16 every bit, with scalar 1, GE
    given:
      a0: 0x491fc301973aaaa
      tiles:
        T#1:
          dtype: U16
          rows: |
            43688 43682 43658 43562 43178 41642 35498 10922
            43691 43694 43706 43754 43946 44714 47786 60074
            43690 32768 32769 32770 32767 43688 43682 43658
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            1*8
            1 0*7
  - name: U16 every bit, with scalar 2, EQ
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*7 1
            0*8
  - name: U16 every bit, with scalar 2, NE
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*7 0
            1*8
  - name: U16 every bit, with scalar 2, LT
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0*4 1*4
  - name: U16 every bit, with scalar 2, GT
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1*4 0*4
  - name: U16 every bit, with scalar 2, LE
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0*4 1*4
  - name: U16 every bit, with scalar 2, GE
    given:
      a0: 0xfade706340735555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21844 21841 21829 21781 21589 20821 17749 5461
            21847 21853 21877 21973 22357 23893 30037 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            32768 32769 32770 32767 21844 21841 21829 21781
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1*4 0*4
  - name: U16 awkward scalar 1, LT
    given:
      a0: 0x46020950e9b38001
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 65280 32765 48719 32768 32769 32770
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 0 0 1 0 1 1 1
            1 1 0 1 0 1 0 0
  - name: U16 awkward scalar 1, GT
    given:
      a0: 0x46020950e9b38001
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 65280 32765 48719 32768 32769 32770
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0 0 1 0 1 0 0 1
  - name: U16 awkward scalar 3, LE
    given:
      a0: 0x9988a550fb990100
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 65280 32765 48719 32768 32769 32770
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0*5 1 1 1
            1 0*7
  - name: U16 awkward scalar 3, GE
    given:
      a0: 0x9988a550fb990100
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 65280 32765 48719 32768 32769 32770
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1*5 0 0 1
            0 1*7
  - name: U8 every bit, with scalar 1, EQ
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            1 0*7
  - name: U8 every bit, with scalar 1, NE
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            0 1*7
  - name: U8 every bit, with scalar 1, LT
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*4 0*4
            0 1*7
  - name: U8 every bit, with scalar 1, GT
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*4 1*4
            0*8
  - name: U8 every bit, with scalar 1, LE
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*4 0*4
            1*8
  - name: U8 every bit, with scalar 1, GE
    given:
      a0: 0x5618f95166446baa
      tiles:
        T#1:
          dtype: U8
          rows: |
            168 162 138 42 171 174 186 234
            170 128 129 130 127 168 162 138
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*4 1*4
            1 0*7
  - name: U8 every bit, with scalar 2, EQ
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*7 1
            0*8
  - name: U8 every bit, with scalar 2, NE
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*7 0
            1*8
  - name: U8 every bit, with scalar 2, LT
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*4 0*4
            0 1 0 1 0 1 0 0
            0*4 1*4
  - name: U8 every bit, with scalar 2, GT
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*4 1*4
            1 0 1 0 1 0 1 0
            1*4 0*4
  - name: U8 every bit, with scalar 2, LE
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*4 0*4
            0 1 0 1 0 1 0 1
            0*4 1*4
  - name: U8 every bit, with scalar 2, GE
    given:
      a0: 0xaa8b68c187fd4f55
      tiles:
        T#1:
          dtype: U8
          rows: |
            84 81 69 21 87 93 117 213
            86 83 88 79 96 63 128 85
            128 129 130 127 84 81 69 21
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*4 1*4
            1 0 1 0 1 0 1 1
            1*4 0*4
  - name: U8 awkward scalar 1, EQ
    given:
      a0: 0x457a62863d8e5b81
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 240 125 188 128 129 130
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*6
            0*6 1 0
  - name: U8 awkward scalar 1, NE
    given:
      a0: 0x457a62863d8e5b81
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 240 125 188 128 129 130
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*6
            1*6 0 1
  - name: U8 awkward scalar 4, LT
    given:
      a0: 0xd2d8bb4443fb877e
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 240 125 188 128 129 130
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*5 1 1 1
            1 1 0 1 0*4
  - name: U8 awkward scalar 4, GT
    given:
      a0: 0xd2d8bb4443fb877e
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 240 125 188 128 129 130
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*5 0 0 0
            0 0 1 0 1*4
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in FP64
    given:
      a0: 0x3ff8000000000000
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    run: |
      BSTART.VEC TCMPS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 1], rows: [0]}
  - name: snan 1.5, in E5M2
    given:
      a0: 0xd86275023963893e
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TCMPS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: PRED, shape: [128, 1], rows: [0]}
  - name: 1.5 nan, in BF16
    given:
      a0: 0xd55aa5fc5c2f7fc1
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TCMPS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [0]}
  - name: 1.5 snan, in TF32
    given:
      a0: 0x82eeda797f802000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TCMPS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: PRED, shape: [32, 1], rows: [0]}
  - name: 0 0, in FP16
    given:
      a0: 0xe6221112ae650000
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
    run: |
      BSTART.VEC TCMPS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [1]}
  - name: a signalling NaN in the last of 72
    given:
      a0: 0xb0f20edb3f800000
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
    run: |
      BSTART.VEC TCMPS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  expect: {fault: TileLegality}
  cases:
  - name: a TF32 scalar with a spare bit set
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -2.5 1.5 1.75
            1.25 -0.5 -3.5
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a HF32 scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 -1.5 2.5
            -0.5 1.25 -0.75
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The comparison is EQ by default, and CMode 6 and 7 are reserved
  given:
    a0: 0xafcb03f9f35b2503
    tiles:
      T#1: {dtype: S8, rows: [2 3 4]}
  cases:
  - name: no B.DATR
    run: |
      BSTART.VEC TCMPS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0]}
  - name: EQ
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0], pad: 0}
  - name: NE
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [1 0 1], pad: 0}
  - name: LT
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0], pad: 0}
  - name: GT
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1], pad: 0}
  - name: LE
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [1 1 0], pad: 0}
  - name: GE
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1], pad: 0}
  - name: CMode 6
    breaks: field-not-reserved
    run: |
      BSTART.VEC TCMPS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      0xc1f01023
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: IllegalInstruction, retired: 4}
  - name: CMode 7
    breaks: field-not-reserved
    run: |
      BSTART.VEC TCMPS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      0xe1f01023
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: IllegalInstruction, retired: 4}
- rule: A result of another shape than its source still holds its valid region
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      a0: 0x9b97b6748f71591e
      tiles:
        T#1:
          dtype: U8
          shape: [2, 1024]
          rows: |
            2 34 31
            33 18 32
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in U32
    breaks: source-row-major
    given:
      a0: 0xa236f9d300000038
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            16 15 26
            58 44 4
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in S64
    breaks: source-indexable
    given:
      a0: 55
      tiles:
        T#1:
          dtype: S64
          layout: NZ
          rows: |
            -44 -16 -57
            -59 56 -38
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given:
      a0: 0xb42ea87b00000033
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xfffffff5 0xffffffce 7.6e-44
            2e-44 0xfffffffd 6.4e-44
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in U8
    breaks: source-region
    given:
      a0: 0xd00d211cf47f4f24
      tiles:
        T#1:
          dtype: U8
          rows: |
            38 2 14
            10 48 26
            10 48 26
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid column, in FP64
    breaks: source-region
    given:
      a0: 0x400c000000000000
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3 1.75 0.5 0.5
            3.5 -1.5 -1.25 -1.25
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in FP32
    breaks: source-region
    given:
      a0: 0x9cbc68cb40200000
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          pad: 1e-45
          rows: |
            0.5 -1.75
            -2.5 -1.25
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in BF16
    breaks: source-columns
    given:
      a0: 0x701993c0707dbfa0
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          rows: |
            2.5 -2 1.5
            1.25 -3.5 1.75
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given:
      a0: 0xb8cec71fbfcf1d44
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.5 2.5 3.5
            -3 -1.75 -1.5
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LE
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in TF32
    breaks: source-region
    given:
      a0: 0x7b6e576bc0200000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 1.25 3
            2.5 1.5 -0.75
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in U32
    breaks: source-region
    given:
      a0: 0xa7573a3500000027
      tiles:
        T#1:
          dtype: U32
          rows: |
            34 9 12
            48 47 52
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given:
      a0: 0x4575a3a91abffe6
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 -19 35
            -36 -12 -59
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in U64
    breaks: source-region
    given:
      a0: 11
      tiles:
        T#1:
          dtype: U64
          rows: |
            44 54 55
            48 7 37
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in U16
    breaks: source-region
    given:
      a0: 0xe3cacafc93f1001c
      tiles:
        T#1:
          dtype: U16
          rows: |
            8 10 59
            31 32 28
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in E5M2
    breaks: source-region
    given:
      a0: 0x200847ff2037c7b8
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2.5 1.5 0.75
            3.5 1.75 -3
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero, in HF32
    breaks: dimensions-nonzero
    given:
      a0: 0xa02adaf53fa00000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 2.5 1.75
            0.5 -1.25 3.5
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of one more, in S8
    breaks: source-columns
    given:
      a0: 0x98d5c3f223d39f5
      tiles:
        T#1:
          dtype: S8
          rows: |
            22 -4 -14
            -25 27 55
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given:
      a0: 0xb42ea87b00000033
      tiles:
        T#1:
          dtype: S32
          rows: |
            -11 -50 54
            14 -3 46
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      a0: 0x7b6e576bc0200000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 1.25 3
            2.5 1.5 0x40601000
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in TF32
    breaks: lb0-given
    given:
      a0: 0x890eb5733fe00000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 -3.5 0.75
            -0.5 -1.25 2
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in E4M3
    breaks: source-region
    given:
      a0: 0xe9020e6c25a2db40
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 1.5 2
            3 0.75 0.5
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2, in S8
    breaks: source-columns
    given:
      a0: 0xee2a229d41e85121
      tiles:
        T#1:
          dtype: S8
          rows: |
            42 19 -51
            -55 -18 34
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-1.5 -1.25 -3], pad: 57344}
  cases:
  - name: E5M2 padded with Zero
    given: {a0: 0x95aa594f7ab5a740}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 0}
  - name: E5M2 padded with Max
    given: {a0: 0x95aa594f7ab5a740}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Max, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 1}
  - name: E5M2 padded with Min
    given: {a0: 0x95aa594f7ab5a740}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Min, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 0}
  - name: E5M2 padded with Null
    given: {a0: 0x95aa594f7ab5a740}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Null, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0]}
  - name: U8 padded with Min
    given:
      a0: 0xce10d368c8fa1b11
      tiles:
        T#1: {dtype: U8, rows: [5 20 28], pad: 0}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Min, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1], pad: 0}
  - name: FP16 padded with Max
    given:
      a0: 0xd188bc4e9bd94300
      tiles:
        T#1: {dtype: FP16, rows: [2.5 -2 -0.5], pad: 65504}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Max, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1], pad: 1}
  - name: U16 padded with Min
    given:
      a0: 0xe7c8633d64f30025
      tiles:
        T#1: {dtype: U16, rows: [55 31 28], pad: 0}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Min, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0], pad: 0}
  - name: U64 padded with Max
    given:
      a0: 50
      tiles:
        T#1: {dtype: U64, rows: [51 24 49], pad: 0}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Max, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0 1 1], pad: 1}
  - name: E4M3 padded with Min
    given:
      a0: 0xe930c717fda5dd3c
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 0.5 -3.5], pad: 0}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Min, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 0}
  - name: S64 padded with Max
    given:
      a0: -58
      tiles:
        T#1: {dtype: S64, rows: [-21 -14 -10], pad: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Max, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0 0 0], pad: 1}
  - name: FP64 padded with Min
    given:
      a0: 0xbff4000000000000
      tiles:
        T#1: {dtype: FP64, rows: [1.75 3 -2], pad: 0x7fefffffffffffff}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Min, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [1 1 0], pad: 0}
  - name: S16 padded with Max
    given:
      a0: 0xcda7b80981b3001e
      tiles:
        T#1: {dtype: S16, rows: [-22 -12 -34], pad: 0}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Max, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1], pad: 1}
  - name: HF32 padded with Min
    given:
      a0: 0xabdb028f3f000000
      tiles:
        T#1: {dtype: HF32, rows: [-3.5 0.5 3], pad: 0x7f7ff000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Min, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0], pad: 0}
  - name: U32 padded with Max
    given:
      a0: 0xa60985770000000d
      tiles:
        T#1: {dtype: U32, rows: [45 57 52], pad: 0xffffffff}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Max, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [1 1 1], pad: 1}
  - name: TF32 padded with Min
    given:
      a0: 0x7e378dadbf000000
      tiles:
        T#1: {dtype: TF32, rows: [1.75 -2 0.75], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Min, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0], pad: 0}
  - name: S32 padded with Max
    given:
      a0: 0xa08bab9d00000008
      tiles:
        T#1: {dtype: S32, rows: [12 -33 -34], pad: 0}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Max, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0], pad: 1}
  - name: S8 padded with Min
    given:
      a0: 0xf1f2f9c22282c70a
      tiles:
        T#1: {dtype: S8, rows: [-26 -55 -9], pad: 0}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Min, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0], pad: 0}
  - name: BF16 padded with Max
    given:
      a0: 0x65ef0bf57197bfa0
      tiles:
        T#1: {dtype: BF16, rows: [-1.5 1.25 -1.75], pad: 0}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Max, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1], pad: 1}
  - name: FP32 padded with Min
    given:
      a0: 0x64ffc51dbf400000
      tiles:
        T#1: {dtype: FP32, rows: [-3 -2 -0.75], pad: 0}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Min, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [1 1 0], pad: 0}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x6bddac49eb59ffe4}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 -16 -26
            47 -44 7
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x203d2440e0b5ffe8
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 57 -56
            -35 -2 -21
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    a0: 0x203d2440e0b5ffe8
    tiles:
      T#1:
        dtype: S16
        rows: |
          -9 57 -56
          -35 -2 -21
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 1
            1 0 0
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x7ca4671ec171ffd0}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 2], pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 2], capacity: 512, pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], capacity: 1024, pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: PRED, shape: [32, 2], capacity: 4096, pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: PRED, shape: [32, 2], capacity: 8192, pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 2], capacity: 16384, pe_mask: 1000, rows: [0 0], pad: 0}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [8 30]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], capacity: 32768, pe_mask: 1000, rows: [0 0], pad: 0}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xe4ac8f413612dd09
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            53 44 10 38 46 4 49
            20 17 6 7 50 11 27
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            0*5 1 0
            0 0 1 1 0 0 0
  - name: a long column, in U16
    given:
      a0: 0xde3ea64a6c590012
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            5
            38
            53
            23
            9
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            0
            1
            1
            1
            0
  - name: a ragged block, in FP16
    given:
      a0: 0xe9d293c86d8b4100
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3 0.75 -1.75 -3.5 3 -0.5 -0.75
            3.5 2.5 1.25 -1.5 1.25 -1.5 0.75
            3.5 2.5 0.5 -2 3.5 2.5 -1.75
            2 -1.75 -1.25 0.5 -0.75 -2 3
            -2 -3 -0.5 -1.5 2.5 -1.25 1.5
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LT
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            1*4 0 1 1
            0 0 1*5
            0 0 1 1 0 0 1
            1*6 0
            1*4 0 1 1
  - name: a whole block, in FP32
    given:
      a0: 0x929965ef40200000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3 -3.5 -2 1.5 2.5 3.5 -2.5
            -2 3.5 -1.25 2 1.25 0.5 3
            -1.25 0.5 -0.75 0.75 -2.5 -1.75 0.5
            -0.75 1.5 1.5 -1.5 -2 -1.75 -0.5
            1.75 2.5 -3.5 -1.25 0.75 -3 3
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1*5 0 1
            1 0 1*4 0
            1*7
            1*7
            1*6 0
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x3860101dffffffcd
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -17 47 -55 -49 -29 4 -3
            18 -41 -19 -43 -12 -33 2
            -48 -59 54 -20 56 -36 31
            -10 28 45 -46 -8 -32 -11
            22 38 -13 50 -6 -37 25
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LT
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          pad: 0
          rows: |
            0 0 1 0*4
            0*7
            0 1 0*5
            0*7
            0*7
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x58c4e5bf2cfdffd2
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 14 -50
            -57 3 51
      pes:
        1: {a0: 0x58c4e5bf2cfdffc9, tiles: {T#1: {dtype: S16, rows: [-17 37 47, 55 -10 -45]}}}
        2: {a0: 0xd8c4e5bf2cfd000c, tiles: {T#1: {dtype: S16, rows: [2 -8 7, -50 -25 -13]}}}
        3: {a0: 0x58c4e5bf2cfdfff3, tiles: {T#1: {dtype: S16, rows: [-11 -19 -22, 50 -35 13]}}}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0
            0 1 1
      pes:
        1: {tiles: {U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 1 1 1], pad: 0}}}
        2: {tiles: {U#1: {dtype: PRED, shape: [16, 4], rows: [0 0 0, 0 0 0], pad: 0}}}
        3: {tiles: {U#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1], pad: 0}}}
  - name: one PE among four
    given:
      a0: 0x16ed7a5c92d1ffeb
      tiles:
        T#1:
          dtype: S16
          rows: |
            41 -23 48
            -18 -29 50
      pes:
        1: {a0: 0x16ed7a5c92d1ffe2, tiles: {T#1: {dtype: S16, rows: [-22 -13 -3, -4 21 -25]}}}
        2: {a0: 0x16ed7a5c92d1ffe1, tiles: {T#1: {dtype: S16, rows: [-30 14 -52, 54 37 32]}}}
        3: {a0: 0x96ed7a5c92d10028, tiles: {T#1: {dtype: S16, rows: [32 -5 15, 6 59 17]}}}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0001
          pad: 0
          rows: |
            1 1 1
            1 0 1
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x72cb5106f1c7ffef}
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, GT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 -35 36
            56 -50 14
    expect:
      tiles:
        T#2:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 1
            1 0 1
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      a0: 0x66d3f2cff17bffe5
      tiles:
        T#1: {dtype: S16, rows: [51]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      a0: 0xf0deee426ae50034
      tiles:
        T#1: {dtype: S16, rows: [53 -50 54 -48]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 0], pad: 0}
  - name: no dimensions
    breaks: lb0-given
    given:
      a0: 0xfc4ef3a43e750007
      tiles:
        T#1:
          dtype: S16
          rows: |
            -13 -36 -8
            -15 -53 4
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [51]}
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -13 -36 -8
            -15 -53 4
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 1
            1 1 0
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {a0: 0x93ad63a983ffe1}
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 -20 -18
            -47 28 33
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          capacity: 256
          pad: 0
          rows: |
            0 0 0
            1 0 0
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -29 -20 -18
            -47 28 33
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 0
            1 0 0
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -29 -20 -18
            -47 28 33
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0
            1 0 0
