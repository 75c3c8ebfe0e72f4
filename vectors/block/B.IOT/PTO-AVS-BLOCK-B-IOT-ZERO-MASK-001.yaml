id: PTO-AVS-BLOCK-B-IOT-ZERO-MASK-001
summary: "B.IOT: zero masks"
instruction: B.IOT
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A binding for no PE is legal anywhere and binds nothing; a header with no other does nothing
  cases:
  - name: outside a bundle
    run: |
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000
      B.IOT T#1, U#1, mask=0000
  - name: in a body
    run: |
      BSTART.STD FALL
      csel zero, zero, zero, ->zero
      B.IOT mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
      B.IOT T#1, mask=0000
      B.IOT T#1, U#1, mask=0000
  - name: B.IOT mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT mask=0000, <last>, ->N<128B>; BSTOP
  - name: B.IOT T#1, mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: B.IOT T#1, mask=0000
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTOP
  - name: B.IOT T#1, U#1, mask=0000
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0000; BSTOP
  - name: among real bindings
    given: {tiles: {T#1: S16 | 4 -12 54 | 18 -29 23, U#1: S16 | 21 -7 53 | 49 16 -34}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -17 -5 1 | -31 -45 57}}
- rule: Only in the header does it excuse the bundle
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: in a tile bundle's body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, mask=0000; BSTOP
  - name: before a tile bundle
    run: B.IOT T#1, mask=0000; BSTART.VEC TADD, U32; BSTOP
- rule: Its size is still checked
  cases:
  - name: a reserved size
    breaks: field-not-reserved
    run: BSTART.VEC TADD, U32; 0x0005e013
    expect: {fault: IllegalInstruction}
