id: PTO-AVS-TILE-TLOG-ZERO-001
summary: "TLOG: special values"
instruction: TLOG
origin: avs fill, with the model's results
rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
run: |
  BSTART.SFU TLOG, FP64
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
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP64, rows: [-inf -inf]}
- name: infinity of FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [inf 1]}
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [inf 0]}
- name: negatives of FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-inf -5e-324]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP64, rows: [nan nan]}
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
    BSTART.SFU TLOG, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP32, rows: [-inf -inf]}
- name: infinity of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [inf 0]}
- name: negatives of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-inf -1e-45]}
  run: |
    BSTART.SFU TLOG, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP32, rows: [nan nan]}
- name: NaNs of FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xffc00001 snan]}
  run: |
    BSTART.SFU TLOG, FP32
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
    BSTART.SFU TLOG, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: TF32, rows: [-inf -inf]}
- name: infinity of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [inf 0]}
- name: negatives of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-inf -1e-41]}
  run: |
    BSTART.SFU TLOG, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: TF32, rows: [nan nan]}
- name: NaNs of TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0xffc02000 snan]}
  run: |
    BSTART.SFU TLOG, TF32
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
    BSTART.SFU TLOG, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: HF32, rows: [-inf -inf]}
- name: infinity of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [inf 0]}
- name: negatives of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-inf -6e-42]}
  run: |
    BSTART.SFU TLOG, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: HF32, rows: [nan nan]}
- name: NaNs of HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0xffc01000 snan]}
  run: |
    BSTART.SFU TLOG, HF32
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
    BSTART.SFU TLOG, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP16, rows: [-inf -inf]}
- name: infinity of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [inf 0]}
- name: negatives of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-inf -6e-8]}
  run: |
    BSTART.SFU TLOG, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP16, rows: [nan nan]}
- name: NaNs of FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0xfe01 snan]}
  run: |
    BSTART.SFU TLOG, FP16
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
    BSTART.SFU TLOG, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: BF16, rows: [-inf -inf]}
- name: infinity of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [inf 0]}
- name: negatives of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-inf -9e-41]}
  run: |
    BSTART.SFU TLOG, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: BF16, rows: [nan nan]}
- name: NaNs of BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0xffc1 snan]}
  run: |
    BSTART.SFU TLOG, BF16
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
    BSTART.SFU TLOG, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: E4M3, rows: [nan nan]}
- name: infinity of E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1]}
  run: |
    BSTART.SFU TLOG, E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [0]}
- name: negatives of E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0x81]}
  run: |
    BSTART.SFU TLOG, E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E4M3, rows: [nan]}
- name: NaNs of E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0xff nan]}
  run: |
    BSTART.SFU TLOG, E4M3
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
    BSTART.SFU TLOG, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: E5M2, rows: [-inf -inf]}
- name: infinity of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [inf 1]}
  run: |
    BSTART.SFU TLOG, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [inf 0]}
- name: negatives of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-inf -2e-5]}
  run: |
    BSTART.SFU TLOG, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E5M2, rows: [nan nan]}
- name: NaNs of E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0xff snan]}
  run: |
    BSTART.SFU TLOG, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E5M2, rows: [nan nan]}
