id: PTO-AVS-TILE-TMATMUL-BIAS-STATIC-001
summary: "TMATMUL_BIAS: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [46]}
    M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25]}
    N#1: {dtype: U32, rows: [58]}
cases:
- rule: TMATMUL_BIAS runs for any hands and PEs, and leaves earlier flags set
  cases:
  - name: its selector
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            15 58
            12 27
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            52 57 11
            10 15 46
        N#1: {dtype: U32, rows: [57 16 40]}
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            1417 1741 2873
            951 1105 1414
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            52 57 11
            10 15 46
        M#1: {dtype: U32, pe_mask: 0100, rows: [57 16 40]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            15 58
            12 27
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT N#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            1417 1741 2873
            951 1105 1414
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR ->a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: A matrix bundle has a B.FPATR
  breaks: fpatr-given
  cases:
  - name: no B.FPATR
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, the result first, and an empty B.IOR
    run: |
      BSTART.TMATMUL.BIAS U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR
      B.IOT mask=1111, ->T<128B>
      B.IOT U#1, mask=1111
      B.IOT M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1208]}
- rule: B.DATR sets no layout, padding, comparison or canonicalisation
  breaks: attributes-apply
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [2]}
      N#1: {dtype: U32, rows: [31]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2NZ
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR ND2NZ, U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR Max
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U8, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR Min
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR NE
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U8, Zero, NE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR U8, Zero, canonicalize
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-conversion-in-transfer
  cases:
  - name: B.DATR ND2M16
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        N#1: {dtype: U32, rows: [31]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.DATR ND2M16, U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
