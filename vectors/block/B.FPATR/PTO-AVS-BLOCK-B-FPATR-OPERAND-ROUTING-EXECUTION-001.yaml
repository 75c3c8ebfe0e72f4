id: PTO-AVS-BLOCK-B-FPATR-OPERAND-ROUTING-EXECUTION-001
summary: Which tile or GPR each step reads, up to eight sources
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-8 12]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
cases:
- rule: The sources end with RowMaxIn, the conversion's words and the slopes. The GPRs are packed in that order too
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-512 512]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1]}
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 1]}
      M#2: {dtype: FP32, rows: [1000]}
  cases:
  - name: QF322F32_PRE, leaky
    given:
      a0: 0x40000000
      a1: 0x1f400
      tiles:
        U#2: {dtype: E8M0, rows: [4 8]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE, LReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<128B>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
    - tiles:
        T#2: {dtype: FP32, rows: [1000]}
        U#3: {dtype: FP32, rows: [544]}
        N#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-124 1088]}
    - tiles:
        T#2: {dtype: FP32, rows: [1000]}
        U#3: {dtype: FP32, rows: [544]}
        N#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-248 1088]}
  - name: QF322F32_PRE, parametric
    given:
      a0: 0x40000000
      tiles:
        U#2: {dtype: E8M0, rows: [8 0.25]}
        N#1: {dtype: E8M0, rows: [2]}
        N#2: {dtype: U64, rows: [128000 133120]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE, PReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111
      B.IOT N#2, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
    - tiles:
        T#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-124 1025]}
        U#3: {dtype: FP32, rows: [1000]}
        M#3: {dtype: FP32, rows: [512.5]}
    - tiles:
        T#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-248 1025]}
        U#3: {dtype: FP32, rows: [1000]}
        M#3: {dtype: FP32, rows: [512.5]}
  - name: VQF322F32_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        U#2: {dtype: E8M0, rows: [4 0.5]}
        N#1: {dtype: E8M0, rows: [1]}
        N#2: {dtype: U64, rows: [0x0000000040000000 0x0000000040800000]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F32_PRE, LReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111
      B.IOT N#2, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
    - tiles:
        T#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-127 2050]}
        U#3: {dtype: FP32, rows: [1000]}
        M#3: {dtype: FP32, rows: [512.5]}
    - tiles:
        T#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-254 2050]}
        U#3: {dtype: FP32, rows: [1000]}
        M#3: {dtype: FP32, rows: [512.5]}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#2: {dtype: U64, rows: [128000 133120]}
        U#2: {dtype: E8M0, rows: [0.5 2]}
        N#1: {dtype: E8M0, rows: [0.5]}
        N#2: {dtype: U64, rows: [0x0000000040000000 0x0000000040800000]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F32_PRE, PReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111
      B.IOT N#2, T#2, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
    - tiles:
        U#3: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc2ffe000 2052]}
        M#3: {dtype: FP32, rows: [1000]}
        N#3: {dtype: FP32, rows: [513]}
    - tiles:
        U#3: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc37fe000 2052]}
        M#3: {dtype: FP32, rows: [1000]}
        N#3: {dtype: FP32, rows: [513]}
- rule: The sources end with RowMaxIn, the conversion's words and the slopes. The GPRs are packed in that order too
  cases:
  - name: a slope alone is the first GPR
    given: {s3: 0x1f800}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR s3
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-4 12]}
- rule: The bundle binds just what B.FPATR asks for
  expect: {fault: TileLegality}
  cases:
  - name: a GPR past the slope
    breaks: no-spare-gpr
    given: {a0: 1, s3: 0x1f800}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR s3, a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a GPR for a vector mode
    breaks: no-spare-gpr
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no tile for a vector mode
    breaks: source-count
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: no destination for the maxima
    breaks: destination-count
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR RowMax
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
