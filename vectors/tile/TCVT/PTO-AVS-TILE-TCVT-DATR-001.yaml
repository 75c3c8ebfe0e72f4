id: PTO-AVS-TILE-TCVT-DATR-001
summary: "TCVT: attributes, descriptors"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a comparison, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.75 -0.75 -1.5
            -0.5 -2 -1.25
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR BF16, Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has the source's shape, with its own type, layout and capacity
  cases:
  - name: every attribute at once
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [300 -300 7]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2DN, S8, Min, RTP, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, rows: [127 -128 7], pad: -128}
