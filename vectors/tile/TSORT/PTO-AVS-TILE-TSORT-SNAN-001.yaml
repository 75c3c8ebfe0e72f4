id: PTO-AVS-TILE-TSORT-SNAN-001
summary: "TSORT: nans"
instruction: TSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding
given:
  flags: inexact
  tiles:
    T#1: {dtype: FP32, rows: [snan 2 inf], pad: snan}
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 64, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<128B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: snan 2 inf in FP32, ascending
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP32, rows: [2 inf snan]}
      M#1: {dtype: U32, rows: [1 2 0]}
- name: 2 -inf -snan in FP32, ascending
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 -inf 0xff800001], pad: snan}
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP32, rows: [-inf 2 0xff800001]}
      M#1: {dtype: U32, rows: [1 0 2]}
- name: "-nan 1 3 in FP32, ascending"
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xffc00001 1 3], pad: snan}
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [1 3 0xffc00001]}
      M#1: {dtype: U32, rows: [1 2 0]}
- name: snan 2 inf in FP32, descending
  given: {a0: 1}
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP32, rows: [inf 2 snan]}
      M#1: {dtype: U32, rows: [2 1 0]}
- name: 2 -inf -snan in FP32, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [2 -inf 0xff800001], pad: snan}
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP32, rows: [2 -inf 0xff800001]}
      M#1: {dtype: U32, rows: [0 1 2]}
- name: "-nan 1 3 in FP32, descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [0xffc00001 1 3], pad: snan}
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [3 1 0xffc00001]}
      M#1: {dtype: U32, rows: [2 1 0]}
- name: snan 2 inf in FP16, ascending
  given:
    tiles:
      T#1: {dtype: FP16, rows: [snan 2 inf], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP16, rows: [2 inf snan]}
      M#1: {dtype: U32, shape: [16, 4], rows: [1 2 0]}
- name: 2 -inf -snan in FP16, ascending
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2 -inf 0xfc01], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP16, rows: [-inf 2 0xfc01]}
      M#1: {dtype: U32, shape: [16, 4], rows: [1 0 2]}
- name: "-nan 1 3 in FP16, ascending"
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0xfe01 1 3], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [1 3 0xfe01]}
      M#1: {dtype: U32, shape: [16, 4], rows: [1 2 0]}
- name: snan 2 inf in FP16, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [snan 2 inf], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP16, rows: [inf 2 snan]}
      M#1: {dtype: U32, shape: [16, 4], rows: [2 1 0]}
- name: 2 -inf -snan in FP16, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [2 -inf 0xfc01], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: {dtype: FP16, rows: [2 -inf 0xfc01]}
      M#1: {dtype: U32, shape: [16, 4], rows: [0 1 2]}
- name: "-nan 1 3 in FP16, descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [0xfe01 1 3], pad: snan}
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 64, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [3 1 0xfe01]}
      M#1: {dtype: U32, shape: [16, 4], rows: [2 1 0]}
