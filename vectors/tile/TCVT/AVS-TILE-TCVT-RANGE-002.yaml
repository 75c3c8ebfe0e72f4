id: AVS-TILE-TCVT-RANGE-002
summary: "TCVT: integer range"
instruction: TCVT
origin: avs fill, with the model's results
rule: Sat clamps the rounded value, and makes a NaN zero
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: E2M1X2, rows: [1.5 -1.5]}
cases:
- name: FP64 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.5 0x43e0000000000001 -1.5 0xc3e0000000000001]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#2: {dtype: S64, rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#3: {dtype: S64, rows: [1 0x7fffffffffffffff -2 0x8000000000000000]}
      U#4: {dtype: S64, rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
      U#5: {dtype: S64, rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#6: {dtype: S64, rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#7: {dtype: S64, rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
- name: the ends of FP64 to S64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x43e0000000000000 0x43e0000000000001 0xc3e0000000000000 0xc3e0000000000001
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S64
        rows: |
          0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
          0 0 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000
- name: FP64 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [4, 8], rows: [1.5 0x41dfffffffe00000 0x41e0000000300000 -1.5 0xc1e0000000100000 0xc1e0000000500000]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, rows: [2 0x7fffffff 0x7fffffff -2 0x80000000 0x80000000]}
      U#2: {dtype: S32, rows: [1 0x7fffffff 0x7fffffff -1 0x80000000 0x80000000]}
      U#3: {dtype: S32, rows: [1 0x7fffffff 0x7fffffff -2 0x80000000 0x80000000]}
      U#4: {dtype: S32, rows: [2 0x7fffffff 0x7fffffff -1 0x80000000 0x80000000]}
      U#5: {dtype: S32, rows: [2 0x7fffffff 0x7fffffff -2 0x80000000 0x80000000]}
      U#6: {dtype: S32, rows: [1 0x7fffffff 0x7fffffff -1 0x80000000 0x80000000]}
      U#7: {dtype: S32, rows: [2 0x7fffffff 0x7fffffff -1 0x80000000 0x80000000]}
- name: the ends of FP64 to S32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x41dfffffffc00000 0x41dfffffffdfffff 0x41dfffffffe00000 0x41dfffffffe00001
          0x41e0000000000000 0x41e0000000300000 0xc1e0000000000000 0xc1e00000000fffff 0xc1e0000000100000 0xc1e0000000100001 0xc1e0000000200000 0xc1e0000000500000
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S32
        rows: |
          0*4 1 -1 0x7fffffff 0x80000000
          0 0 0x80000000 0x7fffffff*5
          0x7fffffff 0x7fffffff 0x80000000*6
- name: FP64 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 8], rows: [1.5 32767.5 32769.5 -1.5 0xc0e0001000000000 0xc0e0005000000000]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 32767 -2 -32768 -32768]}
      U#2: {dtype: S16, rows: [1 32767 32767 -1 -32768 -32768]}
      U#3: {dtype: S16, rows: [1 32767 32767 -2 -32768 -32768]}
      U#4: {dtype: S16, rows: [2 32767 32767 -1 -32768 -32768]}
      U#5: {dtype: S16, rows: [2 32767 32767 -2 -32768 -32768]}
      U#6: {dtype: S16, rows: [1 32767 32767 -1 -32768 -32768]}
      U#7: {dtype: S16, rows: [2 32767 32767 -1 -32768 -32768]}
- name: the ends of FP64 to S16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 32767 0x40dfffdfffffffff 32767.5 0x40dfffe000000001
          32768 32769.5 -32768 0xc0e0000fffffffff 0xc0e0001000000000 0xc0e0001000000001 -32769 0xc0e0005000000000
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*4 1 -1 32767 -32768
          0 0 -32768 32767*5
          32767 32767 -32768*6
- name: FP64 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [16, 8], rows: [1.5 127.5 129.5 -1.5 -128.5 -130.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
- name: the ends of FP64 to S8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 127 0x405fdfffffffffff 127.5 0x405fe00000000001
          128 129.5 -128 0xc0600fffffffffff -128.5 0xc060100000000001 -129 -130.5
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*4 1 -1 127 -128
          0 0 -128 127*5
          127 127 -128*6
- name: FP64 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: the ends of FP64 to S4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [32, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 7 0x401dffffffffffff 7.5 0x401e000000000001
          8 9.5 -8 0xc020ffffffffffff -8.5 0xc021000000000001 -9 -10.5
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S4X2
        rows: |
          0*4 1 -1 7 -8
          0 0 -8 7*5
          7 7 -8*6
- name: FP64 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.5 0x43f0000000000001 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, rows: [2 0xffffffffffffffff 0 0]}
      U#2: {dtype: U64, rows: [1 0xffffffffffffffff 0 0]}
      U#3: {dtype: U64, rows: [1 0xffffffffffffffff 0 0]}
      U#4: {dtype: U64, rows: [2 0xffffffffffffffff 0 0]}
      U#5: {dtype: U64, rows: [2 0xffffffffffffffff 0 0]}
      U#6: {dtype: U64, rows: [1 0xffffffffffffffff 0 0]}
      U#7: {dtype: U64, rows: [2 0xffffffffffffffff 0 0]}
- name: the ends of FP64 to U64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x43f0000000000000 0x43f0000000000001 0xbfdfffffffffffff -0.5
          0xbfe0000000000001 -1 -2.5 0 -0 5e-324 -5e-324 1.5
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0*4 1 0 0xffffffffffffffff 0
          0 0 0 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0 0
          0*7 1
- name: FP64 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [4, 8], rows: [1.5 0x41effffffff00000 0x41f0000000180000 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, rows: [2 0xffffffff 0xffffffff 0 0]}
      U#2: {dtype: U32, rows: [1 0xffffffff 0xffffffff 0 0]}
      U#3: {dtype: U32, rows: [1 0xffffffff 0xffffffff 0 0]}
      U#4: {dtype: U32, rows: [2 0xffffffff 0xffffffff 0 0]}
      U#5: {dtype: U32, rows: [2 0xffffffff 0xffffffff 0 0]}
      U#6: {dtype: U32, rows: [1 0xffffffff 0xffffffff 0 0]}
      U#7: {dtype: U32, rows: [2 0xffffffff 0xffffffff 0 0]}
- name: the ends of FP64 to U32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 0x41efffffffe00000 0x41efffffffefffff 0x41effffffff00000 0x41effffffff00001
          0x41f0000000000000 0x41f0000000180000 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*4 1 0 0xffffffff 0
          0 0 0 0xffffffff*5
          0xffffffff 0xffffffff 0*6
- name: FP64 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 8], rows: [1.5 65535.5 65537.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#2: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#3: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#4: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#5: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#6: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#7: {dtype: U16, rows: [2 65535 65535 0 0]}
- name: the ends of FP64 to U16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 65535 0x40efffefffffffff 65535.5 0x40effff000000001
          65536 65537.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*4 1 0 65535 0
          0 0 0 65535*5
          65535 65535 0*6
- name: FP64 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [16, 8], rows: [1.5 255.5 257.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 255 0 0]}
- name: the ends of FP64 to U8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 255 0x406fefffffffffff 255.5 0x406ff00000000001
          256 257.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*4 1 0 255 0
          0 0 0 255*5
          255 255 0*6
- name: FP64 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP64, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: the ends of FP64 to U4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [32, 8]
        rows: |
          0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
          0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 15 0x402effffffffffff 15.5 0x402f000000000001
          16 17.5 0xbfdfffffffffffff -0.5 0xbfe0000000000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR U4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U4X2
        rows: |
          0*4 1 0 15 0
          0 0 0 15*5
          15 15 0*6
- name: FP32 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 0x5f000001 -1.5 0xdf000001]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#2: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#3: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -2 0x8000000000000000]}
      U#4: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
      U#5: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#6: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#7: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
- name: the ends of FP32 to S64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 0x5f000000 0x5f000001 0xdf000000 0xdf000001
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
          0 0 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000
- name: FP32 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 0x4f000001 -1.5 0xcf000001]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#2: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#3: {dtype: S32, rows: [1 0x7fffffff -2 0x80000000]}
      U#4: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
      U#5: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#6: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#7: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
- name: the ends of FP32 to S32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 0x4f000000 0x4f000001 0xcf000000 0xcf000001
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S32
        rows: |
          0*4 1 -1 0x7fffffff 0x80000000
          0 0 0x80000000 0x7fffffff 0x7fffffff 0x7fffffff 0x80000000 0x80000000
- name: FP32 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 8], rows: [1.5 32767.5 32769.5 -1.5 0xc7000080 0xc7000280]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 32767 -2 -32768 -32768]}
      U#2: {dtype: S16, rows: [1 32767 32767 -1 -32768 -32768]}
      U#3: {dtype: S16, rows: [1 32767 32767 -2 -32768 -32768]}
      U#4: {dtype: S16, rows: [2 32767 32767 -1 -32768 -32768]}
      U#5: {dtype: S16, rows: [2 32767 32767 -2 -32768 -32768]}
      U#6: {dtype: S16, rows: [1 32767 32767 -1 -32768 -32768]}
      U#7: {dtype: S16, rows: [2 32767 32767 -1 -32768 -32768]}
- name: the ends of FP32 to S16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 32767 0x46fffeff 32767.5 0x46ffff01
          32768 32769.5 -32768 0xc700007f 0xc7000080 0xc7000081 -32769 0xc7000280
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*4 1 -1 32767 -32768
          0 0 -32768 32767*5
          32767 32767 -32768*6
- name: FP32 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 8], rows: [1.5 127.5 129.5 -1.5 -128.5 -130.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
- name: the ends of FP32 to S8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 127 0x42feffff 127.5 0x42ff0001
          128 129.5 -128 0xc3007fff -128.5 0xc3008001 -129 -130.5
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*4 1 -1 127 -128
          0 0 -128 127*5
          127 127 -128*6
- name: FP32 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: the ends of FP32 to S4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [32, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 7 0x40efffff 7.5 0x40f00001
          8 9.5 -8 0xc107ffff -8.5 0xc1080001 -9 -10.5
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S4X2
        rows: |
          0*4 1 -1 7 -8
          0 0 -8 7*5
          7 7 -8*6
- name: FP32 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 0x5f800001 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#2: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#3: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#4: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#5: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#6: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#7: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
- name: the ends of FP32 to U64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 0x5f800000 0x5f800001 0xbeffffff -0.5
          0xbf000001 -1 -2.5 0 -0 1e-45 -1e-45 1.5
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0*4 1 0 0xffffffffffffffff 0
          0 0 0 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0 0
          0*7 1
- name: FP32 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 0x4f800001 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#2: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#3: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#4: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#5: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#6: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#7: {dtype: U32, rows: [2 0xffffffff 0 0]}
- name: the ends of FP32 to U32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 0x4f800000 0x4f800001 0xbeffffff -0.5
          0xbf000001 -1 -2.5 0 -0 1e-45 -1e-45 1.5
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*4 1 0 0xffffffff 0
          0 0 0 0xffffffff 0xffffffff 0xffffffff 0 0
          0*7 1
- name: FP32 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 8], rows: [1.5 65535.5 65537.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#2: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#3: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#4: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#5: {dtype: U16, rows: [2 65535 65535 0 0]}
      U#6: {dtype: U16, rows: [1 65535 65535 0 0]}
      U#7: {dtype: U16, rows: [2 65535 65535 0 0]}
- name: the ends of FP32 to U16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 65535 0x477fff7f 65535.5 0x477fff81
          65536 65537.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*4 1 0 65535 0
          0 0 0 65535*5
          65535 65535 0*6
- name: FP32 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 8], rows: [1.5 255.5 257.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 255 0 0]}
- name: the ends of FP32 to U8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 255 0x437f7fff 255.5 0x437f8001
          256 257.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*4 1 0 255 0
          0 0 0 255*5
          255 255 0*6
- name: FP32 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: the ends of FP32 to U4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [32, 8]
        rows: |
          0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
          0xffc00001 snan 0xff7fffff 0x7f7fffff 15 0x4177ffff 15.5 0x41780001
          16 17.5 0xbeffffff -0.5 0xbf000001 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR U4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U4X2
        rows: |
          0*4 1 0 15 0
          0 0 0 15*5
          15 15 0*6
- name: TF32 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 9.23e18 -1.5 0xdf002000]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#2: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#3: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -2 0x8000000000000000]}
      U#4: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
      U#5: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#6: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#7: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
- name: the ends of TF32 to S64 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 0x5f000000 9.23e18 0xdf000000 0xdf002000
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
          0 0 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000
- name: TF32 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 2.15e9 -1.5 -2.15e9]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#2: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#3: {dtype: S32, rows: [1 0x7fffffff -2 0x80000000]}
      U#4: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
      U#5: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#6: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#7: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
- name: the ends of TF32 to S32 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 2.147e9 2.15e9 0xcf000000 -2.15e9
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S32
        rows: |
          0*4 1 -1 0x7fffffff 0x80000000
          0 0 0x80000000 0x7fffffff 0x7fffffff 0x7fffffff 0x80000000 0x80000000
- name: TF32 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [16, 4], rows: [1.5 32800 -1.5 -32800]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#2: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#3: {dtype: S16, rows: [1 32767 -2 -32768]}
      U#4: {dtype: S16, rows: [2 32767 -1 -32768]}
      U#5: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#6: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#7: {dtype: S16, rows: [2 32767 -1 -32768]}
- name: the ends of TF32 to S16 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 32768 32800 -32768 -32800
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*4 1 -1 32767 -32768
          0 0 -32768 32767 32767 32767 -32768 -32768
- name: TF32 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [16, 8], rows: [1.5 127.5 129.5 -1.5 -128.5 -130.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
- name: the ends of TF32 to S8 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [16, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 127 0x42fee000 127.5 0x42ff2000
          128 129.5 -128 0xc3006000 -128.5 0xc300a000 -129 -130.5
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*4 1 -1 127 -128
          0 0 -128 127*5
          127 127 -128*6
- name: TF32 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: the ends of TF32 to S4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [32, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 7 7.496 7.5 7.504
          8 9.5 -8 -8.49 -8.5 -8.51 -9 -10.5
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S4X2
        rows: |
          0*4 1 -1 7 -8
          0 0 -8 7*5
          7 7 -8*6
- name: TF32 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 0x5f802000 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#2: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#3: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#4: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#5: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#6: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#7: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
- name: the ends of TF32 to U64 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 0x5f800000 0x5f802000 -0.4998 -0.5
          -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0*4 1 0 0xffffffffffffffff 0
          0 0 0 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0 0
          0*7 1
- name: TF32 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.5 4.3e9 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#2: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#3: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#4: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#5: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#6: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#7: {dtype: U32, rows: [2 0xffffffff 0 0]}
- name: the ends of TF32 to U32 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 4.295e9 4.3e9 -0.4998 -0.5
          -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*4 1 0 0xffffffff 0
          0 0 0 0xffffffff 0xffffffff 0xffffffff 0 0
          0*7 1
- name: TF32 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [16, 4], rows: [1.5 65600 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 65535 0 0]}
      U#2: {dtype: U16, rows: [1 65535 0 0]}
      U#3: {dtype: U16, rows: [1 65535 0 0]}
      U#4: {dtype: U16, rows: [2 65535 0 0]}
      U#5: {dtype: U16, rows: [2 65535 0 0]}
      U#6: {dtype: U16, rows: [1 65535 0 0]}
      U#7: {dtype: U16, rows: [2 65535 0 0]}
- name: the ends of TF32 to U16 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 65536 65600 -0.4998 -0.5
          -0.5005 -1 -2.5 0 -0 1e-41 -1e-41 1.5
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*4 1 0 65535 0
          0 0 0 65535 65535 65535 0 0
          0*7 1
- name: TF32 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [16, 8], rows: [1.5 255.5 257.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 255 0 0]}
- name: the ends of TF32 to U8 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [16, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 255 255.375 255.5 255.625
          256 257.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*4 1 0 255 0
          0 0 0 255*5
          255 255 0*6
- name: TF32 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: TF32, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: the ends of TF32 to U4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [32, 8]
        rows: |
          0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
          0xffc02000 snan 0xff7fe000 0x7f7fe000 15 15.49 15.5 15.51
          16 17.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR U4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U4X2
        rows: |
          0*4 1 0 15 0
          0 0 0 15*5
          15 15 0*6
- name: HF32 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, rows: [1.5 9.23e18 -1.5 0xdf001000]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#2: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#3: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -2 0x8000000000000000]}
      U#4: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
      U#5: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#6: {dtype: S64, shape: [8, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#7: {dtype: S64, shape: [8, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
- name: the ends of HF32 to S64 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 0x5f000000 9.23e18 0xdf000000 0xdf001000
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
          0 0 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000
- name: HF32 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, rows: [1.5 2.149e9 -1.5 0xcf001000]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#2: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#3: {dtype: S32, rows: [1 0x7fffffff -2 0x80000000]}
      U#4: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
      U#5: {dtype: S32, rows: [2 0x7fffffff -2 0x80000000]}
      U#6: {dtype: S32, rows: [1 0x7fffffff -1 0x80000000]}
      U#7: {dtype: S32, rows: [2 0x7fffffff -1 0x80000000]}
- name: the ends of HF32 to S32 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 0x4f000000 2.149e9 0xcf000000 0xcf001000
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S32
        rows: |
          0*4 1 -1 0x7fffffff 0x80000000
          0 0 0x80000000 0x7fffffff 0x7fffffff 0x7fffffff 0x80000000 0x80000000
- name: HF32 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [16, 4], rows: [1.5 32784 -1.5 -32784]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#2: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#3: {dtype: S16, rows: [1 32767 -2 -32768]}
      U#4: {dtype: S16, rows: [2 32767 -1 -32768]}
      U#5: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#6: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#7: {dtype: S16, rows: [2 32767 -1 -32768]}
- name: the ends of HF32 to S16 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 32768 32784 -32768 -32784
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*4 1 -1 32767 -32768
          0 0 -32768 32767 32767 32767 -32768 -32768
- name: HF32 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [16, 8], rows: [1.5 127.5 129.5 -1.5 -128.5 -130.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
- name: the ends of HF32 to S8 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [16, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 127 127.47 127.5 127.53
          128 129.5 -128 0xc3007000 -128.5 0xc3009000 -129 -130.5
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*4 1 -1 127 -128
          0 0 -128 127*5
          127 127 -128*6
- name: HF32 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: the ends of HF32 to S4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [32, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 7 7.498 7.5 7.502
          8 9.5 -8 -8.496 -8.5 -8.504 -9 -10.5
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S4X2
        rows: |
          0*4 1 -1 7 -8
          0 0 -8 7*5
          7 7 -8*6
- name: HF32 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, rows: [1.5 0x5f801000 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#2: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#3: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#4: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#5: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#6: {dtype: U64, shape: [8, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#7: {dtype: U64, shape: [8, 4], rows: [2 0xffffffffffffffff 0 0]}
- name: the ends of HF32 to U64 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 0x5f800000 0x5f801000 -0.4999 -0.5
          -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0*4 1 0 0xffffffffffffffff 0
          0 0 0 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0 0
          0*7 1
- name: HF32 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, rows: [1.5 4.297e9 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#2: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#3: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#4: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#5: {dtype: U32, rows: [2 0xffffffff 0 0]}
      U#6: {dtype: U32, rows: [1 0xffffffff 0 0]}
      U#7: {dtype: U32, rows: [2 0xffffffff 0 0]}
- name: the ends of HF32 to U32 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 4.295e9 4.297e9 -0.4999 -0.5
          -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U32
        rows: |
          0*4 1 0 0xffffffff 0
          0 0 0 0xffffffff 0xffffffff 0xffffffff 0 0
          0*7 1
- name: HF32 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [16, 4], rows: [1.5 65568 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 65535 0 0]}
      U#2: {dtype: U16, rows: [1 65535 0 0]}
      U#3: {dtype: U16, rows: [1 65535 0 0]}
      U#4: {dtype: U16, rows: [2 65535 0 0]}
      U#5: {dtype: U16, rows: [2 65535 0 0]}
      U#6: {dtype: U16, rows: [1 65535 0 0]}
      U#7: {dtype: U16, rows: [2 65535 0 0]}
- name: the ends of HF32 to U16 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 65536 65568 -0.4999 -0.5
          -0.5002 -1 -2.5 0 -0 6e-42 -6e-42 1.5
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*4 1 0 65535 0
          0 0 0 65535 65535 65535 0 0
          0*7 1
- name: HF32 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [16, 8], rows: [1.5 255.5 257.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 255 0 0]}
- name: the ends of HF32 to U8 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [16, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 255 0x437f7000 255.5 0x437f9000
          256 257.5 -0.4999 -0.5 -0.5002 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*4 1 0 255 0
          0 0 0 255*5
          255 255 0*6
- name: HF32 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HF32, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: the ends of HF32 to U4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [32, 8]
        rows: |
          0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
          0xffc01000 snan 0xff7ff000 0x7f7ff000 15 15.496 15.5 15.504
          16 17.5 -0.4999 -0.5 -0.5002 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR U4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U4X2
        rows: |
          0*4 1 0 15 0
          0 0 0 15*5
          15 15 0*6
- name: FP16 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [32, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [32, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [32, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [32, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [32, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [32, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [32, 2], rows: [2 -1]}
- name: the ends of FP16 to S64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 0 -0 6e-8 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S64
        shape: [8, 8]
        rows: |
          0*4 1 -1 0x7fffffffffffffff 0x8000000000000000
          0 0 -65504 65504 0*4
- name: FP16 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [32, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [32, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [32, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [32, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [32, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [32, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [32, 2], rows: [2 -1]}
- name: the ends of FP16 to S32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 0 -0 6e-8 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          0*4 1 -1 0x7fffffff 0x80000000
          0 0 -65504 65504 0*4
- name: FP16 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 32800 -1.5 -32800]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#2: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#3: {dtype: S16, rows: [1 32767 -2 -32768]}
      U#4: {dtype: S16, rows: [2 32767 -1 -32768]}
      U#5: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#6: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#7: {dtype: S16, rows: [2 32767 -1 -32768]}
- name: the ends of FP16 to S16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 32768 32800 -32768 -32800
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S16
        rows: |
          0*4 1 -1 32767 -32768
          0 0 -32768 32767 32767 32767 -32768 -32768
- name: FP16 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 8], rows: [1.5 127.5 129.5 -1.5 -128.5 -130.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128 -128]}
- name: the ends of FP16 to S8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 127 0x57f7 127.5 0x57f9
          128 129.5 -128 0xd803 -128.5 0xd805 -129 -130.5
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S8
        rows: |
          0*4 1 -1 127 -128
          0 0 -128 127*5
          127 127 -128*6
- name: FP16 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: the ends of FP16 to S4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [32, 8]
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 7 7.496 7.5 7.504
          8 9.5 -8 -8.49 -8.5 -8.51 -9 -10.5
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: S4X2
        rows: |
          0*4 1 -1 7 -8
          0 0 -8 7*5
          7 7 -8*6
- name: FP16 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [16, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [16, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [16, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [16, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [16, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [16, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [16, 4], rows: [2 0 0]}
- name: the ends of FP16 to U64 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 -0.4998 -0.5 -0.5005 -1
          -2.5 0 -0 6e-8 -6e-8 1.5 -1.5 inf
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U64, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U64
        shape: [8, 8]
        rows: |
          0*4 1 0 0xffffffffffffffff 0
          0 0 0 65504 0*4
          0*5 1 0 0xffffffffffffffff
- name: FP16 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [16, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [16, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [16, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [16, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [16, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [16, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [16, 4], rows: [2 0 0]}
- name: the ends of FP16 to U32 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 -0.4998 -0.5 -0.5005 -1
          -2.5 0 -0 6e-8 -6e-8 1.5 -1.5 inf
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U32, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0*4 1 0 0xffffffff 0
          0 0 0 65504 0*4
          0*5 1 0 0xffffffff
- name: FP16 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 0 0]}
      U#2: {dtype: U16, rows: [1 0 0]}
      U#3: {dtype: U16, rows: [1 0 0]}
      U#4: {dtype: U16, rows: [2 0 0]}
      U#5: {dtype: U16, rows: [2 0 0]}
      U#6: {dtype: U16, rows: [1 0 0]}
      U#7: {dtype: U16, rows: [2 0 0]}
- name: the ends of FP16 to U16 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 -0.4998 -0.5 -0.5005 -1
          -2.5 0 -0 6e-8 -6e-8 1.5 -1.5 inf
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U16
        rows: |
          0*4 1 0 65535 0
          0 0 0 65504 0*4
          0*5 1 0 65535
- name: FP16 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 8], rows: [1.5 255.5 257.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 255 0 0]}
- name: the ends of FP16 to U8 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 255 255.375 255.5 255.625
          256 257.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U8
        rows: |
          0*4 1 0 255 0
          0 0 0 255*5
          255 255 0*6
- name: FP16 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: the ends of FP16 to U4X2 with Sat
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [32, 8]
        rows: |
          0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
          0xfe01 snan -65504 65504 15 15.49 15.5 15.51
          16 17.5 -0.4998 -0.5 -0.5005 -1 -2.5 0
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR U4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1:
        dtype: U4X2
        rows: |
          0*4 1 0 15 0
          0 0 0 15*5
          15 15 0*6
- name: BF16 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 9.3e18 -1.5 -9.3e18]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, shape: [16, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#2: {dtype: S64, shape: [16, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#3: {dtype: S64, shape: [16, 4], rows: [1 0x7fffffffffffffff -2 0x8000000000000000]}
      U#4: {dtype: S64, shape: [16, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
      U#5: {dtype: S64, shape: [16, 4], rows: [2 0x7fffffffffffffff -2 0x8000000000000000]}
      U#6: {dtype: S64, shape: [16, 4], rows: [1 0x7fffffffffffffff -1 0x8000000000000000]}
      U#7: {dtype: S64, shape: [16, 4], rows: [2 0x7fffffffffffffff -1 0x8000000000000000]}
- name: BF16 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 2.16e9 -1.5 -2.16e9]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, shape: [16, 4], rows: [2 0x7fffffff -2 0x80000000]}
      U#2: {dtype: S32, shape: [16, 4], rows: [1 0x7fffffff -1 0x80000000]}
      U#3: {dtype: S32, shape: [16, 4], rows: [1 0x7fffffff -2 0x80000000]}
      U#4: {dtype: S32, shape: [16, 4], rows: [2 0x7fffffff -1 0x80000000]}
      U#5: {dtype: S32, shape: [16, 4], rows: [2 0x7fffffff -2 0x80000000]}
      U#6: {dtype: S32, shape: [16, 4], rows: [1 0x7fffffff -1 0x80000000]}
      U#7: {dtype: S32, shape: [16, 4], rows: [2 0x7fffffff -1 0x80000000]}
- name: BF16 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 33024 -1.5 -33024]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#2: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#3: {dtype: S16, rows: [1 32767 -2 -32768]}
      U#4: {dtype: S16, rows: [2 32767 -1 -32768]}
      U#5: {dtype: S16, rows: [2 32767 -2 -32768]}
      U#6: {dtype: S16, rows: [1 32767 -1 -32768]}
      U#7: {dtype: S16, rows: [2 32767 -1 -32768]}
- name: BF16 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 8], rows: [1.5 127.5 129 -1.5 -130]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 127 -2 -128]}
      U#2: {dtype: S8, rows: [1 127 127 -1 -128]}
      U#3: {dtype: S8, rows: [1 127 127 -2 -128]}
      U#4: {dtype: S8, rows: [2 127 127 -1 -128]}
      U#5: {dtype: S8, rows: [2 127 127 -2 -128]}
      U#6: {dtype: S8, rows: [1 127 127 -1 -128]}
      U#7: {dtype: S8, rows: [2 127 127 -1 -128]}
- name: BF16 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [32, 8], rows: [1.5 7.5 9.5 -1.5 -8.5 -10.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8 -8]}
- name: BF16 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 1.86e19 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [16, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#2: {dtype: U64, shape: [16, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#3: {dtype: U64, shape: [16, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#4: {dtype: U64, shape: [16, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#5: {dtype: U64, shape: [16, 4], rows: [2 0xffffffffffffffff 0 0]}
      U#6: {dtype: U64, shape: [16, 4], rows: [1 0xffffffffffffffff 0 0]}
      U#7: {dtype: U64, shape: [16, 4], rows: [2 0xffffffffffffffff 0 0]}
- name: BF16 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 4.33e9 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [16, 4], rows: [2 0xffffffff 0 0]}
      U#2: {dtype: U32, shape: [16, 4], rows: [1 0xffffffff 0 0]}
      U#3: {dtype: U32, shape: [16, 4], rows: [1 0xffffffff 0 0]}
      U#4: {dtype: U32, shape: [16, 4], rows: [2 0xffffffff 0 0]}
      U#5: {dtype: U32, shape: [16, 4], rows: [2 0xffffffff 0 0]}
      U#6: {dtype: U32, shape: [16, 4], rows: [1 0xffffffff 0 0]}
      U#7: {dtype: U32, shape: [16, 4], rows: [2 0xffffffff 0 0]}
- name: BF16 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.5 66048 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, rows: [2 65535 0 0]}
      U#2: {dtype: U16, rows: [1 65535 0 0]}
      U#3: {dtype: U16, rows: [1 65535 0 0]}
      U#4: {dtype: U16, rows: [2 65535 0 0]}
      U#5: {dtype: U16, rows: [2 65535 0 0]}
      U#6: {dtype: U16, rows: [1 65535 0 0]}
      U#7: {dtype: U16, rows: [2 65535 0 0]}
- name: BF16 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [32, 4], rows: [1.5 258 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 0 0]}
- name: BF16 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [32, 8], rows: [1.5 15.5 17.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, BF16
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 15 0 0]}
- name: HiF8 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [64, 2], rows: [2 -1]}
- name: HiF8 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [64, 2], rows: [2 -1]}
- name: HiF8 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [64, 2], rows: [2 -1]}
- name: HiF8 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 160 -1.5 -160]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 -2 -128]}
      U#2: {dtype: S8, rows: [1 127 -1 -128]}
      U#3: {dtype: S8, rows: [1 127 -2 -128]}
      U#4: {dtype: S8, rows: [2 127 -1 -128]}
      U#5: {dtype: S8, rows: [2 127 -2 -128]}
      U#6: {dtype: S8, rows: [1 127 -1 -128]}
      U#7: {dtype: S8, rows: [2 127 -1 -128]}
- name: HiF8 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, shape: [32, 8], rows: [1.5 7.5 9 -1.5 -10]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8]}
- name: HiF8 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
- name: HiF8 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
- name: HiF8 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
- name: HiF8 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1.5 384 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 0 0]}
- name: HiF8 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HiF8, shape: [64, 4], rows: [1.5 20 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF8
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 0 0]}
- name: E4M3 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [64, 2], rows: [2 -1]}
- name: E4M3 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [64, 2], rows: [2 -1]}
- name: E4M3 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [64, 2], rows: [2 -1]}
- name: E4M3 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 144 -1.5 -144]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 -2 -128]}
      U#2: {dtype: S8, rows: [1 127 -1 -128]}
      U#3: {dtype: S8, rows: [1 127 -2 -128]}
      U#4: {dtype: S8, rows: [2 127 -1 -128]}
      U#5: {dtype: S8, rows: [2 127 -2 -128]}
      U#6: {dtype: S8, rows: [1 127 -1 -128]}
      U#7: {dtype: S8, rows: [2 127 -1 -128]}
- name: E4M3 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 8], rows: [1.5 7.5 9 -1.5 -10]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 7 -2 -8]}
      U#2: {dtype: S4X2, rows: [1 7 7 -1 -8]}
      U#3: {dtype: S4X2, rows: [1 7 7 -2 -8]}
      U#4: {dtype: S4X2, rows: [2 7 7 -1 -8]}
      U#5: {dtype: S4X2, rows: [2 7 7 -2 -8]}
      U#6: {dtype: S4X2, rows: [1 7 7 -1 -8]}
      U#7: {dtype: S4X2, rows: [2 7 7 -1 -8]}
- name: E4M3 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
- name: E4M3 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
- name: E4M3 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
- name: E4M3 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 288 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 0 0]}
- name: E4M3 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [64, 4], rows: [1.5 18 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E4M3
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 0 0]}
- name: E5M2 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [64, 2], rows: [2 -1]}
- name: E5M2 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [64, 2], rows: [2 -1]}
- name: E5M2 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 40960 -1.5 -40960]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, shape: [32, 4], rows: [2 32767 -2 -32768]}
      U#2: {dtype: S16, shape: [32, 4], rows: [1 32767 -1 -32768]}
      U#3: {dtype: S16, shape: [32, 4], rows: [1 32767 -2 -32768]}
      U#4: {dtype: S16, shape: [32, 4], rows: [2 32767 -1 -32768]}
      U#5: {dtype: S16, shape: [32, 4], rows: [2 32767 -2 -32768]}
      U#6: {dtype: S16, shape: [32, 4], rows: [1 32767 -1 -32768]}
      U#7: {dtype: S16, shape: [32, 4], rows: [2 32767 -1 -32768]}
- name: E5M2 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 160 -1.5 -160]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [2 127 -2 -128]}
      U#2: {dtype: S8, rows: [1 127 -1 -128]}
      U#3: {dtype: S8, rows: [1 127 -2 -128]}
      U#4: {dtype: S8, rows: [2 127 -1 -128]}
      U#5: {dtype: S8, rows: [2 127 -2 -128]}
      U#6: {dtype: S8, rows: [1 127 -1 -128]}
      U#7: {dtype: S8, rows: [2 127 -1 -128]}
- name: E5M2 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [64, 4], rows: [1.5 10 -1.5 -10]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 -2 -8]}
      U#2: {dtype: S4X2, rows: [1 7 -1 -8]}
      U#3: {dtype: S4X2, rows: [1 7 -2 -8]}
      U#4: {dtype: S4X2, rows: [2 7 -1 -8]}
      U#5: {dtype: S4X2, rows: [2 7 -2 -8]}
      U#6: {dtype: S4X2, rows: [1 7 -1 -8]}
      U#7: {dtype: S4X2, rows: [2 7 -1 -8]}
- name: E5M2 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
- name: E5M2 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
- name: E5M2 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
- name: E5M2 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 320 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 255 0 0]}
      U#2: {dtype: U8, rows: [1 255 0 0]}
      U#3: {dtype: U8, rows: [1 255 0 0]}
      U#4: {dtype: U8, rows: [2 255 0 0]}
      U#5: {dtype: U8, rows: [2 255 0 0]}
      U#6: {dtype: U8, rows: [1 255 0 0]}
      U#7: {dtype: U8, rows: [2 255 0 0]}
- name: E5M2 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [64, 4], rows: [1.5 20 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E5M2
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 0 0]}
- name: E3M2 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [64, 2], rows: [2 -1]}
- name: E3M2 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [64, 2], rows: [2 -1]}
- name: E3M2 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [64, 2], rows: [2 -1]}
- name: E3M2 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S8, rows: [2 -2]}
      U#2: {dtype: S8, rows: [1 -1]}
      U#3: {dtype: S8, rows: [1 -2]}
      U#4: {dtype: S8, rows: [2 -1]}
      U#5: {dtype: S8, rows: [2 -2]}
      U#6: {dtype: S8, rows: [1 -1]}
      U#7: {dtype: S8, rows: [2 -1]}
- name: E3M2 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, shape: [64, 4], rows: [1.5 10 -1.5 -10]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 -2 -8]}
      U#2: {dtype: S4X2, rows: [1 7 -1 -8]}
      U#3: {dtype: S4X2, rows: [1 7 -2 -8]}
      U#4: {dtype: S4X2, rows: [2 7 -1 -8]}
      U#5: {dtype: S4X2, rows: [2 7 -2 -8]}
      U#6: {dtype: S4X2, rows: [1 7 -1 -8]}
      U#7: {dtype: S4X2, rows: [2 7 -1 -8]}
- name: E3M2 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
- name: E3M2 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
- name: E3M2 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
- name: E3M2 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 0 0]}
      U#2: {dtype: U8, rows: [1 0 0]}
      U#3: {dtype: U8, rows: [1 0 0]}
      U#4: {dtype: U8, rows: [2 0 0]}
      U#5: {dtype: U8, rows: [2 0 0]}
      U#6: {dtype: U8, rows: [1 0 0]}
      U#7: {dtype: U8, rows: [2 0 0]}
- name: E3M2 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E3M2, shape: [64, 4], rows: [1.5 20 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E3M2
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 15 0 0]}
      U#2: {dtype: U4X2, rows: [1 15 0 0]}
      U#3: {dtype: U4X2, rows: [1 15 0 0]}
      U#4: {dtype: U4X2, rows: [2 15 0 0]}
      U#5: {dtype: U4X2, rows: [2 15 0 0]}
      U#6: {dtype: U4X2, rows: [1 15 0 0]}
      U#7: {dtype: U4X2, rows: [2 15 0 0]}
- name: E2M3 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [64, 2], rows: [2 -1]}
- name: E2M3 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [64, 2], rows: [2 -1]}
- name: E2M3 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [64, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [64, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [64, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [64, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [64, 2], rows: [2 -1]}
- name: E2M3 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S8, rows: [2 -2]}
      U#2: {dtype: S8, rows: [1 -1]}
      U#3: {dtype: S8, rows: [1 -2]}
      U#4: {dtype: S8, rows: [2 -1]}
      U#5: {dtype: S8, rows: [2 -2]}
      U#6: {dtype: S8, rows: [1 -1]}
      U#7: {dtype: S8, rows: [2 -1]}
- name: E2M3 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, shape: [64, 4], rows: [1.5 7.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [2 7 -2]}
      U#2: {dtype: S4X2, rows: [1 7 -1]}
      U#3: {dtype: S4X2, rows: [1 7 -2]}
      U#4: {dtype: S4X2, rows: [2 7 -1]}
      U#5: {dtype: S4X2, rows: [2 7 -2]}
      U#6: {dtype: S4X2, rows: [1 7 -1]}
      U#7: {dtype: S4X2, rows: [2 7 -1]}
- name: E2M3 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [32, 4], rows: [2 0 0]}
- name: E2M3 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [32, 4], rows: [2 0 0]}
- name: E2M3 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [32, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [32, 4], rows: [2 0 0]}
- name: E2M3 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [2 0 0]}
      U#2: {dtype: U8, rows: [1 0 0]}
      U#3: {dtype: U8, rows: [1 0 0]}
      U#4: {dtype: U8, rows: [2 0 0]}
      U#5: {dtype: U8, rows: [2 0 0]}
      U#6: {dtype: U8, rows: [1 0 0]}
      U#7: {dtype: U8, rows: [2 0 0]}
- name: E2M3 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E2M3, shape: [64, 4], rows: [1.5 -0.5 -2.5]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M3
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 0 0]}
      U#2: {dtype: U4X2, rows: [1 0 0]}
      U#3: {dtype: U4X2, rows: [1 0 0]}
      U#4: {dtype: U4X2, rows: [2 0 0]}
      U#5: {dtype: U4X2, rows: [2 0 0]}
      U#6: {dtype: U4X2, rows: [1 0 0]}
      U#7: {dtype: U4X2, rows: [2 0 0]}
- name: E2M1X2 to S64 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [128, 2], rows: [2 -1]}
- name: E2M1X2 to S32 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [128, 2], rows: [2 -1]}
- name: E2M1X2 to S16 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [128, 2], rows: [2 -1]}
- name: E2M1X2 to S8 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S8, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S8, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S8, shape: [128, 2], rows: [2 -1]}
- name: E2M1X2 to S4X2 with Sat
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S4X2, rows: [2 -2]}
      U#2: {dtype: S4X2, rows: [1 -1]}
      U#3: {dtype: S4X2, rows: [1 -2]}
      U#4: {dtype: S4X2, rows: [2 -1]}
      U#5: {dtype: S4X2, rows: [2 -2]}
      U#6: {dtype: S4X2, rows: [1 -1]}
      U#7: {dtype: S4X2, rows: [2 -1]}
- name: E2M1X2 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 -0.5 -2]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [64, 4], rows: [2 0 0]}
      U#2: {dtype: U64, shape: [64, 4], rows: [1 0 0]}
      U#3: {dtype: U64, shape: [64, 4], rows: [1 0 0]}
      U#4: {dtype: U64, shape: [64, 4], rows: [2 0 0]}
      U#5: {dtype: U64, shape: [64, 4], rows: [2 0 0]}
      U#6: {dtype: U64, shape: [64, 4], rows: [1 0 0]}
      U#7: {dtype: U64, shape: [64, 4], rows: [2 0 0]}
- name: E2M1X2 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 -0.5 -2]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [64, 4], rows: [2 0 0]}
      U#2: {dtype: U32, shape: [64, 4], rows: [1 0 0]}
      U#3: {dtype: U32, shape: [64, 4], rows: [1 0 0]}
      U#4: {dtype: U32, shape: [64, 4], rows: [2 0 0]}
      U#5: {dtype: U32, shape: [64, 4], rows: [2 0 0]}
      U#6: {dtype: U32, shape: [64, 4], rows: [1 0 0]}
      U#7: {dtype: U32, shape: [64, 4], rows: [2 0 0]}
- name: E2M1X2 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 -0.5 -2]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [64, 4], rows: [2 0 0]}
      U#2: {dtype: U16, shape: [64, 4], rows: [1 0 0]}
      U#3: {dtype: U16, shape: [64, 4], rows: [1 0 0]}
      U#4: {dtype: U16, shape: [64, 4], rows: [2 0 0]}
      U#5: {dtype: U16, shape: [64, 4], rows: [2 0 0]}
      U#6: {dtype: U16, shape: [64, 4], rows: [1 0 0]}
      U#7: {dtype: U16, shape: [64, 4], rows: [2 0 0]}
- name: E2M1X2 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 -0.5 -2]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, shape: [64, 4], rows: [2 0 0]}
      U#2: {dtype: U8, shape: [64, 4], rows: [1 0 0]}
      U#3: {dtype: U8, shape: [64, 4], rows: [1 0 0]}
      U#4: {dtype: U8, shape: [64, 4], rows: [2 0 0]}
      U#5: {dtype: U8, shape: [64, 4], rows: [2 0 0]}
      U#6: {dtype: U8, shape: [64, 4], rows: [1 0 0]}
      U#7: {dtype: U8, shape: [64, 4], rows: [2 0 0]}
- name: E2M1X2 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 -0.5 -2]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E2M1X2
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 0 0]}
      U#2: {dtype: U4X2, rows: [1 0 0]}
      U#3: {dtype: U4X2, rows: [1 0 0]}
      U#4: {dtype: U4X2, rows: [2 0 0]}
      U#5: {dtype: U4X2, rows: [2 0 0]}
      U#6: {dtype: U4X2, rows: [1 0 0]}
      U#7: {dtype: U4X2, rows: [2 0 0]}
- name: E1M2X2 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [128, 2], rows: [2 -1]}
- name: E1M2X2 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [128, 2], rows: [2 -1]}
- name: E1M2X2 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [128, 2], rows: [2 -1]}
- name: E1M2X2 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S8, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S8, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S8, shape: [128, 2], rows: [2 -1]}
- name: E1M2X2 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S4X2, rows: [2 -2]}
      U#2: {dtype: S4X2, rows: [1 -1]}
      U#3: {dtype: S4X2, rows: [1 -2]}
      U#4: {dtype: S4X2, rows: [2 -1]}
      U#5: {dtype: S4X2, rows: [2 -2]}
      U#6: {dtype: S4X2, rows: [1 -1]}
      U#7: {dtype: S4X2, rows: [2 -1]}
- name: E1M2X2 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U64, shape: [128, 2], rows: [2 0]}
- name: E1M2X2 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U32, shape: [128, 2], rows: [2 0]}
- name: E1M2X2 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U16, shape: [128, 2], rows: [2 0]}
- name: E1M2X2 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U8, shape: [128, 2], rows: [2 0]}
- name: E1M2X2 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E1M2X2
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 0]}
      U#2: {dtype: U4X2, rows: [1 0]}
      U#3: {dtype: U4X2, rows: [1 0]}
      U#4: {dtype: U4X2, rows: [2 0]}
      U#5: {dtype: U4X2, rows: [2 0]}
      U#6: {dtype: U4X2, rows: [1 0]}
      U#7: {dtype: U4X2, rows: [2 0]}
- name: E8M0 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [2e19]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#2: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#3: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#4: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#5: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#6: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
      U#7: {dtype: S64, shape: [128, 1], rows: [0x7fffffffffffffff]}
- name: E8M0 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4e9]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#2: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#3: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#4: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#5: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#6: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
      U#7: {dtype: S32, shape: [128, 1], rows: [0x7fffffff]}
- name: E8M0 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [65536]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#2: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#3: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#4: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#5: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#6: {dtype: S16, shape: [128, 1], rows: [32767]}
      U#7: {dtype: S16, shape: [128, 1], rows: [32767]}
- name: E8M0 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [256]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S8, rows: [127]}
      U#2: {dtype: S8, rows: [127]}
      U#3: {dtype: S8, rows: [127]}
      U#4: {dtype: S8, rows: [127]}
      U#5: {dtype: S8, rows: [127]}
      U#6: {dtype: S8, rows: [127]}
      U#7: {dtype: S8, rows: [127]}
- name: E8M0 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, shape: [256, 1], rows: [16]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: S4X2, rows: [7]}
      U#2: {dtype: S4X2, rows: [7]}
      U#3: {dtype: S4X2, rows: [7]}
      U#4: {dtype: S4X2, rows: [7]}
      U#5: {dtype: S4X2, rows: [7]}
      U#6: {dtype: S4X2, rows: [7]}
      U#7: {dtype: S4X2, rows: [7]}
- name: E8M0 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4e19]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#2: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#3: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#4: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#5: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#6: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
      U#7: {dtype: U64, shape: [128, 1], rows: [0xffffffffffffffff]}
- name: E8M0 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [9e9]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#2: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#3: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#4: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#5: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#6: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
      U#7: {dtype: U32, shape: [128, 1], rows: [0xffffffff]}
- name: E8M0 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [131072]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#2: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#3: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#4: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#5: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#6: {dtype: U16, shape: [128, 1], rows: [65535]}
      U#7: {dtype: U16, shape: [128, 1], rows: [65535]}
- name: E8M0 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [512]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, rows: [255]}
      U#2: {dtype: U8, rows: [255]}
      U#3: {dtype: U8, rows: [255]}
      U#4: {dtype: U8, rows: [255]}
      U#5: {dtype: U8, rows: [255]}
      U#6: {dtype: U8, rows: [255]}
      U#7: {dtype: U8, rows: [255]}
- name: E8M0 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: E8M0, shape: [256, 1], rows: [32]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, E8M0
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [15]}
      U#2: {dtype: U4X2, rows: [15]}
      U#3: {dtype: U4X2, rows: [15]}
      U#4: {dtype: U4X2, rows: [15]}
      U#5: {dtype: U4X2, rows: [15]}
      U#6: {dtype: U4X2, rows: [15]}
      U#7: {dtype: U4X2, rows: [15]}
- name: HiF4X2 to S64 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S64, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S64, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S64, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S64, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S64, shape: [128, 2], rows: [2 -1]}
- name: HiF4X2 to S32 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S32, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S32, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S32, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S32, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S32, shape: [128, 2], rows: [2 -1]}
- name: HiF4X2 to S16 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S16, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S16, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S16, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S16, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S16, shape: [128, 2], rows: [2 -1]}
- name: HiF4X2 to S8 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#2: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#3: {dtype: S8, shape: [128, 2], rows: [1 -2]}
      U#4: {dtype: S8, shape: [128, 2], rows: [2 -1]}
      U#5: {dtype: S8, shape: [128, 2], rows: [2 -2]}
      U#6: {dtype: S8, shape: [128, 2], rows: [1 -1]}
      U#7: {dtype: S8, shape: [128, 2], rows: [2 -1]}
- name: HiF4X2 to S4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -1.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR S4X2, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: S4X2, rows: [2 -2]}
      U#2: {dtype: S4X2, rows: [1 -1]}
      U#3: {dtype: S4X2, rows: [1 -2]}
      U#4: {dtype: S4X2, rows: [2 -1]}
      U#5: {dtype: S4X2, rows: [2 -2]}
      U#6: {dtype: S4X2, rows: [1 -1]}
      U#7: {dtype: S4X2, rows: [2 -1]}
- name: HiF4X2 to U64 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U64, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U64, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U64, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U64, shape: [128, 2], rows: [2 0]}
- name: HiF4X2 to U32 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U32, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U32, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U32, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U32, shape: [128, 2], rows: [2 0]}
- name: HiF4X2 to U16 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U16, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U16, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U16, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U16, shape: [128, 2], rows: [2 0]}
- name: HiF4X2 to U8 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U8, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#2: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#3: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#4: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#5: {dtype: U8, shape: [128, 2], rows: [2 0]}
      U#6: {dtype: U8, shape: [128, 2], rows: [1 0]}
      U#7: {dtype: U8, shape: [128, 2], rows: [2 0]}
- name: HiF4X2 to U4X2 with Sat
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RTM, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RNA, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RTO, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.VEC TCVT, HiF4X2
    B.DATR U4X2, Null, RHB, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: {dtype: U4X2, rows: [2 0]}
      U#2: {dtype: U4X2, rows: [1 0]}
      U#3: {dtype: U4X2, rows: [1 0]}
      U#4: {dtype: U4X2, rows: [2 0]}
      U#5: {dtype: U4X2, rows: [2 0]}
      U#6: {dtype: U4X2, rows: [1 0]}
      U#7: {dtype: U4X2, rows: [2 0]}
