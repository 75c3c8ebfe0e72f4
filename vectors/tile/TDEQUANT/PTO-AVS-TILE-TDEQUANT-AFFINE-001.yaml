id: PTO-AVS-TILE-TDEQUANT-AFFINE-001
summary: "TDEQUANT: its values"
instruction: TDEQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U8
      rows: |
        13 15 17
        7 5 3
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The zero point is subtracted without wrapping, and then the difference multiplied
  cases:
  - name: S8 across its range
    given:
      a0: 0x3f000000
      a1: 127
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -1 0
            1 127 5
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -127.5 -64 -63.5
            -63 0 -61
  - name: S8 with a negative zero point
    given:
      a0: 0x40400000
      a1: -128
      tiles:
        T#1: {dtype: S8, rows: [-128 -1 127]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0 381 765]}
  - name: U8 across its range
    given:
      a0: 0x3e800000
      a1: 0xc8
      tiles:
        T#1:
          dtype: U8
          rows: |
            0 127 128
            255 200 1
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -50 -18.25 -18
            13.75 0 -49.75
  - name: a subnormal result
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, rows: [1 -3 100]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1e-45 -4e-45 1.4e-43]}
  - name: a result that overflows
    given:
      a0: 0x7f7fffff
      tiles:
        T#1: {dtype: S8, rows: [1 2 -2]}
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x7f7fffff inf -inf]}
- rule: RMode rounds the product, once
  given: {a1: 10}
  run: |
    BSTART.SFU TDEQUANT, U8
    B.DATR FP32, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: Default of 1+ulp
    given: {a0: 0x3f800001}
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400002 0x40a00001 0x40e00002
            0xc0400002 0xc0a00001 0xc0e00002
  - name: RNE of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400002 0x40a00001 0x40e00002
            0xc0400002 0xc0a00001 0xc0e00002
  - name: RTZ of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400001 0x40a00001 0x40e00001
            0xc0400001 0xc0a00001 0xc0e00001
  - name: RTM of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400001 0x40a00001 0x40e00001
            0xc0400002 0xc0a00002 0xc0e00002
  - name: RTP of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTP
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400002 0x40a00002 0x40e00002
            0xc0400001 0xc0a00001 0xc0e00001
  - name: RNA of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400002 0x40a00001 0x40e00002
            0xc0400002 0xc0a00001 0xc0e00002
  - name: RTO of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400001 0x40a00001 0x40e00001
            0xc0400001 0xc0a00001 0xc0e00001
  - name: RHB of 1+ulp
    given: {a0: 0x3f800001}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400002 0x40a00001 0x40e00002
            0xc0400001 0xc0a00001 0xc0e00002
  - name: Default of 1+3ulp
    given: {a0: 0x3f800003}
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400004 0x40a00004 0x40e00005
            0xc0400004 0xc0a00004 0xc0e00005
  - name: RNE of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400004 0x40a00004 0x40e00005
            0xc0400004 0xc0a00004 0xc0e00005
  - name: RTZ of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTZ
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400004 0x40a00003 0x40e00005
            0xc0400004 0xc0a00003 0xc0e00005
  - name: RTM of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400004 0x40a00003 0x40e00005
            0xc0400005 0xc0a00004 0xc0e00006
  - name: RTP of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTP
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400005 0x40a00004 0x40e00006
            0xc0400004 0xc0a00003 0xc0e00005
  - name: RNA of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400005 0x40a00004 0x40e00005
            0xc0400005 0xc0a00004 0xc0e00005
  - name: RTO of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400005 0x40a00003 0x40e00005
            0xc0400005 0xc0a00003 0xc0e00005
  - name: RHB of 1+3ulp
    given: {a0: 0x3f800003}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400005 0x40a00004 0x40e00005
            0xc0400004 0xc0a00004 0xc0e00005
- rule: The flags are sticky
  cases:
  - name: flags already set
    given: {a0: 0x3f800003, a1: 10, flags: divide-by-zero underflow}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x40400004 0x40a00004 0x40e00005
            0xc0400004 0xc0a00004 0xc0e00005
