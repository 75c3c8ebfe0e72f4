id: PTO-AVS-BLOCK-B-IOT-ZERO-MASK-001
summary: A B.IOT for no PE does nothing
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: A binding for no PE is legal anywhere
  expect: {}
  cases:
  - name: outside a bundle
    run: |
      B.IOT T#1, mask=0000
      B.IOT T#1, U#1, mask=0000
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
  - name: in a body
    run: |
      BSTART.STD FALL
      csel zero, zero, zero, ->zero
      B.IOT T#1, mask=0000
      B.IOT T#1, U#1, mask=0000
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
- rule: It binds nothing, and a bundle that has no other does nothing
  cases:
  - name: B.IOT T#1, mask=0000
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTOP
    expect: {}
  - name: B.IOT T#1, U#1, mask=0000
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0000; BSTOP
    expect: {}
  - name: B.IOT mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: B.IOT T#1, mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: among real bindings
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            20 48 -40
            14 -31 39
        U#1:
          dtype: S32
          rows: |
            12 -38 -5
            -53 -21 15
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            8 86 -35
            67 -10 24
- rule: Only in the header does it excuse the bundle
  breaks: source-count
  expect: {fault: BundleControl}
  cases:
  - name: in the body of a tile bundle
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, mask=0000; BSTOP
  - name: before a tile bundle
    run: B.IOT T#1, mask=0000; BSTART.VEC TADD, U32; BSTOP
- rule: Its size is still checked
  breaks: field-not-reserved
  cases:
  - name: a reserved size
    run: BSTART.VEC TADD, U32; 0x000de193
    expect: {fault: IllegalInstruction}
