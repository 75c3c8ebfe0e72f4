id: PTO-AVS-BLOCK-B-IOT-PLACEMENT-001
summary: "B.IOT: placement"
instruction: B.IOT
origin: avs fill, with the model's results
rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: in a floating bundle
  run: BSTART.FP FALL; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect:
  - {s2: 0x81}
  - {s2: 1}
- name: in a system bundle
  run: BSTART.SYS FALL; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect: {s2: 2}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect: {s2: 5}
- name: in a memory bundle
  run: BSTART.TLOAD U32; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect: {s2: 6}
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect: {s2: 7}
- name: after another bundle's body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.IOT mask=1111, <last>, ->N<128B>; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: after a bundle's end
  breaks: header-in-bundle
  run: BSTART.STD FALL; BSTOP; B.IOT mask=1111, <last>, ->N<128B>
- name: in a standard body
  breaks: header-before-body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.IOT mask=1111, <last>, ->N<128B>
- name: B.IOT mask=1111, <last>, ->N<128B> outside a bundle
  breaks: header-in-bundle
  run: B.IOT mask=1111, <last>, ->N<128B>
- name: B.IOT mask=1111, <last>, ->N<128B> in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT mask=1111, <last>, ->N<128B>
- name: B.IOT T#1, mask=1111, <last>, ->N<128B> outside a bundle
  breaks: header-in-bundle
  run: B.IOT T#1, mask=1111, <last>, ->N<128B>
- name: B.IOT T#1, mask=1111, <last>, ->N<128B> in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, mask=1111, <last>, ->N<128B>
- name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> outside a bundle
  breaks: header-in-bundle
  run: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
- name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
- name: B.IOT T#1, mask=1111 outside a bundle
  breaks: header-in-bundle
  run: B.IOT T#1, mask=1111
- name: B.IOT T#1, mask=1111 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, mask=1111
- name: B.IOT T#1, U#1, mask=1111 outside a bundle
  breaks: header-in-bundle
  run: B.IOT T#1, U#1, mask=1111
- name: B.IOT T#1, U#1, mask=1111 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.IOT T#1, U#1, mask=1111
