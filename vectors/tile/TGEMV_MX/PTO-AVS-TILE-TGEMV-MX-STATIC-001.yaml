id: PTO-AVS-TILE-TGEMV-MX-STATIC-001
summary: "TGEMV_MX: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E8M0, rows: [1]}
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
    M#1: {dtype: E8M0, rows: [0.25]}
    N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2]}
cases:
- rule: TGEMV_MX runs for any hands and PEs, and leaves earlier flags set
  tags: [numeric-profile]
  cases:
  - name: its selector
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 8 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3 -1.5]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 0.5 -1.75
            -1.25 3.5 -1.5
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3 -120 -12]}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [2 8 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [3 -1.5]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -0.75 0.5 -1.75
            -1.25 3.5 -1.5
        N#1: {dtype: E8M0, pe_mask: 0100, rows: [4]}
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, N#1, mask=0100
      B.IOT M#1, T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0100, rows: [-3 -120 -12]}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR ->a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A matrix bundle has a B.FPATR
  breaks: fpatr-given
  cases:
  - name: no B.FPATR
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, the result first, and an empty B.IOR
    run: |
      BSTART.TGEMVMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOR
      B.IOT mask=1111, ->U<128B>
      B.IOT U#1, mask=1111
      B.IOT M#1, mask=1111
      B.IOT N#1, mask=1111
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5]}
- rule: B.DATR sets no layout, padding, comparison or canonicalisation
  breaks: attributes-apply
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
      M#1: {dtype: E8M0, rows: [1]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2DN
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR ND2DN, E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR Max
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E4M3, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR Min
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E4M3, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E4M3, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR LT
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E4M3, Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E4M3, Zero, canonicalize
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-selector-assigned
  cases:
  - name: B.DATR ND2M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR ND2M16, E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: IllegalInstruction}
