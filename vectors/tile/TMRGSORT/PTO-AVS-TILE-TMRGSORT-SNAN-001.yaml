id: PTO-AVS-TILE-TMRGSORT-SNAN-001
summary: "TMRGSORT: nans"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding
given:
  flags: inexact
  tiles:
    T#1: {dtype: FP32, rows: [2 snan], pad: snan}
    U#1: {dtype: FP32, rows: [inf], pad: snan}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: snan 2 inf in FP32, ascending
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP32, rows: [2 inf snan]}
- name: 2 -inf -snan in FP32, ascending
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-inf 2], pad: snan}
      U#1: {dtype: FP32, rows: [0xff800001], pad: snan}
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP32, rows: [-inf 2 0xff800001]}
- name: "-nan 1 3 in FP32, ascending"
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1 0xffc00001], pad: snan}
      U#1: {dtype: FP32, rows: [3], pad: snan}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1 3 0xffc00001]}
- name: snan 2 inf in FP32, descending
  given: {a0: 1}
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP32, rows: [inf 2 snan]}
- name: 2 -inf -snan in FP32, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [2 -inf], pad: snan}
      U#1: {dtype: FP32, rows: [0xff800001], pad: snan}
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP32, rows: [2 -inf 0xff800001]}
- name: "-nan 1 3 in FP32, descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [1 0xffc00001], pad: snan}
      U#1: {dtype: FP32, rows: [3], pad: snan}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [3 1 0xffc00001]}
- name: snan 2 inf in FP16, ascending
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2 snan], pad: snan}
      U#1: {dtype: FP16, rows: [inf], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP16, rows: [2 inf snan]}
- name: 2 -inf -snan in FP16, ascending
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-inf 2], pad: snan}
      U#1: {dtype: FP16, rows: [0xfc01], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP16, rows: [-inf 2 0xfc01]}
- name: "-nan 1 3 in FP16, ascending"
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1 0xfe01], pad: snan}
      U#1: {dtype: FP16, rows: [3], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [1 3 0xfe01]}
- name: snan 2 inf in FP16, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [2 snan], pad: snan}
      U#1: {dtype: FP16, rows: [inf], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP16, rows: [inf 2 snan]}
- name: 2 -inf -snan in FP16, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [2 -inf], pad: snan}
      U#1: {dtype: FP16, rows: [0xfc01], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP16, rows: [2 -inf 0xfc01]}
- name: "-nan 1 3 in FP16, descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [1 0xfe01], pad: snan}
      U#1: {dtype: FP16, rows: [3], pad: snan}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [3 1 0xfe01]}
