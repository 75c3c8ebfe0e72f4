id: PTO-AVS-TILE-TEXP-ZERO-001
summary: "TEXP: special values"
instruction: TEXP
origin: avs fill, with the model's results
rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
run: |
  BSTART.SFU TEXP, FP64
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: zeros of FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0 -0]}
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [1 1]}
- name: infinities of FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [inf -inf]}
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [inf 0]}
- name: NaNs of FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0xfff8000000000001 snan]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP64, rows: [nan nan]}
- name: zeros of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [1 1]}
- name: infinities of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [inf 0]}
- name: NaNs of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xffc00001 snan]}
  run: |
    BSTART.SFU TEXP, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP32, rows: [nan nan]}
- name: zeros of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [1 1]}
- name: infinities of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [inf 0]}
- name: NaNs of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0xffc02000 snan]}
  run: |
    BSTART.SFU TEXP, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: TF32, rows: [nan nan]}
- name: zeros of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [1 1]}
- name: infinities of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [inf 0]}
- name: NaNs of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0xffc01000 snan]}
  run: |
    BSTART.SFU TEXP, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: HF32, rows: [nan nan]}
- name: zeros of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [1 1]}
- name: infinities of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [inf 0]}
- name: NaNs of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0xfe01 snan]}
  run: |
    BSTART.SFU TEXP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP16, rows: [nan nan]}
- name: zeros of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [1 1]}
- name: infinities of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [inf 0]}
- name: NaNs of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0xffc1 snan]}
  run: |
    BSTART.SFU TEXP, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: BF16, rows: [nan nan]}
- name: zeros of E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [1 1]}
- name: NaNs of E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0xff nan]}
  run: |
    BSTART.SFU TEXP, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [nan nan]}
- name: zeros of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [1 1]}
- name: infinities of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [inf -inf]}
  run: |
    BSTART.SFU TEXP, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [inf 0]}
- name: NaNs of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0xff snan]}
  run: |
    BSTART.SFU TEXP, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E5M2, rows: [nan nan]}
