id: PTO-AVS-BLOCK-B-IOT-PLACEMENT-001
summary: B.IOT belongs in a header
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: It may stand in the header of any bundle
  cases:
  - name: in a standard bundle
    run: BSTART.STD FALL; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: in a floating bundle
    run: BSTART.FP FALL; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect:
    - {a0: 0x81}
    - {a0: 1}
  - name: in a system bundle
    run: BSTART.SYS FALL; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect: {a0: 2}
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect: {a0: 5}
  - name: in a memory bundle
    run: BSTART.TLOAD U32; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect: {a0: 6}
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; B.IOT T#1, mask=1111; lsrget 2, ->a0
    expect: {a0: 7}
  - name: after another bundle's body
    run: |
      BSTART.STD FALL
      csel zero, zero, zero, ->zero
      BSTART.STD FALL
      B.IOT T#1, mask=1111
      lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: header-in-bundle
    run: B.IOT T#1, mask=1111
  - name: after a bundle's end
    breaks: header-in-bundle
    run: BSTART.STD FALL; BSTOP; B.IOT T#1, mask=1111
  - name: in the body of a standard bundle
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT T#1, mask=1111
  - name: in the body of an element bundle
    breaks: header-before-body
    run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, mask=1111
  - name: B.IOT T#1, U#1, mask=1111 outside a bundle
    breaks: header-in-bundle
    run: B.IOT T#1, U#1, mask=1111
  - name: B.IOT T#1, U#1, mask=1111 in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT T#1, U#1, mask=1111
  - name: B.IOT mask=1111, <last>, ->N<128B> outside a bundle
    breaks: header-in-bundle
    run: B.IOT mask=1111, <last>, ->N<128B>
  - name: B.IOT mask=1111, <last>, ->N<128B> in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111, <last>, ->N<128B> outside a bundle
    breaks: header-in-bundle
    run: B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111, <last>, ->N<128B> in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> outside a bundle
    breaks: header-in-bundle
    run: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> in a body
    breaks: header-before-body
    run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
